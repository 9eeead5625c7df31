// The parts of a pause's record that only rarer logging flags print. DetailLog has their words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/Bytes.h"
#include "base/Ids.h"
#include "base/VirtualTime.h"
#include "telemetry/SafepointWait.h"

namespace jvmlab::telemetry {

/// One thread's buffers since the last collection.
struct TlabFigures {
    ThreadId thread = ThreadId::Main;
    bool isUnseen = false;  ///< The VM does not run it, and its id only tells it from the others.
    Bytes desired;
    Bytes wasteLimit;
    double share = 0;  ///< Of eden, on average.
    std::int64_t refills = 0;
    std::int64_t slowAllocations = 0;  ///< Objects that went outside, because the buffer had too much left to waste.
    Bytes taken;
    Bytes wastedAtRefills;
    Bytes wastedAtCollection;
};

struct TlabResize {
    ThreadId thread = ThreadId::Main;
    std::int64_t targetRefills = 0;
    double share = 0;
    Bytes from;
    Bytes to;
};

/// Marking discovers a reference whose referent it has not reached yet. It is processed if that is never reached.
struct DiscoveredReferences {
    struct Count {
        std::uint32_t discovered = 0;
        std::uint32_t processed = 0;
    };

    Count soft;
    Count weak;
    Count finalizable;
    Count phantom;
    Count cleaner;
};

/// A heap dump or a class histogram.
struct HeapDumpNote {
    std::string printed;  ///< A dump's goes to standard output, wherever the log goes.
    VirtualTime time{};
};

struct PauseDetails {
    SafepointWait wait;              ///< Before its start.
    std::vector<TlabFigures> tlabs;  ///< The oldest thread's first.
    std::vector<TlabResize> resizes;
    std::optional<DiscoveredReferences> references;  ///< Only if the pause traced.
    std::optional<HeapDumpNote> dumpBefore;
    std::optional<HeapDumpNote> dumpAfter;
    std::optional<HeapDumpNote> histogramBefore;
    std::optional<HeapDumpNote> histogramAfter;
};

}  // namespace jvmlab::telemetry
