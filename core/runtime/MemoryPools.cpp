#include "runtime/MemoryPools.h"

#include <algorithm>

#include "runtime/Vm.h"

namespace jvmlab::runtime {

PoolSize sizeOfPool(const Vm& vm, MemoryPool pool) {
    if (pool == MemoryPool::MethodArea || pool == MemoryPool::ClassSpace) {
        const memory::MetadataUsage usage = pool == MemoryPool::MethodArea
                                                ? vm.methodArea().usage()
                                                : vm.methodArea().classSpaceUsage().value_or(memory::MetadataUsage{});
        return {usage.used, usage.committed};
    }
    const telemetry::HeapUsage heap = vm.heap().usage();
    if (pool == MemoryPool::Eden) return {heap.eden.used, heap.eden.committed};
    if (pool == MemoryPool::Survivor) return {heap.from.used, heap.from.committed};
    return {heap.old.used + heap.humongous.used, heap.old.committed + heap.humongous.committed};
}

void PoolHistory::notePeaks(const Vm& vm) {
    for (std::size_t slot = 0; slot < peaks_.size(); ++slot) {
        const PoolSize now = sizeOfPool(vm, static_cast<MemoryPool>(slot));
        peaks_[slot] = {std::max(peaks_[slot].used, now.used), std::max(peaks_[slot].committed, now.committed)};
    }
}

void PoolHistory::noteCollected(const Vm& vm, telemetry::CollectionKind kind) {
    using Kind = telemetry::CollectionKind;
    notePeaks(vm);
    if (isMarkingPause(kind)) return;
    const MemoryPool last = kind == Kind::Full    ? MemoryPool::MethodArea
                            : kind == Kind::Mixed ? MemoryPool::Old
                                                  : MemoryPool::Survivor;
    for (std::size_t slot = 0; slot <= slotOf(last); ++slot)
        collected_[slot] = sizeOfPool(vm, static_cast<MemoryPool>(slot));
}

}  // namespace jvmlab::runtime
