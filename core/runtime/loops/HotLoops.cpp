#include "runtime/loops/HotLoops.h"

#include <algorithm>
#include <map>
#include <utility>

#include "runtime/jit/Deoptimization.h"
#include "runtime/loops/Counting.h"

namespace jvmlab::runtime::loops {
namespace {

/// With the inner loops of a few turns that it holds.
constexpr int longestLoop = 250;
constexpr std::int64_t mostStepsAtOnce = 400'000;
/// Rehearsing costs about as much as interpreting these.
constexpr std::int64_t instructionsWorthTrying = 4000;
constexpr int mostTurnsBetweenTries = 128;

bool isOptimized(const Vm& vm) {
    const Thread& thread = vm.thread();
    return !thread.resumed && !thread.frames.empty() &&
           vm.compilers()[thread.frames.back().body].tier == jit::optimizedTier;
}

void noteTry(LoopRecord& record, bool ranLoop) {
    record.ranLoop = ranLoop;
    record.turnsBetweenTries = ranLoop ? 0 : std::clamp(record.turnsBetweenTries * 2, 1, mostTurnsBetweenTries);
    record.turnsUntilTry = record.turnsBetweenTries;
}

/// The instructions up to the head of the outermost loop that comes round.
std::optional<int> distanceToLoop(Vm& vm) {
    constexpr std::size_t framesCopied = 8;
    Rehearsal rehearsal(vm, vm.thread(), framesCopied, Rehearsal::Purpose::Finding);
    std::map<Rehearsal::Place, int> firstVisits;
    std::map<Rehearsal::Place, int> loops;
    while (rehearsal.reachLoopHead(2 * longestLoop)) {
        const auto [visit, isFirst] = firstVisits.emplace(rehearsal.place(), rehearsal.instructions());
        if (!isFirst) loops.insert(*visit);
    }
    return loops.empty() ? std::nullopt : std::optional(loops.begin()->second);
}

std::optional<Trace> loopAtHead(Vm& vm) {
    Rehearsal turn(vm, vm.thread(), 1, Rehearsal::Purpose::Trace);
    const Rehearsal::Place head = turn.place();
    do {
        if (!turn.reachLoopHead(longestLoop)) return std::nullopt;
    } while (turn.place() != head);
    const std::span<const classfile::SlotKind> locals = jit::liveLocalsOf(vm, vm.thread().frames.back());
    std::vector<Value> live;
    for (std::size_t slot = 0; slot < turn.slots().size(); ++slot) {
        if (slot < locals.size() && locals[slot] == classfile::SlotKind::Unusable) continue;
        if (turn.isImagined(turn.slots()[slot])) return std::nullopt;
        live.push_back(static_cast<Value>(slot));
    }
    return Trace(turn, live);
}

/// Until something else is due. Another thread waits no longer than for a turn, unless it is in such a loop too and
/// this one does not watch for it.
std::int64_t picosecondsAtOnce(const Vm& vm, const Trace& trace) {
    constexpr VirtualTime longest = std::chrono::milliseconds(10);
    const Scheduler& scheduler = vm.scheduler();
    VirtualTime until = std::min({vm.now() + longest, scheduler.nextWakeTime().value_or(VirtualTime::max()),
                                  vm.heap().nextPoll(), vm.locks().nextChore});
    for (const auto& queue : vm.compilers().queues) {
        if (!queue.empty()) until = std::min(until, vm.compilers().compilations[queue.front()].due);
    }
    const auto waits = [&](const Thread& each) {
        return each.state == ThreadState::Runnable && &each != &vm.thread() &&
               (trace.watched > 0 || !each.loops.ranLoop);
    };
    const std::int64_t free = std::max<std::int64_t>((until - vm.now()).count(), 0) * 1000;
    if (scheduler.virtuals().runnable.empty() && std::ranges::none_of(scheduler.threads(), waits)) return free;
    const std::int64_t pace = vm.compilers().settings->picosecondsPerInstruction[jit::optimizedTier];
    return std::min<std::int64_t>(free, Scheduler::instructionsPerTurn * pace);
}

std::int64_t picosecondsPerTurn(const jit::Settings& settings, const Trace& trace) {
    const std::int64_t pace = settings.picosecondsPerInstruction[jit::optimizedTier];
    const std::int64_t reduced = settings.picosecondsPerLoopTurn + (std::ssize(trace.steps) + trace.watched) * pace +
                                 trace.calls * settings.picosecondsPerCall;
    return std::min(reduced, trace.instructions * pace);
}

/// Gives the turns that it made.
std::int64_t makeTurns(Vm& vm, Trace& trace) {
    const std::optional<Counting> counting = asCounting(trace);
    // The second compiler removes a loop that only counts ints up to a bound.
    if (counting && counting->turns && !counting->hasLongCounter && trace.calls == 0 && trace.watched == 0) {
        count(trace, *counting->turns);
        return *counting->turns;
    }
    const std::int64_t perTurn = picosecondsPerTurn(*vm.compilers().settings, trace);
    std::int64_t turns = picosecondsAtOnce(vm, trace) / perTurn;
    // One that nothing will end is left to take its time, as a thread that spins for ever is.
    if (counting && (counting->turns || vm.scheduler().nextWakeTime())) {
        turns = std::min(turns, counting->turns.value_or(turns));
        count(trace, turns);
    } else {
        const std::int64_t work = std::max<std::int64_t>(std::ssize(trace.steps), 1);
        turns = trace.run(std::min(turns, mostStepsAtOnce / work), vm.store());
        vm.scheduler().getAhead(turns * work);
    }
    vm.scheduler().charge(VirtualTime(turns * perTurn / 1000));
    return turns;
}

}  // namespace

void seekHotLoop(Vm& vm) {
    LoopRecord& record = vm.thread().loops;
    if (!isOptimized(vm)) {
        record.ranLoop = false;
    } else if (record.turnsUntilTry > 0) {
        --record.turnsUntilTry;
    } else if (const std::optional<int> distance = distanceToLoop(vm)) {
        record.headsForLoop = true;
        vm.compilers().nextLook = std::min(vm.compilers().nextLook, vm.moment() + *distance);
    } else {
        noteTry(record, false);
    }
}

void runHotLoop(Vm& vm) {
    LoopRecord& record = vm.thread().loops;
    if (!std::exchange(record.headsForLoop, false)) return;
    std::optional<Trace> trace = isOptimized(vm) && vm.scheduler().turnLasts() ? loopAtHead(vm) : std::nullopt;
    if (!trace || !trace->changesAnything()) return noteTry(record, false);
    noteTry(record, makeTurns(vm, *trace) * trace->instructions >= instructionsWorthTrying);
    Thread& thread = vm.thread();
    trace->save(&thread.slots[thread.frames.back().base]);
}

}  // namespace jvmlab::runtime::loops
