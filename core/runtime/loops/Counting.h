// A loop that does nothing but add to its counters and compare them. Where it ends can be computed.
#pragma once

#include <optional>

#include "runtime/loops/Trace.h"

namespace jvmlab::runtime::loops {

struct Counting {
    /// Until a comparison fails. None if it has no comparison.
    std::optional<std::int64_t> turns;
    bool hasLong = false;
};

std::optional<Counting> asCounting(const Trace& trace);
/// The turns that are left to a loop that counts an int to a bound, whatever else it does.
std::optional<std::int64_t> turnsToBound(const Trace& trace);
/// Has the effect of that many turns of such a loop.
void count(Trace& trace, std::int64_t turns);

}  // namespace jvmlab::runtime::loops
