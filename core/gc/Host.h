// All that a collector asks of the VM. It is passed into every call and never kept, so the heap stays copyable.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/VirtualTime.h"
#include "gc/Marks.h"
#include "memory/ObjectStore.h"
#include "telemetry/Collection.h"
#include "telemetry/SafepointWait.h"

namespace jvmlab::gc {

/// Which of the VM's tables are weak in one collection. A table that is not weak is a root.
struct Scope {
    bool unloadsClasses = false;  ///< Each live object then also keeps its Shape::holder alive.
    bool cleansStringTable = false;
    bool youngOnly = false;  ///< No object in Space::Old or Space::Permanent can die, so none need be given as a root.
    /// A full collection compacts the permanent generation too, and the last before an error leaves no dead wood.
    bool compacts = false;
    bool compactsThoroughly = false;

    /// No table holds anything alive that the program could not reach without it.
    static constexpr Scope strong() { return {.unloadsClasses = true, .cleansStringTable = true}; }
};

/// Says, once marking is over, whether an object will outlive the collection. The dead can still be read.
class Liveness {
public:
    Liveness(const memory::ObjectStore& store, const Marks& marks, bool youngOnly)
        : store_(store), marks_(marks), youngOnly_(youngOnly) {}

    bool operator()(Ref ref) const { return marks_.has(ref) || (youngOnly_ && isTenured(store_.spaceOf(ref))); }

    static bool isTenured(memory::Space space) {
        return space == memory::Space::Old || space == memory::Space::Permanent;
    }
    static bool isTenured(const memory::Object& object) { return isTenured(object.space); }

private:
    const memory::ObjectStore& store_;
    const Marks& marks_;
    bool youngOnly_;
};

class Host {
public:
    virtual memory::ObjectStore& store() = 0;

    /// Appends every root, the pending references among them. Nulls and repeats are fine.
    virtual void addRoots(Scope scope, std::vector<Ref>& roots) const = 0;
    /// A collection is about to clear every soft reference, and with them goes what the JDK has cached.
    virtual void dropSoftRoots() = 0;
    /// Called in every collection that traces: drop the dead from the tables that are weak in it, unload classes,
    /// and give up the room of dead objects in the permanent generation.
    virtual void sweepWeakTables(Scope scope, const Liveness& isLive) = 0;
    /// A Reference that is now Inactive, for the Reference Handler. Its referent is cleared, unless it is a finalizer.
    virtual void addPendingReference(Ref reference) = 0;
    virtual telemetry::MethodAreaUsage methodAreaUsage() const = 0;

    /// Whether it is an instance of one of the program's own classes.
    virtual bool isOfProgram(Ref /*object*/) const { return false; }
    /// Of the thread that is running.
    virtual std::string threadName() const { return "main"; }
    /// Dumps the heap where HeapDumpPath says, and gives what the JVM prints about that.
    virtual std::string dumpHeap() { return {}; }
    /// What jmap -histo would print.
    virtual std::string classHistogram() { return {}; }
    /// The Java threads that a real JVM would have now, its own among them.
    virtual std::int64_t threadCount() const { return 1; }

    virtual VirtualTime now() const = 0;
    /// Moves the clock on while no instruction runs.
    virtual void chargePause(VirtualTime pause) = 0;
    /// The same for work that holds up only the current thread, such as clearing newly allocated memory.
    virtual void chargeWork(VirtualTime time) { chargePause(time); }

    /// An empty `file` is standard output, and "stderr" is standard error. The text has its own line ends.
    virtual void writeLog(std::string_view file, std::string_view text) = 0;

    /// Before each pause. The clock moves on until the last thread has stopped.
    virtual telemetry::SafepointWait stopThreads() { return {}; }
    /// Heap::usage() may be called from both: it gives the peak, and then the drop. They never nest.
    virtual void collectionStarted() = 0;
    virtual void collectionEnded(const telemetry::Collection& collection) = 0;
    /// Work beside the program has lowered HeapUsage::objectBytes() by this much, which may be negative.
    virtual void reclaimedConcurrently(Bytes bytes) = 0;
    virtual void phaseEnded(const telemetry::Collection& phase) = 0;

protected:
    ~Host() = default;
};

}  // namespace jvmlab::gc
