#include "runtime/threads/WaitCounts.h"

#include <span>

namespace jvmlab::runtime {
namespace {

struct DelayRecord {
    WaitCount count;
    VirtualTime since{};  ///< Zero while it is not delayed.
};

/// Brings the record's total up to now, lets `change` have it, and gives the outcome.
template <typename Change>
WaitCount updateDelay(Vm& vm, Ref thread, Delay delay, Change change) {
    if (thread == Ref::Null) return {};
    const Ref parts = vm.store().field<Ref>(thread, vm.known().threadParts);
    if (parts == Ref::Null) return {};
    DelayRecord record;
    const auto bytes = std::as_writable_bytes(std::span(&record, 1));
    const std::uint64_t offset = static_cast<std::uint64_t>(delay) * sizeof record;
    vm.store().read(parts, offset, bytes);
    if (record.since != VirtualTime::zero()) {
        record.count.total += vm.now() - record.since;
        record.since = vm.now();
    }
    change(record);
    vm.store().write(parts, offset, bytes);
    return record.count;
}

}  // namespace

void beginDelay(Vm& vm, Ref thread, Delay delay) {
    updateDelay(vm, thread, delay, [&](DelayRecord& record) {
        ++record.count.times;
        record.since = vm.now();
    });
}

void endDelay(Vm& vm, Ref thread, Delay delay) {
    updateDelay(vm, thread, delay, [](DelayRecord& record) { record.since = {}; });
}

WaitCount waitCountOf(Vm& vm, Ref thread, Delay delay) {
    return updateDelay(vm, thread, delay, [](const DelayRecord& /*record*/) {});
}

void resetWaitTimes(Vm& vm, Ref thread) {
    for (const Delay delay : {Delay::Blocked, Delay::Waiting})
        updateDelay(vm, thread, delay, [](DelayRecord& record) { record.count.total = {}; });
}

}  // namespace jvmlab::runtime
