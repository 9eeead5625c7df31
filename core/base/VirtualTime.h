#pragma once

#include <chrono>

namespace jvmlab {

/// Simulated time, from the start of the JVM or between two moments. It never depends on the host's clock.
using VirtualTime = std::chrono::nanoseconds;

}  // namespace jvmlab
