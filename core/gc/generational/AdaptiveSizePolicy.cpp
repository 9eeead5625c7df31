#include "gc/generational/AdaptiveSizePolicy.h"

namespace jvmlab::gc {
namespace {

/// Until this many young collections have been timed, the averages are not trusted to shrink anything.
constexpr std::int64_t collectionsUntilReady = 5;

}  // namespace

AdaptiveSizePolicy::AdaptiveSizePolicy(const config::VmConfig& config)
    : unit_(config.geometry.spaceAlignment),
      maxYoung_(config.geometry.maxYoung),
      maxSurvivor_(std::max(config.geometry.maxSurvivor, unit_)),
      followsOld_(config.flags.number("MinHeapFreeRatio") != 0 || config.flags.number("MaxHeapFreeRatio") != 100),
      newRatio_(std::max<std::int64_t>(config.flags.number("NewRatio"), 1)),
      minSurvivorRatio_(std::max<std::int64_t>(config.flags.number("MinSurvivorRatio"), 3)),
      costGoal_(1 / (1 + config.flags.real("GCTimeRatio"))),
      pauseGoal_(config.flags.real("MaxGCPauseMillis") / 1000),
      survivorPadding_(config.flags.real("SurvivorPadding")),
      promotedPadding_(config.flags.real("PromotedPadding")),
      thresholdTolerance_(1 + config.flags.real("ThresholdTolerance") / 100),
      shrinkDivisor_(std::max<std::int64_t>(config.flags.number("AdaptiveSizeDecrementScaleFactor"), 1)),
      adaptsSurvivors_(config.flags.isOn("UsePSAdaptiveSurvivorSizePolicy")),
      expectsAllocationsInOld_(config.profile.has("heap.parallelExpectsAllocationsInOld")),
      young_{DecayingAverage(config.flags.real("AdaptiveTimeWeight")),
             DecayingAverage(config.flags.real("AdaptiveTimeWeight")),
             -std::chrono::milliseconds(config.profile.number("heap.startupMilliseconds"))},
      full_{young_},
      edenGrowth_{config.flags.number("YoungGenerationSizeIncrement"),
                  config.flags.number("YoungGenerationSizeSupplement"),
                  config.flags.number("YoungGenerationSizeSupplementDecay")},
      oldGrowth_{config.flags.number("TenuredGenerationSizeIncrement"),
                 config.flags.number("TenuredGenerationSizeSupplement"),
                 config.flags.number("TenuredGenerationSizeSupplementDecay")},
      survived_(config.flags.real("AdaptiveSizePolicyWeight"), DecayingAverage::Zero::Deviates),
      promoted_(config.flags.real("AdaptiveSizePolicyWeight")),
      allocatedInOld_(promoted_),
      liveInOld_(promoted_),
      edenSize_(config.geometry.initialEden()),
      oldFree_(std::min(edenSize_, config.geometry.initialOld)) {}

void AdaptiveSizePolicy::recordSurvival(Bytes survived, Bytes promoted, bool overflowed) {
    survived_.sample(overflowed ? survived + promoted : survived);
    promoted_.sample(promoted + allocatedInOld_.paddedBytes(survivorPadding_));
}

/// An eighth of the usual size of such objects counts as promoted at each young collection.
void AdaptiveSizePolicy::recordAllocationInOld(Bytes size) {
    if (expectsAllocationsInOld_) allocatedInOld_.sample(size / 8);
}

void AdaptiveSizePolicy::recordPause(const telemetry::Collection& collection) {
    Cost& cost = collection.kind == telemetry::CollectionKind::Full ? full_ : young_;
    const VirtualTime end = collection.start + collection.pause;
    cost.share.sample(static_cast<double>(collection.pause.count()) / (end - cost.lastEnd).count());
    cost.seconds.sample(inSeconds(collection.pause));
    cost.lastEnd = end;
    ++cost.count;
}

bool AdaptiveSizePolicy::isReady() const {
    return young_.count >= collectionsUntilReady;
}

void AdaptiveSizePolicy::limitYoung(const Generations& spaces) {
    if (!followsOld_) return;
    maxYoung_ = std::min(spaces.old.capacity / newRatio_, spaces.geometry.maxYoung).alignedDown(unit_);
    maxSurvivor_ = std::max((maxYoung_ / minSurvivorRatio_).alignedDown(unit_), unit_);
}

/// The threshold falls when young collections cost more than full ones or survivors overflow, and rises in the
/// opposite case.
void AdaptiveSizePolicy::chooseSurvivors(telemetry::Tenuring& tenuring, bool overflowed) const {
    if (!adaptsSurvivors_ || !isReady()) return;
    const Bytes wanted = std::max(survived_.paddedBytes(survivorPadding_).alignedUp(unit_), unit_);
    tenuring.desiredSurvivorSize = std::min(wanted, maxSurvivor_);
    if (tenuring.maxThreshold >= std::ssize(tenuring.ages)) return;

    if (overflowed || wanted > maxSurvivor_ || young_.share.mean() > full_.share.mean() * thresholdTolerance_) {
        if (tenuring.threshold > 1) --tenuring.threshold;
    } else if (full_.share.mean() > young_.share.mean() * thresholdTolerance_) {
        if (tenuring.threshold < tenuring.maxThreshold) ++tenuring.threshold;
    }
}

Bytes AdaptiveSizePolicy::shrinkStep(Bytes size, const Growth& growth) const {
    return (size * growth.percent / 100 / shrinkDivisor_).alignedDown(unit_);
}

/// The goals in their order: short pauses, then throughput, then a small heap.
Bytes AdaptiveSizePolicy::adjusted(Bytes size, const Growth& growth, const Cost& part) const {
    const double longestPause = std::max(young_.seconds.padded(1), full_.seconds.padded(1));
    if (longestPause > pauseGoal_) {
        return part.seconds.padded(1) < longestPause ? size : std::max(size - shrinkStep(size, growth), unit_);
    }
    if (cost() > costGoal_) {
        const Bytes step = (size * (growth.percent + growth.supplement) / 100).alignedUp(unit_);
        const double costShare = part.share.mean() / (young_.share.mean() + full_.share.mean());
        return (size + step.scaled(costShare)).alignedUp(unit_);
    }
    if (!isReady()) return size;
    const Bytes step = shrinkStep(size, growth);
    const double sizeShare = static_cast<double>(size.count()) / (edenSize_ + oldFree_).count();
    return std::max((size - step.scaled(std::min(sizeShare, 1.0))).alignedUp(unit_), unit_);
}

void AdaptiveSizePolicy::chooseEden(const Generations& spaces) {
    const Bytes current = spaces.eden.capacity;
    const Bytes limit = maxYoung_ - spaces.from.capacity - spaces.to.capacity;
    edenSize_ = std::min(adjusted(current, edenGrowth_, young_), std::max(limit, current));
}

void AdaptiveSizePolicy::chooseOldFree(const Generations& spaces) {
    liveInOld_.sample(spaces.old.used);
    const Bytes usuallyLive(static_cast<std::int64_t>(liveInOld_.mean()));
    const Bytes limit = std::max(spaces.geometry.maxOld - usuallyLive, oldFree_).alignedDown(unit_);
    oldFree_ = std::min(adjusted(oldFree_, oldGrowth_, full_), limit);
}

void AdaptiveSizePolicy::decaySupplement(telemetry::CollectionKind kind) {
    const bool full = kind == telemetry::CollectionKind::Full;
    Growth& growth = full ? oldGrowth_ : edenGrowth_;
    const std::int64_t count = full ? full_.count : young_.count;
    if ((full || isReady()) && count % std::max<std::int64_t>(growth.decayPeriod, 1) == 0) growth.supplement /= 2;
}

}  // namespace jvmlab::gc
