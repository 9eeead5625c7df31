// A monitor is one flag in its object's record, and an entry in its owner's list for each time that it was entered.
#include <fmt/format.h>

#include <algorithm>

#include "gc/CostModel.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/locks/LockStates.h"
#include "runtime/objects/Objects.h"
#include "runtime/objects/Throwables.h"
#include "runtime/threads/Continuations.h"
#include "runtime/threads/Threads.h"
#include "runtime/threads/WaitCounts.h"

namespace jvmlab::runtime {
namespace {

using memory::Object;
using Place = Scheduler::Place;

bool listsMonitor(const Thread& thread, Ref object) {
    return std::any_of(thread.monitors.rbegin(), thread.monitors.rend(),
                       [&](const HeldMonitor& held) { return held.object == object; });
}

void release(Vm& vm, Ref object) {
    Object& record = vm.store().edit(object);
    record.clear(Object::Locked);
    if (record.is(Object::Inflated)) vm.scheduler().wakeHeir(object);
}

/// One that was woken for the monitor, and finds that another has slipped in, keeps its place.
Place placeToEnter(const Vm& vm) {
    if (vm.thread().heirTicket != 0) return Place::AsBefore;
    return vm.locks().rules.monitorsServeInOrder ? Place::Line : Place::Stack;
}

Place placeWhenNotified(const Vm& vm, Ref object, bool all) {
    const LockRules& rules = vm.locks().rules;
    if (rules.monitorsServeInOrder) return Place::Line;
    return (all && rules.notifyAllStacksAll) || vm.scheduler().hasLine(object) ? Place::Stack : Place::Line;
}

void forget(Vm& vm, std::vector<HeldMonitor>::iterator entry) {
    Thread& thread = vm.thread();
    const HeldMonitor held = *entry;
    thread.monitors.erase(entry);
    thread.frameRoom += monitorBytes;
    if (!vm.store().isReplaced(held.object)) vm.scheduler().charge(lockingTimeOf(vm, held.object));
    if (held.outermost) release(vm, held.object);
}

std::vector<ThreadId> cycleFrom(const Vm& vm, const Thread& first) {
    std::vector<ThreadId> cycle;
    for (const Thread* thread = &first; thread != nullptr && thread->state == ThreadState::Blocked;
         thread = ownerOf(vm, thread->waitsFor)) {
        if (const auto again = std::ranges::find(cycle, thread->id); again != cycle.end()) return {again, cycle.end()};
        cycle.push_back(thread->id);
    }
    return {};
}

void reportIfDeadlocked(Vm& vm) {
    const std::vector<ThreadId> cycle = cycleFrom(vm, vm.thread());
    if (cycle.empty() || cycle.front() != vm.thread().id) return;
    std::vector<std::string> waits;
    for (const ThreadId id : cycle) {
        const Thread& thread = vm.scheduler()[id];
        waits.push_back(fmt::format("\"{}\" waits to lock a {} held by \"{}\"", nameOf(vm, thread),
                                    typeName(vm, classOf(vm, thread.waitsFor)),
                                    nameOf(vm, *ownerOf(vm, thread.waitsFor))));
    }
    vm.report({.kind = telemetry::EventKind::Deadlock,
               .count = static_cast<std::int64_t>(cycle.size()),
               .subject = fmt::format("{}", fmt::join(waits, "; "))});
}

void requireOwner(Vm& vm, Ref object) {
    if (holdsMonitor(vm.thread(), object)) return;
    raise(vm, "java/lang/IllegalMonitorStateException",
          vm.traits().explainsMonitorState ? "current thread is not owner" : "");
}

}  // namespace

bool holdsMonitor(const Thread& thread, Ref object) {
    return !(thread.outsideMonitor && thread.waitsFor == object) && listsMonitor(thread, object);
}

const Thread* ownerOf(const Vm& vm, Ref object) {
    if (!vm.store()[object].is(Object::Locked)) return nullptr;
    if (const Thread* unmounted = vm.scheduler().virtuals().ownerOf(object)) return unmounted;
    for (const Thread& thread : vm.scheduler().threads()) {
        if (holdsMonitor(thread, object)) return &thread;
    }
    return nullptr;
}

// It is two atomic instructions, or none while the object is biased.
VirtualTime lockingTimeOf(const Vm& vm, Ref object) {
    if (vm.classes()[classOf(vm, object)].isAtomic) return gc::cost::atomicInstruction;
    return vm.store()[object].mark == memory::Mark::Biased ? VirtualTime{1} : 2 * gc::cost::atomicInstruction;
}

bool acquireMonitor(Vm& vm, Ref object) {
    Object& record = vm.store().edit(object);
    if (!record.is(Object::Locked) || holdsMonitor(vm.thread(), object)) {
        if (!vm.store().isReplaced(object)) chooseLockState(vm, object);
        record.set(Object::Locked);
        if (std::exchange(vm.thread().heirTicket, 0) != 0) endDelay(vm, vm.thread().object, Delay::Blocked);
        return true;
    }
    if (vm.thread().heirTicket == 0) beginDelay(vm, vm.thread().object, Delay::Blocked);
    inflate(vm, object);
    vm.scheduler().suspend(ThreadState::Blocked, object);
    vm.scheduler().block(vm.thread().id, placeToEnter(vm));
    if (!vm.thread().monitors.empty()) reportIfDeadlocked(vm);
    return false;
}

void recordMonitor(Thread& thread, Ref object) {
    thread.monitors.push_back(
        {object, static_cast<std::uint32_t>(thread.frames.size()), !listsMonitor(thread, object)});
    thread.frameRoom -= monitorBytes;
}

bool exitMonitor(Vm& vm, Ref object) {
    Thread& thread = vm.thread();
    for (auto entry = thread.monitors.end(); entry != thread.monitors.begin();) {
        if ((--entry)->depth != thread.frames.size()) break;
        if (entry->object != object) continue;
        forget(vm, entry);
        return true;
    }
    return false;
}

void exitMonitorsOfFrame(Vm& vm) {
    Thread& thread = vm.thread();
    while (!thread.monitors.empty() && thread.monitors.back().depth == thread.frames.size()) {
        forget(vm, thread.monitors.end() - 1);
    }
}

void moveMonitor(Vm& vm, Ref from, Ref to) {
    for (HeldMonitor& held : vm.thread().monitors) {
        if (held.object != from) continue;
        acquireMonitor(vm, to);
        held.object = to;
    }
}

Wake waitOn(Vm& vm, Ref object, std::optional<VirtualTime> timeout) {
    Thread& thread = vm.thread();
    if (!thread.resumed) {
        requireOwner(vm, object);
        if (std::exchange(thread.interrupted, false)) return Wake::Interrupted;
        beforeBlocking(vm, ThreadState::Waiting, object);
        inflate(vm, object);
        beginDelay(vm, thread.object, Delay::Waiting);
        thread.notified = false;
        thread.outsideMonitor = true;
        release(vm, object);
        vm.scheduler().suspend(ThreadState::Waiting, object, timeout);
        return Wake::NotYet;
    }
    // It was in no queue since it woke, so the monitor may have passed for idle.
    inflate(vm, object);
    if (!acquireMonitor(vm, object)) return Wake::NotYet;
    thread.outsideMonitor = false;
    endDelay(vm, thread.object, Delay::Waiting);
    return !thread.notified && std::exchange(thread.interrupted, false) ? Wake::Interrupted : Wake::Normally;
}

void notify(Vm& vm, Ref object, bool all) {
    requireOwner(vm, object);
    revokeBias(vm, object);
    while (const Thread* waiter = vm.scheduler().firstSuspended(ThreadState::Waiting, object)) {
        const ThreadId id = waiter->id;
        vm.scheduler()[id].notified = true;
        beginDelay(vm, vm.scheduler()[id].object, Delay::Blocked);
        // An unmounted heir would never run if every carrier were pinned behind it.
        if (isVirtualId(id) && vm.scheduler().virtuals().monitorsPin) {
            vm.scheduler().wake(id);
        } else {
            vm.scheduler().block(id, placeWhenNotified(vm, object, all));
        }
        if (!all) break;
    }
}

std::vector<ThreadId> findDeadlock(const Vm& vm) {
    for (const Thread& thread : vm.scheduler().threads()) {
        if (auto cycle = cycleFrom(vm, thread); !cycle.empty()) return cycle;
    }
    return {};
}

}  // namespace jvmlab::runtime
