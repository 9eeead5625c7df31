// What HotSpot decides for itself once it has read the command line, and the checks that take more than one flag.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>

#include "config/Collectors.h"
#include "config/FlagTable.h"
#include "config/Launch.h"
#include "config/StartupFootprint.h"

namespace jvmlab::config {
namespace {

constexpr Bytes stackPage = 4_KB;
constexpr std::int64_t neverPromoted = 16;

void applyDefaults(Flags& flags, const nlohmann::json& values, FlagOrigin origin) {
    for (const auto& [flag, value] : values.items()) {
        if (!flags.wasSet(flag)) flags.set(flag, value, origin);
    }
}

bool seesContainer(const Launch& launch) {
    return launch.config.memoryLimit > 0_B && launch.flags.isOn("UseContainerSupport");
}

/// A machine with one processor, or a small container, is no server, and gets the simplest collector.
std::string defaultCollector(const Launch& launch) {
    const bool isSmall =
        seesContainer(launch) && launch.config.memoryLimit < 1_MB * launch.profile.number("process.leastServerMemory");
    const bool isServer =
        (launch.config.processors > 1 && !isSmall) || launch.flags.isOn("AlwaysActAsServerClassMachine");
    return launch.profile.text(isServer ? "flags.defaultCollector" : "flags.smallMachineCollector");
}

CollectorChoice selectedCollector(Launch& launch) {
    const Flags& flags = launch.flags;
    std::vector<CollectorChoice> selected;
    CollectorChoice usual;
    for (const CollectorChoice& choice : modelledCollectors()) {
        const auto isOn = [&](const std::string& flag) { return flags.isOn(flag); };
        if (std::ranges::any_of(choice.switches, isOn)) selected.push_back(choice);
        if (choice.name == defaultCollector(launch)) usual = choice;
    }
    for (const CollectorChoice& whole : std::vector(selected))
        std::erase_if(selected, [&](const CollectorChoice& part) { return part.name == whole.includes; });

    const bool atInitialization = launch.profile.has("flags.collectorChosenAtInitialization");
    if (selected.size() > 1) {
        if (atInitialization) launch.fail("Multiple garbage collectors selected", selected.back().switches.front());
        launch.refuse(
            "Conflicting collector combinations in option list; "
            "please refer to the release notes for the combinations allowed\n",
            launch.argumentFor(selected.back().switches.front()));
    }
    if (selected.empty() && atInitialization && flags.wasSet(usual.switches.front())) {
        launch.fail("Garbage collector not selected (default collector explicitly disabled)", usual.switches.front());
    }
    return selected.empty() ? usual : selected.front();
}

void noticeIdleOptions(Launch& launch) {
    std::vector<std::string> idle = launch.profile.list("collector.idleOptions");
    if (!launch.profile.has("collector.heedsTenureSwitches"))
        idle.insert(idle.end(), {"-XX:+AlwaysTenure", "-XX:+NeverTenure"});
    for (std::size_t index = 0; index < launch.config.arguments.size(); ++index) {
        const std::string& argument = launch.config.arguments[index];
        if (std::ranges::none_of(idle, [&](const std::string& start) { return argument.starts_with(start); })) continue;
        launch.notice(index, fmt::format("{} has no effect in jvmlab under {}.", argument, launch.config.collector));
    }
}

void checkDeduplication(Launch& launch) {
    if (!launch.flags.isOn("UseStringDeduplication")) return;
    if (launch.profile.value("deduplication.rules").contains(launch.config.collector)) return;
    launch.flags.set("UseStringDeduplication", "false", FlagOrigin::Ergonomic);
    const std::string warning = launch.profile.text("deduplication.unsupported");
    if (!warning.empty()) launch.logWarning("stringdedup", warning);
}

/// Up to JDK 8 it only says that it has no disassembler. Later JDKs print their machine code in hexadecimal.
void checkPrintAssembly(Launch& launch) {
    if (!launch.flags.isOn("PrintAssembly")) return;
    if (!launch.flags.wasSet("DebugNonSafepoints"))
        launch.warn("PrintAssembly is enabled; turning on DebugNonSafepoints to gain additional output");
    const std::optional<std::size_t> index = launch.argumentFor("PrintAssembly");
    if (index && launch.profile.text("compilers.noDisassembler").empty())
        launch.notice(*index, fmt::format("{} has no effect in jvmlab.", launch.config.arguments[*index]));
}

void chooseVariants(Launch& launch) {
    for (const auto& [flag, variants] : launch.profile.value("collector.variants").items()) {
        const std::string name = launch.flags.text(flag);
        if (!variants.contains(name)) launch.fail(fmt::format("Unknown -XX:{} option", flag), flag);
        const nlohmann::json& variant = variants.at(name);
        if (variant.is_null()) launch.refuseUnmodelled(fmt::format("-XX:{}={} is not modelled.", flag, name), flag);
        if (variant.contains("needs") && !launch.flags.isOn(variant.at("needs")[0].get<std::string>()))
            launch.fail(variant.at("needs")[1], flag);
        applyDefaults(launch.flags, variant.value("defaults", nlohmann::json::object()), FlagOrigin::Default);
    }
}

/// The adaptive policy replaces the free ratios, and a given SurvivorRatio fixes the survivors' share.
void tuneAdaptiveSizes(Flags& flags) {
    if (flags.isOn("UseAdaptiveSizePolicy")) {
        applyDefaults(flags, {{"MinHeapFreeRatio", "0"}, {"MaxHeapFreeRatio", "100"}}, FlagOrigin::Default);
    }
    if (flags.wasSet("SurvivorRatio")) {
        const auto ratio = std::to_string(std::min<std::int64_t>(flags.number("SurvivorRatio"), INT32_MAX) + 2);
        applyDefaults(flags, {{"InitialSurvivorRatio", ratio}, {"MinSurvivorRatio", ratio}}, FlagOrigin::Default);
    }
}

void tuneTenuring(Flags& flags, bool heedsSwitches) {
    if (heedsSwitches && flags.isOn("AlwaysTenure")) flags.set("MaxTenuringThreshold", "0", FlagOrigin::Default);
    if (heedsSwitches && flags.isOn("NeverTenure")) {
        flags.set("MaxTenuringThreshold", std::to_string(neverPromoted), FlagOrigin::Default);
    }
    if (!flags.wasSet("InitialTenuringThreshold") &&
        flags.number("InitialTenuringThreshold") > flags.number("MaxTenuringThreshold")) {
        flags.set("InitialTenuringThreshold", flags.text("MaxTenuringThreshold"), FlagOrigin::Ergonomic);
    }
}

/// `stem` is MaxRAM, MinRAM or InitialRAM, which have a fraction on old JDKs and a percentage on new ones.
Bytes shareOfMachine(const Launch& launch, const std::string& stem) {
    const Flags& flags = launch.flags;
    const Bytes memory = flags.wasSet("MaxRAM") ? launch.config.machineMemory : launch.config.visibleMemory;
    const std::string percentage = stem + "Percentage";
    const std::string fraction = stem + "Fraction";
    if (flags.exists(percentage) && (flags.wasSet(percentage) || !flags.wasSet(fraction))) {
        return Bytes(static_cast<std::int64_t>(memory.count() * flags.real(percentage) / 100));
    }
    return memory / std::max<std::int64_t>(flags.number(fraction), 1);
}

/// Four billion objects at their alignment, less the padding that keeps null apart.
Bytes compressedOopsLimit(const Launch& launch) {
    const Bytes padding = Bytes(launch.profile.number("collector.compressedOopsPadding"));
    return 4_GB * launch.flags.number("ObjectAlignmentInBytes") - padding;
}

/// A quarter of the machine, or half of a small one.
Bytes defaultMaxHeap(const Launch& launch) {
    const Flags& flags = launch.flags;
    const Bytes floor = flags.size("MaxHeapSize");
    const Bytes onSmallMachine = shareOfMachine(launch, "MinRAM");
    Bytes size = onSmallMachine < floor ? onSmallMachine : std::max(shareOfMachine(launch, "MaxRAM"), floor);
    if (flags.size("ErgoHeapSizeLimit") > 0_B) size = std::min(size, flags.size("ErgoHeapSizeLimit"));

    const bool keepsOops = flags.wasSet("UseCompressedOops")
                               ? flags.isOn("UseCompressedOops")
                               : !launch.profile.has("flags.maxRamOverridesCompressedOops");
    if (keepsOops) size = std::min(size, compressedOopsLimit(launch) - flags.size("HeapBaseMinAddress"));
    return std::max({size, flags.size("InitialHeapSize"), flags.size("MinHeapSize")});
}

void sizePermanentGeneration(Launch& launch) {
    const Bytes initial =
        launch.flags.size("PermSize").alignedDown(Bytes(launch.profile.number("collector.permanentAlignment")));
    if (initial < 1_MB) launch.fail("Too small initial permanent heap", "PermSize");
    const Bytes largest = std::max(std::max(initial, launch.flags.size("MaxPermSize")).alignedDown(2_MB), 2_MB);
    launch.choose("MaxPermSize", largest);
    launch.choose("PermSize", std::min(initial, largest));
    if (largest < StartupFootprint::of(launch.config).metadata) {
        launch.fail("java.lang.OutOfMemoryError: PermGen space", "MaxPermSize");
    }
}

/// Up to JDK 11 the class space gets what the limit leaves after twice the bootstrap loader's first chunk.
/// Later it gets four fifths of the limit, in whole root chunks.
void fitClassSpace(Launch& launch, Bytes limit) {
    const Bytes wanted = launch.flags.size("CompressedClassSpaceSize");
    if (!launch.flags.exists("InitialBootClassLoaderMetaspaceSize")) {
        return launch.choose("CompressedClassSpaceSize", std::min(wanted, limit / 5 * 4).alignedUp(16_MB));
    }
    const Bytes left = limit - std::min(launch.flags.size("InitialBootClassLoaderMetaspaceSize"), 1024_GB) * 2;
    if (left <= 0_B) launch.fail("MaxMetaspaceSize is too small.", "MaxMetaspaceSize");
    const Bytes fitted = std::min(wanted, left).alignedDown(4_KB);
    if (fitted < 1_MB && launch.profile.has("metaspace.keepsClassSpaceInRange")) {
        launch.config.startupErrors +=
            fmt::format("size_t CompressedClassSpaceSize={} is outside the allowed range [ 1048576 ... 3221225472 ]\n",
                        fitted.count());
        return;
    }
    if (fitted < 512_KB) launch.fail("OutOfMemoryError: Compressed class space", "MaxMetaspaceSize");
    if (launch.profile.has("metaspace.reservesUnfittedClassSpace")) launch.config.classSpaceReserved = wanted;
    launch.choose("CompressedClassSpaceSize", fitted);
}

}  // namespace

void checkTracking(Launch& launch) {
    const std::string level = launch.flags.text("NativeMemoryTracking");
    if (level == "off" && launch.flags.isOn("PrintNMTStatistics"))
        launch.warn("PrintNMTStatistics is disabled, because native memory tracking is not enabled");
    if (level == "off" || level == "summary" || level == "detail") return;
    const std::string complaint = "Syntax error, expecting -XX:NativeMemoryTracking=[off|summary|detail]";
    const nlohmann::json& ending = launch.profile.value("nmt.badLevel");
    if (ending.is_null()) launch.fail(complaint, "NativeMemoryTracking");
    launch.refuse(complaint + ending.get<std::string>(), launch.argumentFor("NativeMemoryTracking"));
}

/// A JVM that sees a container's limit sizes its heap by that, unless it is given MaxRAM.
void findMemory(Launch& launch) {
    VmConfig& config = launch.config;
    Flags& flags = launch.flags;
    config.visibleMemory = config.machineMemory = std::min(flags.size("MaxRAM"), 1024_GB * 1024);
    if (!seesContainer(launch) || config.memoryLimit >= config.machineMemory) return;
    config.visibleMemory = config.memoryLimit;
    if (flags.wasSet("MaxRAM")) return;
    flags.set("MaxRAM", std::string(flags.table().find("MaxRAM")->initial), FlagOrigin::Default);
    const bool asksForShare =
        flags.wasSet("MaxRAMPercentage") || flags.wasSet("MinRAMPercentage") || flags.wasSet("InitialRAMPercentage");
    if (asksForShare && launch.profile.has("flags.maxRamOverridesCompressedOops"))
        launch.choose("MaxRAM", config.memoryLimit);
}

void chooseCollector(Launch& launch) {
    VmConfig& config = launch.config;
    const std::int64_t processors = launch.flags.number("ActiveProcessorCount");
    if (processors > 0) config.processors = static_cast<int>(std::min<std::int64_t>(processors, INT32_MAX));
    const CollectorChoice choice = selectedCollector(launch);
    config.collector = choice.name;
    config.profile = config.profile.under(choice.name);
    const nlohmann::json other = config.profile.value("collector.otherForm");
    if (other.contains("switch") && launch.flags.isOn(other.at("switch").get<std::string>()))
        config.profile = config.profile.under(other.at("name").get<std::string>());
    launch.choose(choice.switches.front(), true);
    applyDefaults(launch.flags, launch.profile.value("collector.defaults"), FlagOrigin::Default);
    applyDefaults(launch.flags, launch.profile.value("collector.ergonomics"), FlagOrigin::Ergonomic);
    chooseVariants(launch);
    chooseThreads(launch);
    noticeIdleOptions(launch);
    checkDeduplication(launch);
}

void checkFlags(Launch& launch) {
    Flags& flags = launch.flags;
    const auto refuse = [&](const std::string& flag, const std::string& complaint, const auto&... values) {
        launch.refuse(fmt::format(fmt::runtime(complaint + '\n'), values...), launch.argumentFor(flag));
    };
    const std::int64_t alignment = flags.number("ObjectAlignmentInBytes");
    if (!std::has_single_bit<std::uint64_t>(alignment)) {
        refuse("ObjectAlignmentInBytes", launch.profile.text("flags.oddAlignment"), alignment);
    }
    for (const auto& limit : launch.profile.value("flags.limits")) {
        const std::string flag = limit[0];
        if (flags.number(flag) < limit[1] || flags.number(flag) > limit[2]) refuse(flag, limit[3], flags.text(flag));
    }
    checkPrintAssembly(launch);
    tuneTenuring(flags, launch.profile.has("collector.heedsTenureSwitches"));
    const bool adapts = launch.profile.has("collector.adaptsSizes");
    if (adapts && launch.profile.has("flags.checksAfterErgonomics")) tuneAdaptiveSizes(flags);
    for (const auto& pair : launch.profile.value("flags.orderedPairs")) {
        const std::string low = pair[0];
        const std::string high = pair[1];
        const std::string collector = pair[2];
        if ((collector.empty() || collector == launch.config.collector) && flags.number(low) > flags.number(high)) {
            refuse(flags.wasSet(low) ? low : high, pair[3], flags.text(low), flags.text(high));
        }
    }
    if (adapts) tuneAdaptiveSizes(flags);
    for (const std::string& flag : launch.profile.list("collector.positiveFlags")) {
        if (flags.number(flag) == 0) launch.fail(flag + " should be greater than 0", flag);
    }
}

void chooseHeapSize(Launch& launch) {
    Flags& flags = launch.flags;
    if (!flags.wasSet("MaxHeapSize")) launch.choose("MaxHeapSize", defaultMaxHeap(launch));
    if (flags.exists("MinHeapSize")) launch.minHeap = flags.size("MinHeapSize");

    const Bytes largest = flags.size("MaxHeapSize");
    const Bytes smallestOld(launch.profile.number("flags.smallestOld"));
    const Bytes reasonable = std::min(smallestOld + std::min(flags.size("NewSize"), largest), largest);
    if (flags.size("InitialHeapSize") == 0_B) {
        const Bytes wanted = std::max({shareOfMachine(launch, "InitialRAM"), reasonable, launch.minHeap});
        flags.set("InitialHeapSize", std::to_string(std::min(wanted, largest).count()), FlagOrigin::Ergonomic);
    }
    if (launch.minHeap == 0_B) launch.minHeap = std::min(reasonable, flags.size("InitialHeapSize"));
    launch.choose("MinHeapSize", launch.minHeap);
}

void chooseLayout(Launch& launch) {
    Flags& flags = launch.flags;
    const auto settle = [&](std::string_view flag, bool possible, std::string_view warning) {
        const bool wanted = !flags.wasSet(flag) || flags.isOn(flag);
        if (wanted && !possible && flags.wasSet(flag)) launch.warn(warning);
        launch.choose(flag, wanted && possible);
        return wanted && possible;
    };
    if (!launch.profile.has("collector.compressesOops")) flags.set("UseCompressedOops", "false", FlagOrigin::Ergonomic);
    const bool oops = launch.profile.has("collector.compressesOops") &&
                      settle("UseCompressedOops", flags.size("MaxHeapSize") <= compressedOopsLimit(launch),
                             "Max heap size too large for Compressed Oops");
    const bool classPointers =
        settle("UseCompressedClassPointers", oops || !launch.profile.has("layout.classPointersNeedCompressedOops"),
               "UseCompressedClassPointers requires UseCompressedOops");

    const std::string packing = launch.profile.text("layout.packing");
    launch.config.layout = {
        .headerBytes = !classPointers                          ? 16U
                       : flags.isOn("UseCompactObjectHeaders") ? 8U
                                                               : 12U,
        .referenceBytes = oops ? 4U : 8U,
        .alignment = flags.size("ObjectAlignmentInBytes"),
        .packing = packing == "afterSuperclass" ? FieldPacking::AfterSuperclass
                   : packing == "fillGaps"      ? FieldPacking::FillGaps
                                                : FieldPacking::FillGapsJoinReferences,
        .wordAlignedElements = launch.profile.has("layout.wordAlignedElements"),
        .compactStrings = flags.isOn("CompactStrings"),
    };
}

void sizeStacks(Launch& launch) {
    VmConfig& config = launch.config;
    const auto& least = launch.profile.value("flags.minStack");
    const std::int64_t kilobytes = std::min<std::int64_t>(launch.flags.number("ThreadStackSize"), INT32_MAX);
    config.minStackSize = 1_KB * least[0].get<std::int64_t>();
    const auto inPages = [&](Bytes asked) {
        return asked == 0_B ? 1_MB : std::max(asked, config.minStackSize).alignedUp(stackPage);
    };
    config.threadStackSize = inPages(1_KB * kilobytes);
    config.mainStackSize = inPages(launch.launcherStack);
    if (kilobytes == 0 || 1_KB * kilobytes >= config.minStackSize) return;

    const auto reason = fmt::format(fmt::runtime(least[1].get<std::string>()), config.minStackSize.kilobytes());
    config.startupOutput += fmt::format("\n{}\n", reason);
    launch.refuse("", launch.argumentFor("ThreadStackSize"), reason);
}

void sizeMethodArea(Launch& launch) {
    Flags& flags = launch.flags;
    if (flags.exists("PermSize")) return sizePermanentGeneration(launch);

    const Bytes limit = flags.size("MaxMetaspaceSize");
    const Bytes threshold = std::min(flags.size("MetaspaceSize"), limit).alignedDown(4_KB);
    flags.set("MetaspaceSize", std::to_string(threshold.count()), flags.origin("MetaspaceSize"));
    if (threshold < Bytes(launch.profile.number("metaspace.leastThreshold"))) {
        launch.fail("Too small initial Metaspace size",
                    flags.wasSet("MetaspaceSize") ? "MetaspaceSize" : "MaxMetaspaceSize");
    }
    if (flags.isOn("UseCompressedClassPointers")) fitClassSpace(launch, limit);
    if (limit < std::max(StartupFootprint::of(launch.config).metadata, 128_KB)) {
        launch.fail("OutOfMemoryError: Metaspace", "MaxMetaspaceSize");
    }
}

}  // namespace jvmlab::config
