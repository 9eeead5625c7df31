// What the flags and the profile ask of the compilers, read once. resources/profiles/compilers.json has the traits.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/VirtualTime.h"
#include "config/CompileCommand.h"

namespace jvmlab::config {
struct VmConfig;
}

namespace jvmlab::runtime::jit {

/// HotSpot's levels. 1 to 3 are the first compiler, with ever more profiling, and 4 is the second.
inline constexpr int interpretedTier = 0;
inline constexpr int plainTier = 1;
inline constexpr int profilingTier = 3;
inline constexpr int optimizedTier = 4;

/// Tier 1 is an end, and tiers 2 and 3 only a step on the way.
constexpr bool supersedes(int tier, int other) {
    constexpr std::array standing{0, 3, 1, 2, 4};
    return standing[tier] > standing[other];
}

struct Counts {
    std::int64_t calls = 0;
    std::int64_t turns = 0;  ///< Of loops.

    Counts operator-(const Counts& other) const { return {calls - other.calls, turns - other.turns}; }
};

/// When a method goes on to the next tier.
struct Thresholds {
    std::int64_t calls = 0;
    std::int64_t leastCalls = 0;  ///< With these, `together` is enough.
    std::int64_t together = 0;
    std::int64_t turns = 0;  ///< For a loop that is running.
    Counts lookEvery{1, 1};

    bool admitMethod(const Counts& counts) const {
        return counts.calls >= calls || (counts.calls >= leastCalls && counts.calls + counts.turns >= together);
    }
};

struct InliningLimits {
    std::int64_t bytes = 0;
    std::int64_t hotBytes = 0;
    std::int64_t trivialBytes = 0;
    std::int64_t depth = 0;
    std::int64_t recursion = 0;
};

/// What the JDK's own code for a call adds to a compiled frame. jvmlab's library inlines otherwise.
struct LibraryFrame {
    std::string callee;  ///< The start of "java/io/PrintStream.println(I)V", or "+" for a concatenation's site.
    std::int64_t bytes = 0;
    std::int64_t bytesPerArgument = 0;
};

/// The measured costs of one compiler.
struct CompilerCosts {
    VirtualTime perMethod{};
    VirtualTime perByte{};
    std::int64_t frameBytes = 0;
    std::int64_t frameBytesPerOperand = 0;
    std::int64_t frameBytesPerClassLock = 0;
    std::int64_t frameBytesPerBlock = 0;  ///< For each level of synchronized blocks.
    std::int64_t registers = 0;
    std::vector<LibraryFrame> libraryFrames{};  ///< The first that fits counts.
};

struct Settings {
    explicit Settings(const config::VmConfig& config);

    bool enabled() const { return topTier != interpretedTier; }
    const CompilerCosts& costsOf(int tier) const { return tier == optimizedTier ? secondCosts : firstCosts; }

    int topTier = interpretedTier;
    bool tiered = false;
    bool atFirstCall = false;  ///< -Xcomp.
    bool blocks = false;       ///< -Xbatch.
    bool replacesOnStack = false;
    bool skipsHugeMethods = false;
    /// Without tiers, the first only begins the interpreter's profile.
    Thresholds first;
    Thresholds second;
    std::int64_t trapLimit = 0;
    bool settersAreTrivial = false;
    std::int64_t unprofiledTrivialBytes = 0;
    std::vector<config::CompileCommand> commands;

    bool inlines = false;
    InliningLimits firstInlining;
    InliningLimits secondInlining;
    std::int64_t firstInliningSlots = 0;
    std::int64_t smallCode = 0;
    bool inlinesTwoReceivers = false;
    std::int64_t hotCallCount = 0;
    double hotCallShare = 0;

    bool analysesEscapes = false;
    bool eliminatesAllocations = false;
    bool eliminatesLocks = false;
    std::int64_t longestReplacedArray = 0;
    bool prunesSwitches = false;
    bool replacesYoungerContents = false;
    bool unrollsFirst = false;
    bool ignoresBoxCache = false;
    bool replacesMergedBoxes = false;
    bool replacesMerged = false;
    bool throwsFast = false;
    bool pollsInCountedLoops = false;

    CompilerCosts firstCosts;
    CompilerCosts secondCosts;
    std::array<std::int64_t, optimizedTier + 1> picosecondsPerInstruction{};
    std::int64_t picosecondsPerLoopTurn = 0;
    std::int64_t picosecondsPerCall = 0;
    VirtualTime clockReading{};

    bool prints = false;
    bool printsInlining = false;
    int timeWidth = 0;
    bool printsLoopOfDiscarded = false;
    bool printsWhyDiscarded = false;
};

}  // namespace jvmlab::runtime::jit
