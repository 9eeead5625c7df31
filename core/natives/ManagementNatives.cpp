// The figures behind java.lang.management. MemoryBeans.java numbers the areas and figures as this file does.
#include <chrono>
#include <vector>

#include "natives/Binding.h"
#include "runtime/threads/Threads.h"
#include "runtime/threads/WaitCounts.h"

namespace jvmlab::natives {
namespace {

using telemetry::Area;

/// The role of the heap's pool that has the bean of this index, or None past the last.
Area heapPool(Vm& vm, std::int32_t index) {
    for (const telemetry::Pool& pool : vm.heap().description()->pools) {
        if (!pool.isPart && index-- == 0) return pool.role;
    }
    return Area::None;
}

Area methodAreaPool(Vm& vm) {
    return vm.methodArea().isPermanentGeneration() ? Area::PermGen : Area::Metaspace;
}

Ref poolName(Vm& vm, Area area) {
    const telemetry::HeapDescription& heap = *vm.heap().description();
    if (const telemetry::Pool* pool = heap.pool(area)) return runtime::newString(vm, pool->bean);
    if (area != Area::ClassSpace)
        return runtime::newString(vm, area == Area::PermGen ? heap.permanentBean : "Metaspace");
    return vm.methodArea().classSpaceUsage() ? runtime::newString(vm, "Compressed Class Space") : Ref::Null;
}

constexpr Bytes undefinedSize{-1};

Bytes initialPoolSize(const Vm& vm, Area area) {
    const config::HeapGeometry& geometry = vm.config().geometry;
    if (area == vm.heap().description()->pools.front().role && vm.config().profile.has("library.firstPoolStartsLeast"))
        return geometry.minHeap;
    switch (area) {
        case Area::Heap: return geometry.initialHeap;
        case Area::Young: return geometry.initialYoung;
        case Area::Eden: return geometry.initialEden();
        case Area::Survivor: return geometry.initialSurvivor;
        case Area::Old: return geometry.initialOld;
        default: return 0_B;
    }
}

Bytes largestPoolSize(const Vm& vm, Area area) {
    if (area == Area::Heap) return vm.heap().maxMemory();
    if (const telemetry::Pool* pool = vm.heap().description()->pool(area)) {
        const config::HeapGeometry& geometry = vm.config().geometry;
        switch (pool->limit) {
            case telemetry::Pool::Limit::Max: return vm.heap().usage()[area].max;
            case telemetry::Pool::Limit::Share: return geometry.maxYoung - geometry.maxSurvivor * 2;
            case telemetry::Pool::Limit::Committed: return vm.heap().usage()[area].committed;
            case telemetry::Pool::Limit::None: return undefinedSize;
        }
    }
    if (area != Area::ClassSpace) return vm.methodArea().usage().limit.value_or(undefinedSize);
    return vm.methodArea().classSpaceUsage().value_or(memory::MetadataUsage{}).limit.value_or(undefinedSize);
}

enum class PoolMoment : std::int32_t { Now, Peak, AfterCollection };

runtime::PoolSize poolSizeAt(Vm& vm, Area pool, PoolMoment moment) {
    if (moment == PoolMoment::Now) return runtime::sizeOfPool(vm, pool);
    vm.poolHistory().notePeaks(vm);
    return moment == PoolMoment::Peak ? vm.poolHistory().peak(pool) : vm.poolHistory().afterCollection(pool);
}

std::int64_t figureOf(const Vm& vm, Area area, runtime::PoolSize size, bool isPast, std::int32_t figure) {
    const Bytes initial = initialPoolSize(vm, area);
    const Bytes largest = largestPoolSize(vm, area);
    const auto [used, committed] = size;
    // A pool that has shrunk was once larger than its limit is now.
    const bool hasShrunk = isPast && largest != undefinedSize && committed > largest;
    return std::array{initial, used, committed, hasShrunk ? committed : largest}.at(figure).count();
}

std::int64_t poolFigure(Vm& vm, Area area, PoolMoment moment, std::int32_t figure) {
    return figureOf(vm, area, poolSizeAt(vm, area, moment), moment != PoolMoment::Now, figure);
}

void resetPoolPeak(Vm& vm, Area pool) {
    vm.poolHistory().resetPeak(vm, pool);
}

std::int32_t countCodeHeaps(Vm& vm) {
    return static_cast<std::int32_t>(vm.codeCache().heaps().size());
}

const memory::CodeHeap& codeHeapAt(Vm& vm, std::int32_t index) {
    return vm.codeCache().heaps().at(index);
}

Ref codeHeapName(Vm& vm, std::int32_t index) {
    const memory::CodeHeap& heap = codeHeapAt(vm, index);
    return runtime::newString(vm, heap.kind ? heap.name() : vm.config().profile.text("code.poolName"));
}

std::int64_t codeHeapFigure(Vm& vm, std::int32_t index, PoolMoment moment, std::int32_t figure) {
    const memory::CodeHeap& heap = codeHeapAt(vm, index);
    const Bytes used = moment == PoolMoment::Peak ? heap.peak : heap.usage.used;
    return std::array{heap.initial, used, heap.usage.committed, heap.usage.max}.at(figure).count();
}

void resetCodeHeapPeak(Vm& vm, std::int32_t index) {
    vm.codeCache().resetPeak(index);
}

std::int32_t countCollectors(Vm& vm) {
    return static_cast<std::int32_t>(vm.heap().description()->beans.size());
}

Ref collectorName(Vm& vm, std::int32_t collector) {
    return runtime::newString(vm, vm.heap().description()->beans.at(collector).name);
}

bool collectorManages(Vm& vm, std::int32_t collector, Area area) {
    return covers(vm.heap().description()->beans.at(collector).manages, area);
}

std::int64_t collections(Vm& vm, std::int32_t collector, bool inMillis) {
    const telemetry::CollectionTotals totals =
        vm.collectionCounts().by(vm.heap().description()->beans.at(collector).rule);
    return inMillis ? std::chrono::duration_cast<std::chrono::milliseconds>(totals.time).count() : totals.count;
}

/// These three give -1 or null for a collection that has been forgotten.
std::int64_t pastMillis(Vm& vm, std::int32_t collector, std::int64_t number, bool atEnd) {
    const auto* entry = vm.recentCollections().find(collector, number);
    if (entry == nullptr) return -1;
    return std::chrono::duration_cast<std::chrono::milliseconds>(atEnd ? entry->end : entry->start).count();
}

std::int64_t pastFigure(Vm& vm, std::int32_t collector, std::int64_t number, bool atEnd, Area area,
                        std::int32_t figure) {
    const auto* entry = vm.recentCollections().find(collector, number);
    if (entry == nullptr) return -1;
    return figureOf(vm, area, (atEnd ? entry->after : entry->before).at(static_cast<std::size_t>(area)), true, figure);
}

Ref pastCause(Vm& vm, std::int32_t collector, std::int64_t number) {
    const auto* entry = vm.recentCollections().find(collector, number);
    return entry == nullptr ? Ref::Null : runtime::newString(vm, nameOf(entry->cause));
}

/// These two give 0 for a thread of the JVM that never runs here.
std::int64_t threadCpuTime(Vm& vm, NonNull object) {
    const runtime::Thread* thread = runtime::findThread(vm, object);
    return thread == nullptr ? 0 : vm.scheduler().cpuTime(thread->id).count();
}

std::int64_t threadAllocatedBytes(Vm& vm, NonNull object) {
    const runtime::Thread* thread = runtime::findThread(vm, object);
    if (thread == nullptr) return 0;
    vm.heap().turnEnded(vm.thread().id);
    return vm.heap().allocatedBy(thread->id).count();
}

runtime::WaitCount waitsOf(Vm& vm, Ref thread, bool blocked) {
    return runtime::waitCountOf(vm, thread, blocked ? runtime::Delay::Blocked : runtime::Delay::Waiting);
}

std::int64_t waitCount(Vm& vm, NonNull thread, bool blocked) {
    return waitsOf(vm, thread, blocked).times;
}

std::int64_t waitMillis(Vm& vm, NonNull thread, bool blocked) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(waitsOf(vm, thread, blocked).total).count();
}

std::int64_t directPoolFigure(Vm& vm, std::int32_t figure) {
    const memory::DirectPool& pool = vm.nativeMemory().directPool();
    return std::array{pool.count, pool.capacity.count(), pool.used.count()}.at(figure);
}

std::int64_t countClasses(Vm& vm, bool unloaded) {
    return unloaded ? vm.methodArea().unloadedClasses() : vm.methodArea().loadedClasses();
}

std::int64_t compilationMillis(Vm& vm) {
    const runtime::jit::Compilers& compilers = vm.compilers();
    if (vm.config().mode == config::ExecutionMode::Interpreted) return -1;
    return std::chrono::ceil<std::chrono::milliseconds>(compilers.timeSpent).count();
}

constexpr std::string_view ownableClass = "java/util/concurrent/locks/AbstractOwnableSynchronizer";

/// Null unless it is a synchronizer that one thread holds.
Ref synchronizerOwner(Vm& vm, NonNull object) {
    const ClassId ownable = vm.classes().known(LoaderId::Bootstrap, ownableClass);
    if (ownable == ClassId::None || !vm.classes().isSubtype(runtime::classOf(vm, object), ownable)) return Ref::Null;
    return vm.store().field<Ref>(object, runtime::slotOf(vm, ownable, "exclusiveOwnerThread"));
}

/// HotSpot searches the whole heap. This follows the roots, since garbage must not come back to life.
std::vector<Ref> findSynchronizers(Vm& vm, Ref thread) {
    std::vector<Ref> owned;
    const ClassId ownable = vm.classes().known(LoaderId::Bootstrap, ownableClass);
    if (ownable == ClassId::None) return owned;
    std::vector<bool> seen(vm.store().handleLimit());
    std::vector<Ref> pending;
    vm.addRoots(gc::Scope::strong(), pending);
    while (!pending.empty()) {
        const Ref object = pending.back();
        pending.pop_back();
        if (object == Ref::Null || seen[indexOf(object)]) continue;
        seen[indexOf(object)] = true;
        vm.store().forEachReference(object, [&](Ref target) { pending.push_back(target); });
        const bool isLock =
            !vm.store().isReplaced(object) && vm.classes().isSubtype(runtime::classOf(vm, object), ownable);
        if (isLock && synchronizerOwner(vm, {object}) == thread) owned.push_back(object);
    }
    return owned;
}

Ref ownedSynchronizers(Vm& vm, NonNull thread) {
    const std::vector<Ref> owned = findSynchronizers(vm, thread);
    // They are reachable, so a collection here leaves them.
    const Ref array = runtime::newArray(vm, runtime::arrayClassOf(vm, vm.known().object), owned.size());
    for (std::size_t index = 0; index < owned.size(); ++index) vm.store().setElement(array, index, owned[index]);
    return array;
}

void collectForDump(Vm& vm) {
    vm.collect(telemetry::Cause::HeapDump);
}

/// The tools know the format, so an experiment puts its own function in this row.
void lackDumpWriter(Vm& vm) {
    raise(vm, "java/lang/UnsupportedOperationException", "This VM was made without a writer of heap dumps");
}

}  // namespace

void addManagementNatives(NativeTable& table) {
    addRows(table, "java/lang/management/MemoryBeans",
            {
                {"heapPool", bound<heapPool>},
                {"methodArea", bound<methodAreaPool>},
                {"countCollectors", bound<countCollectors>},
                {"manages", bound<collectorManages>},
                {"poolName", bound<poolName>},
                {"figure", bound<poolFigure>},
                {"resetPeak", bound<resetPoolPeak>},
                {"countCodeHeaps", bound<countCodeHeaps>},
                {"codeHeapName", bound<codeHeapName>},
                {"codeFigure", bound<codeHeapFigure>},
                {"resetCodePeak", bound<resetCodeHeapPeak>},
                {"collectorName", bound<collectorName>},
                {"collections", bound<collections>},
                {"directPool", bound<directPoolFigure>},
            });
    addRows(table, "java/lang/management/PastCollections",
            {{"millis", bound<pastMillis>}, {"figure", bound<pastFigure>}, {"cause", bound<pastCause>}});
    addRows(table, "java/lang/management/ThreadBean",
            {{"cpuTime", bound<threadCpuTime>},
             {"allocatedBytes", bound<threadAllocatedBytes>},
             {"resetWaitTimes", bound<runtime::resetWaitTimes>}});
    addRows(table, "java/lang/management/ManagementFactory",
            {{"countClasses", bound<countClasses>}, {"compilationMillis", bound<compilationMillis>}});
    addRows(table, "java/lang/management/ThreadInfo",
            {{"synchronizerOwner", bound<synchronizerOwner>},
             {"ownedSynchronizers", bound<ownedSynchronizers>},
             {"waitCount", bound<waitCount>},
             {"waitMillis", bound<waitMillis>}});
    addRows(table, "jvmlab/vm/HeapDumps", {{"collect", bound<collectForDump>}, {"write", bound<lackDumpWriter>}});
}

}  // namespace jvmlab::natives
