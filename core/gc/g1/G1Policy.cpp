#include "gc/g1/G1Policy.h"

#include <algorithm>

namespace jvmlab::gc {
namespace {

constexpr double roomPerRegionCopied = 1.1;
constexpr int percentOfUncommittedPerGrowth = 20;
constexpr int percentOfHeapPerMixedPause = 10;

std::int64_t numberOr(const config::Flags& flags, std::string_view name, std::int64_t otherwise) {
    return flags.exists(name) ? flags.number(name) : otherwise;
}

}  // namespace

G1Policy::G1Policy(const config::VmConfig& config, const Regions& regions)
    : minYoung_(config.flags.wasSet("NewSize") ? std::max<int>(config.flags.size("NewSize") / regions.regionSize(), 1)
                                               : 0),
      maxYoung_(config.flags.wasSet("MaxNewSize")
                    ? std::max<int>(config.flags.size("MaxNewSize") / regions.regionSize(), 1)
                    : 0),
      minHeap_(regions.regionsFor(config.geometry.minHeap)),
      minYoungPercent_(numberOr(config.flags, "G1NewSizePercent", 5)),
      maxYoungPercent_(numberOr(config.flags, "G1MaxNewSizePercent", 60)),
      survivorRatio_(std::max<std::int64_t>(config.flags.number("SurvivorRatio"), 1)),
      targetSurvivorPercent_(config.flags.number("TargetSurvivorRatio")),
      reservePercent_(config.flags.number("G1ReservePercent")),
      wastePercent_(config.flags.number("G1HeapWastePercent")),
      liveThresholdPercent_(numberOr(config.flags, "G1MixedGCLiveThresholdPercent", 85)),
      mixedCountTarget_(std::max<std::int64_t>(config.flags.number("G1MixedGCCountTarget"), 1)),
      costlyPausesToGrow_(config.profile.number("heap.g1CostlyPausesToGrow")),
      edenUsesReserve_(config.profile.has("heap.g1EdenUsesReserve")),
      prunesCandidates_(config.profile.has("g1.prunesCandidates")),
      preventive_(config.flags.isOn("G1UsePreventiveGC")),
      costGoal_(1 / (1 + (config.flags.wasSet("GCTimeRatio") ? config.flags.real("GCTimeRatio")
                                                             : config.profile.real("heap.g1TimeRatio")))),
      pauseGoal_(
          std::chrono::milliseconds(config.flags.wasSet("MaxGCPauseMillis")
                                        ? std::min<std::int64_t>(config.flags.number("MaxGCPauseMillis"), 1'000'000)
                                        : defaultPauseGoal.count())),
      freeRatios_(config.flags, config.geometry.maxHeap),
      predictor_(config.profile, regions.regionSize()) {
    lastPauseEnd_ -= std::chrono::milliseconds(config.profile.number("heap.startupMilliseconds"));
    if (config.flags.wasSet("NewRatio") && minYoung_ == 0 && maxYoung_ == 0) {
        minYoungPercent_ = maxYoungPercent_ = 100 / (config.flags.number("NewRatio") + 1);
    }
    chooseYoungTarget(regions, false);
}

void G1Policy::chooseYoungTarget(const Regions& regions, bool mixed) {
    const int committed = regions.committed();
    const int survivors = regions.count(RegionKind::Survivor);
    const int free = regions.count(RegionKind::Free) + regions.count(RegionKind::Eden);
    int least = minYoung_ > 0 ? minYoung_ : committed * minYoungPercent_ / 100;
    const int most = maxYoung_ > 0 ? maxYoung_ : std::max<int>(committed * maxYoungPercent_ / 100, least);
    least = std::min(least, most);

    auto reserve = static_cast<int>((committed * reservePercent_ + 99) / 100);
    if (edenUsesReserve_) reserve -= std::min(reserve, least);
    const int room = edenUsesReserve_ ? free : free - reserve;
    const int eden = mixed ? 0 : predictor_.largestEden(pauseGoal_, regions.used(RegionKind::Survivor), room);
    youngWanted_ = std::clamp(survivors + eden, least, most);
    youngTarget_ = std::max(std::min(youngWanted_, survivors + free - reserve), survivors + 1);
}

bool G1Policy::needsPreventivePause(const Regions& regions, int wanted) const {
    const int eden = regions.count(RegionKind::Eden);
    const int left = regions.count(RegionKind::Free) + regions.count(RegionKind::Uncommitted) - wanted;
    if (!preventive_ || left < 0 || eden + regions.count(RegionKind::Survivor) == 0) return false;
    const double survivors =
        static_cast<double>(regions.used(RegionKind::Survivor).count()) / regions.regionSize().count();
    return (predictor_.survivorsOf(eden + 1) + survivors) * roomPerRegionCopied > left;
}

void G1Policy::recordPause(const telemetry::Collection& collection, std::span<const Bytes> edenSurvivors,
                           Regions& regions) {
    predictor_.learn(collection, edenSurvivors);
    const VirtualTime end = collection.start + collection.pause;
    const double share = static_cast<double>(collection.pause.count()) / (end - lastPauseEnd_).count();
    lastPauseEnd_ = end;
    costlyPauses_ = share > costGoal_ ? costlyPauses_ + 1 : std::max<std::int64_t>(costlyPauses_ - 1, 0);
    if (costlyPauses_ < costlyPausesToGrow_) return;
    costlyPauses_ = 0;
    const int part = regions.count(RegionKind::Uncommitted) * percentOfUncommittedPerGrowth / 100;
    regions.resize(regions.committed() + std::clamp(part, 1, regions.committed()));
}

void G1Policy::resizeToFreeRatios(Regions& regions, Bytes used) const {
    const int least = regions.regionsFor(freeRatios_.leastCapacity(used));
    const int most = std::max({regions.regionsFor(freeRatios_.mostCapacity(used)), minHeap_, least});
    regions.resize(std::clamp(regions.committed(), least, most));
}

void G1Policy::chooseCandidates(const Regions& regions, Regions::Cursor beingFilled) {
    candidates_.clear();
    for (std::size_t index = 0; index < regions.size(); ++index) {
        const Region& region = regions[index];
        if (region.kind != RegionKind::Old || region.pinned || index == beingFilled) continue;
        if (region.live() < regions.regionSize() * liveThresholdPercent_ / 100) candidates_.push_back(index);
    }
    std::ranges::stable_sort(candidates_, std::greater(), [&](std::size_t index) { return regions[index].live(); });
    if (prunesCandidates_) dropFullestCandidates(regions);
    // Where a flag fixes young's size, G1 does not steer by time, and takes no more than it must.
    const bool isYoungFixed = minYoung_ > 0 ? minYoung_ == maxYoung_ : minYoungPercent_ == maxYoungPercent_;
    const std::size_t most = (regions.committed() * percentOfHeapPerMixedPause + 99) / 100;
    candidatesPerPause_ = std::max(leastPerPause(), isYoungFixed ? 0 : most);
    dropCandidatesIfPoor(regions);
}

void G1Policy::dropFullestCandidates(const Regions& regions) {
    const auto limit = candidates_.end() - leastPerPause();
    auto kept = candidates_.begin();
    for (Bytes wasted; kept != limit; ++kept) {
        wasted += regions.regionSize() - regions[*kept].live();
        if (wasted > allowedWaste(regions)) break;
    }
    candidates_.erase(candidates_.begin(), kept);
}

std::vector<std::size_t> G1Policy::takeCandidates(const Regions& regions) {
    const std::size_t left = candidates_.size() - std::min(candidatesPerPause_, candidates_.size());
    std::vector<std::size_t> taken(candidates_.begin() + left, candidates_.end());
    candidates_.resize(left);
    dropCandidatesIfPoor(regions);
    return taken;
}

void G1Policy::dropCandidatesIfPoor(const Regions& regions) {
    if (prunesCandidates_) return;
    Bytes garbage;
    for (const std::size_t index : candidates_) garbage += regions.regionSize() - regions[index].live();
    if (garbage <= allowedWaste(regions)) candidates_.clear();
}

}  // namespace jvmlab::gc
