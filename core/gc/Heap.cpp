#include "gc/Heap.h"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "config/StartupFootprint.h"
#include "config/VmConfig.h"
#include "gc/CostModel.h"
#include "gc/Filler.h"
#include "gc/Registry.h"
#include "gc/Safepoint.h"
#include "gc/deduplication/Deduplication.h"
#include "telemetry/gclog/GcLog.h"

namespace jvmlab::gc {
namespace {

constexpr std::int32_t longestArray = std::numeric_limits<std::int32_t>::max() - 2;

/// The region of eden that is being filled is its emptiest.
Bytes usedInOpenRegion(const std::vector<telemetry::RegionUsage>& regions) {
    std::optional<Bytes> least;
    for (const telemetry::RegionUsage& region : regions) {
        if (region.role == telemetry::Area::Eden) least = std::min(region.used, least.value_or(region.used));
    }
    return least.value_or(0_B);
}

}  // namespace

/// Owns a collector, and copies it when it is copied.
class OwnedCollector {
public:
    explicit OwnedCollector(const config::VmConfig& config) : collector_(makeCollector(config)) {}
    OwnedCollector(const OwnedCollector& other) : collector_(other.collector_->clone()) {}

    Collector& operator*() const { return *collector_; }
    Collector* operator->() const { return collector_.get(); }

private:
    std::unique_ptr<Collector> collector_;
};

struct Heap::Parts {
    explicit Parts(const config::VmConfig& from)
        : config(std::make_shared<const config::VmConfig>(from)),
          description(std::make_shared<const telemetry::HeapDescription>(from.profile)),
          collector(from),
          shared(from),
          log(config),
          scavengesALot(from.flags.isOn("ScavengeALot")),
          opensEden(from.profile.has("heap.instancesBypassFullTlab") && !description->inRegions && !scavengesALot),
          mostHeld(from.flags.isOn("AlwaysPreTouch") ? from.geometry.maxHeap : 0_B) {}

    std::shared_ptr<const config::VmConfig> config;
    std::shared_ptr<const telemetry::HeapDescription> description;
    OwnedCollector collector;
    SharedState shared;
    telemetry::GcLog log;
    std::optional<Deduplication> deduplication;
    bool scavengesALot;
    bool opensEden;
    Bytes edenOpenedAt;
    Bytes mostHeld;  ///< Stands for the pages that the system has given the heap.
    std::string_view failure;
};

Heap::Heap(const config::VmConfig& config) : parts_(std::make_unique<Parts>(config)) {
    addressShift_ = parts_->shared.addressShift;
    if (config.profile.has("tlab.lastBufferCountsLate")) parts_->shared.tlabPolicy.countLastBuffersLate();
}

Heap::Heap(const Heap& other)
    : tlabs_(other.tlabs_),
      openEden_(other.openEden_),
      newborn_(other.newborn_),
      addressShift_(other.addressShift_),
      parts_(std::make_unique<Parts>(*other.parts_)) {}

Heap::Heap(Heap&& other) noexcept = default;
Heap& Heap::operator=(Heap&& other) noexcept = default;
Heap::~Heap() = default;

Heap& Heap::operator=(const Heap& other) {
    return *this = Heap(other);
}

void Heap::openEden() {
    if (!parts_->opensEden) return;
    openEden_ = parts_->collector->takeTlab(0_B, parts_->collector->tlabCapacity()).value_or(Tlab{});
    parts_->edenOpenedAt = openEden_.top;
}

/// What was allocated there is put down to `thread`.
void Heap::closeEden(ThreadId thread) {
    turnEnded(thread);
    parts_->collector->giveBack(openEden_.free());
    parts_->edenOpenedAt = 0_B;
    openEden_ = {};
}

void Heap::turnEnded(ThreadId thread) {
    const Bytes size = openEden_.top - std::exchange(parts_->edenOpenedAt, openEden_.top);
    if (size > 0_B) parts_->shared.tlabPolicy.allocatedOutside(thread, size);
}

Safepoint Heap::safepointFor(Host& host) {
    return {host, *parts_->collector, parts_->shared, tlabs_, newborn_, parts_->log};
}

template <typename Work>
void Heap::stopTheWorld(Host& host, Work work) {
    Safepoint safepoint = safepointFor(host);
    std::optional<Deduplication>& deduplication = parts_->deduplication;
    if (deduplication) deduplication->beforeCollector(safepoint);
    work(safepoint);
    if (deduplication) deduplication->afterCollector(safepoint);
    safepoint.flush();
}

Ref Heap::allocateSlowly(Host& host, ThreadId thread, ShapeId shape, std::int32_t length, bool isCompiled) {
    if (length > longestArray) {
        parts_->failure = "Requested array size exceeds VM limit";
        return Ref::Null;
    }
    poll(host);
    if (parts_->scavengesALot) collect(host, telemetry::Cause::ScavengeALot);
    closeEden(thread);
    const Ref ref = allocateOrCollect(host, thread, shape, length, isCompiled);
    openEden();
    logRemarks(host, false);
    return ref;
}

Ref Heap::allocateOrCollect(Host& host, ThreadId thread, ShapeId shape, std::int32_t length, bool isCompiled) {
    const Bytes takenBefore = parts_->collector->usage().objectBytes();
    Ref ref = allocateWithoutCollecting(host, thread, shape, length, isCompiled);
    Bytes held = parts_->collector->usage().objectBytes();
    Bytes taken = std::max(held - takenBefore, 0_B);
    if (ref == Ref::Null) {
        taken = host.store().sizeOf(shape, length);
        Placement placement;
        stopTheWorld(
            host, [&](Safepoint& safepoint) { placement = safepoint.collector.collectAndAllocate(safepoint, taken); });
        if (!placement) {
            parts_->failure =
                parts_->collector->overheadLimitExceeded() ? "GC overhead limit exceeded" : "Java heap space";
            return Ref::Null;
        }
        parts_->shared.tlabPolicy.allocatedOutside(thread, taken);
        ref = create(host.store(), shape, length, placement);
        held = parts_->collector->usage().objectBytes();
    }
    const Bytes fresh = std::clamp(held - parts_->mostHeld, 0_B, taken);
    parts_->mostHeld = std::max(parts_->mostHeld, held);
    const VirtualTime time = cost::atomicInstruction +
                             (cost::perKilobyteCleared * taken.count() + cost::perKilobyteFresh * fresh.count()) / 1024;
    // A new TLAB is paid for at once, but a real one is cleared object by object.
    host.store().sizeOf(ref) * 2 > taken ? host.chargeWork(time) : host.chargePause(time);
    return ref;
}

Ref Heap::allocateWithoutCollecting(Host& host, ThreadId thread, ShapeId shape, std::int32_t length, bool isCompiled) {
    memory::ObjectStore& store = host.store();
    if (indexOf(thread) >= tlabs_.size()) tlabs_.resize(indexOf(thread) + 1);
    Tlab& tlab = tlabs_[indexOf(thread)];
    TlabPolicy& policy = parts_->shared.tlabPolicy;
    const Bytes size = store.sizeOf(shape, length);
    const bool mayRefill = isCompiled || !parts_->opensEden || store.shape(shape).kind != memory::ShapeKind::Instance;
    if (size <= tlab.free()) return allocateInTlab(store, thread, shape, length);
    if (mayRefill && policy.refill(thread, tlab, size, *parts_->collector, host.now())) {
        if (parts_->log.tracesTlabs()) {
            const Bytes eden = parts_->collector->usage().pools.front().usage.used;
            writeLogTexts(host, parts_->log.refill(host.now(), policy.figuresOf(thread), size, tlab.free(), eden));
        }
        return allocateInTlab(store, thread, shape, length);
    }
    const Placement placement = parts_->collector->allocate(size);
    if (!placement) return Ref::Null;
    policy.allocatedOutside(thread, size);
    return create(store, shape, length, placement);
}

Ref Heap::create(memory::ObjectStore& store, ShapeId shape, std::int32_t length, const Placement& placement) {
    const Ref ref = store.create(shape, length, placement.space, parts_->shared.addressAt(placement.offset));
    if (placement.space == memory::Space::Eden) {
        newborn_.push(ref);
        return ref;
    }
    if (placement.space != memory::Space::Survivor && description()->barriers.remembersOldToYoung)
        store.edit(ref).set(memory::Object::Watched);
    if (placement.space == memory::Space::Permanent) {
        parts_->shared.permanent.push(ref);
    } else {
        parts_->collector->adopt(ref, placement.space);
    }
    return ref;
}

std::string_view Heap::failure() const {
    return parts_->failure;
}

Ref Heap::allocateWeightless(memory::ObjectStore& store, ShapeId shape, std::int32_t length) {
    const Ref ref = create(store, shape, length, {memory::Space::Eden, parts_->collector->map().young});
    store.edit(ref).set(memory::Object::Weightless);
    return ref;
}

Ref Heap::allocatePermanent(memory::ObjectStore& store, ShapeId shape, std::int32_t length) {
    return create(store, shape, length, {memory::Space::Permanent, 0_B});
}

Heap::StartupObjects Heap::addStartupFiller(Host& host, ShapeId byteArray, Bytes madeByVm) {
    const config::VmConfig& config = *parts_->config;
    const auto footprint = config::StartupFootprint::of(config);
    memory::ObjectStore& store = host.store();
    std::vector<Ref> roots;
    closeEden(ThreadId::Main);

    // Pieces of this size are paged, and so cost the host nothing.
    const Filler archive{store, byteArray, 32_KB};
    const Bytes archived = footprint.archivedHeap.alignedDown(store.alignment());
    const std::vector<Placement> placements = parts_->collector->placeArchive(archive.piecesOf(archived));
    const auto inArchive = [&](std::int32_t length) {
        return roots.size() < placements.size() ? create(store, byteArray, length, placements[roots.size()])
                                                : Ref::Null;
    };
    archive.add(archived, inArchive, &roots);

    // Small objects fill a TLAB to its end and begin the next, so only the large arrays go beside one.
    Filler filler{store, byteArray};
    Bytes made;
    auto large = footprint.largeArrays.begin();
    filler.nextPiece = [&] {
        const Bytes untilLarge = large == footprint.largeArrays.end() ? filler.piece : large->first - made;
        if (untilLarge <= 0_B) return large++->second;
        if (tlabs_.empty()) return 0_B;
        return std::min({filler.piece, untilLarge, tlabs_.front().end > 0_B ? tlabs_.front().free() : filler.piece});
    };
    const auto inEden = [&](std::int32_t length) {
        made += store.sizeOf(byteArray, length);
        return allocateAtStartup(host, byteArray, length);
    };
    std::vector<Ref> soft;
    filler.add(footprint.liveHeap - footprint.archivedHeap - footprint.softHeap - madeByVm, inEden, &roots);
    filler.add(footprint.softHeap, inEden, &soft);
    filler.add(footprint.deadHeap, inEden, nullptr);
    std::int64_t others = config.profile.value("heap.otherThreadsWithTlabs").at(config.collector);
    if (config.code.compilers != config::CodeLayout::Compilers::None)
        others += config.profile.number("heap.compilerThreadsWithTlabs");
    for (std::int64_t count = 0; count < others; ++count) {
        parts_->shared.tlabPolicy.takeForUnseenThread(*parts_->collector);
    }
    roots.insert(roots.end(), soft.begin(), soft.end());
    return {std::move(roots), std::move(soft)};
}

Ref Heap::allocateAtStartup(Host& host, ShapeId shape, std::int32_t length) {
    return allocateWithoutCollecting(host, ThreadId::Main, shape, length);
}

Ref Heap::allocateIfRoom(Host& host, ThreadId thread, ShapeId shape, std::int32_t length) {
    closeEden(thread);
    const Ref ref = allocateWithoutCollecting(host, thread, shape, length);
    openEden();
    return ref;
}

void Heap::describeStrings(Host& host, ShapeId string, std::uint32_t valueSlot, std::optional<std::uint32_t> hashSlot) {
    if (!parts_->config->flags.isOn("UseStringDeduplication")) return;
    Safepoint safepoint = safepointFor(host);
    parts_->deduplication.emplace(*parts_->config, string, valueSlot, hashSlot).logStart(safepoint);
}

void Heap::collect(Host& host, telemetry::Cause cause) {
    request(host, cause);
    stopTheWorld(host, [this](Safepoint& safepoint) { safepoint.waitWhile([this] { return owesCycle(); }); });
}

void Heap::request(Host& host, telemetry::Cause cause) {
    closeEden(ThreadId::Main);
    stopTheWorld(host, [&](Safepoint& safepoint) { safepoint.collector.collect(safepoint, cause); });
    logRemarks(host, false);
}

bool Heap::owesCycle() const {
    return parts_->collector->owesCycle();
}

void Heap::poll(Host& host) {
    if (host.now() < nextPoll()) return;
    closeEden(ThreadId::Main);
    stopTheWorld(host, [this](Safepoint& safepoint) {
        const VirtualTime now = safepoint.host.now();
        if (parts_->deduplication && now >= parts_->deduplication->due()) parts_->deduplication->work(safepoint);
        if (now >= safepoint.collector.concurrentWorkDue()) safepoint.collector.workConcurrently(safepoint);
    });
}

VirtualTime Heap::nextPoll() const {
    const VirtualTime due = parts_->collector->concurrentWorkDue();
    return parts_->deduplication ? std::min(due, parts_->deduplication->due()) : due;
}

Bytes Heap::allocatedBy(ThreadId thread) const {
    const Bytes unused = indexOf(thread) < tlabs_.size() ? tlabs_[indexOf(thread)].free() : 0_B;
    return parts_->shared.tlabPolicy.takenBy(thread) - unused;
}

void Heap::threadExited(ThreadId thread) {
    turnEnded(thread);
    if (indexOf(thread) >= tlabs_.size()) tlabs_.resize(indexOf(thread) + 1);
    parts_->shared.tlabPolicy.threadExited(thread, tlabs_[indexOf(thread)]);
}

const std::shared_ptr<const telemetry::HeapDescription>& Heap::description() const {
    return parts_->description;
}

telemetry::Area Heap::areaOf(const memory::Object& object) const {
    return parts_->description->poolHolding(memory::areaOf(object.space));
}

telemetry::HeapUsage Heap::usage() const {
    telemetry::HeapUsage usage = usageWithTlabs(*parts_->collector, parts_->shared.tlabPolicy, tlabs_);
    Bytes& used = usage.pools.front().usage.used;
    used -= openEden_.free();
    usage.unusedTlabs = std::min(usage.unusedTlabs, used);
    return usage;
}

Bytes Heap::totalMemory() const {
    return parts_->collector->usage().capacity();
}

Bytes Heap::freeMemory() const {
    const telemetry::HeapUsage usage = parts_->collector->usage();
    return usage.capacity() - usage.used() + openEden_.free();
}

Bytes Heap::maxMemory() const {
    const config::HeapGeometry& geometry = parts_->config->geometry;
    return std::max(geometry.maxHeap - geometry.maxSurvivor, totalMemory());
}

const telemetry::Tenuring& Heap::tenuring() const {
    return parts_->collector->tenuring();
}

std::vector<telemetry::RegionUsage> Heap::regions() const {
    return parts_->collector->regions();
}

telemetry::HeapLayout Heap::layout() const {
    telemetry::HeapLayout layout = parts_->collector->layout();
    for (telemetry::Strip& strip : layout.strips) {
        if (strip.role == telemetry::Area::Eden) strip.used -= openEden_.free();
    }
    if (parts_->deduplication && parts_->deduplication->round() != nullptr)
        layout.underWay.push_back(parts_->deduplication->round()->record());
    return layout;
}

std::vector<const ConcurrentMarking*> Heap::markings() const {
    if (parts_->shared.failedMarking) return {parts_->shared.failedMarking.get()};
    return parts_->collector->markings();
}

std::vector<TakenTlab> Heap::takenTlabs() const {
    return parts_->shared.tlabPolicy.taken().list(tlabs_);
}

Bytes Heap::regionSize() const {
    return parts_->config->geometry.regionSize;
}

std::uint64_t Heap::addressOf(const memory::Object& object) const {
    const bool permanent = object.space == memory::Space::Permanent;
    return parts_->shared.base +
           (permanent ? parts_->config->geometry.maxHeap : parts_->shared.offsetOf(object)).count();
}

std::int64_t Heap::softReferenceClock() const {
    return parts_->shared.softReferences.clock;
}

void Heap::logRemarks(Host& host, bool exiting) {
    const std::vector<telemetry::LogRemark> remarks = parts_->collector->takeRemarks(host, exiting);
    if (!remarks.empty()) writeLogTexts(host, parts_->log.remarks(host.now(), remarks));
}

void Heap::logStart(Host& host) {
    writeLogTexts(host, parts_->log.start(host.now()));
}

void Heap::logSafepoint(Host& host, std::string_view operation, VirtualTime askedAt, telemetry::SafepointWait wait) {
    writeLogTexts(host, parts_->log.otherSafepoint({operation, askedAt, wait, {}, safepointFor(host).threadCount()}));
}

void Heap::logLastSafepoint(Host& host, bool programExits) {
    writeLogTexts(host, parts_->log.lastSafepoint(programExits, host.now(), safepointFor(host).threadCount()));
}

bool Heap::logs(std::string_view tags) const {
    return parts_->log.wants(telemetry::LogLevel::Info, tags);
}

void Heap::logLine(Host& host, std::string_view tags, std::string_view text) {
    writeLogTexts(host, parts_->log.line(host.now(), telemetry::LogLevel::Info, tags, text));
}

void Heap::logExit(Host& host) {
    closeEden(ThreadId::Main);
    const auto isDelayed = [this] { return parts_->collector->delaysExit(); };
    if (isDelayed() && parts_->config->profile.has("heap.exitWaitsForCycle"))
        stopTheWorld(host, [&](Safepoint& safepoint) { safepoint.waitWhile(isDelayed); });
    const VirtualTime halt = host.now() + cost::shuttingDown;
    const auto races = [&] { return parts_->collector->racesExit() && parts_->collector->concurrentWorkDue() < halt; };
    if (races()) stopTheWorld(host, [&](Safepoint& safepoint) { safepoint.waitWhile(races); });
    // The thread that shuts a real JVM down takes a TLAB for its Thread object.
    parts_->shared.tlabPolicy.takeForUnseenThread(*parts_->collector);
    telemetry::MappedHeap summary = safepointFor(host).snapshot();
    if (parts_->config->profile.has("heap.summaryOmitsOpenRegion"))
        summary.heap.pools.front().usage.used -= usedInOpenRegion(regions());
    writeLogTexts(host, parts_->log.exit(host.now(), summary));
    logRemarks(host, true);
}

void Heap::watchSteps(StepWatcher* watcher) {
    parts_->shared.watcher = watcher;
}

}  // namespace jvmlab::gc
