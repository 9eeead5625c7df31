#include "runtime/locks/LockStates.h"

#include <algorithm>

#include "runtime/objects/Objects.h"
#include "runtime/threads/Safepoints.h"

namespace jvmlab::runtime {
namespace {

/// A thread lists its lightweight locks on a short stack. What does not fit there is inflated.
void pushOnLockStack(Vm& vm, Ref object) {
    const LockRules& rules = vm.locks().rules;
    const std::vector<HeldMonitor>& held = vm.thread().monitors;
    const auto isThin = [&vm](const HeldMonitor& each) {
        return !vm.store()[each.object].is(memory::Object::Inflated);
    };
    if (vm.store()[object].is(memory::Object::Locked) &&
        (!rules.lockStackRecurses || std::find_if(held.rbegin(), held.rend(), isThin)->object != object)) {
        return inflate(vm, object);
    }
    if (held.size() < rules.lockStackSize) return;
    if (static_cast<std::size_t>(std::ranges::count_if(held, isThin)) < rules.lockStackSize) return;
    inflate(vm, rules.fullLockStackInflatesOldest ? std::ranges::find_if(held, isThin)->object : object);
}

void deflateIdleMonitors(Vm& vm) {
    memory::ObjectStore& store = vm.store();
    LockTable& locks = vm.locks();
    locks.monitors.keepIf([&](LockTable::Monitor monitor) {
        const Ref object = monitor.object;
        if (!store.exists(object) || store[object].serial != monitor.serial) return false;
        if (store[object].is(memory::Object::Locked) ||
            vm.scheduler().firstSuspended(ThreadState::Blocked, object) != nullptr ||
            vm.scheduler().firstSuspended(ThreadState::Waiting, object) != nullptr) {
            return true;
        }
        store.edit(object).clear(memory::Object::Inflated);
        return false;
    });
    locks.monitorsKept = locks.monitors.size();
}

/// The deflating thread works when there are many monitors for the number of threads, or after a long time.
void deflateInBackground(Vm& vm) {
    LockTable& locks = vm.locks();
    const LockRules& rules = locks.rules;
    const VirtualTime idle = vm.now() - locks.lastDeflation;
    const bool isOverdue =
        rules.guaranteedDeflationInterval > VirtualTime{0} && idle >= rules.guaranteedDeflationInterval;
    const std::size_t ceiling = std::max(rules.monitorsPerThread * vm.scheduler().liveCount(), 2 * locks.monitorsKept);
    const bool isCrowded = rules.monitorsPerThread > 0 && locks.monitors.size() > ceiling;
    if (!isOverdue && !isCrowded) return;
    deflateIdleMonitors(vm);
    locks.lastDeflation = isOverdue ? vm.now() - idle % rules.guaranteedDeflationInterval : vm.now();
}

}  // namespace

void chooseLockState(Vm& vm, Ref object) {
    const memory::Object record = vm.store()[object];
    if (record.mark >= memory::Mark::Biasable) return claimBias(vm, object);
    if (record.is(memory::Object::Inflated)) return;
    const LockRules::Mode mode = vm.locks().rules.mode;
    if (mode == LockRules::Mode::MonitorsOnly) return inflate(vm, object);
    if (mode == LockRules::Mode::Lightweight && !vm.thread().monitors.empty()) pushOnLockStack(vm, object);
}

void inflate(Vm& vm, Ref object) {
    if (vm.store()[object].is(memory::Object::Inflated)) return;
    revokeBias(vm, object);
    memory::Object& record = vm.store().edit(object);
    record.set(memory::Object::Inflated);
    if (vm.locks().rules.monitorsInTable) record.mark = memory::Mark::Hashed;
    vm.locks().monitors.push({object, record.serial});
}

std::int32_t installHash(Vm& vm, Ref object) {
    if (vm.store()[object].mark != memory::Mark::Hashed) {
        constexpr VirtualTime callIntoVm{40};
        vm.scheduler().charge(callIntoVm);
        revokeBias(vm, object);
        // The word is a pointer now, and only a monitor has a place where the hash can be written.
        if (vm.store()[object].is(memory::Object::Locked) && vm.locks().rules.mode == LockRules::Mode::StackLocks)
            inflate(vm, object);
        vm.store().edit(object).mark = memory::Mark::Hashed;
    }
    return identityHash(vm, object);
}

void deflateAtSafepoint(Vm& vm) {
    if (vm.locks().rules.deflatesAtSafepoints) deflateIdleMonitors(vm);
}

void tendLocks(Vm& vm) {
    LockTable& locks = vm.locks();
    if (locks.biasingStarts && vm.now() >= *locks.biasingStarts) {
        stopFor(vm, "EnableBiasedLocking", *locks.biasingStarts);
        locks.biasingStarts.reset();
        vm.store().setMarkAtBirth(memory::Mark::Biasable);
    }
    locks.nextChore = locks.biasingStarts.value_or(VirtualTime::max());
    if (locks.rules.deflatesAtSafepoints) return;
    deflateInBackground(vm);
    locks.nextChore = std::min(locks.nextChore, vm.now() + locks.rules.deflationInterval);
}

}  // namespace jvmlab::runtime
