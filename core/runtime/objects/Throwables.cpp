#include "runtime/objects/Throwables.h"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/classes/Loading.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/objects/Objects.h"
#include "runtime/objects/Strings.h"
#include "runtime/threads/Frames.h"
#include "runtime/threads/Threads.h"

namespace jvmlab::runtime {
namespace {

// Fitted to a loop under -Xint, in which a new exception takes four times as long as throwing an old one again.
constexpr VirtualTime backtraceTime{500};
constexpr VirtualTime timePerFrameTraced{30};
constexpr VirtualTime timePerFrameUnwound{70};

/// HotSpot's backtrace holds each frame's class, which so cannot be unloaded, and grows 32 frames at a time. This puts
/// the throwable's positions and their classes in one array, of the length that makes up HotSpot's bytes.
void addClassesToBacktrace(Vm& vm, Ref throwable) {
    constexpr std::int32_t chunkFrames = 32;
    constexpr std::int32_t twoHeaders = 32;
    const Ref positions = vm.store().field<Ref>(throwable, vm.known().throwableBacktrace);
    const std::int32_t frames = vm.store().lengthOf(positions) / 2;
    if (frames == 0) return;
    const std::int64_t bytes = (frames + chunkFrames - 1) / chunkFrames * vm.traits().backtraceBytes.count();
    const auto length = static_cast<std::int32_t>((bytes - twoHeaders) / 4 - std::int64_t{2} * frames);
    const Ref all = newArray(vm, arrayClassOf(vm, vm.known().object), length);
    vm.store().setElement(all, 0, positions);
    for (std::int32_t frame = 0; frame < frames; ++frame) {
        const auto method = static_cast<MethodId>(vm.store().element<std::int32_t>(positions, 2 * frame));
        vm.store().setElement(all, 1 + frame, vm.classes()[vm.classes()[method].owner].mirror);
    }
    vm.store().setField(throwable, vm.known().throwableBacktrace, all);
}

void storeBacktrace(Vm& vm, Ref throwable, BacktraceScope scope) {
    const Ref array = newBacktrace(vm, vm.thread(), scope);
    vm.store().setField(throwable, vm.known().throwableBacktrace, array);
}

/// A catch type that no loader has been asked for is matched by name, so that unwinding never has to load a class.
bool catches(const ClassTable& classes, const Class& owner, std::uint16_t catchType, ClassId thrown) {
    if (catchType == 0) return true;
    const std::string_view name = owner.file->constants.className(catchType);
    const ClassId known = classes.known(owner.loader, name);
    for (ClassId type = thrown; type != ClassId::None; type = classes[type].super) {
        if (known != ClassId::None ? type == known : classes[type].name == name) return true;
    }
    return false;
}

std::optional<std::int32_t> findHandler(const Vm& vm, const Frame& frame, ClassId thrown) {
    const Method& method = vm.classes()[frame.method];
    const std::int32_t at = instructionOf(vm, frame);
    for (const classfile::Handler& handler : method.verified->bytecode.handlers) {
        if (at < handler.start || at >= handler.end) continue;
        if (catches(vm.classes(), vm.classes()[method.owner], handler.catchType, thrown)) return handler.target;
    }
    return std::nullopt;
}

Ref newTraced(Vm& vm, std::string_view className, std::string_view message, Ref cause, BacktraceScope scope) {
    const Root heldCause(vm, cause);
    const Root throwable(vm, newInstance(vm, libraryClass(vm, className)));
    vm.store().setField(throwable, vm.known().throwableCause, cause);
    if (!message.empty()) {
        const Ref text = newString(vm, message);
        vm.store().setField(throwable, vm.known().throwableMessage, text);
    }
    storeBacktrace(vm, throwable, scope);
    addClassesToBacktrace(vm, throwable);
    return throwable;
}

}  // namespace

Ref newThrowable(Vm& vm, std::string_view className, std::string_view message, Ref cause) {
    return newTraced(vm, className, message, cause, {});
}

void raise(Vm& vm, std::string_view className, std::string_view message) {
    throw Thrown{newThrowable(vm, className, message)};
}

void raiseNullPointer(Vm& vm) {
    raise(vm, "java/lang/NullPointerException");
}

void raiseStackOverflow(Vm& vm, MethodId entered) {
    vm.report({.kind = telemetry::EventKind::StackOverflow,
               .area = telemetry::Area::Stack,
               .bytes = vm.thread().stackSize,
               .count = static_cast<std::int64_t>(visibleDepth(vm, vm.thread()))});
    throw Thrown{newTraced(vm, "java/lang/StackOverflowError", {}, Ref::Null, {.entered = entered})};
}

std::vector<std::int32_t> backtraceOf(const Vm& vm, const Thread& thread, BacktraceScope scope) {
    const ClassTable& classes = vm.classes();
    const std::size_t limit = scope.limited ? static_cast<std::size_t>(vm.traits().maxTraceDepth) * 2 : SIZE_MAX;
    std::vector<std::int32_t> trace;
    const auto add = [&](MethodId id, std::int32_t instruction) {
        const Method& method = classes[id];
        const bool constructs =
            trace.empty() && scope.constructed != ClassId::None &&
            (method.info->name == "<init>" || method.info->name == "fillInStackTrace" || instruction < 0) &&
            classes.isSubtype(scope.constructed, method.owner);
        const bool shows = !isHidden(vm, id) || (scope.withLambdas && callsLambda(vm, id));
        if (!constructs && shows) trace.insert(trace.end(), {static_cast<std::int32_t>(id), instruction});
    };
    if (limit > 0 && scope.entered != MethodId::None) add(scope.entered, 0);
    if (limit > 0 && scope.withNative && thread.inNative != MethodId::None) add(thread.inNative, -1);
    for (std::size_t depth = std::min(thread.frames.size(), scope.below); depth-- > 0 && trace.size() < limit;) {
        add(thread.frames[depth].method, instructionOf(vm, thread.frames[depth]));
    }
    return trace;
}

Ref newBacktrace(Vm& vm, const Thread& thread, BacktraceScope scope) {
    const std::vector<std::int32_t> trace = backtraceOf(vm, thread, scope);
    vm.scheduler().charge(backtraceTime + timePerFrameTraced * std::ssize(trace) / 2);
    const Ref array = newArray(vm, vm.known().intArray, static_cast<std::int32_t>(trace.size()));
    vm.store().write(array, 0, std::as_bytes(std::span(trace)));
    return array;
}

void fillBacktrace(Vm& vm, Ref throwable) {
    const Root held(vm, throwable);
    storeBacktrace(vm, throwable, {.constructed = classOf(vm, throwable)});
    addClassesToBacktrace(vm, throwable);
}

void unwind(Vm& vm, Ref throwable) {
    // The error has ended the JVM, and the frames stay as they were.
    if (vm.exitStatus()) return;
    Thread& thread = vm.thread();
    for (; !thread.frames.empty(); popFrame(vm)) {
        vm.scheduler().charge(timePerFrameUnwound);
        Frame& frame = thread.frames.back();
        frame.flags &= ~Frame::PassBreakpoint;
        if (const auto handler = findHandler(vm, frame, classOf(vm, throwable))) {
            const Method& method = vm.classes()[frame.method];
            frame.position += *handler - instructionOf(vm, frame);
            thread.top = frame.base + method.maxLocals;
            thread.slots[thread.top++] = Slot::of(throwable);
            return;
        }
    }
    // The launcher reports what the program throws, so this is thrown by the report itself.
    const Ref message = vm.store().field<Ref>(throwable, vm.known().throwableMessage);
    const std::string type = typeName(vm, classOf(vm, throwable));
    if (vm.booting()) {
        throw Error(
            fmt::format("The JVM did not start: {}: {}", type, message == Ref::Null ? "" : textOf(vm, message)));
    }
    vm.print(Stream::Error, fmt::format("\nException: {} thrown from the UncaughtExceptionHandler in thread \"{}\"\n",
                                        type, nameOf(vm, thread)));
    if (thread.id == ThreadId::Main) return vm.halt(1);
    endThread(vm);
}

}  // namespace jvmlab::runtime
