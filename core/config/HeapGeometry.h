// The sizes that the heap starts with and may reach, as HotSpot derives them from the sizing flags.
//
//     |<------------------ young ------------------>|<---------- old ---------->|
//     |          eden          | survivor | survivor |                           |
//
// G1 has no fixed generations: its young sizes are the bounds of its policy, and old may take the whole heap.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/Bytes.h"

namespace jvmlab::config {

enum class Collector : std::uint8_t { Serial, Parallel, G1 };

/// "Serial", "Parallel" or "G1".
std::string_view nameOf(Collector collector);
/// The switch that selects it, such as "UseSerialGC".
std::string_view flagOf(Collector collector);

struct HeapGeometry {
    Bytes minHeap;
    Bytes initialHeap;
    Bytes maxHeap;

    Bytes minYoung;
    Bytes initialYoung;
    Bytes maxYoung;

    Bytes minOld;
    Bytes initialOld;
    Bytes maxOld;

    /// One of the two. Zero under G1.
    Bytes initialSurvivor;
    Bytes maxSurvivor;

    Bytes spaceAlignment;       ///< Of eden and the survivors.
    Bytes generationAlignment;  ///< Of young and old.
    Bytes heapAlignment;
    Bytes regionSize;  ///< Zero unless the collector is G1.

    Bytes initialEden() const { return initialYoung - initialSurvivor * 2; }
    /// Runtime.maxMemory() at the start.
    Bytes maxMemory() const {
        const Bytes atLargest = maxHeap - maxSurvivor;
        const Bytes atStart = initialHeap - initialSurvivor;
        return atLargest > atStart ? atLargest : atStart;
    }
};

}  // namespace jvmlab::config
