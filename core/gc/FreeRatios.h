#pragma once

#include <algorithm>
#include <cstdint>

#include "config/Flags.h"

namespace jvmlab::gc {

/// The capacities between which a space has MinHeapFreeRatio to MaxHeapFreeRatio percent free.
class FreeRatios {
public:
    FreeRatios(const config::Flags& flags, Bytes limit)
        : minPercent_(flags.number("MinHeapFreeRatio")), maxPercent_(flags.number("MaxHeapFreeRatio")), limit_(limit) {}

    Bytes leastCapacity(Bytes used) const { return capacityWithFree(used, minPercent_); }
    Bytes mostCapacity(Bytes used) const { return capacityWithFree(used, maxPercent_); }

private:
    Bytes capacityWithFree(Bytes used, std::int64_t percent) const {
        return percent >= 100 ? limit_ : std::min(used * 100 / (100 - percent), limit_);
    }

    std::int64_t minPercent_;
    std::int64_t maxPercent_;
    Bytes limit_;
};

}  // namespace jvmlab::gc
