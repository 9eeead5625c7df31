// The figures behind java.lang.management. MemoryBeans.java numbers the areas and figures as this file does.
#include <chrono>

#include "natives/BeanNames.h"
#include "natives/Binding.h"

namespace jvmlab::natives {
namespace {

enum class PoolArea : std::int32_t { Eden, Survivor, Old, MethodArea, ClassSpace, WholeHeap };

Ref poolName(Vm& vm, PoolArea area) {
    if (area == PoolArea::ClassSpace)
        return vm.methodArea().classSpaceUsage() ? runtime::newString(vm, "Compressed Class Space") : Ref::Null;
    if (area == PoolArea::MethodArea && !vm.methodArea().isPermanentGeneration())
        return runtime::newString(vm, "Metaspace");
    return runtime::newString(vm, beanNames(vm).pools.at(static_cast<std::size_t>(area)));
}

/// The initial, used, committed and largest size.
using PoolFigures = std::array<Bytes, 4>;
constexpr Bytes undefinedSize{-1};

PoolFigures metadataFigures(const memory::MetadataUsage& usage) {
    return {0_B, usage.used, usage.committed, usage.limit.value_or(undefinedSize)};
}

PoolFigures poolFigures(const Vm& vm, PoolArea area) {
    const config::HeapGeometry& geometry = vm.config().geometry;
    const telemetry::HeapUsage heap = vm.heap().usage();
    // Under G1 any region can serve any pool, so only old has a limit, which is the whole heap.
    const bool inRegions = vm.config().collector == config::Collector::G1;
    // Serial's survivors keep their share as the young generation grows. Parallel's can shrink and leave eden more.
    const bool fixedShares = vm.config().collector == config::Collector::Serial;
    const Bytes edenMax = fixedShares ? geometry.maxYoung - geometry.maxSurvivor * 2 : heap.eden.max;
    switch (area) {
        case PoolArea::Eden:
            return {geometry.initialEden(), heap.eden.used, heap.eden.committed, inRegions ? undefinedSize : edenMax};
        case PoolArea::Survivor:
            return {geometry.initialSurvivor, heap.from.used, heap.from.committed,
                    inRegions ? undefinedSize : heap.from.max};
        case PoolArea::Old:
            return {geometry.initialOld, heap.old.used + heap.humongous.used,
                    heap.old.committed + heap.humongous.committed, inRegions ? heap.reserved : heap.old.max};
        case PoolArea::MethodArea: return metadataFigures(vm.methodArea().usage());
        case PoolArea::ClassSpace:
            return metadataFigures(vm.methodArea().classSpaceUsage().value_or(memory::MetadataUsage{}));
        default: return {geometry.initialHeap, heap.used(), heap.capacity(), vm.heap().maxMemory()};
    }
}

std::int64_t poolFigure(Vm& vm, PoolArea area, std::int32_t figure) {
    return poolFigures(vm, area).at(figure).count();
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
                {"collectorName", bound<collectorName>},
                {"collections", bound<collections>},
                {"directPool", bound<directPoolFigure>},
            });
    addRows(table, "java/lang/management/ManagementFactory", {{"countClasses", bound<countClasses>}});
}

}  // namespace jvmlab::natives
