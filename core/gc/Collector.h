// What each collector supplies: where an object goes, and what is done when it does not fit. TLABs,
// tracing, references and logs are the same for all, and lie outside. What it is, as opposed to what it does,
// is data: see telemetry/HeapDescription.h.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gc/Tlab.h"
#include "memory/ObjectStore.h"
#include "telemetry/HeapLayout.h"
#include "telemetry/gclog/LogEntry.h"

namespace jvmlab::gc {

class ConcurrentMarking;
class Host;
class Safepoint;

/// Room for one object, at an offset from the start of the heap.
struct Placement {
    memory::Space space = memory::Space::None;
    Bytes offset;

    explicit operator bool() const { return space != memory::Space::None; }
};

/// Places each piece in turn, until one does not fit.
template <typename Place>
std::vector<Placement> placeWhileRoom(const std::vector<Bytes>& pieces, Place place) {
    std::vector<Placement> placements;
    for (const Bytes size : pieces) {
        const Placement placement = place(size);
        if (!placement) break;
        placements.push_back(placement);
    }
    return placements;
}

struct TlabRequest {
    std::optional<ThreadId> thread;  ///< None for a thread that the VM does not run.
    VirtualTime now{};
    Bytes least;  ///< The waiting object, or MinTLABSize.
    Bytes wanted;
};

class Collector {
public:
    virtual ~Collector() = default;
    virtual std::unique_ptr<Collector> clone() const = 0;

    /// The size of a thread's next buffer, for a collector that has its own view of that.
    virtual Bytes tlabSize(const TlabRequest& request) { return request.wanted; }
    /// A piece of eden of between these sizes, without collecting.
    virtual std::optional<Tlab> takeTlab(Bytes least, Bytes wanted) = 0;
    /// Returns the unused end of the piece taken last. Only a collector whose eden is one range is asked to.
    virtual void giveBack(Bytes) {}
    /// The eden that TLABs are sized as a share of.
    virtual Bytes tlabCapacity() const = 0;
    /// No thread wants a larger buffer than this, whatever its share.
    virtual std::optional<Bytes> largestTlab() const { return std::nullopt; }
    /// Room for an object outside any TLAB, without collecting.
    virtual Placement allocate(Bytes size) = 0;
    /// After allocate() has failed: collects, ever harder, until there is room or nothing is left to try.
    virtual Placement collectAndAllocate(Safepoint& safepoint, Bytes size) = 0;
    /// Whether that last failed because collecting takes nearly all the time and frees nearly nothing.
    virtual bool overheadLimitExceeded() const { return false; }
    /// Room in old for the objects of the shared archive, each of `pieces`.
    virtual std::vector<Placement> placeArchive(const std::vector<Bytes>& pieces) = 0;
    /// Takes charge of an object that was made outside eden.
    virtual void adopt(Ref, memory::Space) {}

    /// Collects, or begins a concurrent cycle that will.
    virtual void collect(Safepoint& safepoint, telemetry::Cause cause) = 0;
    /// Whether the cycle that collect() was last asked for has yet to end.
    virtual bool owesCycle() const { return false; }
    /// Whether its thread is in a cycle that it does not break off when the JVM ends.
    virtual bool delaysExit() const { return false; }
    /// Whether its thread is in a cycle that goes on while the JVM takes its last steps, but is not waited for.
    virtual bool racesExit() const { return false; }
    /// When its threads next have something to do beside the program: a slice of a phase, a pause of a cycle, or a
    /// look at whether to begin one. The VM calls workConcurrently() between the first two instructions after that.
    virtual VirtualTime concurrentWorkDue() const { return VirtualTime::max(); }
    virtual void workConcurrently(Safepoint&) {}
    /// What it has to log outside its pauses. It is asked after each slow allocation and each request, and at exit.
    virtual std::vector<telemetry::LogRemark> takeRemarks(const Host&, bool /*exiting*/) { return {}; }

    /// Its pools, in the order of its description.
    virtual telemetry::HeapUsage usage() const = 0;
    virtual telemetry::HeapMap map() const { return {}; }
    virtual telemetry::RegionCounts regionCounts() const { return {}; }
    virtual std::vector<telemetry::RegionUsage> regions() const { return {}; }
    virtual telemetry::HeapLayout layout() const = 0;
    /// The markings that run beside the program.
    virtual std::vector<const ConcurrentMarking*> markings() const { return {}; }
    virtual const telemetry::Tenuring& tenuring() const {
        static constexpr telemetry::Tenuring none;
        return none;
    }
};

}  // namespace jvmlab::gc
