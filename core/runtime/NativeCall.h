// What a native method sees. It never re-enters the interpreter, and ends in one of four ways:
//   - it returns, with returns() unless it is void;
//   - it throws, by raise() of Throwables.h;
//   - it suspends its thread (Threads.h), and is run again, with the same arguments, when the thread wakes;
//   - it calls tailCall(), and a Java method takes its place.
// Loading or initializing a class may have to run Java code first. The native is then abandoned by a C++ exception and
// run again afterwards, so it must do that before anything that it cannot do twice.
#pragma once

#include <span>

#include "runtime/Vm.h"

namespace jvmlab::runtime {

class NativeCall {
public:
    NativeCall(Vm& vm, Thread& thread, std::uint32_t base) : vm(vm), thread(thread), frameBase_(base), base_(base) {}

    Vm& vm;
    Thread& thread;

    /// By slot: `this` is 0, and a long or a double takes two. The arguments are roots.
    template <typename T>
    T argument(std::uint32_t slot) const {
        return thread.slots[base_ + slot].as<T>();
    }
    /// Throws NullPointerException for null.
    Ref nonNull(std::uint32_t slot) const;

    template <typename T>
    void returns(T value) {
        result_ = Slot::of(value);
    }
    /// `method` is called as it is: select it and initialize its class first. Its result becomes the native's, so the
    /// two must take the same number of slots. `arguments` has two slots for a long or a double.
    void tailCall(MethodId method, std::span<const Slot> arguments);

    Slot result() const { return result_; }
    bool madeTailCall() const { return madeTailCall_; }

private:
    std::uint32_t frameBase_;
    std::uint32_t base_;  ///< Of the arguments. It moves up when one native tail-calls another.
    Slot result_{};
    bool madeTailCall_ = false;
};

}  // namespace jvmlab::runtime
