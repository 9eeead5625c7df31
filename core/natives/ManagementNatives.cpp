// The figures behind java.lang.management. MemoryBeans.java numbers the areas and figures as this file does.
#include <chrono>

#include "natives/BeanNames.h"
#include "natives/Binding.h"

namespace jvmlab::natives {
namespace {

/// Each runtime::MemoryPool, and then the heap.
enum class PoolArea : std::int32_t { Eden, Survivor, Old, MethodArea, ClassSpace, WholeHeap };

Ref poolName(Vm& vm, PoolArea area) {
    if (area == PoolArea::ClassSpace)
        return vm.methodArea().classSpaceUsage() ? runtime::newString(vm, "Compressed Class Space") : Ref::Null;
    if (area == PoolArea::MethodArea && !vm.methodArea().isPermanentGeneration())
        return runtime::newString(vm, "Metaspace");
    return runtime::newString(vm, beanNames(vm).pools.at(static_cast<std::size_t>(area)));
}

constexpr Bytes undefinedSize{-1};

/// The initial and the largest size.
std::array<Bytes, 2> poolBounds(const Vm& vm, PoolArea area) {
    const config::HeapGeometry& geometry = vm.config().geometry;
    const telemetry::HeapUsage heap = vm.heap().usage();
    // Under G1 any region can serve any pool, so only old has a limit, which is the whole heap.
    const bool inRegions = vm.config().collector == config::Collector::G1;
    // Serial's survivors keep their share as the young generation grows. Parallel's can shrink and leave eden more.
    const bool fixedShares = vm.config().collector == config::Collector::Serial;
    const Bytes edenMax = fixedShares ? geometry.maxYoung - geometry.maxSurvivor * 2 : heap.eden.max;
    switch (area) {
        case PoolArea::Eden: return {geometry.initialEden(), inRegions ? undefinedSize : edenMax};
        case PoolArea::Survivor:
            return {geometry.initialSurvivor, inRegions     ? undefinedSize
                                              : fixedShares ? heap.from.max
                                                            : heap.from.committed};
        case PoolArea::Old: return {geometry.initialOld, inRegions ? heap.reserved : heap.old.max};
        case PoolArea::MethodArea: return {0_B, vm.methodArea().usage().limit.value_or(undefinedSize)};
        case PoolArea::ClassSpace:
            return {0_B,
                    vm.methodArea().classSpaceUsage().value_or(memory::MetadataUsage{}).limit.value_or(undefinedSize)};
        default: return {geometry.initialHeap, vm.heap().maxMemory()};
    }
}

enum class PoolMoment : std::int32_t { Now, Peak, AfterCollection };

runtime::PoolSize poolSizeAt(Vm& vm, PoolArea area, PoolMoment moment) {
    if (area == PoolArea::WholeHeap) {
        const telemetry::HeapUsage heap = vm.heap().usage();
        return {heap.used(), heap.capacity()};
    }
    const auto pool = static_cast<runtime::MemoryPool>(area);
    if (moment == PoolMoment::Now) return runtime::sizeOfPool(vm, pool);
    vm.poolHistory().notePeaks(vm);
    return moment == PoolMoment::Peak ? vm.poolHistory().peak(pool) : vm.poolHistory().afterCollection(pool);
}

std::int64_t poolFigure(Vm& vm, PoolArea area, PoolMoment moment, std::int32_t figure) {
    const auto [initial, largest] = poolBounds(vm, area);
    const auto [used, committed] = poolSizeAt(vm, area, moment);
    // A pool that has shrunk was once larger than its limit is now.
    const bool hasShrunk = moment != PoolMoment::Now && largest != undefinedSize && committed > largest;
    return std::array{initial, used, committed, hasShrunk ? committed : largest}.at(figure).count();
}

void resetPoolPeak(Vm& vm, runtime::MemoryPool pool) {
    vm.poolHistory().resetPeak(vm, pool);
}

Ref collectorName(Vm& vm, bool full) {
    return runtime::newString(vm, beanNames(vm).collectors[full ? 1 : 0]);
}

std::int64_t collections(Vm& vm, bool full, bool inMillis) {
    const Vm::CollectionTotals& totals = full ? vm.fullCollections() : vm.youngCollections();
    return inMillis ? std::chrono::duration_cast<std::chrono::milliseconds>(totals.time).count() : totals.count;
}

std::int64_t directPoolFigure(Vm& vm, std::int32_t figure) {
    const memory::DirectPool& pool = vm.nativeMemory().directPool();
    return std::array{pool.count, pool.capacity.count(), pool.used.count()}.at(figure);
}

std::int64_t countClasses(Vm& vm, bool unloaded) {
    return unloaded ? vm.methodArea().unloadedClasses() : vm.methodArea().loadedClasses();
}

}  // namespace

void addManagementNatives(NativeTable& table) {
    addRows(table, "java/lang/management/MemoryBeans",
            {
                {"poolName", bound<poolName>},
                {"figure", bound<poolFigure>},
                {"resetPeak", bound<resetPoolPeak>},
                {"collectorName", bound<collectorName>},
                {"collections", bound<collections>},
                {"directPool", bound<directPoolFigure>},
            });
    addRows(table, "java/lang/management/ManagementFactory", {{"countClasses", bound<countClasses>}});
}

}  // namespace jvmlab::natives
