#include "config/HeapGeometry.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "config/FlagTable.h"
#include "config/Launch.h"
#include "config/StartupFootprint.h"

namespace jvmlab::config {
namespace {

constexpr std::int64_t targetRegionCount = 2048;

void checkHeapSizes(const Launch& launch) {
    const Bytes initial = launch.flags.size("InitialHeapSize");
    const Bytes largest = launch.flags.size("MaxHeapSize");
    if (initial > largest) launch.fail(launch.profile.text("flags.initialOverMaximum"), "InitialHeapSize");
    if (launch.minHeap > largest) launch.fail("Incompatible minimum and maximum heap sizes specified", "MinHeapSize");
    if (largest < Bytes(launch.profile.number("flags.leastMaximumHeap"))) {
        launch.fail("Too small maximum heap", "MaxHeapSize");
    }
    if (initial < 1_MB) {
        launch.fail("Too small initial heap",
                    launch.flags.wasSet("InitialHeapSize") ? "InitialHeapSize" : "MaxHeapSize");
    }
    if (launch.minHeap < 1_MB) launch.fail("Too small minimum heap", "MinHeapSize");
    if (launch.minHeap > initial) launch.fail("Incompatible minimum and initial heap sizes specified", "MinHeapSize");
    if (largest > 1024_GB) launch.refuseUnmodelled("A heap of over 1024 GB is not modelled.", "MaxHeapSize");
}

Bytes regionSizeFor(const Launch& launch) {
    const bool fromLargest = launch.profile.has("flags.regionsFromMaximumHeap");
    const Bytes largest = launch.flags.size("MaxHeapSize");
    Bytes size = launch.flags.size("G1HeapRegionSize");
    if (size == 0_B)
        size = (fromLargest ? largest : (launch.flags.size("InitialHeapSize") + largest) / 2) / targetRegionCount;

    const bool mayPassUsualLimit = launch.flags.wasSet("G1HeapRegionSize") && fromLargest;
    const std::uint64_t count = std::clamp(size, 1_MB, mayPassUsualLimit ? 512_MB : 32_MB).count();
    return Bytes(fromLargest ? std::bit_ceil(count) : std::bit_floor(count));
}

/// G1 keeps young between 5% and 60% of the heap, unless flags give its size or ratio.
void boundYoungRegions(Launch& launch) {
    const Flags& flags = launch.flags;
    HeapGeometry& heap = launch.config.geometry;
    if (launch.profile.text("flags.youngSizing") == "refusing" && flags.size("NewSize") > heap.initialHeap) {
        launch.fail("Too small initial heap for new size specified", "NewSize");
    }
    if (flags.number("SurvivorRatio") <= 0) launch.fail("Invalid survivor ratio specified", "SurvivorRatio");
    const auto regions = [&](Bytes size) {
        return std::clamp(size.alignedDown(heap.regionSize), heap.regionSize, heap.maxHeap);
    };
    const auto percent = [&](Bytes size, std::string_view flag) {
        return regions(size * std::min<std::int64_t>(flags.number(flag), 100) / 100);
    };
    heap.minYoung = percent(heap.initialHeap, "G1NewSizePercent");
    heap.maxYoung = percent(heap.maxHeap, "G1MaxNewSizePercent");
    if (flags.wasSet("NewSize")) heap.minYoung = regions(flags.size("NewSize"));
    if (flags.wasSet("MaxNewSize")) heap.maxYoung = regions(flags.size("MaxNewSize"));
    if (flags.wasSet("NewRatio") && (flags.wasSet("NewSize") || flags.wasSet("MaxNewSize"))) {
        launch.logWarning("gc,ergo", "-XX:NewSize and -XX:MaxNewSize override -XX:NewRatio");
    } else if (flags.wasSet("NewRatio")) {
        const std::int64_t parts = std::clamp<std::int64_t>(flags.number("NewRatio"), 0, INT32_MAX) + 1;
        heap.minYoung = regions(heap.initialHeap / parts);
        heap.maxYoung = regions(heap.maxHeap / parts);
    }
    if (flags.wasSet("NewSize") && flags.size("NewSize") > flags.size("MaxNewSize"))
        warnOfNewSizeOverMaximum(launch, flags.size("NewSize"));
    if (!flags.wasSet("NewSize")) heap.minYoung = std::min(heap.minYoung, heap.maxYoung);
    heap.maxYoung = std::max(heap.minYoung, heap.maxYoung);
    heap.initialYoung = std::min(heap.minYoung, heap.initialHeap);
    heap.initialOld = heap.initialHeap - heap.initialYoung;
    heap.maxOld = heap.maxHeap;
    launch.choose("G1HeapRegionSize", heap.regionSize);
}

void sizeSurvivors(Launch& launch) {
    const Flags& flags = launch.flags;
    HeapGeometry& heap = launch.config.geometry;
    const auto survivor = [&](Bytes young, std::int64_t parts) {
        return std::max((young / std::max<std::int64_t>(parts, 3)).alignedDown(heap.spaceAlignment),
                        heap.spaceAlignment);
    };
    if (launch.config.collector == Collector::Serial) {
        const std::int64_t parts = std::min<std::int64_t>(flags.number("SurvivorRatio"), INT32_MAX) + 2;
        heap.initialSurvivor = survivor(heap.initialYoung, parts);
        heap.maxSurvivor = survivor(heap.maxYoung, parts);
        return;
    }
    heap.initialSurvivor = survivor(heap.initialYoung, flags.number("InitialSurvivorRatio"));
    heap.maxSurvivor = flags.isOn("UseAdaptiveSizePolicy") ? survivor(heap.maxYoung, flags.number("MinSurvivorRatio"))
                                                           : heap.initialSurvivor;
}

/// The JVM cannot collect until it has started, so what it allocates while it starts must fit.
void checkRoomToStart(const Launch& launch) {
    const HeapGeometry& heap = launch.config.geometry;
    const StartupFootprint startup = StartupFootprint::of(launch.config);
    const bool fits =
        launch.config.collector == Collector::G1
            ? startup.archivedHeap == 0_B || heap.maxHeap > 2_MB
            : startup.archivedHeap > 0_B || heap.initialEden() >= Bytes(launch.profile.number("flags.leastEden"));
    if (fits) return;
    launch.fail(
        fmt::format("GC triggered before VM initialization completed. Try increasing NewSize, current value {}K.",
                    launch.flags.size("NewSize").kilobytes()),
        launch.flags.wasSet("NewSize") ? "NewSize" : "MaxHeapSize");
}

}  // namespace

std::string_view nameOf(Collector collector) {
    constexpr std::string_view names[] = {"Serial", "Parallel", "G1"};
    return names[static_cast<int>(collector)];
}

std::string_view flagOf(Collector collector) {
    constexpr std::string_view switches[] = {"UseSerialGC", "UseParallelGC", "UseG1GC"};
    return switches[static_cast<int>(collector)];
}

void shapeHeap(Launch& launch) {
    checkHeapSizes(launch);
    const Collector collector = launch.config.collector;
    HeapGeometry& heap = launch.config.geometry;
    if (collector == Collector::G1) heap.regionSize = regionSizeFor(launch);
    heap.spaceAlignment = std::max(heap.regionSize, collector == Collector::Serial ? 64_KB : 512_KB);
    heap.generationAlignment = heap.spaceAlignment;
    heap.heapAlignment = std::max(heap.regionSize, 2_MB);
    const bool roundsLate = launch.profile.has("flags.roundsEachGeneration");
    const Bytes unit = roundsLate ? std::max(heap.regionSize, 64_KB) : heap.heapAlignment;
    heap.minHeap = launch.minHeap.alignedUp(unit);
    heap.initialHeap = launch.flags.size("InitialHeapSize").alignedUp(unit);
    heap.maxHeap = launch.flags.size("MaxHeapSize").alignedUp(heap.heapAlignment);

    if (collector == Collector::G1) {
        boundYoungRegions(launch);
    } else {
        sizeGenerations(launch);
        sizeSurvivors(launch);
        launch.choose("NewSize", heap.initialYoung);
        launch.choose("OldSize", heap.initialOld);
    }
    launch.choose("MinHeapSize", heap.minHeap);
    launch.choose("InitialHeapSize", heap.initialHeap);
    launch.choose("MaxHeapSize", heap.maxHeap);
    launch.choose("SoftMaxHeapSize", heap.maxHeap);
    launch.choose("MaxNewSize", heap.maxYoung);
    launch.choose("MinHeapDeltaBytes",
                  std::min(launch.flags.size("MinHeapDeltaBytes"), heap.maxHeap).alignedUp(heap.spaceAlignment));
    checkRoomToStart(launch);
}

}  // namespace jvmlab::config
