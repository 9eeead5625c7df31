// A thread stops for a safepoint where its code polls, which is nearly everywhere. But unless UseCountedLoopSafepoints
// is on, the second compiler puts no poll into a loop that counts an int to a bound, and all other threads stand still
// until that loop has ended.
//
// Such a loop allocates nothing, so the collection need not wait for its turns, only the clock. The wait is charged at
// once. Afterwards the thread goes first, and its turns take no time until they have used up what was charged.
#pragma once

#include <string_view>

#include "base/VirtualTime.h"
#include "telemetry/SafepointWait.h"

namespace jvmlab::runtime {

class Vm;

struct SafepointClock {
    /// When the JVM's own thread, having had nothing to do for GuaranteedSafepointInterval, looks for a reason to stop.
    VirtualTime nextCleanup{};
    /// Compiled code has linked a virtual call since the last safepoint, which is such a reason.
    bool hasCachesToClean = false;
};

/// As main starts.
void startSafepointClock(Vm& vm);
/// Brings all threads to a stand.
telemetry::SafepointWait reachSafepoint(Vm& vm);
/// The same for an operation that is no collection and takes no time, which is logged under HotSpot's name for it.
void stopFor(Vm& vm, std::string_view operation, VirtualTime askedAt);
/// Between turns, from SafepointClock::nextCleanup.
void cleanUpAtSafepoint(Vm& vm);

}  // namespace jvmlab::runtime
