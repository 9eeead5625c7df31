// A green thread. Its Java frames are data, not C++ frames, so it can stop between any two instructions.
//
//     slots:  | locals | operands held | locals | operands held | locals | operands |
//             ^ frames[0].base         ^ frames[1].base         ^ frames[2].base    ^ top
//
// A callee's first locals are the arguments, where its caller pushed them.
#pragma once

#include <optional>
#include <vector>

#include "base/Bytes.h"
#include "base/FlatArray.h"
#include "base/VirtualTime.h"
#include "runtime/classes/Class.h"
#include "runtime/threads/Slot.h"

namespace jvmlab::runtime {

struct Frame {
    enum Flag : std::uint32_t {
        Synchronized = 1,    ///< Leaving it releases a monitor.
        Upcall = 2,          ///< The VM pushed it, so its caller goes on at the same instruction and not the next.
        PassBreakpoint = 4,  ///< It has already stopped at the breakpoint on its current instruction.
        HoldsMonitors = 8,   ///< It has run a monitorenter.
    };

    MethodId method;
    std::uint32_t position;  ///< In ClassTable::code: the next operation, or in a caller the call.
    std::uint32_t base;
    std::uint32_t flags;
    BodyId body{};
    std::uint32_t stackEnd = 0;  ///< Of the frames below it, in words; 0 until noteStackEnds().
};

enum class ThreadState : std::uint8_t {
    Runnable,
    Blocked,  ///< On entering the monitor of `waitsFor`.
    Waiting,  ///< In Object.wait() on `waitsFor`.
    Sleeping,
    Parked,
    AwaitingClass,       ///< Another thread is initializing a class that it needs.
    AwaitingInput,       ///< It reads standard input.
    AwaitingReferences,  ///< It is the Reference Handler, with nothing to do.
    AwaitingCollector,   ///< In System.gc(), until a concurrent cycle ends.
    Terminated,
};

struct HeldMonitor {
    Ref object;
    std::uint32_t depth;  ///< The number of frames when it was entered.
    bool outermost;       ///< False if the thread held it already.
};

/// A loop with no poll for a safepoint in it. See Safepoints.h.
struct UnpolledLoop {
    std::uint32_t depth = 0;  ///< Of its frame, from 1. Zero if there is no such loop.
    BodyId body{};
    VirtualTime left{};
    VirtualTime paid{};  ///< The part of `left` for which the other threads have already waited.
};

/// How a thread has fared in loops/HotLoops.h and loops/Spinning.h.
struct LoopRecord {
    bool headsForLoop = false;
    bool ranLoop = false;  ///< In its last try.
    std::uint8_t turnsUntilTry = 0;
    std::uint8_t turnsBetweenTries = 0;
    bool seeksAtOnce = false;
    std::uint32_t clockReadings = 0;  ///< Since it last ran a loop.
    std::uint64_t nextSpinTry = 0;    ///< A moment.
    std::uint64_t fencedLine = 0;     ///< The cache line to which its last loop made volatile writes.
    UnpolledLoop unpolled;
};

/// See Reordering.h.
struct DelayedWrite {
    Ref holder = Ref::Null;
    std::int32_t slot = 0;
    std::int32_t value = 0;   ///< The one that the field does not hold just now.
    std::uint32_t first = 0;  ///< The positions of the write and of the read.
    std::uint32_t last = 0;
    bool isHidden = false;
};

/// The ids of virtual threads start here.
inline constexpr std::uint32_t firstVirtualId = 1U << 31;

constexpr bool isVirtualId(ThreadId id) {
    return indexOf(id) >= firstVirtualId;
}

struct Thread {
    ThreadId id{};           ///< A virtual thread goes by its carrier's while it is mounted.
    ThreadId virtualId{};    ///< Of a virtual thread, for life.
    Ref object = Ref::Null;  ///< Its java.lang.Thread.
    ThreadState state = ThreadState::Runnable;
    bool isSystem = false;       ///< The JVM started it before main.
    bool isCarrier = false;      ///< It runs virtual threads, but none just now.
    bool tracedPinning = false;  ///< Its native call is run again after printing that it is pinned.
    bool interrupted = false;
    bool parkPermit = false;
    bool resumed = false;  ///< Its native call has blocked, and is run again on waking.
    bool notified = false;
    bool outsideMonitor = false;  ///< wait() has released the monitor of `waitsFor`, which `monitors` still lists.
    Ref waitsFor = Ref::Null;
    std::uint64_t ticket = 0;  ///< Its place among the threads that are suspended in the same way.
    /// Its ticket from when it was woken for a free monitor, until it has tried to take that. Otherwise 0.
    std::uint64_t heirTicket = 0;
    std::optional<VirtualTime> wakeTime;
    /// The native method that it is in, above its top frame. Its PC is undefined meanwhile.
    MethodId inNative = MethodId::None;
    int libraryInitializers = 0;
    LoopRecord loops;
    std::uint64_t interleavesUntil = 0;  ///< Before this moment its turns are a few instructions.
    std::uint64_t watchedUntil = 0;      ///< Before this moment it looks for a write to delay.
    std::optional<DelayedWrite> delayedWrite;
    std::uint8_t turnsToMiss = 0;  ///< While others can run.
    bool readsClassFile = false;   ///< It has let the others go first, and now loads the class.
    bool isHeld = false;           ///< By Thread.suspend, which leaves its state as it is.
    bool missedTurn = false;       ///< For that reason, and so it is out of the line.

    FlatArray<Frame> frames;
    FlatArray<Slot> slots;
    std::uint32_t top = 0;
    std::vector<HeldMonitor> monitors;
    Bytes stackSize;
    Bytes frameRoom;  ///< What of the stack is not guard pages, native frames or monitors.

    bool wantsTurn() const { return state == ThreadState::Runnable && !isHeld; }
    bool runsCompiled() const { return !frames.empty() && frames.back().body != BodyId::Interpreted; }
    bool isVirtual() const { return isVirtualId(virtualId); }
    /// The same for its whole life.
    ThreadId lastingId() const { return isVirtual() ? virtualId : id; }
    std::uint64_t hostBytes() const {
        return sizeof *this + slots.size() * sizeof(Slot) + frames.size() * sizeof(Frame);
    }
};

}  // namespace jvmlab::runtime
