#include "gc/generational/ParallelCollector.h"

#include "gc/generational/MarkCompact.h"

namespace jvmlab::gc {
namespace {

constexpr int oldAllocationsAfterFullEden = 63;
constexpr Bytes compactionChunk = 512_KB;
/// Full collections that leave no dense prefix, by the defaults of HeapFirstMaximumCompactionCount and
/// HeapMaximumCompactionInterval.
constexpr std::int64_t firstThorough = 3;
constexpr std::int64_t mostBetweenThorough = 20;
/// A longer array is scanned in chunks.
constexpr Bytes longestWholeArray = 600_B;

}  // namespace

ParallelCollector::ParallelCollector(const config::VmConfig& config)
    : GenerationalCollector(config, Generations::Order::OldFirst, config.geometry.generationAlignment),
      scavengeRules_{
          (8_B * config.flags.number("YoungPLABSize")).alignedUp(config.layout.alignment),
          (8_B * config.flags.number("OldPLABSize")).alignedUp(config.layout.alignment),
          config.profile.has("heap.parallelCopiesLongArraysForwards") ? longestWholeArray : config.geometry.maxHeap},
      adaptive_(config.flags.isOn("UseAdaptiveSizePolicy")),
      adaptsToSystemGc_(config.flags.isOn("UseAdaptiveSizePolicyWithSystemGC")),
      scavengesBeforeFull_(config.flags.isOn("ScavengeBeforeFullGC")),
      retriesWithPlainFull_(config.profile.has("heap.retriesWithPlainFull")),
      fullFollowsRiskyYoung_(config.profile.has("heap.parallelFullFollowsRiskyYoung")),
      countsOnGrowingOld_(config.profile.has("heap.parallelCountsOnGrowingOld")),
      resizesYoungAtFull_(config.profile.has("heap.parallelResizesYoungAtFull")),
      deadWoodPercent_(config.flags.number("MarkSweepDeadRatio")),
      choosesDensePrefix_(config.profile.has("heap.parallelChoosesDensePrefix")),
      escalationCause_(config.profile.has("heap.parallelBlamesErgonomics") ? telemetry::Cause::Ergonomics
                                                                           : telemetry::Cause::AllocationFailure),
      freeRatios_(config.flags, config.geometry.maxOld),
      policy_(config),
      overheadLimit_(config.flags) {
    telemetry::Tenuring& tenuring = spaces_.tenuring;
    tenuring.desiredSurvivorSize = spaces_.to.capacity;
    if (adaptive_ && tenuring.maxThreshold < std::ssize(tenuring.ages)) {
        tenuring.threshold =
            std::min<std::int64_t>(config.flags.number("InitialTenuringThreshold"), tenuring.maxThreshold);
    }
}

Placement ParallelCollector::allocate(Bytes size) {
    if (const Placement placement = spaces_.eden.take(size)) return placement;
    if (suitsEden(size)) {
        if (oldAllocationsLeft_ == 0) return {};
        --oldAllocationsLeft_;
    }
    return allocateInOld(size);
}

Placement ParallelCollector::allocateInOld(Bytes size) {
    const Placement placement = spaces_.takeOldGrowing(size);
    if (placement) policy_.recordAllocationInOld(size);
    return placement;
}

Placement ParallelCollector::collectAndAllocate(Safepoint& safepoint, Bytes size) {
    const Placement placement = makeRoom(safepoint, size);
    gaveUp_ = overheadLimit_.takeExceeded();
    return gaveUp_ ? Placement{} : placement;
}

Placement ParallelCollector::makeRoom(Safepoint& safepoint, Bytes size) {
    const Pause::Plan plan{.reason = telemetry::Reason::EdenFull, .request = size};
    if (!retriesWithPlainFull_ && !suitsEden(size)) {
        collectFull(safepoint, plan.thenFull(telemetry::Reason::EdenFull));
    } else if (!collectYoungOrFull(safepoint, plan) && retriesWithPlainFull_ && size > spaces_.eden.free()) {
        collectBoth(safepoint, plan, telemetry::Reason::StillNoRoom);
    }

    const Placement inEden = spaces_.eden.take(size);
    oldAllocationsLeft_ = !inEden && suitsEden(size) ? oldAllocationsAfterFullEden : 0;
    if (inEden) return inEden;
    if (const Placement placement = allocateInOld(size)) return placement;

    collectBoth(safepoint, plan, telemetry::Reason::LastResort);
    const Placement placement = spaces_.eden.take(size);
    return placement ? placement : allocateInOld(size);
}

void ParallelCollector::collect(Safepoint& safepoint, telemetry::Cause cause) {
    const Pause::Plan plan{.cause = cause};
    if (cause == telemetry::Cause::ScavengeALot) {
        collectYoungOrFull(safepoint, plan);
        return;
    }
    collectBoth(safepoint, plan, telemetry::Reason::Requested);
}

/// A full collection that was not a young one to begin with has a young one run before it, to lighten its work.
void ParallelCollector::collectBoth(Safepoint& safepoint, const Pause::Plan& plan, telemetry::Reason why) {
    if (scavengesBeforeFull_ && promotionIsSafe()) collectYoung(safepoint, plan);
    collectFull(safepoint, plan.thenFull(why));
}

bool ParallelCollector::promotionIsSafe() const {
    const Bytes room = countsOnGrowingOld_ ? spaces_.oldAvailable() : spaces_.old.free();
    return spaces_.to.objects.empty() && std::min(policy_.expectedPromotion(), spaces_.youngUsed()) < room;
}

/// True if a full collection ran.
bool ParallelCollector::collectYoungOrFull(Safepoint& safepoint, const Pause::Plan& plan) {
    Pause::Plan full = plan.thenFull(telemetry::Reason::PromotionAtRisk);
    full.cause = escalationCause_;
    if (promotionIsSafe()) {
        if (!collectYoung(safepoint, plan)) {
            full.reason = telemetry::Reason::PromotionFailed;
        } else if (!fullFollowsRiskyYoung_ || policy_.expectedPromotion() <= spaces_.old.free()) {
            return false;
        }
    }
    collectFull(safepoint, full);
    return true;
}

bool ParallelCollector::collectYoung(Safepoint& safepoint, const Pause::Plan& plan) {
    Pause pause(safepoint, plan);
    Scavenge scavenge(pause, spaces_, scavengeRules_);
    const Bytes oldBefore = spaces_.old.used;
    const bool succeeded = scavenge.run();
    pause.stop();
    if (succeeded) {
        const bool learns = learnsFrom(plan.cause);
        policy_.recordSurvival(spaces_.from.used, spaces_.old.used - oldBefore, scavenge.survivorOverflowed());
        if (learns) policy_.recordPause(pause.record());
        if (adaptive_) {
            policy_.limitYoung(spaces_);
            policy_.chooseSurvivors(spaces_.tenuring, scavenge.survivorOverflowed());
            if (learns) {
                policy_.chooseEden(spaces_);
                overheadLimit_.afterYoungCollection();
                policy_.decaySupplement(plan.kind);
            }
            resizeYoung();
        }
    }
    pause.record().tenuring = spaces_.tenuring;
    pause.finish();
    return succeeded;
}

void ParallelCollector::collectFull(Safepoint& safepoint, const Pause::Plan& plan) {
    Pause pause(safepoint, plan);
    pause.record().clearedAllSoftReferences |= overheadLimit_.isNear();
    ++fullCollections_;
    const bool isDue = fullCollections_ == firstThorough || fullCollections_ - lastThorough_ > mostBetweenThorough;
    const bool thorough = plan.cause == telemetry::Cause::SystemGc || pause.record().clearedAllSoftReferences ||
                          (choosesDensePrefix_ && isDue);
    if (thorough) lastThorough_ = fullCollections_;
    const Bytes deadWood = thorough ? 0_B : spaces_.old.capacity * deadWoodPercent_ / 100;
    MarkCompact(
        pause, spaces_,
        {.deadWood = deadWood, .chunk = compactionChunk, .choosesDensePrefix = choosesDensePrefix_ && !thorough})
        .run();
    pause.stop();
    if (adaptive_ && learnsFrom(plan.cause)) {
        policy_.recordPause(pause.record());
        policy_.chooseEden(spaces_);
        policy_.chooseOldFree(spaces_);
        policy_.decaySupplement(plan.kind);
        overheadLimit_.afterFullCollection(spaces_, policy_.cost());

        const Bytes used = spaces_.old.used;
        const Bytes wanted = std::min(used + policy_.oldFree(), freeRatios_.mostCapacity(used));
        spaces_.resizeOld(std::max(wanted, freeRatios_.leastCapacity(used)));
        if (resizesYoungAtFull_) {
            // Two empty survivor spaces can change names, as they would at a young collection.
            if (spaces_.from.objects.empty()) std::swap(spaces_.from, spaces_.to);
            resizeYoung();
        }
    }
    pause.finish();
}

bool ParallelCollector::learnsFrom(telemetry::Cause cause) const {
    return cause != telemetry::Cause::SystemGc || adaptsToSystemGc_;
}

/// The generation gives back nothing below its survivors, which cannot move.
void ParallelCollector::resizeYoung() {
    if (spaces_.eden.used > 0_B || spaces_.to.used > 0_B) return;
    const config::HeapGeometry& geometry = spaces_.geometry;
    const Bytes unit = geometry.spaceAlignment;
    const Bytes survivor = spaces_.tenuring.desiredSurvivorSize;
    const Bytes wanted = policy_.edenSize() + survivor * 2;

    const bool fromIsLast = spaces_.from.start > spaces_.to.start;
    const Bytes pinnedEnd =
        fromIsLast ? spaces_.from.start + std::max(spaces_.from.used.alignedUp(unit), unit) : spaces_.to.start + unit;
    spaces_.youngCommitted =
        std::max(std::clamp(wanted, geometry.minYoung, geometry.maxYoung), pinnedEnd - spaces_.eden.start);
    const Bytes end = spaces_.eden.start + spaces_.youngCommitted;
    spaces_.from.capacity = std::min(spaces_.from.capacity, end - spaces_.from.start);
    // At its least size the generation has room to spare, and eden takes it.
    layOutYoung(wanted <= geometry.minYoung ? geometry.maxYoung : policy_.edenSize(), survivor);
}

/// From holds the survivors and stays where it is. So eden can grow only when the empty space lies next to it, which
/// is at every second collection.
void ParallelCollector::layOutYoung(Bytes edenSize, Bytes survivorSize) {
    BumpSpace& eden = spaces_.eden;
    BumpSpace& from = spaces_.from;
    BumpSpace& to = spaces_.to;
    const Bytes unit = spaces_.geometry.spaceAlignment;
    const Bytes end = eden.start + spaces_.youngCommitted;
    if (from.start < to.start) {
        if (end - survivorSize < from.end()) from.capacity = std::max(from.used.alignedUp(unit), unit);
        to.start = std::max(end - survivorSize, from.end());
        to.capacity = end - to.start;
    } else {
        const Bytes toEnd = std::max(std::min(end - survivorSize, from.start), eden.start + unit * 2);
        to.start = std::max(toEnd - survivorSize, eden.start + unit);
        to.capacity = toEnd - to.start;
    }
    eden.capacity = std::min(edenSize, std::min(from.start, to.start) - eden.start);
}

}  // namespace jvmlab::gc
