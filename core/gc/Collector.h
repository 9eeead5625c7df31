// What Serial, Parallel and G1 each supply: where an object goes, and what is done when it does not fit. TLABs,
// tracing, references and logs are the same for all three, and lie outside.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gc/Tlab.h"
#include "memory/ObjectStore.h"
#include "telemetry/gclog/LogEntry.h"

namespace jvmlab::gc {

class Safepoint;

/// Room for one object, at an offset from the start of the heap.
struct Placement {
    memory::Space space = memory::Space::None;
    Bytes offset;

    explicit operator bool() const { return space != memory::Space::None; }
};

class Collector {
public:
    virtual ~Collector() = default;
    virtual std::unique_ptr<Collector> clone() const = 0;

    /// A piece of eden of between these sizes, without collecting.
    virtual std::optional<Tlab> takeTlab(Bytes least, Bytes wanted) = 0;
    /// Returns the unused end of the piece taken last. Only a collector whose eden is one range is asked to.
    virtual void giveBack(Bytes) {}
    /// The eden that TLABs are sized as a share of.
    virtual Bytes tlabCapacity() const = 0;
    /// Room for an object outside any TLAB, without collecting.
    virtual Placement allocate(Bytes size) = 0;
    /// After allocate() has failed: collects, ever harder, until there is room or nothing is left to try.
    virtual Placement collectAndAllocate(Safepoint& safepoint, Bytes size) = 0;
    /// Whether that last failed because collecting takes nearly all the time and frees nearly nothing.
    virtual bool overheadLimitExceeded() const { return false; }
    /// Room in old for the objects of the shared archive, each of `pieces`.
    virtual std::vector<Placement> placeArchive(const std::vector<Bytes>& pieces) = 0;
    /// Takes charge of an object that was made outside eden.
    virtual void adopt(Ref ref, memory::Space space) = 0;

    virtual void collect(Safepoint& safepoint, telemetry::Cause cause) = 0;
    /// When work that runs beside the program next needs a pause, and that pause.
    virtual VirtualTime concurrentWorkDue() const { return VirtualTime::max(); }
    virtual void finishConcurrentWork(Safepoint&) {}

    virtual telemetry::HeapUsage usage() const = 0;
    virtual telemetry::HeapMap map() const = 0;
    virtual telemetry::RegionCounts regionCounts() const { return {}; }
    virtual std::vector<telemetry::RegionUsage> regions() const { return {}; }
    virtual const telemetry::Tenuring& tenuring() const = 0;
};

}  // namespace jvmlab::gc
