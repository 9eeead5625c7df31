#include "runtime/jit/Settings.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/PortableMath.h"
#include "config/VmConfig.h"

namespace jvmlab::runtime::jit {
namespace {

/// No count gets this far, and sums of such thresholds do not overflow.
constexpr double never = 1e15;

double scalingOf(const config::Flags& flags) {
    return flags.exists("CompileThresholdScaling") ? flags.real("CompileThresholdScaling") : 1;
}

std::int64_t scaled(const config::Flags& flags, double count) {
    return static_cast<std::int64_t>(std::clamp(count * scalingOf(flags), 0.0, never));
}

/// The counters are looked at on powers of two.
Thresholds tieredThresholds(const config::Flags& flags, const std::string& to, const std::string& from) {
    const auto count = [&](const char* name) { return scaled(flags, static_cast<double>(flags.number(to + name))); };
    const auto period = [&](const char* name) {
        const std::int64_t every = scaled(flags, portable::pow(2, static_cast<double>(flags.number(from + name))));
        return static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(std::max<std::int64_t>(every, 1))));
    };
    return {count("InvocationThreshold"),
            count("MinInvocationThreshold"),
            count("CompileThreshold"),
            count("BackEdgeThreshold"),
            {period("InvokeNotifyFreqLog"), period("BackedgeNotifyFreqLog")}};
}

Thresholds sharesOfCompileThreshold(const config::Flags& flags, double methodPercent, double loopPercent) {
    const double onePercent = static_cast<double>(flags.number("CompileThreshold")) / 100;
    const std::int64_t together = scaled(flags, onePercent * methodPercent);
    return {together, 0, together, scaled(flags, onePercent * loopPercent)};
}

InliningLimits inliningOf(const config::Flags& flags, const std::string& prefix) {
    return {flags.number(prefix + "MaxInlineSize"), flags.number("FreqInlineSize"),
            flags.number(prefix + "MaxTrivialSize"), flags.number(prefix + "MaxInlineLevel"),
            flags.number(prefix + "MaxRecursiveInlineLevel")};
}

CompilerCosts readCosts(const nlohmann::json& costs) {
    return {VirtualTime(costs.at("nanoseconds").get<std::int64_t>()),
            VirtualTime(costs.at("nanosecondsPerByte").get<std::int64_t>()),
            costs.at("frameBytes"),
            costs.at("frameBytesPerOperand"),
            costs.at("frameBytesPerClassLock"),
            costs.at("frameBytesPerBlock"),
            costs.at("registers")};
}

}  // namespace

Settings::Settings(const config::VmConfig& config) {
    const config::Flags& flags = config.flags;
    const config::Profile& profile = config.profile;
    if (config.mode == config::ExecutionMode::Interpreted || !flags.isOn("UseCompiler")) return;

    tiered = flags.isOn("TieredCompilation");
    topTier = tiered ? static_cast<int>(std::clamp<std::int64_t>(flags.number("TieredStopAtLevel"), 0, optimizedTier))
                     : optimizedTier;
    atFirstCall = config.mode == config::ExecutionMode::Compiled;
    blocks = atFirstCall || !flags.isOn("BackgroundCompilation");
    replacesOnStack = flags.isOn("UseOnStackReplacement");
    skipsHugeMethods = flags.isOn("DontCompileHugeMethods");
    if (tiered) {
        first = tieredThresholds(flags, "Tier3", "Tier0");
        second = tieredThresholds(flags, "Tier4", "Tier3");
    } else {
        const auto unprofiled = static_cast<double>(flags.number("InterpreterProfilePercentage"));
        first = sharesOfCompileThreshold(flags, unprofiled, unprofiled);
        second = sharesOfCompileThreshold(flags, 100 - unprofiled,
                                          static_cast<double>(flags.number("OnStackReplacePercentage")) - unprofiled);
    }
    trapLimit = flags.number("PerMethodTrapLimit");
    commands = config.compileCommands;

    inlines = flags.isOn("Inline");
    firstInlining = inliningOf(flags, flags.exists("C1MaxInlineSize") ? "C1" : "");
    secondInlining = inliningOf(flags, "");
    firstInliningSlots =
        profile.number(topTier == optimizedTier ? "compilers.firstInliningSlots" : "compilers.firstInliningSlotsAlone");
    smallCode = flags.number("InlineSmallCode");
    inlinesTwoReceivers = flags.isOn("UseBimorphicInlining");
    hotCallCount = profile.number("compilers.hotCallCount");
    hotCallShare = profile.real("compilers.hotCallShare");

    analysesEscapes = flags.isOn("DoEscapeAnalysis");
    eliminatesAllocations = flags.isOn("EliminateAllocations");
    eliminatesLocks = flags.isOn("EliminateLocks");
    longestReplacedArray = flags.number("EliminateAllocationArraySizeLimit");
    prunesSwitches = profile.has("compilers.prunesSwitches");
    replacesYoungerContents = profile.has("compilers.replacesYoungerContents");
    unrollsFirst = profile.has("compilers.unrollsFirst");
    ignoresBoxCache = flags.isOn("EliminateAutoBox");
    replacesMergedBoxes = ignoresBoxCache && profile.has("compilers.replacesMergedBoxes");
    replacesMerged = flags.isOn("ReduceAllocationMerges");
    throwsFast = flags.isOn("OmitStackTraceInFastThrow");
    pollsInCountedLoops = flags.isOn("UseCountedLoopSafepoints");

    firstCosts = readCosts(profile.value("compilers.first"));
    for (const nlohmann::json& row : profile.value("compilers.libraryFrames"))
        firstCosts.libraryFrames.push_back({row.at(0), row.at(1), row.at(2)});
    secondCosts = readCosts(profile.value("compilers.second"));
    profile.value("compilers.picosecondsPerInstruction").get_to(picosecondsPerInstruction);
    settersAreTrivial = profile.has("compilers.settersAreTrivial");
    unprofiledTrivialBytes = profile.number("compilers.unprofiledTrivialBytes");
    picosecondsPerLoopTurn = profile.number("compilers.picosecondsPerLoopTurn");
    picosecondsPerCall = profile.number("compilers.picosecondsPerCall");
    clockReading = VirtualTime(profile.number("compilers.clockReadingNanoseconds"));

    prints = flags.isOn("PrintCompilation");
    printsInlining = flags.isOn("PrintInlining");
    timeWidth = static_cast<int>(profile.number("compilers.timeWidth"));
    printsLoopOfDiscarded = profile.has("compilers.printsLoopOfDiscarded");
    printsWhyDiscarded = profile.has("compilers.printsWhyDiscarded");
}

}  // namespace jvmlab::runtime::jit
