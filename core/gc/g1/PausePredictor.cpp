#include "gc/g1/PausePredictor.h"

#include <algorithm>
#include <cmath>

#include "gc/CostModel.h"

namespace jvmlab::gc {
namespace {

constexpr double shareOfNewestSample = 0.3;
constexpr int samplesUntilTrusted = 5;
constexpr double firstSurvivalRate = 0.4;
constexpr double firstNanosecondsPerRegion = 300'000;

}  // namespace

void PausePredictor::Estimate::sample(double value) {
    const double share = samples_++ == 0 ? 1 : shareOfNewestSample;
    mean_ += share * (value - mean_);
    variance_ += share * ((value - mean_) * (value - mean_) - variance_);
}

double PausePredictor::Estimate::predict() const {
    return mean_ + std::max(std::sqrt(variance_), mean_ * (samplesUntilTrusted - samples_) / 2) / 2;
}

PausePredictor::PausePredictor(const config::Profile& profile, Bytes regionSize)
    : regionSize_(regionSize),
      firstEden_(1_MB * profile.number("heap.g1FirstEden")),
      extrapolatesOldest_(profile.has("heap.g1ExtrapolatesOldestRegion")),
      survivalRates_(1) {
    survivalRates_.front().sample(firstSurvivalRate);
    nanosecondsPerByte_.sample(profile.real("heap.g1FirstCopyCost"));
    nanosecondsPerRegion_.sample(firstNanosecondsPerRegion);
}

void PausePredictor::learn(const telemetry::Collection& collection, std::span<const Bytes> edenSurvivors) {
    notePause();
    const Bytes moved = collection.copied.bytes + collection.promoted.bytes;
    const VirtualTime copying = collection.pause - cost::youngRoots;
    if (moved > 0_B) nanosecondsPerByte_.sample(static_cast<double>(copying.count()) / moved.count());
    if (edenSurvivors.empty()) return;
    firstEden_ = 0_B;
    nanosecondsPerRegion_.sample(0);  // Freeing a region is not in the cost model.
    const std::size_t oldest = edenSurvivors.size() - (extrapolatesOldest_ || edenSurvivors.size() == 1 ? 1 : 2);
    survivalRates_.resize(std::max(survivalRates_.size(), oldest + 1));
    for (std::size_t place = 0; place < survivalRates_.size(); ++place) {
        survivalRates_[place].sample(static_cast<double>(edenSurvivors[std::min(place, oldest)].count()) /
                                     regionSize_.count());
    }
}

double PausePredictor::survivalRateAt(std::size_t place) const {
    if (!hasPaused_) return firstSurvivalRate;
    return std::min(survivalRates_[std::min(place, survivalRates_.size() - 1)].predict(), 1.0);
}

double PausePredictor::survivorsOf(int edenRegions) const {
    double regions = 0;
    for (int place = 0; place < edenRegions; ++place) regions += survivalRateAt(place);
    return regions;
}

int PausePredictor::largestEden(VirtualTime goal, Bytes inSurvivors, int freeRegions) const {
    if (firstEden_ > 0_B)
        return static_cast<int>(
            std::min<std::int64_t>(firstEden_ / regionSize_ * goal / defaultPauseGoal, freeRegions));
    const double survivingRegions = static_cast<double>(inSurvivors.count()) / regionSize_.count();
    const double nanosecondsPerFullRegion = nanosecondsPerByte_.predict() * regionSize_.count();
    double copiedRegions = 0;
    for (int eden = 1;; ++eden) {
        copiedRegions += survivalRateAt(eden - 1);
        const double pause =
            (survivingRegions + copiedRegions) * nanosecondsPerFullRegion + eden * nanosecondsPerRegion_.predict();
        if (pause > goal.count() || eden + copiedRegions >= freeRegions) return eden - 1;
    }
}

}  // namespace jvmlab::gc
