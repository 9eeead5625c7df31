#include "runtime/Vm.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/Error.h"
#include "gc/CostModel.h"
#include "runtime/NativeMemoryReport.h"
#include "runtime/classes/ClassLog.h"
#include "runtime/classes/SymbolTable.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/interpreter/Interpreter.h"
#include "runtime/interpreter/Translation.h"
#include "runtime/jit/Policy.h"
#include "runtime/locks/LockStates.h"
#include "runtime/loops/HotLoops.h"
#include "runtime/loops/Spinning.h"
#include "runtime/objects/Strings.h"
#include "runtime/threads/Continuations.h"
#include "runtime/threads/Frames.h"
#include "runtime/threads/Reordering.h"
#include "runtime/threads/Threads.h"

namespace jvmlab::runtime {

using telemetry::EventKind;

StopReason Vm::run(telemetry::Moment limit) {
    const memory::HostBudget::Scope scope(hostBudget());
    requestedStop_.reset();
    while (!exitStatus_) {
        if (requestedStop_) return *requestedStop_;
        if (scheduler_.moment >= limit) return StopReason::Limit;
        if (scheduler_.isAhead()) {
            scheduler_.catchUp(limit);
            continue;
        }
        if (scheduler_.switchIsDue()) {
            switchStacks(*this);
            continue;
        }
        if ((moment() == 0 || !scheduler_.turnLasts()) && killedBetweenTurns()) break;
        if (scheduler_.turnLasts()) {
            if (owesHeap()) {
                addOwedFiller();
                ++scheduler_.moment;
                continue;
            }
            if (moment() >= compilers_.nextLook) {
                noteStack();
                jit::look(*this);
                ++scheduler_.moment;
                loops::runHotLoop(*this);
                continue;
            }
            scheduler_.deadline = std::min({limit, scheduler_.turnEnd(), compilers_.nextLook});
            if (moment() < thread().watchedUntil) {
                if (delayWrite(*this)) continue;
                scheduler_.deadline = moment() + 1;
            }
            interpret(*this);
            continue;
        }
        heap_.turnEnded(thread().id);
        const bool collectorWorks = now() >= heap_.nextPoll();
        heap_.poll(*this);
        if (killed_) ++scheduler_.moment;
        if (exitStatus_) break;
        if (now() >= locks_.nextChore && !booting_) tendLocks(*this);
        if (now() >= safepoints_.nextCleanup && !booting_) cleanUpAtSafepoint(*this);
        if (scheduler_.anySuspended(ThreadState::AwaitingCollector) && !heap_.owesCycle())
            scheduler_.wakeAll(ThreadState::AwaitingCollector);
        if (scheduler_.startTurn()) {
            finishDelayedWrite(*this);
            jit::beginTurn(*this);
            loops::skipSpinning(*this);
            loops::seekHotLoop(*this);
            continue;
        }
        if (wantsInput()) {
            // The input is stamped with its moment, which must tell a replay that the collector's work came first.
            if (collectorWorks) ++scheduler_.moment;
            return StopReason::NeedsInput;
        }
        if (!passTime()) return StopReason::Stuck;
    }
    return StopReason::Exited;
}

bool Vm::killedBetweenTurns() {
    if (!enforceMemoryLimit()) return false;
    // The state after the kill needs a moment of its own, to be rewound to.
    ++scheduler_.moment;
    return true;
}

void Vm::noteStack() {
    scheduler_.charge(gc::cost::perKilobyteFresh * resident_.noteCurrentStack(*this).kilobytes());
}

bool Vm::enforceMemoryLimit() {
    constexpr int killedStatus = 128 + 9;
    if (booting_ || exitStatus_) return killed_;
    noteStack();
    if (config_->memoryLimit == 0_B) return false;
    const Bytes taken = resident().total();
    if (taken <= config_->memoryLimit) return false;
    tell({.kind = EventKind::Killed, .bytes = taken, .count = config_->memoryLimit.count()});
    terminate(killedStatus);
    killed_ = true;
    return true;
}

/// With every thread asleep, the clock jumps to when the first wakes, or the collector has work.
bool Vm::passTime() {
    const std::optional<VirtualTime> wakeTime = scheduler_.nextWakeTime();
    if (!wakeTime && !scheduler_.anySuspended(ThreadState::AwaitingCollector)) return false;
    report({.kind = EventKind::BeforeIdle});
    ++scheduler_.moment;
    scheduler_.charge(
        std::max(std::min(wakeTime.value_or(VirtualTime::max()), heap_.nextPoll()) - now(), VirtualTime{0}));
    report({.kind = EventKind::Idle});
    return true;
}

void Vm::giveInput(std::string_view bytes) {
    input_.pending.insert(input_.pending.end(), bytes.begin(), bytes.end());
    scheduler_.wakeAll(ThreadState::AwaitingInput);
}

void Vm::closeInput() {
    input_.closed = true;
    scheduler_.wakeAll(ThreadState::AwaitingInput);
}

void Vm::setBreakpoints(std::set<Breakpoint> breakpoints) {
    if (breakpoints == breakpoints_) return;
    breakpoints_ = std::move(breakpoints);
    for (std::uint32_t index = 1; index < classes_.methods.size(); ++index) {
        const std::uint32_t start = classes_.methods[index].code;
        if (start != 0) placeBreakpoints(*this, static_cast<MethodId>(index), start);
    }
    for (const jit::Body& body : compilers_.bodies) {
        if (classes_[body.method].code != 0) placeBreakpoints(*this, body.method, body.start);
    }
    for (const Thread& each : scheduler_.threads()) forgetPassedBreakpoints(*this, scheduler_[each.id]);
}

void Vm::noteAllocation() {
    if (watchedAllocation_ == 0 || store_.created() < watchedAllocation_) return;
    watchedAllocation_ = 0;
    requestStop(StopReason::Allocation);
}

void Vm::requestStop(StopReason reason) {
    requestedStop_ = std::max(reason, requestedStop_.value_or(reason));
    scheduler_.deadline = 0;
}

void Vm::print(Stream stream, std::string_view bytes) {
    if (!enforceMemoryLimit() && listener_ != nullptr) listener_->onOutput(stream, bytes);
}

void Vm::notice(std::string_view sentence) {
    if (listener_ != nullptr) listener_->onNotice(sentence);
}

void Vm::writeLog(std::string_view file, std::string_view text) {
    if (listener_ != nullptr && !killed_) listener_->onLog(file, text);
}

void Vm::report(telemetry::Event event) {
    // What took the memory is heard before the kill. An error is not: the process would not have lived to raise it.
    const bool isError = event.kind == EventKind::OutOfMemory || event.kind == EventKind::StackOverflow;
    const bool mayKill = event.kind != EventKind::Start;
    if (isError) enforceMemoryLimit();
    tell(std::move(event));
    if (mayKill) enforceMemoryLimit();
}

void Vm::tell(telemetry::Event event) {
    if (listener_ == nullptr || booting_ || killed_) return;
    event.time = now();
    event.moment = moment();
    event.thread = nameOf(*this, thread());
    event.position = programPosition(*this, thread());
    if (listener_->onEvent(*this, std::move(event))) requestStop(StopReason::Event);
}

void Vm::halt(int status) {
    if (enforceMemoryLimit()) return;
    const bool programExits = !programPosition(*this, thread()).className.empty();
    logJdkClassesAt(*this, programExits ? "System.exit" : "exit");
    heap_.logExit(*this);
    heap_.logLastSafepoint(*this, programExits);
    if (config_->flags.isOn("PrintCodeCache")) print(Stream::Output, codeCache_.summary(*config_));
    if (config_->flags.isOn("PrintStringTableStatistics")) {
        print(Stream::Output, symbolTableStatistics(*this));
        print(Stream::Output,
              stringTable_.statistics(config_->profile, [&](Ref string) { return footprintOf(*this, string); }));
    }
    if (config_->flags.isOn("PrintNMTStatistics") && tracksNativeMemory(*this))
        print(Stream::Output, nativeMemoryReport(*this, Bytes(config_->profile.number("nmt.unitAtExit"))));
    terminate(status);
}

void Vm::terminate(int status) {
    if (killed_) return;
    exitStatus_ = status;
    scheduler_.deadline = 0;
    report({.kind = EventKind::Exit, .count = status});
}

memory::HostCost Vm::hostCost() const {
    memory::HostCost cost = store_.hostCost() + stringTable_.hostCost() + nativeMemory_.hostCost() + files_.hostCost();
    cost += zlibStreams_.hostCost();
    // A class file is held with its parsed form and, once it has run, its instructions and frame maps.
    cost.copied += classes_.fileBytes * 4 + classes_.classes.size() * sizeof(Class) +
                   classes_.methods.size() * sizeof(Method) + classes_.code.size() * sizeof(Operation);
    cost.copied += compilers_.bodies.size() * sizeof(jit::Body) + compilers_.records.size() * sizeof(jit::MethodRecord);
    for (const jit::MethodRecord& record : compilers_.records) cost.copied += record.profile.size() * sizeof(jit::Seen);
    for (const Thread& each : scheduler_.threads()) cost.copied += each.hostBytes();
    cost.copied += scheduler_.virtuals().hostBytes();
    return cost + locks_.biases.hostCost() + locks_.monitors.hostCost();
}

memory::HostCost Vm::leaseHostMemory() {
    const memory::HostCost cost = hostCost();
    lease_.resize(cost.copied);
    return cost;
}

void Vm::checkHostMemory() {
    leaseHostMemory();
    hostBudget().check();
}

}  // namespace jvmlab::runtime
