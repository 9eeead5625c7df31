#include "config/VmConfig.h"

#include <fmt/format.h>

#include <algorithm>

#include "config/CommandLineFlags.h"
#include "config/FlagListing.h"
#include "config/FlagTable.h"
#include "config/Launch.h"
#include "config/LogOption.h"
#include "config/ProfileTable.h"

namespace jvmlab::config {
namespace {

constexpr std::size_t argumentLimit = 1000;

void echoVmOptions(VmConfig& config) {
    for (const std::string& argument : config.arguments) {
        if (argument.starts_with("-XX:")) config.startupOutput += fmt::format("VM option '{}'\n", argument.substr(4));
    }
}

std::string versionText(const VmConfig& config) {
    return fmt::format(
        "openjdk version \"{0}\"\nOpenJDK Runtime Environment (simulated by jvmlab)\n"
        "OpenJDK 64-Bit Server VM (build {0}, {1})\n",
        config.profile.text("flags.version"), config.modeText());
}

/// +Flag, -Flag, Flag=value, Flag~value for any other, !Flag if it was given and ?Flag if not, "growing" or "fixed",
/// "shrinking" or "unshrinking", or a list of collectors.
bool conditionHolds(const VmConfig& config, std::string_view condition) {
    if (condition.starts_with('+') || condition.starts_with('-')) {
        return config.flags.isOn(condition.substr(1)) == condition.starts_with('+');
    }
    if (condition.starts_with('?') || condition.starts_with('!'))
        return config.flags.wasSet(condition.substr(1)) == condition.starts_with('!');
    if (const std::size_t sign = condition.find_first_of("=~"); sign != std::string_view::npos)
        return (config.flags.text(condition.substr(0, sign)) == condition.substr(sign + 1)) == (condition[sign] == '=');
    const bool grows = config.geometry.initialHeap < config.geometry.maxHeap;
    const bool shrinks = config.geometry.minHeap < config.geometry.maxHeap;
    return condition == (grows ? "growing" : "fixed") || condition == (shrinks ? "shrinking" : "unshrinking") ||
           std::ranges::count(splitLogOption(condition, ','), config.collector) > 0;
}

VmConfig unresolved(const Profile& profile, std::span<const std::string> arguments, Bytes memoryLimit) {
    VmConfig config{.profile = profile, .flags = Flags(std::make_shared<const FlagTable>(profile))};
    config.memoryLimit = memoryLimit;
    config.arguments.assign(arguments.begin(), arguments.end());
    return config;
}

/// What HotSpot has settled by the time that it lists its command line's flags.
void chooseListedFlags(Launch& launch) {
    readCommandLine(launch);
    checkTracking(launch);
    findMemory(launch);
    chooseCollector(launch);
    checkFlags(launch);
    chooseHeapSize(launch);
    sizeYoungByThreads(launch);
    chooseLayout(launch);
    sizeCodeCache(launch);
    // Elastic metaspace is sized in time for its flags to be listed.
    if (launch.config.profile.has("metaspace.elastic")) sizeMethodArea(launch);
}

/// HotSpot tunes these to the processor, the compilers or the collector, and still lists them as defaults.
void tuneFlags(Launch& launch) {
    forEachRow("tuned.tsv", launch.profile, [&flags = launch.flags](const ProfileRow& row) {
        const std::string_view name = row.cells[0];
        const std::string_view needed = row.cells[2];
        if (row.holds && flags.origin(name) == FlagOrigin::Default && (needed.empty() || flags.isOn(needed)))
            flags.set(name, std::string(row.cells[1]), FlagOrigin::Default);
    });
    Flags& flags = launch.flags;
    if (launch.profile.has("flags.derivesCompilerCount") && flags.isOn("CICompilerCountPerCPU") &&
        flags.origin("CICompilerCount") == FlagOrigin::Default)
        flags.set("CICompilerCount", flags.text("CICompilerCount"), FlagOrigin::Ergonomic);
}

}  // namespace

std::vector<std::string> commandLineFlags(const VmConfig& resolved) {
    VmConfig config = unresolved(Profile(resolved.profile.jdk()), resolved.arguments, resolved.memoryLimit);
    Launch launch(config);
    chooseListedFlags(launch);
    return changedFlags(config.flags);
}

VmConfig VmConfig::resolve(int jdk, std::span<const std::string> arguments, Bytes memoryLimit) {
    if (arguments.size() > argumentLimit)
        throw LimitExceeded(fmt::format("There are more than {} flags.", argumentLimit));
    const Profile profile(jdk);
    VmConfig config = unresolved(profile, arguments, memoryLimit);
    const auto given = [&](std::string_view argument) { return std::ranges::count(arguments, argument) > 0; };
    if (given("-XX:+PrintFlagsInitial")) {
        VmConfig unflagged = resolve(jdk, {});
        unflagged.startupOutput = listAllFlags(config.flags, profile);
        unflagged.exitsAtStartup = true;
        return unflagged;
    }
    if (given("-XX:+PrintVMOptions")) echoVmOptions(config);

    Launch launch(config);
    chooseListedFlags(launch);
    if (config.flags.isOn("PrintCommandLineFlags")) {
        config.startupOutput += fmt::format("{} \n", fmt::join(changedFlags(config.flags), " "));
    }
    for (const char* trait : {"collector.deprecations", "flags.deprecations"}) {
        for (const auto& [tags, text] : config.messages(trait)) launch.logWarning(tags, text);
    }
    segmentCodeCache(launch);
    sizeStacks(launch);
    shapeHeap(launch);
    if (!profile.has("metaspace.elastic")) sizeMethodArea(launch);
    tuneFlags(launch);
    for (const auto& [tags, text] : config.messages("collector.advice")) launch.logWarning(tags, text);

    if (config.flags.wasSet("MaxDirectMemorySize")) config.maxDirectMemory = config.flags.size("MaxDirectMemorySize");
    if (config.flags.isOn("PrintFlagsFinal")) config.startupOutput += listAllFlags(config.flags, profile);
    if (config.exitsAtStartup) config.startupErrors += versionText(config);
    return config;
}

std::vector<std::pair<std::string, std::string>> VmConfig::messages(std::string_view trait) const {
    std::vector<std::pair<std::string, std::string>> found;
    for (const std::string& line : profile.list(trait)) {
        const std::size_t bar = line.find('|');
        const std::vector<std::string_view> words = splitLogOption(std::string_view(line).substr(0, bar), ' ');
        const auto holds = [this](std::string_view condition) { return conditionHolds(*this, condition); };
        if (std::all_of(words.begin(), words.end() - 1, holds)) found.emplace_back(words.back(), line.substr(bar + 1));
    }
    return found;
}

const std::string* VmConfig::property(std::string_view name) const {
    const std::string* last = nullptr;
    for (const auto& [each, value] : properties) {
        if (each == name) last = &value;
    }
    return last;
}

std::string_view VmConfig::modeText() const {
    return mode == ExecutionMode::Mixed      ? "mixed mode"
           : mode == ExecutionMode::Compiled ? "compiled mode"
                                             : "interpreted mode";
}

/// The rule that names the class wins, then that of the longest package, then the last one with no name.
bool VmConfig::assertionsEnabled(std::string_view className) const {
    constexpr std::string_view packageMark = "...";
    bool enabled = false;
    std::size_t bestRank = 0;
    for (const auto& [enables, rule] : assertionRules) {
        bool applies = rule.empty() || rule == className;
        std::size_t rank = rule.empty() ? 0 : SIZE_MAX;
        if (rule.ends_with(packageMark)) {
            const std::string package = rule.substr(0, rule.size() - packageMark.size());
            applies =
                package.empty() ? className.find('.') == std::string_view::npos : className.starts_with(package + '.');
            rank = rule.size();
        }
        if (!applies || rank < bestRank) continue;
        bestRank = rank;
        enabled = enables;
    }
    return enabled;
}

}  // namespace jvmlab::config
