// How often and how long a platform thread has been held up, for ThreadInfo. The figures lie in the byte[] that
// Thread.parts refers to. A virtual thread has none, and is not counted.
#pragma once

#include <cstdint>

#include "runtime/Vm.h"

namespace jvmlab::runtime {

/// As in HotSpot, a thread that has been notified is in both until it has its monitor again.
enum class Delay : std::uint8_t {
    Blocked,  ///< On entering a monitor.
    Waiting,  ///< In wait, sleep or park.
};

struct WaitCount {
    std::int64_t times = 0;
    VirtualTime total{};
};

/// Each takes a java.lang.Thread.
void beginDelay(Vm& vm, Ref thread, Delay delay);
/// Does nothing unless one has begun.
void endDelay(Vm& vm, Ref thread, Delay delay);
/// With the one that lasts still.
WaitCount waitCountOf(Vm& vm, Ref thread, Delay delay);
void resetWaitTimes(Vm& vm, Ref thread);

}  // namespace jvmlab::runtime
