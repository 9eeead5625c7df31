// A real JVM has references of its own, which its collections discover beside the program's. Here they are part of the
// start-up filler, so only the log knows of them, from the measured counts in profiles/references.json.
#pragma once

#include <array>
#include <cstdint>

#include "config/VmConfig.h"
#include "telemetry/gclog/PauseDetails.h"

namespace jvmlab::gc {

class StartupReferences {
public:
    explicit StartupReferences(const config::VmConfig& config);

    /// Whether the next young collection finds some that are final, and will be gone after it.
    bool awaitFinalization() const { return !hasCollected_ && firstYoung_[1] > young_[1]; }
    /// Adds those that a collection of the young generation discovers, which is none once they are old.
    void addToYoung(telemetry::DiscoveredReferences& found, bool areYoung);
    void addToFull(telemetry::DiscoveredReferences& found, bool clearsSoftReferences);

private:
    /// Weak, final and phantom.
    using Counts = std::array<std::uint32_t, 3>;

    void add(telemetry::DiscoveredReferences& found, const Counts& first, const Counts& later);

    Counts firstYoung_{};
    Counts young_{};
    Counts firstFull_{};
    Counts full_{};
    std::uint32_t soft_ = 0;  ///< Those not cleared yet.
    bool hasCollected_ = false;
};

}  // namespace jvmlab::gc
