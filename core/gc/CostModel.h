// How much virtual time the heap's work takes. The figures are fitted to HotSpot with one collector thread on the
// reference machine; docs/fidelity.md compares them with real pauses.
#pragma once

#include <algorithm>

#include "telemetry/Collection.h"

namespace jvmlab::gc::cost {

constexpr VirtualTime youngRoots = std::chrono::microseconds(400);
constexpr VirtualTime wholeHeapRoots = std::chrono::microseconds(1500);
/// The first collection finds its own code, its tables and the space that it copies to untouched. G1 is spared it,
/// since its first edens are fitted without it.
constexpr VirtualTime firstCollection = std::chrono::microseconds(300);
constexpr VirtualTime remark = std::chrono::microseconds(400);
constexpr VirtualTime cleanup = std::chrono::microseconds(50);
constexpr VirtualTime handshake = std::chrono::microseconds(10);
constexpr VirtualTime perObjectCopied{25};
constexpr VirtualTime perObjectCompacted{60};
constexpr VirtualTime perObjectSkipped{3};
constexpr VirtualTime perKilobyteMoved{500};
/// Sliding writes only to pages that are in use already.
constexpr VirtualTime perKilobyteCompacted{150};
/// The allocating thread clears what it takes.
constexpr VirtualTime perKilobyteCleared{100};
/// The system supplies each page of the heap, a stack or a native block when it is first written. Measured with -Xint
/// as the time of a first recursion through 860 KB, less that of the second.
constexpr VirtualTime perKilobyteFresh{500};
/// A compare-and-set or a fence, such as each allocation outside a TLAB needs. Measured as a loop of volatile writes.
constexpr VirtualTime atomicInstruction{6};
/// From the end of the last thread to the summary of the heap.
constexpr VirtualTime shuttingDown = std::chrono::microseconds(1500);
constexpr VirtualTime markingCycle = std::chrono::milliseconds(1);
constexpr VirtualTime perObjectMarkedConcurrently{30};
/// An object or a reference that a concurrent marking looks at.
constexpr VirtualTime perMarkingStep{15};

/// The collector's threads. By Amdahl's law, more of them help ever less, and not at all beyond the processors.
struct Workers {
    /// The part of any work that threads cannot share. It is assumed: the reference machine has too few cores to tell.
    static constexpr int serialPercent = 15;
    static constexpr int mostProcessors = 256;

    int inPauses = 1;
    int inFullCollections = 1;
    int besideProgram = 1;
    int processors = 1;
    /// A compaction that threads can share pays more for each object than one that they cannot.
    int compactionPercent = 100;

    /// How long `work` takes when the threads share it.
    VirtualTime inPause(VirtualTime work) const { return sharedAmong(inPauses, work); }
    VirtualTime inFullCollection(VirtualTime work) const { return sharedAmong(inFullCollections, work); }
    VirtualTime concurrently(VirtualTime work) const { return sharedAmong(besideProgram, work); }
    /// The work that they do beside the program in that time.
    VirtualTime workIn(VirtualTime elapsed) const { return scaled(elapsed, speedOf(besideProgram), 100); }

private:
    /// In percent of one thread's.
    int speedOf(int threads) const {
        const int running = std::clamp(std::min(threads, processors), 1, mostProcessors);
        return 100 * 100 * running / (100 + serialPercent * (running - 1));
    }
    VirtualTime sharedAmong(int threads, VirtualTime work) const { return scaled(work, 100, speedOf(threads)); }
    /// It does not overflow, however long a program has slept.
    static VirtualTime scaled(VirtualTime time, int times, int over) {
        return time / over * times + time % over * times / over;
    }
};

/// The `live` of a cycle's short pause is what it traced itself.
inline VirtualTime ofPause(const telemetry::Collection& collection, Workers workers) {
    const VirtualTime moving = perKilobyteMoved * (collection.copied.bytes + collection.promoted.bytes).kilobytes() +
                               perKilobyteCompacted * collection.compacted.bytes.kilobytes();
    const auto live = static_cast<std::int64_t>(collection.live.objects);
    const auto dead = static_cast<std::int64_t>(collection.freed.objects);
    switch (collection.kind) {
        case telemetry::CollectionKind::Remark: return remark + workers.inPause(perMarkingStep * live);
        case telemetry::CollectionKind::Cleanup: return cleanup;
        case telemetry::CollectionKind::Full:
        case telemetry::CollectionKind::Degenerated:
            return wholeHeapRoots +
                   workers.inFullCollection(perObjectCompacted * live * workers.compactionPercent / 100 +
                                            perObjectSkipped * dead + moving);
        default:
            return (isMarkingPause(collection.kind) ? handshake : youngRoots) +
                   workers.inPause(perObjectCopied * live + moving);
    }
}

}  // namespace jvmlab::gc::cost
