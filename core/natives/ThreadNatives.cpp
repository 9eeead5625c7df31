// java.lang.Thread, monitors and parking.
#include <algorithm>
#include <optional>

#include "gc/Filler.h"
#include "natives/Binding.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/threads/Frames.h"
#include "runtime/threads/Threads.h"
#include "runtime/threads/WaitCounts.h"

namespace jvmlab::natives {
namespace {

using runtime::Thread;
using runtime::ThreadState;
using runtime::Wake;

/// A wait of years, such as Long.MAX_VALUE, means for ever. Waking from a few of them would overflow the clock.
template <typename Duration>
std::optional<VirtualTime> unlessEndless(Duration duration) {
    constexpr std::chrono::years longest{1};
    return duration > longest ? std::nullopt : std::optional<VirtualTime>(duration);
}

std::optional<VirtualTime> checkedTimeout(Vm& vm, std::int64_t millis) {
    if (millis < 0) raise(vm, "java/lang/IllegalArgumentException", "timeout value is negative");
    return unlessEndless(std::chrono::milliseconds(millis));
}

/// As HotSpot's access control context does, it stops at the method that called doPrivileged.
Ref creatorsOfThread(Vm& vm, Ref inherited) {
    std::vector<ClassId> found;
    const auto add = [&](ClassId type) {
        const LoaderId loader = vm.classes()[type].loader;
        const auto isOfLoader = [&](ClassId other) { return vm.classes()[other].loader == loader; };
        if (!runtime::isPermanent(loader) && std::ranges::none_of(found, isOfLoader)) found.push_back(type);
    };
    bool privileged = false;
    const auto& frames = vm.thread().frames;
    for (std::size_t depth = frames.size(); depth-- > 0;) {
        const ClassId owner = vm.classes()[frames[depth].method].owner;
        const bool controls = vm.classes()[owner].name == "java/security/AccessController";
        add(owner);
        if (privileged && !controls) break;
        privileged = controls;
    }
    for (std::int32_t index = 0; !privileged && inherited != Ref::Null && index < vm.store().lengthOf(inherited);
         ++index)
        add(vm.store().field<ClassId>(vm.store().element<Ref>(inherited, index), vm.known().mirrorId));
    if (found.empty()) return Ref::Null;
    const Ref array = runtime::newArray(vm, runtime::arrayClassOf(vm, vm.known().mirror), found.size());
    for (std::size_t index = 0; index < found.size(); ++index)
        vm.store().setElement(array, index, vm.classes()[found[index]].mirror);
    return array;
}

void sleepFor(Vm& vm, std::optional<VirtualTime> duration) {
    if (runtime::sleep(vm, duration) == Wake::Interrupted)
        raise(vm, "java/lang/InterruptedException", vm.thread().isVirtual() ? "" : "sleep interrupted");
}

void sleepMillis(Vm& vm, std::int64_t millis) {
    sleepFor(vm, checkedTimeout(vm, millis));
}

void sleepNanos(Vm& vm, std::int64_t nanos) {
    sleepFor(vm, unlessEndless(VirtualTime(nanos)));
}

void waitOnObject(Vm& vm, Ref object, std::int64_t millis) {
    const Wake wake = runtime::waitOn(vm, object, millis == 0 ? std::nullopt : checkedTimeout(vm, millis));
    if (wake == Wake::Interrupted) raise(vm, "java/lang/InterruptedException");
}

template <bool all>
void notifyObject(Vm& vm, Ref object) {
    runtime::notify(vm, object, all);
}

void parkThread(Vm& vm, Ref /*unsafe*/, bool absolute, std::int64_t time) {
    if (!absolute && time == 0) return runtime::park(vm, std::nullopt);
    const std::int64_t positive = std::max<std::int64_t>(time, 0);
    runtime::park(
        vm, absolute
                ? unlessEndless(std::chrono::milliseconds(std::max<std::int64_t>(positive - currentTimeMillis(vm), 0)))
                : unlessEndless(VirtualTime(positive)));
}

void givePermit(Vm& vm, NonNull object) {
    if (Thread* thread = runtime::findThread(vm, object)) runtime::unpark(vm, *thread);
}

/// Starting a thread takes as long as three turns, and in that time those that were started before get on with their
/// work on other processors. The last of them needs most of it to get going, so the first starts of a loop count less.
/// Among very many threads they have to wait, and so a flood of them does not cost rounds of turns for each.
std::int32_t turnsOfStart(Vm& vm) {
    constexpr std::size_t crowd = 64;
    constexpr std::int32_t mostTurns = 3;
    const auto& threads = vm.scheduler().threads();
    if (vm.booting() || vm.thread().isVirtual() || threads.size() > crowd) return 0;
    const auto hasNotBegun = [&](const Thread& thread) {
        return !thread.isSystem && thread.frames.size() == 1 && runtime::instructionOf(vm, thread.frames[0]) == 0;
    };
    const auto isAtWork = [&](const Thread& thread) {
        return !thread.isSystem && thread.state == ThreadState::Runnable && &thread != &vm.thread();
    };
    if (std::ranges::none_of(threads, hasNotBegun)) return 0;
    return std::min(static_cast<std::int32_t>(std::ranges::count_if(threads, isAtWork)), mostTurns);
}

/// Whether it is past the launcher's try block, and so is ending already.
bool isOutsideItsTask(const Vm& vm, const Thread& thread) {
    const runtime::Frame& bottom = thread.frames[0];
    const std::int32_t at = runtime::instructionOf(vm, bottom);
    return std::ranges::none_of(
        vm.classes()[bottom.method].verified->bytecode.handlers,
        [&](const classfile::Handler& handler) { return at >= handler.start && at < handler.end; });
}

/// Makes another thread throw, wherever it is. One that waits for a monitor, or on one, takes that first.
void throwInThread(Vm& vm, Ref object, Ref throwable) {
    Thread* thread = runtime::findThread(vm, object);
    if (thread == nullptr || thread->isSystem || isOutsideItsTask(vm, *thread)) return;
    const runtime::Method& top = vm.classes()[thread->frames.back().method];
    if (vm.classes()[top.owner].name == "jvmlab/vm/Stops") return;
    const ThreadState state = thread->state;
    const bool needsMonitor = thread->outsideMonitor || state == ThreadState::Blocked;
    // It may just have been woken for a free monitor, which the next in line must then get.
    if (!needsMonitor && std::exchange(thread->heirTicket, 0) != 0) vm.scheduler().wakeHeir(thread->waitsFor);
    const char* upcall = thread->outsideMonitor ? "inWait" : needsMonitor ? "atMonitor" : "anywhere";
    if (!needsMonitor) {
        for (const auto delay : {runtime::Delay::Blocked, runtime::Delay::Waiting})
            runtime::endDelay(vm, object, delay);
    }
    thread->inNative = MethodId::None;
    thread->resumed = thread->outsideMonitor;
    runtime::pushUpcall(vm, *thread, "Stops", upcall, {throwable, needsMonitor ? thread->waitsFor : Ref::Null});
    if (state == ThreadState::Sleeping || state == ThreadState::Waiting || state == ThreadState::Parked)
        vm.scheduler().wake(thread->id);
}

void holdThread(Vm& vm, Ref object, bool held) {
    const Thread* thread = runtime::findThread(vm, object);
    if (thread != nullptr && !thread->isVirtual()) vm.scheduler().hold(thread->id, held);
}

void finishWait(Vm& vm, Ref object) {
    runtime::waitOn(vm, object, std::nullopt);
}

void start(Vm& vm, Ref object, std::int64_t stackSize) {
    runtime::startThread(vm, object, Bytes(stackSize));
}

Ref currentThread(Vm& vm) {
    return vm.thread().object;
}

void endTurn(Vm& vm) {
    vm.scheduler().endTurn();
}

void yieldTurn(Vm& vm) {
    if (vm.thread().isVirtual()) return vm.scheduler().requestSwitch();
    constexpr VirtualTime systemCall{500};
    vm.scheduler().charge(systemCall);
    endTurn(vm);
}

/// The ordinal of a java.lang.Thread.State.
std::int32_t liveState(Vm& vm, Ref object) {
    enum State { New, Runnable, Blocked, Waiting, TimedWaiting };
    const Thread* thread = runtime::findThread(vm, object);
    switch (thread == nullptr ? ThreadState::Runnable : thread->state) {
        case ThreadState::Blocked: return Blocked;
        case ThreadState::Sleeping: return TimedWaiting;
        case ThreadState::Waiting:
        case ThreadState::Parked:
        case ThreadState::AwaitingReferences: return thread->wakeTime ? TimedWaiting : Waiting;
        default: return Runnable;
    }
}

void interruptThread(Vm& vm, Ref object) {
    if (Thread* thread = runtime::findThread(vm, object)) runtime::interrupt(vm, *thread);
}

bool readInterrupt(Vm& vm, Ref object, bool clear) {
    Thread* thread = runtime::findThread(vm, object);
    return thread != nullptr && std::exchange(thread->interrupted, thread->interrupted && !clear);
}

bool holdsLock(Vm& vm, NonNull object) {
    return runtime::holdsMonitor(vm.thread(), object);
}

/// Of a thread's entries for one monitor, the first is the one whose end releases it.
void markOutermost(Thread& thread, Ref object) {
    bool isFirst = true;
    for (runtime::HeldMonitor& held : thread.monitors) {
        if (held.object == object) held.outermost = std::exchange(isFirst, false);
    }
}

/// The entry has the depth 0, below every frame, so no return releases it.
void enterByHand(Vm& vm, Ref /*unsafe*/, NonNull object) {
    Thread& thread = vm.thread();
    if (thread.isVirtual()) raise(vm, "java/lang/UnsupportedOperationException");
    if (!runtime::acquireMonitor(vm, object)) return;
    runtime::recordMonitor(thread, object);
    thread.monitors.back().depth = 0;
    std::rotate(thread.monitors.begin(), thread.monitors.end() - 1, thread.monitors.end());
    markOutermost(thread, object);
}

bool tryToEnterByHand(Vm& vm, Ref unsafe, NonNull object) {
    const Thread* owner = runtime::ownerOf(vm, object);
    if (owner != nullptr && owner != &vm.thread()) return false;
    enterByHand(vm, unsafe, object);
    return true;
}

void exitByHand(Vm& vm, Ref /*unsafe*/, NonNull object) {
    Thread& thread = vm.thread();
    const auto entry = std::ranges::find(thread.monitors, static_cast<Ref>(object), &runtime::HeldMonitor::object);
    if (entry == thread.monitors.end() || entry->depth != 0) raise(vm, "java/lang/IllegalMonitorStateException");
    entry->depth = static_cast<std::uint32_t>(thread.frames.size());
    std::rotate(entry, entry + 1, thread.monitors.end());
    markOutermost(thread, object);
    runtime::exitMonitor(vm, object);
}

Ref awaitedMonitor(Vm& vm, Ref object) {
    const Thread* thread = runtime::findThread(vm, object);
    const bool waits =
        thread != nullptr && (thread->state == ThreadState::Blocked || thread->state == ThreadState::Waiting);
    return waits ? thread->waitsFor : Ref::Null;
}

Ref monitorOwner(Vm& vm, NonNull object) {
    const Thread* owner = runtime::ownerOf(vm, object);
    return owner == nullptr ? Ref::Null : owner->object;
}

/// An int[] of places in the thread's backtrace, and then the object that the frame at each has locked.
Ref heldMonitors(Vm& vm, Ref object) {
    std::vector<std::int32_t> places;
    std::vector<Ref> locked;
    if (const Thread* thread = runtime::findThread(vm, object)) {
        std::int32_t place = thread != &vm.thread() && thread->inNative != MethodId::None ? 1 : 0;
        std::size_t depth = thread->frames.size();
        for (auto held = thread->monitors.rbegin(); held != thread->monitors.rend(); ++held) {
            for (; depth > held->depth; --depth)
                place += runtime::isHidden(vm, thread->frames[depth - 1].method) ? 0 : 1;
            const bool isReleased = thread->outsideMonitor && thread->waitsFor == held->object;
            if (isReleased || vm.store().isReplaced(held->object)) continue;
            places.push_back(place);
            locked.push_back(held->object);
        }
    }
    const Root all(vm, runtime::newArray(vm, runtime::arrayClassOf(vm, vm.known().object), locked.size() + 1));
    const Ref numbers = runtime::newArray(vm, vm.known().intArray, places.size());
    if (!places.empty()) vm.store().write(numbers, 0, std::as_bytes(std::span(places)));
    vm.store().setElement(all, 0, numbers);
    for (std::size_t index = 0; index < locked.size(); ++index) vm.store().setElement(all, index + 1, locked[index]);
    return all;
}

/// In the form of Throwable.backtrace. A thread's own trace starts at Thread.getStackTrace, as in HotSpot.
Ref threadBacktrace(Vm& vm, Ref object) {
    const Thread* thread = runtime::findThread(vm, object);
    if (thread == nullptr) return Ref::Null;
    return runtime::newBacktrace(vm, *thread, {.withNative = thread != &vm.thread()});
}

Ref dumpThread(Vm& vm, Ref object) {
    const Thread* thread = runtime::findThread(vm, object);
    return thread == nullptr ? Ref::Null : runtime::newBacktrace(vm, *thread, {.withLambdas = true});
}

void reportFailedHandler(Vm& vm, NonNull thrown, NonNull threadName) {
    vm.print(runtime::Stream::Error, "\nException: " + runtime::typeName(vm, runtime::classOf(vm, thrown)) +
                                         " thrown from the UncaughtExceptionHandler in thread \"" +
                                         runtime::textOf(vm, threadName) + "\"\n");
}

/// It is little, but after a collection it makes main take a whole TLAB, which the heap's summary counts as used.
void payForEnding(Vm& vm) {
    vm.scheduler().charge(VirtualTime(vm.config().profile.number("runtime.mainEndNanoseconds")));
    const Bytes size(vm.config().profile.number("runtime.mainEndBytes"));
    if (size == 0_B) return;
    const ShapeId bytes = vm.classes()[vm.known().byteArray].shape;
    const auto allocate = [&](std::int32_t length) {
        return vm.heap().allocateIfRoom(vm.gcHost(), vm.thread().id, bytes, length);
    };
    gc::Filler{vm.store(), bytes, size}.add(size, allocate, nullptr);
}

}  // namespace

void addThreadNatives(NativeTable& table) {
    addRows(table, "java/lang/Thread",
            {
                {"becomeCurrent", bound<runtime::attachThreadObject>},
                {"creators", bound<creatorsOfThread>},
                {"turnsOfStart", bound<turnsOfStart>},
                {"start0", bound<start>},
                {"throwInThread", bound<throwInThread>},
                {"hold", bound<holdThread>},
                {"heldMonitors", bound<heldMonitors>},
                {"currentThread", bound<currentThread>},
                {"onSpinWait", bound<endTurn>},
                {"yield", bound<yieldTurn>},
                {"yield0", bound<yieldTurn>},
                {"sleep", bound<sleepMillis>},
                {"sleep0", bound<sleepNanos>},
                {"sleepNanos0", bound<sleepNanos>},
                {"liveState", bound<liveState>},
                {"interrupt0", bound<interruptThread>},
                {"readInterrupt", bound<readInterrupt>},
                {"holdsLock", bound<holdsLock>},
                {"awaitedMonitor", bound<awaitedMonitor>},
                {"monitorOwner", bound<monitorOwner>},
                {"backtrace", bound<threadBacktrace>},
                {"dumpThreads", bound<dumpThread>},
            });
    addRows(table, "java/lang/Object",
            {
                {"wait", bound<waitOnObject>},
                {"wait0", bound<waitOnObject>},
                {"notify", bound<notifyObject<false>>},
                {"notifyAll", bound<notifyObject<true>>},
            });
    addRows(table, "jvmlab/vm/Stops", {{"finishWait", bound<finishWait>}});
    addRows(table, "sun/misc/Unsafe",
            {{"park", bound<parkThread>},
             {"givePermit", bound<givePermit>},
             {"monitorEnter", bound<enterByHand>},
             {"tryMonitorEnter", bound<tryToEnterByHand>},
             {"monitorExit", bound<exitByHand>}});
    addRows(table, "jvmlab/vm/Launcher",
            {{"reportFailedHandler", bound<reportFailedHandler>}, {"payForEnding", bound<payForEnding>}});
}

}  // namespace jvmlab::natives
