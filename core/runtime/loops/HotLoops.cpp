#include "runtime/loops/HotLoops.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "gc/CostModel.h"
#include "runtime/jit/Deoptimization.h"
#include "runtime/loops/Counting.h"
#include "runtime/threads/Threads.h"

namespace jvmlab::runtime::loops {
namespace {

/// With the inner loops of a few turns that it holds.
constexpr int longestLoop = 250;
constexpr std::int64_t mostStepsAtOnce = 400'000;
/// Rehearsing costs about as much as interpreting these.
constexpr std::int64_t instructionsWorthTrying = 4000;
constexpr int mostTurnsBetweenTries = 128;
/// A volatile write takes this many times as long while another processor writes to its cache line.
constexpr int costOfSharedLine = 3;

bool isOptimized(const Vm& vm) {
    const Thread& thread = vm.thread();
    return !thread.resumed && !thread.frames.empty() &&
           vm.compilers()[thread.frames.back().body].tier == jit::optimizedTier;
}

void noteTry(LoopRecord& record, bool ranLoop) {
    record.ranLoop = ranLoop;
    if (ranLoop) record.clockReadings = 0;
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
    if (turn.holdsLock()) return std::nullopt;
    const std::span<const classfile::SlotKind> locals = jit::liveLocalsOf(vm, vm.thread().frames.back());
    std::vector<Value> live;
    for (std::size_t slot = 0; slot < turn.slots().size(); ++slot) {
        if (slot < locals.size() && locals[slot] == classfile::SlotKind::Unusable) continue;
        if (turn.isImagined(turn.slots()[slot])) return std::nullopt;
        live.push_back(static_cast<Value>(slot));
    }
    return Trace(turn, live);
}

/// How the other threads stand to one that is in a loop.
struct Company {
    int inLoops = 1;  ///< With itself.
    bool waits = false;
    bool sharesLine = false;
};

Company companyOf(const Vm& vm) {
    const std::uint64_t line = vm.thread().loops.fencedLine;
    Company company{.waits = !vm.scheduler().virtuals().runnable.empty()};
    for (const Thread& each : vm.scheduler().threads()) {
        if (!each.wantsTurn() || &each == &vm.thread()) continue;
        company.waits |= !each.loops.ranLoop;
        company.inLoops += each.loops.ranLoop ? 1 : 0;
        company.sharesLine |= each.loops.ranLoop && each.loops.fencedLine == line && vm.config().processors > 1;
    }
    return company;
}

VirtualTime timeUntilAnythingIsDue(const Vm& vm) {
    constexpr VirtualTime longest = std::chrono::milliseconds(10);
    VirtualTime until = std::min({vm.now() + longest, vm.scheduler().nextWakeTime().value_or(VirtualTime::max()),
                                  vm.heap().nextPoll(), vm.locks().nextChore});
    for (const auto& queue : vm.compilers().queues) {
        if (!queue.empty()) until = std::min(until, vm.compilers().compilations[queue.front()].due);
    }
    return std::max(until - vm.now(), VirtualTime{0});
}

std::int64_t picosecondsPerTurn(const jit::Settings& settings, const Trace& trace, const Company& company) {
    const std::int64_t pace = settings.picosecondsPerInstruction[jit::optimizedTier];
    const std::int64_t reduced = settings.picosecondsPerLoopTurn +
                                 (std::ssize(trace.steps) + trace.extras.watches) * pace +
                                 trace.extras.calls * settings.picosecondsPerCall;
    const VirtualTime fences =
        gc::cost::atomicInstruction * trace.extras.fences * (company.sharesLine ? costOfSharedLine : 1);
    return std::min(reduced, trace.instructions * pace) + (trace.extras.locking + fences).count() * 1000;
}

/// How long the loop may run before something else must.
std::int64_t picosecondsAtOnce(const Vm& vm, const Trace& trace, const Company& company, std::int64_t perTurn) {
    if (const VirtualTime paid = vm.thread().loops.unpolled.paid; paid > VirtualTime{})
        return paid.count() * 1000 + perTurn;
    const std::int64_t untilDue = timeUntilAnythingIsDue(vm).count() * 1000;
    // Another thread waits no longer than for a turn, unless it is in such a loop too and this one does not look for
    // it.
    if (!company.waits && (trace.extras.watches == 0 || company.inLoops == 1)) return untilDue;
    const std::int64_t pace =
        std::max(vm.compilers().settings->picosecondsPerInstruction[jit::optimizedTier], perTurn / trace.instructions);
    return std::min<std::int64_t>(untilDue, Scheduler::instructionsPerTurn * pace);
}

/// A call that is not inlined polls as it returns. The last few turns of a loop are over before another thread runs.
void noteUnpolledLoop(Thread& thread, const Trace& trace, std::int64_t turnsLeft, std::int64_t perTurn) {
    UnpolledLoop& loop = thread.loops.unpolled;
    const bool lasts = std::cmp_greater(turnsLeft * trace.instructions, Scheduler::instructionsPerTurn / 2);
    const VirtualTime left(turnsLeft * perTurn / 1000);
    loop = lasts && trace.extras.calls == 0 ? UnpolledLoop{static_cast<std::uint32_t>(thread.frames.size()),
                                                           thread.frames.back().body, left, std::min(loop.paid, left)}
                                            : UnpolledLoop{};
}

/// Gives the turns that it made.
std::int64_t makeTurns(Vm& vm, Trace& trace) {
    const std::optional<Counting> counting = asCounting(trace);
    const bool watches = trace.extras.watches > 0;
    vm.thread().loops.fencedLine = trace.extras.fencedLine;
    // The second compiler removes a loop that only counts ints up to a bound.
    if (counting && counting->turns && !counting->hasLong && trace.extras.calls + trace.extras.fences == 0 &&
        !watches) {
        count(trace, *counting->turns);
        vm.thread().loops.unpolled = {};
        return *counting->turns;
    }
    const Company company = companyOf(vm);
    const std::int64_t perTurn = picosecondsPerTurn(*vm.compilers().settings, trace, company);
    const std::int64_t toBound = turnsToBound(trace).value_or(0);
    std::int64_t turns = picosecondsAtOnce(vm, trace, company, perTurn) / perTurn;
    bool keptItsWay = true;
    // One that nothing will end is left to take its time, as a thread that spins for ever is.
    if (counting && (counting->turns || vm.scheduler().nextWakeTime())) {
        turns = std::min(turns, counting->turns.value_or(turns));
        count(trace, turns);
    } else {
        const std::int64_t work = std::max<std::int64_t>(std::ssize(trace.steps), 1);
        const std::int64_t tried = std::min(turns, mostStepsAtOnce / work);
        turns = trace.run(tried, vm.store());
        keptItsWay = turns == tried;
        vm.scheduler().getAhead(turns * work);
    }
    const int sideBySide =
        trace.extras.locking > VirtualTime{} ? 1 : std::clamp(vm.config().processors, 1, company.inLoops);
    const VirtualTime time(turns * perTurn / 1000);
    const VirtualTime paid = std::min(time, vm.thread().loops.unpolled.paid);
    vm.scheduler().chargeShared(time, sideBySide, paid);
    vm.thread().loops.unpolled.paid -= paid;
    noteUnpolledLoop(vm.thread(), trace, keptItsWay ? std::max<std::int64_t>(toBound - turns, 0) : 0, perTurn);
    return turns;
}

bool headForLoop(Vm& vm) {
    const std::optional<int> distance = distanceToLoop(vm);
    if (distance) vm.compilers().nextLook = std::min(vm.compilers().nextLook, vm.moment() + *distance);
    return vm.thread().loops.headsForLoop = distance.has_value();
}

}  // namespace

void seekHotLoop(Vm& vm) {
    LoopRecord& record = vm.thread().loops;
    if (!isOptimized(vm)) {
        record.ranLoop = false;
        record.unpolled = {};
    } else if (record.turnsUntilTry > 0) {
        --record.turnsUntilTry;
    } else if (!headForLoop(vm)) {
        noteTry(record, false);
    }
}

void expectTimedLoop(Vm& vm) {
    constexpr std::uint32_t readingsAlwaysTried = 16;
    LoopRecord& record = vm.thread().loops;
    if (!isOptimized(vm) ||
        (++record.clockReadings > readingsAlwaysTried && !std::has_single_bit(record.clockReadings)))
        return;
    record.seeksAtOnce = true;
    vm.compilers().nextLook = vm.scheduler().deadline = 0;
}

void runHotLoop(Vm& vm) {
    LoopRecord& record = vm.thread().loops;
    const bool mayRun = isOptimized(vm) && vm.scheduler().turnLasts();
    if (std::exchange(record.seeksAtOnce, false)) {
        if (mayRun) headForLoop(vm);
        return;
    }
    if (!std::exchange(record.headsForLoop, false)) return;
    std::optional<Trace> trace = mayRun ? loopAtHead(vm) : std::nullopt;
    if (!trace || !trace->changesAnything()) return noteTry(record, false);
    noteTry(record, makeTurns(vm, *trace) * trace->instructions >= instructionsWorthTrying);
    Thread& thread = vm.thread();
    trace->save(&thread.slots[thread.frames.back().base]);
}

}  // namespace jvmlab::runtime::loops
