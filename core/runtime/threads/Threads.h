// Starting threads, and the ways in which they wait. A native calls sleep, waitOn or park each time that it runs: the
// first call suspends the thread, and the call after waking says why it woke.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/Vm.h"

namespace jvmlab::runtime {

/// The simulated machine does not overcommit: a new stack must fit in it beside all of these.
struct MachineUse {
    Bytes heap;
    Bytes metadata;
    Bytes nativeBlocks;
    Bytes stacks;

    Bytes total() const { return heap + metadata + nativeBlocks + stacks; }
};
MachineUse machineUse(const Vm& vm);

/// Makes `object` the current thread's java.lang.Thread, and stores the id in it.
void attachThreadObject(Vm& vm, Ref object);
/// Runs Launcher.run(object) on a new thread. A size of 0 is -Xss. Throws OutOfMemoryError if the simulated machine
/// has no room for the stack.
void startThread(Vm& vm, Ref object, Bytes stackSize);
/// The current thread has left its last frame.
void endThread(Vm& vm);
/// Null unless it has started and not ended.
Thread* findThread(Vm& vm, Ref object);
/// From the field `name`, a String. A virtual thread that has none is called by its number.
std::string nameOf(const Vm& vm, const Thread& thread);
/// The carrier of a mounted virtual thread, or else the thread itself.
const Thread& platformThreadOf(const Vm& vm, const Thread& thread);

enum class Wake {
    NotYet,  ///< The thread is suspended: return from the native.
    Normally,
    Interrupted,  ///< The thread's flag has been cleared: throw InterruptedException.
};

/// With no duration, until it is interrupted.
Wake sleep(Vm& vm, std::optional<VirtualTime> duration);
/// Object.wait(). Throws IllegalMonitorStateException.
Wake waitOn(Vm& vm, Ref object, std::optional<VirtualTime> timeout);
void notify(Vm& vm, Ref object, bool all);
void park(Vm& vm, std::optional<VirtualTime> timeout);
void unpark(Vm& vm, Thread& thread);
void interrupt(Vm& vm, Thread& thread);
/// True if standard input has bytes or is closed; otherwise the thread is suspended until then.
bool awaitInput(Vm& vm);
/// True if there are pending references; otherwise the thread is suspended until there are.
bool awaitPendingReferences(Vm& vm);

/// Of taking and releasing a monitor that nobody else wants.
VirtualTime lockingTimeOf(const Vm& vm, Ref object);

/// False if another thread holds the monitor, and the current one is now suspended.
bool acquireMonitor(Vm& vm, Ref object);
/// Notes a monitor that was just acquired as the top frame's.
void recordMonitor(Thread& thread, Ref object);
/// False if the top frame did not enter it.
bool exitMonitor(Vm& vm, Ref object);
/// Releases all that the top frame has entered.
void exitMonitorsOfFrame(Vm& vm);
/// The current thread holds the monitor of `to` in the place of that of `from`, if it held that.
void moveMonitor(Vm& vm, Ref from, Ref to);
bool holdsMonitor(const Thread& thread, Ref object);
/// Null if it is free.
const Thread* ownerOf(const Vm& vm, Ref object);
/// Threads that are each blocked on a monitor that the next holds, and the last on the first's. Empty if none are.
std::vector<ThreadId> findDeadlock(const Vm& vm);

}  // namespace jvmlab::runtime
