// Takes turns among the green threads, and keeps the virtual clock. Both follow only from the count of instructions
// and from what the program does, so a run is the same wherever it is paused.
#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "runtime/threads/Thread.h"
#include "runtime/threads/VirtualThreads.h"

namespace jvmlab::runtime {

class Scheduler {
public:
    static constexpr std::uint64_t instructionsPerTurn = 20'000;
    static constexpr std::uint64_t instructionsPerShortTurn = 200;

    VirtualTime now() const { return VirtualTime(static_cast<std::int64_t>(moment) * pace_ / 1000) + charged_; }
    /// What an instruction takes from now on.
    void setPace(std::int64_t picoseconds) {
        const VirtualTime before = now();
        pace_ = picoseconds;
        charged_ += before - now();
    }
    /// Moves the clock on for work that is not instructions.
    void charge(VirtualTime time) { charged_ += time; }
    /// The same, and if it is long, the threads that are ready have their turns meanwhile.
    void chargeAlone(VirtualTime time);
    /// The same for work of the current thread, while this many in all work side by side. The clock has already been
    /// moved for `paid` of it.
    void chargeShared(VirtualTime time, int threads, VirtualTime paid);
    /// How long the turns of a platform thread have lasted.
    VirtualTime cpuTime(ThreadId id) const;
    /// Of the time that has been charged, no thread ran for this much.
    void discount(VirtualTime time);
    /// All other threads have stood still for so long while these ran, and these now go first.
    void waitFor(std::span<const ThreadId> late, VirtualTime time);

    Thread& current() { return threads_[indexOf(current_)]; }
    const Thread& current() const { return threads_[indexOf(current_)]; }
    /// A virtual thread's own id finds it too, mounted or not.
    Thread& operator[](ThreadId id);
    const Thread& operator[](ThreadId id) const;
    /// The platform threads by id, with the Terminated ones whose ids are waiting to be reused. The unmounted
    /// virtual threads, which have frames too, are in virtuals().
    const std::deque<Thread>& threads() const { return threads_; }
    std::size_t liveCount() const { return threads_.size() - unusedIds_.size(); }
    std::uint64_t threadsAdded() const { return threadsAdded_; }
    Bytes totalStackSize() const { return totalStackSize_; }

    /// A runnable thread with no frames.
    Thread& add(Bytes stackSize);
    void terminateCurrent();

    /// The current thread stops running until it is woken or `timeout` has passed.
    void suspend(ThreadState state, Ref waitsFor = Ref::Null, std::optional<VirtualTime> timeout = {});
    /// Does nothing to a thread that is not suspended.
    void wake(ThreadId id);
    /// A platform thread that is held gets no turn, whatever its state.
    void hold(ThreadId id, bool held);
    /// The thread that has been suspended longest in that way, or null. Of the Blocked, the one whose turn is next.
    const Thread* firstSuspended(ThreadState state, Ref waitsFor = Ref::Null) const;
    void wakeAll(ThreadState state, Ref waitsFor = Ref::Null);
    bool anySuspended(ThreadState state) const;
    std::size_t countSuspended(ThreadState state, Ref waitsFor) const;

    /// The threads that are blocked on a monitor stand in a line, and behind that in a stack, the latest on top.
    enum class Place : std::uint8_t { Line, Stack, AsBefore };
    /// Puts a suspended thread among those that are blocked on its `waitsFor`.
    void block(ThreadId id, Place place);
    bool hasLine(Ref monitor) const;
    /// Wakes the first of the line. If that is empty, the stack becomes the line, top first.
    void wakeHeir(Ref monitor);

    bool othersAreReady() const { return !ready_.empty(); }
    /// Lets them have a few turns each, as they would while the current thread does long work in the VM.
    void standAside();
    /// Lets the other runnable threads go first.
    void endTurn();
    /// The same, and the current thread's next turn is short. On a real machine the threads that a collection sets
    /// to work have other processors, so this lets them, and those that they wake, run within microseconds.
    void giveWay();
    /// Whether the current thread may go on.
    bool turnLasts() const { return moment < turnEnd_ && current().state == ThreadState::Runnable; }
    /// False once it has been suspended, even if it is runnable again.
    bool holdsTurn() const { return currentHasTurn_; }
    std::uint64_t turnEnd() const { return turnEnd_; }
    /// The current thread has done at once the work of this many moments. They pass with no change and take no time,
    /// and then it has the rest of its turn.
    void getAhead(std::uint64_t moments);
    bool isAhead() const { return moment < aheadUntil_; }
    void catchUp(std::uint64_t limit);
    /// Gives the turn to the next runnable thread, if there is one.
    bool startTurn();
    std::optional<VirtualTime> nextWakeTime() const;

    // Carriers.cpp
    VirtualThreads& virtuals() { return virtuals_; }
    const VirtualThreads& virtuals() const { return virtuals_; }
    /// The current thread, a carrier, takes the next virtual thread. If it cannot, it is suspended until it can.
    void takeTask();
    /// Carriers that wait with their virtual thread in a way that the pool makes up for with another carrier.
    std::size_t excusedCarriers() const;
    /// After this instruction the current thread mounts its task, or if it is virtual tries to unmount.
    void requestSwitch();
    bool switchIsDue() const { return switchIsDue_; }
    void beginSwitch() { switchIsDue_ = false; }
    void mount();
    /// These two give the rest of the turn to a carrier.
    void unmount(Resting resting);
    void terminateVirtual();

    /// Counts instructions, and also thread switches and jumps of the clock, so that each state has its own number.
    std::uint64_t moment = 0;
    /// The interpreter returns at this moment. Whatever needs it to return after the current instruction sets it to 0.
    std::uint64_t deadline = 0;

private:
    /// How it is suspended, on what, its ticket and its id.
    using Waiter = std::tuple<ThreadState, Ref, std::uint64_t, ThreadId>;

    /// Tickets count up in a line. In a stack they count down from the greatest, and so stay above this.
    static constexpr std::uint64_t stackTickets = UINT64_MAX / 2;

    static Waiter waiterOf(const Thread& thread) { return {thread.state, thread.waitsFor, thread.ticket, thread.id}; }
    void enlist(const Thread& thread);
    void delist(const Thread& thread);
    std::size_t busyCarriers() const;
    void wakeCarriers();
    Thread restoreCarrier();
    void stopCpuClock();
    std::optional<ThreadId> takeNextReady();

    std::deque<Thread> threads_;
    std::vector<ThreadId> unusedIds_;
    std::deque<ThreadId> ready_;
    std::set<Waiter> suspended_;
    std::uint64_t tickets_ = 0;
    std::uint64_t threadsAdded_ = 0;
    std::set<std::pair<VirtualTime, ThreadId>> timers_;
    ThreadId current_ = ThreadId::Main;
    std::optional<ThreadId> gaveWay_;
    bool currentHasTurn_ = false;
    std::uint64_t turnEnd_ = 0;
    std::uint64_t wholeTurnEnd_ = 0;  ///< Where the turn would end if its thread did not give it up.
    std::uint64_t aheadUntil_ = 0;
    bool switchIsDue_ = false;
    VirtualThreads virtuals_;
    std::int64_t pace_ = 2000;  ///< Near that of HotSpot's interpreter.
    VirtualTime charged_{};
    std::vector<VirtualTime> cpuTimes_;     ///< By id, without the turn that is being timed.
    std::optional<VirtualTime> timedFrom_;  ///< None between turns.
    Bytes totalStackSize_;
};

}  // namespace jvmlab::runtime
