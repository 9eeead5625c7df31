#include "runtime/threads/Threads.h"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/interpreter/Calls.h"
#include "runtime/objects/Objects.h"
#include "runtime/objects/Strings.h"
#include "runtime/objects/Throwables.h"
#include "runtime/threads/Continuations.h"
#include "runtime/threads/Reordering.h"
#include "runtime/threads/WaitCounts.h"

namespace jvmlab::runtime {
namespace {

constexpr std::size_t mostThreads = 100'000;
constexpr Bytes largestStack = 1_GB;
/// About what the operating system takes to start a thread.
constexpr VirtualTime threadStartTime{40'000};

void attach(Vm& vm, Thread& thread, Ref object) {
    thread.object = object;
    vm.store().setField(object, vm.known().threadId, thread.id);
}

void reportThread(Vm& vm, const Thread& thread, telemetry::EventKind kind) {
    if (!thread.isSystem) vm.report({.kind = kind, .bytes = thread.stackSize, .subject = nameOf(vm, thread)});
}

}  // namespace

MachineUse machineUse(const Vm& vm) {
    return {vm.heap().totalMemory(), vm.methodArea().usage().committed, vm.nativeMemory().virtualBytes(),
            vm.scheduler().totalStackSize()};
}

void attachThreadObject(Vm& vm, Ref object) {
    attach(vm, vm.thread(), object);
}

void startThread(Vm& vm, Ref object, Bytes stackSize) {
    const config::VmConfig& config = vm.config();
    const Bytes size = stackSize <= 0_B ? config.threadStackSize
                                        : std::clamp(stackSize, config.minStackSize, largestStack).alignedUp(4_KB);
    if (!vm.booting() && machineUse(vm).total() + size > config.machineMemory) {
        vm.meet(MachineLimit::Threads);
        raiseOutOfMemory(vm, telemetry::Area::Threads, vm.traits().noThreadMessage, size);
    }
    if (vm.scheduler().liveCount() >= mostThreads) {
        throw LimitExceeded(fmt::format("The program has {} threads, which is jvmlab's limit.", mostThreads));
    }
    Thread& thread = vm.scheduler().add(size);
    thread.isSystem = vm.booting();
    attach(vm, thread, object);
    pushUpcall(vm, thread, "Launcher", "run", {object});
    vm.scheduler().charge(threadStartTime);
    considerForReordering(vm, thread);
    reportThread(vm, thread, telemetry::EventKind::ThreadStart);
}

void endThread(Vm& vm) {
    Thread& thread = vm.thread();
    thread.top = 0;
    if (thread.isVirtual()) return vm.scheduler().terminateVirtual();
    // The main thread runs the library's start-up and then the program, and ends only by halting the VM.
    if (thread.id == ThreadId::Main) return vm.booting() ? vm.scheduler().suspend(ThreadState::Parked) : vm.halt(0);
    exitMonitorsOfFrame(vm);  // Those of Unsafe.monitorEnter.
    reportThread(vm, thread, telemetry::EventKind::ThreadEnd);
    vm.heap().threadExited(thread.id);
    vm.scheduler().terminateCurrent();
}

Thread* findThread(Vm& vm, Ref object) {
    const auto id = vm.store().field<ThreadId>(object, vm.known().threadId);
    if (isVirtualId(id) && !vm.scheduler().virtuals().knows(id)) return nullptr;
    Thread& thread = vm.scheduler()[id];
    return thread.object == object ? &thread : nullptr;
}

std::string nameOf(const Vm& vm, const Thread& thread) {
    if (thread.object == Ref::Null) return "";
    const Ref name = vm.store().field<Ref>(thread.object, vm.known().threadName);
    std::string text = name == Ref::Null ? "" : textOf(vm, name);
    if (!text.empty() || !thread.isVirtual()) return text;
    const ClassId type = vm.classes().known(LoaderId::Bootstrap, "java/lang/Thread");
    return fmt::format("VirtualThread[#{}]", vm.store().field<std::int64_t>(thread.object, slotOf(vm, type, "number")));
}

const Thread& platformThreadOf(const Vm& vm, const Thread& thread) {
    const Carrier* carrier = thread.isVirtual() ? vm.scheduler().virtuals().carrier(thread.id) : nullptr;
    return carrier == nullptr ? thread : carrier->own;
}

Wake sleep(Vm& vm, std::optional<VirtualTime> duration) {
    Thread& thread = vm.thread();
    if (thread.resumed) endDelay(vm, thread.object, Delay::Waiting);
    if (std::exchange(thread.interrupted, false)) return Wake::Interrupted;
    if (thread.resumed) return Wake::Normally;
    beginDelay(vm, thread.object, Delay::Waiting);
    beforeBlocking(vm, ThreadState::Sleeping);
    vm.scheduler().suspend(ThreadState::Sleeping, Ref::Null, duration);
    return Wake::NotYet;
}

void park(Vm& vm, std::optional<VirtualTime> timeout) {
    Thread& thread = vm.thread();
    if (!thread.resumed) beginDelay(vm, thread.object, Delay::Waiting);
    if (std::exchange(thread.parkPermit, false) || thread.resumed || thread.interrupted)
        return endDelay(vm, thread.object, Delay::Waiting);
    beforeBlocking(vm, ThreadState::Parked);
    vm.scheduler().suspend(ThreadState::Parked, Ref::Null, timeout);
}

void unpark(Vm& vm, Thread& thread) {
    thread.parkPermit = true;
    if (thread.state == ThreadState::Parked) vm.scheduler().wake(thread.id);
}

void interrupt(Vm& vm, Thread& thread) {
    thread.interrupted = true;
    const ThreadState state = thread.state;
    if (state == ThreadState::Sleeping || state == ThreadState::Waiting || state == ThreadState::Parked) {
        vm.scheduler().wake(thread.id);
    }
}

bool awaitInput(Vm& vm) {
    if (!vm.input().pending.empty() || vm.input().closed) return true;
    beforeBlocking(vm, ThreadState::AwaitingInput);
    vm.scheduler().suspend(ThreadState::AwaitingInput);
    return false;
}

bool awaitPendingReferences(Vm& vm) {
    if (!vm.pendingReferences().empty()) return true;
    vm.scheduler().suspend(ThreadState::AwaitingReferences);
    return false;
}

}  // namespace jvmlab::runtime
