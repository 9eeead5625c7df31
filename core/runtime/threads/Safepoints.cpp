#include "runtime/threads/Safepoints.h"

#include <algorithm>
#include <vector>

#include "runtime/Vm.h"
#include "runtime/locks/LockStates.h"
#include "runtime/threads/Threads.h"

namespace jvmlab::runtime {
namespace {

/// How long the thread would keep the others waiting.
VirtualTime delayBy(const Vm& vm, const Thread& thread) {
    const UnpolledLoop& loop = thread.loops.unpolled;
    const bool asks = &thread == &vm.thread() && vm.scheduler().turnLasts();
    const bool isInLoop = thread.loops.ranLoop && loop.depth > 0 && loop.depth <= thread.frames.size() &&
                          thread.frames[loop.depth - 1].body == loop.body;
    return isInLoop && thread.wantsTurn() && !asks ? std::max(loop.left - loop.paid, VirtualTime{}) : VirtualTime{};
}

std::vector<ThreadId> latecomers(const Vm& vm) {
    std::vector<ThreadId> late;
    if (vm.compilers().settings->pollsInCountedLoops) return late;
    for (const Thread& thread : vm.scheduler().threads()) {
        if (delayBy(vm, thread) > VirtualTime{}) late.push_back(thread.id);
    }
    return late;
}

/// Zero for never.
VirtualTime cleanupInterval(const Vm& vm) {
    return std::chrono::milliseconds(vm.config().flags.number("GuaranteedSafepointInterval"));
}

void putOffCleanup(Vm& vm, VirtualTime from) {
    const VirtualTime interval = cleanupInterval(vm);
    vm.safepoints().nextCleanup = interval > VirtualTime{} ? from + interval : VirtualTime::max();
    vm.safepoints().hasCachesToClean = false;
}

}  // namespace

void startSafepointClock(Vm& vm) {
    putOffCleanup(vm, vm.now() - std::chrono::milliseconds(vm.config().profile.number("heap.startupMilliseconds")));
    vm.safepoints().hasCachesToClean = vm.config().profile.has("safepoints.startupLeavesCaches");
}

telemetry::SafepointWait reachSafepoint(Vm& vm) {
    const std::vector<ThreadId> late = latecomers(vm);
    VirtualTime longest{};
    VirtualTime total{};
    std::string last;
    for (const ThreadId id : late) {
        Thread& thread = vm.scheduler()[id];
        const VirtualTime delay = delayBy(vm, thread);
        if (delay > longest) last = nameOf(vm, thread);
        longest = std::max(longest, delay);
        total += delay;
        thread.loops.unpolled.paid += delay;
    }
    const telemetry::SafepointWait wait{std::max(longest, total / vm.config().processors), std::ssize(late)};
    if (!late.empty()) {
        vm.scheduler().waitFor(late, wait.length);
        const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(wait.length).count();
        if (milliseconds > 0)
            vm.report({.kind = telemetry::EventKind::SafepointWait, .count = milliseconds, .subject = last});
    }
    putOffCleanup(vm, vm.now());
    deflateAtSafepoint(vm);
    return wait;
}

void stopFor(Vm& vm, std::string_view operation, VirtualTime askedAt) {
    const telemetry::SafepointWait wait = reachSafepoint(vm);
    vm.heap().logSafepoint(vm.gcHost(), operation, askedAt, wait);
}

/// It takes no time that is worth a line, unless a thread is late.
void cleanUpAtSafepoint(Vm& vm) {
    const SafepointClock& clock = vm.safepoints();
    if (clock.hasCachesToClean && !latecomers(vm).empty()) return stopFor(vm, "", vm.now());
    putOffCleanup(vm, vm.now() - (vm.now() - clock.nextCleanup) % cleanupInterval(vm));
}

}  // namespace jvmlab::runtime
