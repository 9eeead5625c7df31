#include "runtime/loops/Spinning.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "runtime/loops/Rehearsal.h"

namespace jvmlab::runtime::loops {
namespace {

bool spins(Vm& vm, const Thread& thread) {
    constexpr std::size_t framesCopied = 4;
    constexpr int mostInstructions = 400;
    constexpr std::size_t mostLoopHeads = 8;
    // One that has been woken in a native, such as sleep, has that to finish.
    if (thread.resumed || thread.frames.empty()) return false;
    Rehearsal rehearsal(vm, thread, framesCopied, Rehearsal::Purpose::Reading);
    std::vector<std::vector<std::uint64_t>> states;
    while (states.size() < mostLoopHeads && rehearsal.reachLoopHead(mostInstructions)) {
        states.push_back(rehearsal.state());
        if (std::ranges::count(states, states.back()) > 1) return true;
    }
    return false;
}

}  // namespace

void skipSpinning(Vm& vm) {
    constexpr VirtualTime leastWorthSkipping{200'000};
    Scheduler& scheduler = vm.scheduler();
    const std::optional<VirtualTime> wakeTime = scheduler.nextWakeTime();
    if (!wakeTime || vm.booting() || !scheduler.virtuals().runnable.empty()) return;
    const VirtualTime wait = std::min({*wakeTime, vm.heap().nextPoll(), vm.locks().nextChore}) - vm.now();
    // A thread that yields has turns that are far shorter than a rehearsal.
    constexpr std::uint64_t momentsBetweenTries = 2000;
    std::uint64_t& nextTry = vm.thread().loops.nextSpinTry;
    if (wait < leastWorthSkipping || vm.moment() < nextTry) return;
    nextTry = vm.moment() + momentsBetweenTries;
    if (!spins(vm, vm.thread())) return;
    // Code that is still to be compiled may behave otherwise, and input is due at any time.
    if (vm.wantsInput() || !std::ranges::all_of(vm.compilers().queues, [](const auto& queue) { return queue.empty(); }))
        return;
    const auto isBusy = [&](const Thread& each) { return each.wantsTurn() && !spins(vm, each); };
    if (std::ranges::none_of(scheduler.threads(), isBusy)) scheduler.charge(wait);
}

}  // namespace jvmlab::runtime::loops
