#pragma once

#include <chrono>

namespace jvmlab {

/// Simulated time, from the start of the JVM or between two moments. It never depends on the host's clock.
using VirtualTime = std::chrono::nanoseconds;

constexpr double inSeconds(VirtualTime time) {
    return std::chrono::duration<double>(time).count();
}

}  // namespace jvmlab
