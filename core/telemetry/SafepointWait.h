#pragma once

#include <cstdint>

#include "base/VirtualTime.h"

namespace jvmlab::telemetry {

/// How long the threads that stopped at once waited for those that did not.
struct SafepointWait {
    VirtualTime length{};
    std::int64_t threads = 0;  ///< Those that were late.
};

}  // namespace jvmlab::telemetry
