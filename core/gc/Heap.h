// The Java heap as the VM sees it, under whichever collector the flags chose. It is a value: a copy, with a copy of the
// ObjectStore, goes on exactly as the original would. Most allocations only move a pointer in the thread's TLAB, and
// that path is inline here; all else is behind it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "gc/Host.h"
#include "gc/Tlab.h"
#include "memory/ObjectStore.h"
#include "telemetry/HeapDescription.h"
#include "telemetry/HeapLayout.h"

namespace jvmlab::config {
struct VmConfig;
}

namespace jvmlab::gc {

class ConcurrentMarking;
class Safepoint;
class StepWatcher;
struct Placement;

class Heap {
public:
    explicit Heap(const config::VmConfig& config);
    Heap(const Heap& other);
    Heap(Heap&& other) noexcept;
    Heap& operator=(const Heap& other);
    Heap& operator=(Heap&& other) noexcept;
    ~Heap();

    /// A zeroed object, after any collections that it takes; or null, and then see failure(). `length` is not negative.
    /// Compiled code always asks for a new TLAB, where an old JDK's interpreter puts an instance straight in eden.
    Ref allocate(Host& host, ThreadId thread, ShapeId shape, std::int32_t length, bool isCompiled = false) {
        const Ref ref = allocateInTlab(host.store(), thread, shape, length, isCompiled);
        return ref != Ref::Null ? ref : allocateSlowly(host, thread, shape, length, isCompiled);
    }
    /// The fast path alone. It never collects, and gives null if the TLAB has no room: then call allocate().
    [[gnu::always_inline]] Ref allocateInTlab(memory::ObjectStore& store, ThreadId thread, ShapeId shape,
                                              std::int32_t length, bool isCompiled = false) {
        if (indexOf(thread) >= tlabs_.size()) return Ref::Null;
        Tlab* room = &tlabs_[indexOf(thread)];
        const Bytes size = store.sizeOf(shape, length);
        if (size > room->free()) {
            if (isCompiled || size > openEden_.free() || store.shape(shape).kind != memory::ShapeKind::Instance)
                return Ref::Null;
            room = &openEden_;
        }
        const auto address = static_cast<std::uint32_t>(room->top.count() >> addressShift_);
        const Ref ref = store.create(shape, length, memory::Space::Eden, address);
        room->top += size;
        newborn_.push(ref);
        return ref;
    }
    /// The message of the OutOfMemoryError for the last allocation that failed: "Java heap space",
    /// "GC overhead limit exceeded" or "Requested array size exceeds VM limit".
    std::string_view failure() const;

    /// Always succeeds and never collects. The object takes no room, but ages, moves and dies like any other.
    Ref allocateWeightless(memory::ObjectStore& store, ShapeId shape, std::int32_t length);
    /// Always succeeds and never collects. The VM has charged its size to the permanent generation.
    Ref allocatePermanent(memory::ObjectStore& store, ShapeId shape, std::int32_t length);
    struct StartupObjects {
        std::vector<Ref> roots;  ///< Those that the VM must keep.
        std::vector<Ref> soft;   ///< Those of them that it keeps only until Host::dropSoftRoots().
    };
    /// Fills the heap as a real JVM's start-up does, before any other allocation with weight. It leaves out `madeByVm`
    /// of the live bytes.
    StartupObjects addStartupFiller(Host& host, ShapeId byteArray, Bytes madeByVm = {});
    /// One of the objects that the VM makes itself then. It never collects, and so may give null.
    Ref allocateAtStartup(Host& host, ShapeId shape, std::int32_t length);
    /// An object that the JVM can do without. It never collects, and so may give null.
    Ref allocateIfRoom(Host& host, ThreadId thread, ShapeId shape, std::int32_t length);
    /// Tells UseStringDeduplication what a String is, and where it has its array and its hash code.
    void describeStrings(Host& host, ShapeId string, std::uint32_t valueSlot,
                         std::optional<std::uint32_t> hashSlot = {});

    /// A collection that no allocation asked for: SystemGc, MetadataThreshold, LastDitch, PermanentGenerationFull,
    /// HeapInspection or HeapDump. Each unloads classes before it returns, if the collector collects at all.
    void collect(Host& host, telemetry::Cause cause);
    /// The same, but a concurrent cycle is only begun: the caller may wait for as long as owesCycle().
    void request(Host& host, telemetry::Cause cause);
    bool owesCycle() const;
    /// Lets the collector's threads work, if nextPoll() has come. Allocation polls too.
    void poll(Host& host);
    VirtualTime nextPoll() const;
    /// `thread` has had its turn, so what was put straight in eden meanwhile is its own.
    void turnEnded(ThreadId thread);
    void threadExited(ThreadId thread);
    /// In its whole life, up to the last turnEnded().
    Bytes allocatedBy(ThreadId thread) const;

    /// What the collector publishes about itself. Never null.
    const std::shared_ptr<const telemetry::HeapDescription>& description() const;
    /// The role of the pool that an object lies in, or PermGen.
    telemetry::Area areaOf(const memory::Object& object) const;
    telemetry::HeapUsage usage() const;
    Bytes totalMemory() const;
    Bytes freeMemory() const;
    Bytes maxMemory() const;
    const telemetry::Tenuring& tenuring() const;
    /// Empty, and zero, unless the heap is of regions.
    std::vector<telemetry::RegionUsage> regions() const;
    Bytes regionSize() const;
    telemetry::HeapLayout layout() const;
    std::vector<const ConcurrentMarking*> markings() const;
    /// The latest of those that have been handed out since all were last retired.
    std::vector<TakenTlab> takenTlabs() const;
    std::uint64_t addressOf(const memory::Object& object) const;
    /// When the last collection ended, in milliseconds of Host::now(): what a SoftReference takes as its timestamp.
    std::int64_t softReferenceClock() const;

    /// Writes what the flags ask for when the JVM starts ("Using G1"), and when it exits (the heap's summary).
    void logStart(Host& host);
    /// Waits first for a cycle that the JVM lets finish.
    void logExit(Host& host);
    /// A safepoint that is no collection, and takes no time once it is reached. `operation` is HotSpot's name for its
    /// purpose.
    void logSafepoint(Host& host, std::string_view operation, VirtualTime askedAt, telemetry::SafepointWait wait);
    /// The one at which the JVM ends, because the program said so or because its threads have ended.
    void logLastSafepoint(Host& host, bool programExits);
    /// For the rest of the VM's unified logging, which shares its outputs with the collector's. The level is info.
    bool logs(std::string_view tags) const;
    void logLine(Host& host, std::string_view tags, std::string_view text);
    /// Null for none.
    void watchSteps(StepWatcher* watcher);

private:
    struct Parts;

    Ref allocateSlowly(Host& host, ThreadId thread, ShapeId shape, std::int32_t length, bool isCompiled);
    Ref allocateOrCollect(Host& host, ThreadId thread, ShapeId shape, std::int32_t length, bool isCompiled);
    Ref allocateWithoutCollecting(Host& host, ThreadId thread, ShapeId shape, std::int32_t length,
                                  bool isCompiled = false);
    Ref create(memory::ObjectStore& store, ShapeId shape, std::int32_t length, const Placement& placement);
    void logRemarks(Host& host, bool exiting);
    void openEden();
    void closeEden(ThreadId thread);
    Safepoint safepointFor(Host& host);
    template <typename Work>
    void stopTheWorld(Host& host, Work work);

    std::vector<Tlab> tlabs_;  ///< By thread.
    /// Up to JDK 8 the interpreter puts an instance that its TLAB cannot hold straight in eden, and takes no new TLAB.
    /// So between calls all of eden's free space is on loan here. It does not count as used.
    Tlab openEden_;
    memory::RefList newborn_;  ///< Eden's objects, oldest first.
    int addressShift_ = 0;     ///< Object::address is an offset from the start of the heap, without these low bits.
    std::unique_ptr<Parts> parts_;
};

}  // namespace jvmlab::gc
