#pragma once

#include <chrono>

#include "base/VirtualTime.h"

namespace jvmlab {

/// The simulated date and time, in UTC. Every run starts at the same moment, so that it gives the same output.
constexpr std::chrono::sys_time<std::chrono::milliseconds> wallClock(VirtualTime uptime) {
    constexpr std::chrono::sys_days day = std::chrono::year(2025) / std::chrono::September / 1;
    return day + std::chrono::hours(9) + std::chrono::floor<std::chrono::milliseconds>(uptime);
}

}  // namespace jvmlab
