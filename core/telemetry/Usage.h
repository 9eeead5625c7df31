// How full the heap is at one moment, in the bytes that HotSpot's logs and Runtime.freeMemory() count.
#pragma once

#include <array>
#include <cstdint>

#include "base/Bytes.h"

namespace jvmlab::telemetry {

/// One pool. `max` is the most that may ever be committed to it, or zero if nothing limits it.
struct Usage {
    Bytes used;
    Bytes committed;
    Bytes max;

    Bytes free() const { return committed - used; }
    friend bool operator==(const Usage&, const Usage&) = default;
};

/// Under G1 `from` is all survivor regions, `to` is empty, and `old` is committed every region that no other pool has.
struct HeapUsage {
    Usage eden;  ///< A TLAB counts as used in full from the moment a thread takes it.
    Usage from;
    Usage to;
    Usage old;
    Usage humongous;    ///< G1 only. It is not a part of `old`, though HotSpot's tools add it there.
    Bytes edenObjects;  ///< The bytes of eden's objects alone, which rise smoothly.
    Bytes reserved;     ///< -Xmx, rounded.

    Bytes youngUsed() const { return eden.used + from.used; }
    Bytes youngCapacity() const { return eden.committed + from.committed; }
    Bytes used() const { return youngUsed() + old.used + humongous.used; }
    /// Runtime.totalMemory(): the empty survivor space does not count.
    Bytes capacity() const { return youngCapacity() + old.committed + humongous.committed; }
    friend bool operator==(const HeapUsage&, const HeapUsage&) = default;
};

/// Metaspace, or the permanent generation, as GC logs print it.
struct MethodAreaUsage {
    Usage all;         ///< With the class space.
    Usage classSpace;  ///< All zero if there is none.
    Bytes reserved;    ///< The address range of `all`.
    Bytes classSpaceReserved;
    Bytes capacity;  ///< The chunks handed to loaders: between used and committed.
    Bytes classSpaceCapacity;

    friend bool operator==(const MethodAreaUsage&, const MethodAreaUsage&) = default;
};

/// The bytes of each age in the survivor space. Index 0 is always empty.
using AgeTable = std::array<Bytes, 16>;

struct Tenuring {
    AgeTable ages{};
    int threshold = 0;  ///< The next young collection promotes objects of this age and more.
    int maxThreshold = 0;
    Bytes desiredSurvivorSize;

    friend bool operator==(const Tenuring&, const Tenuring&) = default;
};

enum class RegionKind : std::uint8_t { Uncommitted, Free, Eden, Survivor, Old, HumongousStart, HumongousContinued };

/// One of G1's regions.
struct RegionUsage {
    RegionKind kind = RegionKind::Uncommitted;
    Bytes used;

    friend bool operator==(const RegionUsage&, const RegionUsage&) = default;
};

}  // namespace jvmlab::telemetry
