#include "runtime/threads/Scheduler.h"

#include <algorithm>
#include <utility>

namespace jvmlab::runtime {
namespace {

/// A short task fits in one turn, and so would never race. Real threads now and then run side by side, which a program
/// that starts them by the hundred is bound to see.
constexpr std::uint64_t startsPerInterleaving = 257;
constexpr std::uint64_t threadsInterleaved = 4;
constexpr std::uint64_t momentsInterleaved = 20'000;
constexpr std::uint64_t longestInterleavedTurn = 100;
/// In this time a real thread is woken or started, and does a short task.
constexpr VirtualTime longWork = std::chrono::microseconds(500);
constexpr std::uint8_t turnsOfLongWork = 6;

}  // namespace

Thread& Scheduler::operator[](ThreadId id) {
    if (!isVirtualId(id)) return threads_[indexOf(id)];
    return virtuals_[id].unmounted ? virtuals_.edit(id) : threads_[indexOf(virtuals_[id].carrier)];
}

const Thread& Scheduler::operator[](ThreadId id) const {
    if (!isVirtualId(id)) return threads_[indexOf(id)];
    return virtuals_[id].unmounted ? *virtuals_[id].unmounted : threads_[indexOf(virtuals_[id].carrier)];
}

Thread& Scheduler::add(Bytes stackSize) {
    if (unusedIds_.empty()) {
        unusedIds_.push_back(static_cast<ThreadId>(threads_.size()));
        threads_.emplace_back();
    }
    const ThreadId id = unusedIds_.back();
    unusedIds_.pop_back();
    ++threadsAdded_;
    Thread& thread = (*this)[id];
    thread = {.id = id, .stackSize = stackSize};
    if (threadsAdded_ > startsPerInterleaving && threadsAdded_ % startsPerInterleaving < threadsInterleaved)
        thread.interleavesUntil = moment + momentsInterleaved;
    cpuTimes_.resize(threads_.size());
    cpuTimes_[indexOf(id)] = {};
    totalStackSize_ += stackSize;
    ready_.push_back(id);
    return thread;
}

VirtualTime Scheduler::cpuTime(ThreadId id) const {
    const VirtualTime inTurn = id == current_ && timedFrom_ ? now() - *timedFrom_ : VirtualTime::zero();
    return cpuTimes_[indexOf(id)] + inTurn;
}

void Scheduler::chargeAlone(VirtualTime time) {
    charge(time);
    if (time >= longWork && othersAreReady()) standAside();
}

void Scheduler::standAside() {
    current().turnsToMiss = turnsOfLongWork;
    endTurn();
}

void Scheduler::chargeShared(VirtualTime time, int threads, VirtualTime paid) {
    const VirtualTime share = (time - paid) / threads;
    charge(share);
    cpuTimes_[indexOf(current_)] += time - share;
}

void Scheduler::discount(VirtualTime time) {
    if (timedFrom_) timedFrom_ = std::min(*timedFrom_ + time, now());
}

void Scheduler::waitFor(std::span<const ThreadId> late, VirtualTime time) {
    charge(time);
    discount(time);
    std::stable_partition(ready_.begin(), ready_.end(),
                          [late](ThreadId id) { return std::ranges::count(late, id) > 0; });
    endTurn();
}

void Scheduler::stopCpuClock() {
    if (timedFrom_) cpuTimes_[indexOf(current_)] += now() - *timedFrom_;
    timedFrom_.reset();
}

void Scheduler::terminateCurrent() {
    stopCpuClock();
    totalStackSize_ -= current().stackSize;
    current() = {.id = current_, .state = ThreadState::Terminated};
    unusedIds_.push_back(current_);
    currentHasTurn_ = false;
    endTurn();
}

void Scheduler::suspend(ThreadState state, Ref waitsFor, std::optional<VirtualTime> timeout) {
    Thread& thread = current();
    thread.state = state;
    thread.waitsFor = waitsFor;
    // A wait of centuries, such as sleep(Long.MAX_VALUE), is for ever. It would only overflow the clock.
    if (timeout && *timeout >= VirtualTime{0} && *timeout < VirtualTime::max() / 2 - now())
        thread.wakeTime = now() + *timeout;
    thread.ticket = ++tickets_;
    enlist(thread);
    currentHasTurn_ = false;
    endTurn();
    if (thread.isVirtual()) requestSwitch();
}

void Scheduler::enlist(const Thread& thread) {
    if (thread.wakeTime) timers_.emplace(*thread.wakeTime, thread.id);
    // Nobody looks for the unmounted threads that sleep or are parked, and there may be millions.
    if (!isVirtualId(thread.id) || thread.waitsFor != Ref::Null) suspended_.insert(waiterOf(thread));
}

void Scheduler::delist(const Thread& thread) {
    if (thread.wakeTime) timers_.erase({*thread.wakeTime, thread.id});
    suspended_.erase(waiterOf(thread));
}

void Scheduler::wake(ThreadId id) {
    Thread& thread = (*this)[id];
    if (thread.state == ThreadState::Runnable || thread.state == ThreadState::Terminated) return;
    delist(thread);
    thread.wakeTime.reset();
    thread.state = ThreadState::Runnable;
    (isVirtualId(thread.id) ? virtuals_.runnable : ready_).push_back(thread.id);
}

void Scheduler::hold(ThreadId id, bool held) {
    Thread& thread = (*this)[id];
    thread.isHeld = held;
    if (held && id == current_) endTurn();
    if (!held && std::exchange(thread.missedTurn, false)) ready_.push_back(id);
}

const Thread* Scheduler::firstSuspended(ThreadState state, Ref waitsFor) const {
    const auto first = suspended_.lower_bound({state, waitsFor, 0, {}});
    if (first == suspended_.end() || std::get<ThreadState>(*first) != state || std::get<Ref>(*first) != waitsFor)
        return nullptr;
    return &(*this)[std::get<ThreadId>(*first)];
}

std::size_t Scheduler::countSuspended(ThreadState state, Ref waitsFor) const {
    return std::distance(suspended_.lower_bound({state, waitsFor, 0, {}}),
                         suspended_.lower_bound({state, waitsFor, UINT64_MAX, {}}));
}

void Scheduler::block(ThreadId id, Place place) {
    Thread& thread = (*this)[id];
    delist(thread);
    thread.state = ThreadState::Blocked;
    thread.wakeTime.reset();
    switch (place) {
        case Place::Line: thread.ticket = ++tickets_; break;
        case Place::Stack: thread.ticket = UINT64_MAX - ++tickets_; break;
        case Place::AsBefore: thread.ticket = std::exchange(thread.heirTicket, 0); break;
    }
    enlist(thread);
}

bool Scheduler::hasLine(Ref monitor) const {
    const Thread* first = firstSuspended(ThreadState::Blocked, monitor);
    return first != nullptr && first->ticket < stackTickets;
}

void Scheduler::wakeHeir(Ref monitor) {
    if (!hasLine(monitor)) {
        const auto isStacked = [&](auto waiter) {
            return waiter != suspended_.end() && std::get<ThreadState>(*waiter) == ThreadState::Blocked &&
                   std::get<Ref>(*waiter) == monitor;
        };
        const Waiter top{ThreadState::Blocked, monitor, stackTickets, {}};
        for (auto next = suspended_.lower_bound(top); isStacked(next); next = suspended_.lower_bound(top))
            block(std::get<ThreadId>(*next), Place::Line);
    }
    const Thread* first = firstSuspended(ThreadState::Blocked, monitor);
    if (first == nullptr) return;
    Thread& heir = (*this)[first->id];
    heir.heirTicket = heir.ticket;
    wake(heir.id);
}

void Scheduler::wakeAll(ThreadState state, Ref waitsFor) {
    while (const Thread* thread = firstSuspended(state, waitsFor)) wake(thread->id);
}

bool Scheduler::anySuspended(ThreadState state) const {
    const auto first = suspended_.lower_bound({state, Ref::Null, 0, {}});
    return first != suspended_.end() && std::get<ThreadState>(*first) == state;
}

void Scheduler::endTurn() {
    turnEnd_ = 0;
    deadline = 0;
}

void Scheduler::giveWay() {
    gaveWay_ = current_;
    endTurn();
}

void Scheduler::getAhead(std::uint64_t moments) {
    aheadUntil_ = moment + moments;
    turnEnd_ += moments;
    wholeTurnEnd_ += moments;
}

void Scheduler::catchUp(std::uint64_t limit) {
    const VirtualTime before = now();
    moment = std::min(limit, aheadUntil_);
    charged_ += before - now();
}

std::optional<ThreadId> Scheduler::takeNextReady() {
    while (!ready_.empty()) {
        Thread& next = threads_[indexOf(ready_.front())];
        const ThreadId id = ready_.front();
        ready_.pop_front();
        if (next.isHeld) {
            next.missedTurn = true;
        } else if (next.turnsToMiss > 0 && !ready_.empty()) {
            --next.turnsToMiss;
            ready_.push_back(id);
        } else {
            next.turnsToMiss = 0;
            return id;
        }
    }
    return std::nullopt;
}

bool Scheduler::startTurn() {
    stopCpuClock();
    while (!timers_.empty() && timers_.begin()->first <= now()) wake(timers_.begin()->second);
    if (!virtuals_.runnable.empty()) wakeCarriers();
    const bool isAwaited = current().loops.ranLoop && current().loops.unpolled.paid > VirtualTime{};
    if (currentHasTurn_) ready_.insert(isAwaited ? ready_.begin() : ready_.end(), current_);
    const std::optional<ThreadId> next = takeNextReady();
    currentHasTurn_ = next.has_value();
    if (!next) return false;
    current_ = *next;
    turnEnd_ = ++moment + instructionsPerTurn;
    if (gaveWay_ == current_) {
        turnEnd_ = moment + instructionsPerShortTurn;
        gaveWay_.reset();
    }
    if (moment < current().interleavesUntil)
        turnEnd_ = moment + 1 + (moment * 2654435761U >> 16) % longestInterleavedTurn;
    wholeTurnEnd_ = turnEnd_;
    timedFrom_ = now();
    return true;
}

std::optional<VirtualTime> Scheduler::nextWakeTime() const {
    if (timers_.empty()) return std::nullopt;
    return timers_.begin()->first;
}

}  // namespace jvmlab::runtime
