#pragma once

#include <algorithm>
#include <cmath>

#include "base/Bytes.h"

namespace jvmlab::gc {

/// The estimate behind every sizing policy: a plain mean of the first few samples, and after them one in which the
/// newest counts for a fixed share. It also follows how far samples stray, so that a policy can allow for that.
class DecayingAverage {
public:
    explicit DecayingAverage(double percentForNewest) : leastShare_(std::min(percentForNewest / 100, 1.0)) {}

    void sample(double value) {
        const double share = std::max(leastShare_, 1.0 / ++count_);
        mean_ += share * (value - mean_);
        // A sample of zero says that nothing happened, not that the estimate was far out.
        if (value != 0) deviation_ += share * (std::abs(value - mean_) - deviation_);
    }
    void sample(Bytes size) { sample(static_cast<double>(size.count())); }

    double mean() const { return mean_; }
    double padded(double deviations) const { return mean_ + deviations * deviation_; }
    Bytes paddedBytes(double deviations) const { return Bytes(static_cast<std::int64_t>(padded(deviations))); }
    Bytes meanBytes() const { return paddedBytes(0); }

private:
    double leastShare_;
    double mean_ = 0;
    double deviation_ = 0;
    std::int64_t count_ = 0;
};

}  // namespace jvmlab::gc
