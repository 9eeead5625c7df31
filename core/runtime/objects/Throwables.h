// Java exceptions that start in C++. They travel as a C++ exception as far as the interpreter, which then unwinds the
// Java frames.
#pragma once

#include <string_view>

#include "runtime/Vm.h"

namespace jvmlab::runtime {

struct Thrown {
    Ref throwable;
    bool isFailedAllocation = false;
};

/// A library throwable with its stack trace. No constructor runs. An empty message is null.
Ref newThrowable(Vm& vm, std::string_view className, std::string_view message = {}, Ref cause = Ref::Null);
[[noreturn]] void raise(Vm& vm, std::string_view className, std::string_view message = {});
[[noreturn]] void raiseNullPointer(Vm& vm);
/// Also reports the event. `wanted` is the class of the object that did not fit on the heap.
[[noreturn]] void raiseOutOfMemory(Vm& vm, telemetry::Area area, std::string_view message, Bytes requested = {},
                                   ClassId wanted = ClassId::None);
/// `entered` is the method whose frame did not fit, if its trace should begin with that.
[[noreturn]] void raiseStackOverflow(Vm& vm, MethodId entered = MethodId::None);

/// Runs `action`, and throws a fault that it finds in a class file into the program.
template <typename Action>
auto asLinkageError(Vm& vm, Action action) {
    try {
        return action();
    } catch (const classfile::ClassError& error) {
        raise(vm, error.javaClass(), error.what());
    }
}

/// Which of a thread's frames a backtrace holds. Hidden ones are left out.
struct BacktraceScope {
    bool withNative = true;               ///< The native method that the thread is in, if any.
    bool withLambdas = false;             ///< The hidden frames through which lambdas are called.
    bool limited = true;                  ///< To MaxJavaStackTraceDepth.
    ClassId constructed = ClassId::None;  ///< The throwable class whose constructors are left out.
    std::size_t below = SIZE_MAX;         ///< Only frames of a lesser depth.
    MethodId entered = MethodId::None;    ///< One more on top, at its first instruction.
};

/// Pairs, innermost first: a MethodId and an instruction index, which is -1 in a native. See positionOf in Frames.h.
std::vector<std::int32_t> backtraceOf(const Vm& vm, const Thread& thread, BacktraceScope scope);
/// The same as an int[].
Ref newBacktrace(Vm& vm, const Thread& thread, BacktraceScope scope);
/// Sets Throwable.backtrace to the current thread's frames, less those that are constructing the throwable.
void fillBacktrace(Vm& vm, Ref throwable);

/// Pops the current thread's frames until one has a handler for the throwable.
void unwind(Vm& vm, Ref throwable);

}  // namespace jvmlab::runtime
