#include "probe/Reading.h"

#include <fmt/core.h>

#include <algorithm>

namespace jvmlab::probe {
namespace {

using telemetry::Series;
using telemetry::Usage;

/// No counter of a sound file comes near this, and sums of such figures do not overflow.
constexpr std::int64_t largestFigure = std::int64_t{1} << 58;

std::int64_t figure(const Counters& counters, const std::string& name) {
    return std::clamp<std::int64_t>(counters.number(name).value_or(0), 0, largestFigure);
}

Usage poolNamed(const Counters& counters, const std::string& prefix) {
    // Up to JDK 17, G1 adds eight bytes to each capacity so that jstat never divides by zero.
    const auto capacity = [&](const char* name) { return Bytes(figure(counters, prefix + name)).alignedDown(1_KB); };
    return {Bytes(figure(counters, prefix + ".used")), capacity(".capacity"), capacity(".maxCapacity")};
}

Usage spaceNumbered(const Counters& counters, int generation, int space) {
    return poolNamed(counters, fmt::format("sun.gc.generation.{}.space.{}", generation, space));
}

std::string collectorOf(const Counters& counters) {
    const std::string policy = counters.text("sun.gc.policy.name");
    if (policy == "Copy:MSC") return "Serial";
    if (policy == "ParScav:MSC") return "Parallel";
    if (policy == "GarbageFirst") return "G1";
    return policy.empty() ? counters.text("sun.gc.collector.2.name") : policy;
}

Reading::Pauses pausesOf(const Counters& counters, int collector) {
    const auto counter = [&](const char* name) {
        return figure(counters, fmt::format("sun.gc.collector.{}.{}", collector, name));
    };
    const auto frequency = static_cast<double>(std::max<std::int64_t>(figure(counters, "sun.os.hrt.frequency"), 1));
    const auto time = [&](const char* name) {
        const double nanoseconds = static_cast<double>(counter(name)) * (1e9 / frequency);
        return VirtualTime(static_cast<std::int64_t>(std::min(nanoseconds, static_cast<double>(largestFigure))));
    };
    return {counter("invocations"), time("lastEntryTime"), time("lastExitTime")};
}

void readHeap(const Counters& counters, Reading& reading) {
    const Usage first = spaceNumbered(counters, 0, 1);
    const Usage second = spaceNumbered(counters, 0, 2);
    // The spaces change places at each young collection. G1 has only the second.
    const bool secondIsFrom = first.used == second.used ? reading.collector == "G1" || reading.young.count % 2 == 1
                                                        : second.used > first.used;
    telemetry::HeapUsage& heap = reading.state.heap;
    heap = {.eden = spaceNumbered(counters, 0, 0),
            .from = secondIsFrom ? second : first,
            .to = secondIsFrom ? first : second,
            .old = spaceNumbered(counters, 1, 0)};
    heap.edenObjects = heap.eden.used;
    // Any region of G1's may be old. The others divide the heap, and keep one survivor space empty.
    const Bytes youngMax = poolNamed(counters, "sun.gc.generation.0").max;
    const bool shared = reading.collector == "G1";
    heap.reserved = shared ? heap.old.max : youngMax + heap.old.max;

    telemetry::Sample& sample = reading.sample;
    const auto set = [&](const Usage& pool, Series used, Series committed, Series max) {
        sample.set(used, pool.used);
        sample.set(committed, pool.committed);
        sample.set(max, pool.max);
    };
    set(heap.eden, Series::EdenUsed, Series::EdenCommitted, Series::EdenMax);
    set(heap.from, Series::SurvivorUsed, Series::SurvivorCommitted, Series::SurvivorMax);
    set(heap.old, Series::OldUsed, Series::OldCommitted, Series::OldMax);
    sample.set(Series::Survivor0Used, first.used);
    sample.set(Series::Survivor1Used, second.used);
    sample.sumSpaces();
    sample.set(Series::HeapCommitted, heap.capacity());
    sample.set(Series::HeapMax, shared ? heap.reserved : std::max(heap.capacity(), heap.reserved - heap.to.max));
}

/// Metaspace's own "maxCapacity" is the address space that it has reserved, and not a limit.
void readMethodArea(const Counters& counters, Reading& reading) {
    if (!counters.number("sun.gc.metaspace.used")) return;
    const Usage all = poolNamed(counters, "sun.gc.metaspace");
    const Usage classSpace = poolNamed(counters, "sun.gc.compressedclassspace");
    reading.state.methodArea = {.all = {all.used, all.committed}, .classSpace = classSpace, .reserved = all.max};
    reading.sample.set(Series::MetaspaceUsed, all.used);
    reading.sample.set(Series::MetaspaceCommitted, all.committed);
    if (classSpace.max == 0_B) return;
    reading.sample.set(Series::ClassSpaceUsed, classSpace.used);
    reading.sample.set(Series::ClassSpaceCommitted, classSpace.committed);
    reading.sample.set(Series::ClassSpaceMax, classSpace.max);
}

/// Parallel publishes no ages.
telemetry::Tenuring tenuringOf(const Counters& counters) {
    telemetry::Tenuring tenuring{
        .threshold = static_cast<int>(figure(counters, "sun.gc.policy.tenuringThreshold")),
        .maxThreshold = static_cast<int>(figure(counters, "sun.gc.policy.maxTenuringThreshold")),
        .desiredSurvivorSize = Bytes(figure(counters, "sun.gc.policy.desiredSurvivorSize"))};
    for (std::size_t age = 1; age < tenuring.ages.size(); ++age) {
        tenuring.ages[age] = Bytes(figure(counters, fmt::format("sun.gc.generation.0.agetable.bytes.{:02}", age)));
    }
    return tenuring;
}

}  // namespace

Reading::Reading(const Counters& counters)
    : collector(collectorOf(counters)),
      tenuring(tenuringOf(counters)),
      young(pausesOf(counters, 0)),
      full(pausesOf(counters, 1)),
      lastCause(counters.text("sun.gc.lastCause")),
      collecting(young.lastStart > young.lastEnd || full.lastStart > full.lastEnd),
      usedIsLive(counters.number("sun.os.hrt.ticks").has_value()) {
    if (!counters.number("sun.gc.generation.1.space.0.used")) throw Error("This JVM's counters describe no heap.");
    readHeap(counters, *this);
    readMethodArea(counters, *this);
    const auto classes = [&](const char* own, const char* shared) {
        return figure(counters, own) + figure(counters, shared);
    };
    const std::int64_t unloaded = classes("java.cls.unloadedClasses", "java.cls.sharedUnloadedClasses");
    sample.set(Series::ClassesLoaded, classes("java.cls.loadedClasses", "java.cls.sharedLoadedClasses") - unloaded);
    sample.set(Series::ClassesUnloaded, unloaded);
    sample.set(Series::Threads, figure(counters, "java.threads.live"));
    sample.set(Series::YoungCollections, young.count);
    sample.set(Series::FullCollections, full.count);
    sample.set(Series::TenuringThreshold, tenuring.threshold);
}

}  // namespace jvmlab::probe
