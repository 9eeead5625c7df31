#pragma once

#include "config/Flags.h"
#include "gc/DecayingAverage.h"
#include "gc/generational/Generations.h"

namespace jvmlab::gc {

/// Parallel gives up with "GC overhead limit exceeded" when, at five full collections in a row, more than GCTimeLimit
/// percent of the time has gone to collecting and less than GCHeapFreeLimit percent of old and of eden is free. Both
/// are judged by slow averages, so the count begins only after some forty full collections have left eden full.
class OverheadLimit {
public:
    explicit OverheadLimit(const config::Flags& flags)
        : enabled_(flags.isOn("UseGCOverheadLimit")),
          costLimit_(flags.real("GCTimeLimit") / 100),
          freeLimit_(flags.real("GCHeapFreeLimit") / 100),
          oldLive_(flags.real("AdaptiveSizePolicyWeight")),
          edenLive_(oldLive_) {}

    void afterYoungCollection() { edenLive_.sample(0_B); }
    void afterFullCollection(const Generations& spaces, double cost) {
        oldLive_.sample(spaces.old.used);
        const telemetry::HeapUsage usage = spaces.usage();
        const telemetry::Usage old = usage[telemetry::Area::Old];
        const telemetry::Usage eden = usage[telemetry::Area::Eden];
        edenLive_.sample(eden.used);
        const bool starved = old.max - oldLive_.meanBytes() < old.max.scaled(freeLimit_) &&
                             eden.max - std::min(eden.used, edenLive_.meanBytes()) < eden.max.scaled(freeLimit_);
        strikes_ = enabled_ && starved && cost > costLimit_ ? strikes_ + 1 : 0;
    }
    /// The next full collection may be the last, so it should clear the soft references.
    bool isNear() const { return strikes_ >= strikesAllowed - 1; }
    /// True once for each time that the limit is reached.
    bool takeExceeded() {
        if (strikes_ < strikesAllowed) return false;
        strikes_ = 0;
        return true;
    }

private:
    static constexpr int strikesAllowed = 5;

    bool enabled_;
    double costLimit_;
    double freeLimit_;
    DecayingAverage oldLive_;
    DecayingAverage edenLive_;
    int strikes_ = 0;
};

}  // namespace jvmlab::gc
