// Reads the options in order, as strictly as HotSpot does. A later option overrides an earlier one.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/Reals.h"
#include "config/FlagLine.h"
#include "config/FlagTable.h"
#include "config/Launch.h"
#include "config/LauncherOptions.h"
#include "config/LogOption.h"
#include "config/ProfileTable.h"
#include "config/WhatIf.h"
#include "config/XxOption.h"

namespace jvmlab::config {
namespace {

constexpr double leastSimilarityToSuggest = 0.7;
/// No size can be larger, so sums and multiples of sizes cannot overflow.
constexpr std::uint64_t largestSize = 1ULL << 56;

class OptionReader {
public:
    explicit OptionReader(Launch& launch)
        : launch_(launch),
          config_(launch.config),
          flags_(launch.flags),
          profile_(launch.profile),
          unifiedLogging_(profile_.has("flags.unifiedLogging")),
          lenient_(std::ranges::count(config_.arguments, "-XX:+IgnoreUnrecognizedVMOptions") > 0) {}

    void readAll() {
        for (index_ = 0; index_ < config_.arguments.size(); ++index_) {
            respelt_ = respelt(config_.arguments[index_]);
            argument_ = respelt_;
            checkBootClassPath();
            if (readSize() || readStackSize() || readFreeRatio() || readXx() || readProperty() || readAssertion() ||
                readLogging() || readMode() || readPlain()) {
                continue;
            }
            refuseIfOfLauncher();
            if (!lenient_ || !argument_.starts_with("-X")) refuse("Unrecognized option: {}\n", argument_);
        }
        settleMode();
        if (unifiedLogging_) mapOldLoggingFlags();
        if (!unifiedLogging_ && flags_.isOn("PrintGCDetails") && !flags_.isOn("PrintGC")) {
            flags_.set("PrintGC", "true", flags_.origin("PrintGC"));
        }
    }

private:
    template <typename... Arguments>
    [[noreturn]] void refuse(fmt::format_string<Arguments...> complaint, Arguments&&... arguments) const {
        launch_.refuse(fmt::format(complaint, std::forward<Arguments>(arguments)...), index_);
    }

    std::optional<std::string_view> after(std::string_view prefix) const {
        return argument_.starts_with(prefix) ? std::optional(argument_.substr(prefix.size())) : std::nullopt;
    }

    std::string respelt(const std::string& argument) const {
        for (const auto& [old, current] : profile_.value("flags.oldSpellings").items()) {
            const bool takesSize = old != "-verbosegc";
            if (argument.starts_with(old) &&
                (takesSize ? parseSize(argument.substr(old.size())).has_value() : argument == old))
                return current.get<std::string>() + argument.substr(old.size());
        }
        return argument;
    }

    void give(std::string_view flag, std::string value) { flags_.set(flag, std::move(value), FlagOrigin::CommandLine); }

    void noticeNoEffect() { launch_.notice(index_, fmt::format("{} has no effect in jvmlab.", argument_)); }

    bool readSize() {
        for (const auto& [prefix, option] : profile_.value("flags.sizeOptions").items()) {
            const auto text = after(prefix);
            if (!text) continue;
            const auto size = parseSize(*text);
            if (!size || *size < option[1].get<std::uint64_t>() || *size > largestSize) {
                refuse("Invalid {}: {}\n", option[2].get<std::string>(), argument_);
            }
            for (const auto& flag : option[0]) give(flag.get<std::string>(), std::to_string(*size));
            if (prefix == "-Xms") launch_.minHeap = Bytes(*size);
            return true;
        }
        return false;
    }

    bool readStackSize() {
        const auto text = after("-Xss");
        if (!text) return false;
        const auto size = parseSize(*text);
        if (!size || *size > largestSize) refuse("Invalid thread stack size: {}\n", argument_);
        const std::string kilobytes = std::to_string(Bytes(*size).alignedUp(1_KB).kilobytes());
        if (!flags_.table().find("ThreadStackSize")->inRange(kilobytes)) {
            refuse("Invalid thread stack size: {}\nThe specified size exceeds the maximum representable size.\n",
                   argument_);
        }
        give("ThreadStackSize", kilobytes);
        launch_.launcherStack = Bytes(*size);
        return true;
    }

    /// -Xminf and -Xmaxf give the free ratios as fractions.
    bool readFreeRatio() {
        const bool isLeast = argument_.starts_with("-Xminf");
        auto text = after(isLeast ? "-Xminf" : "-Xmaxf");
        if (!text) return false;
        double share = 0;
        if (!takeReal(*text, share) || !text->empty() || !(share >= 0 && share <= 1))
            refuse("Bad {} heap free percentage size: {}\n", isLeast ? "min" : "max", argument_);
        give(isLeast ? "MinHeapFreeRatio" : "MaxHeapFreeRatio", std::to_string(static_cast<int>(share * 100)));
        return true;
    }

    bool readXx() {
        const auto option = XxOption::of(argument_);
        if (!option) return false;
        const FlagSpec* spec = flags_.table().find(option->name);
        if (spec == nullptr) spec = removedFlagThatBegins(option->name);
        if (spec == nullptr) {
            if (!readLoggingSwitch(*option) && !lenient_) refuseUnknown(*option);
            return true;
        }
        if (!spec->warning.empty()) launch_.warn(fmt::format(fmt::runtime(spec->warning), option->body));
        if (spec->isIgnored()) return true;
        if (const auto unlock = spec->unlockedBy(); !unlock.empty() && !flags_.isOn(unlock)) {
            if (!lenient_) refuseLocked(*option, *spec);
            return true;
        }
        give(spec->name, valueOf(*option, *spec));
        if (spec->name == "CompileCommand") {
            readCompileCommand(*option->value);
        } else if (!isModelled(spec->name) && !describesMachine(spec->name))
            noticeNoEffect();
        return true;
    }

    const FlagSpec* removedFlagThatBegins(std::string_view name) const {
        if (!profile_.has("flags.removedMatchByPrefix")) return nullptr;
        for (const FlagSpec& spec : flags_.table().all()) {
            if (spec.isIgnored() && name.starts_with(spec.name)) return &spec;
        }
        return nullptr;
    }

    std::string valueOf(const XxOption& option, const FlagSpec& spec) const {
        if (spec.isSwitch() && !option.turnsOn) refuse("Missing +/- setting for VM option '{}'\n", option.body);
        if (!spec.isSwitch() && option.turnsOn) refuse("Unexpected +/- setting in VM option '{}'\n", option.body);
        if (option.turnsOn && !option.value) return *option.turnsOn ? "true" : "false";

        const bool lacksPoint =
            spec.isReal() && profile_.has("flags.realsNeedAPoint") && option.body.find('.') == std::string_view::npos;
        const auto value = option.value && !option.turnsOn && !lacksPoint ? spec.parse(*option.value) : std::nullopt;
        if (!value) refuse("Improperly specified VM option '{}'\n", option.body);
        if (!spec.inRange(*value)) {
            const auto complaint = fmt::format("{} {}={} is outside the allowed range [ {} ... {} ]\n", spec.type,
                                               spec.name, *value, spec.least, spec.greatest);
            // HotSpot reads this one flag apart from the others, and says less about it.
            if (spec.name == "MaxTenuringThreshold") refuse("{}", complaint);
            refuse("{}Improperly specified VM option '{}'\n", complaint, option.body);
        }
        return *value;
    }

    bool isModelled(std::string_view flag) const {
        const auto& modelled = profile_.value("flags.modelled");
        return std::find(modelled.begin(), modelled.end(), flag) != modelled.end();
    }

    bool describesMachine(std::string_view flag) const {
        const auto& machine = profile_.value("flags.machine");
        return machine.contains(flag) && machine.at(flag) == flags_.text(flag);
    }

    [[noreturn]] void refuseLocked(const XxOption& option, const FlagSpec& spec) const {
        refuse("{}\n", fmt::format(fmt::runtime(profile_.text("flags.locked")), fmt::arg("name", spec.name),
                                   fmt::arg("argument", option.body), fmt::arg("unlock", spec.unlockedBy()),
                                   fmt::arg("kind", spec.kind.substr(spec.kind.rfind(' ') + 1))));
    }

    void refuseIfDebugOnly(const XxOption& option) const {
        forEachRow("debug-flags.tsv", profile_, [&](const ProfileRow& row) {
            const auto [name, kind] = row.first<2>();
            if (!row.holds || name != option.name) return;
            refuse("{}\n", fmt::format(fmt::runtime(profile_.text("flags.debugOnly")), fmt::arg("name", name),
                                       fmt::arg("kind", kind), fmt::arg("argument", option.body)));
        });
    }

    /// HotSpot names the most similar flag that is not locked, if it is similar enough.
    [[noreturn]] void refuseUnknown(const XxOption& option) const {
        refuseIfDebugOnly(option);
        std::string nearest;
        double best = leastSimilarityToSuggest;
        const auto consider = [&](std::string_view name, bool isSwitch) {
            const double similarity = nameSimilarity(name, option.name);
            if (similarity < best || (similarity == best && !nearest.empty())) return;
            best = similarity;
            nearest = isSwitch ? fmt::format("(+/-){}", name) : fmt::format("{}=<value>", name);
        };
        for (const FlagSpec& spec : flags_.table().all()) {
            if (!spec.isIgnored()) consider(spec.name, spec.isSwitch());
        }
        for (const std::string& name : profile_.list("flags.debugOnlySwitches")) consider(name, true);
        const std::string hint = nearest.empty() ? "" : profile_.text("flags.suggestion");
        refuse("Unrecognized VM option '{}'\n{}", option.body, fmt::format(fmt::runtime(hint), nearest));
    }

    /// Before the modules, the whole library could be replaced.
    void checkBootClassPath() const {
        const auto path = after("-Xbootclasspath:") ? after("-Xbootclasspath:") : after("-Dsun.boot.class.path=");
        if (path && !profile_.has("flags.modules") && path->find("rt.jar") == std::string_view::npos)
            launch_.fail("java/lang/NoClassDefFoundError: java/lang/Object", argument_);
    }

    bool readProperty() {
        const auto text = after("-D");
        if (!text) return false;
        const std::string_view name = text->substr(0, text->find('='));
        if (name == "java.ext.dirs" && profile_.has("flags.modules"))
            refuse("{} is not supported.  Use -classpath instead.\n", argument_);
        config_.properties.emplace_back(name, text->substr(std::min(name.size() + 1, text->size())));
        return true;
    }

    bool readAssertion() {
        const std::string_view name = argument_.substr(0, argument_.find(':'));
        const bool enables = name == "-ea" || name == "-enableassertions";
        if (!enables && name != "-da" && name != "-disableassertions") return false;
        config_.assertionRules.emplace_back(enables, argument_.substr(std::min(name.size() + 1, argument_.size())));
        return true;
    }

    bool readLogging() {
        if (argument_ == "-verbose:gc") {
            unifiedLogging_ ? config_.logOptions.push_back("gc") : give("PrintGC", "true");
        } else if (argument_ == "-verbose:class" || argument_ == "-verbose") {
            give("TraceClassLoading", "true");
            give("TraceClassUnloading", "true");
            if (unifiedLogging_) config_.logOptions.emplace_back("class+load,class+unload");
        } else if (after("-verbose:") && std::ranges::count(profile_.list("flags.idleOptions"), argument_) == 0) {
            launch_.notice(index_, fmt::format("A JVM ignores {}. Its GC log is -verbose:gc.", argument_));
        } else if (const auto file = after("-Xloggc:")) {
            readLogFile(*file);
        } else if (unifiedLogging_ && (argument_ == "-Xlog" || after("-Xlog:"))) {
            checkLogOption(launch_, config_.logOptions.emplace_back(after("-Xlog:").value_or("all")), index_);
        } else {
            return false;
        }
        return true;
    }

    void readLogFile(std::string_view file) {
        if (unifiedLogging_) {
            config_.gcLogFile = file;
            launch_.logWarning("gc", fmt::format("-Xloggc is deprecated. Will use -Xlog:gc:{} instead.", file));
        } else {
            config_.gcLogFile = expandLogName(std::string(file), "pid");
            give("PrintGC", "true");
            give("PrintGCTimeStamps", "true");
        }
    }

    bool readLoggingSwitch(const XxOption& option) {
        const auto& switches = profile_.value("flags.loggingSwitches");
        const auto found = switches.find(option.body);
        if (found == switches.end() || !option.turnsOn) return false;
        std::string selection = *found;
        if (!*option.turnsOn) selection = selection.substr(0, selection.find('=')) + "=off";
        launch_.logWarning("arguments",
                           fmt::format("{} is deprecated. Will use -Xlog:{} instead.", argument_, selection));
        if (!isModelled(option.name)) noticeNoEffect();
        config_.logOptions.push_back(std::move(selection));
        return true;
    }

    void mapOldLoggingFlags() {
        const bool details = flags_.isOn("PrintGCDetails");
        if (flags_.isOn("PrintGC")) launch_.logWarning("gc", "-XX:+PrintGC is deprecated. Will use -Xlog:gc instead.");
        if (details) launch_.logWarning("gc", "-XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead.");
        const std::string selection = details ? "gc*" : "gc";
        if (!config_.gcLogFile.empty()) {
            config_.logOptions.push_back(fmt::format("{}:{}", selection, config_.gcLogFile));
        } else if (details || flags_.isOn("PrintGC")) {
            config_.logOptions.push_back(selection);
        }
    }

    void refuseIfOfLauncher() const {
        if (argument_.starts_with('@')) {
            launch_.refuseUnmodelled(
                fmt::format("Flags are not read from a file such as {}. Give its text to --flags.", argument_),
                settingOf(argument_));
        }
        const std::string_view name = argument_.substr(0, argument_.find('='));
        if (!takesNextWord(name)) return;
        if (!profile_.has("flags.modules")) refuse("Unrecognized option: {}\n", name);
        if (name == argument_) refuse("Error: {} requires a value\n", name);
        launch_.refuseUnmodelled(
            fmt::format("{} is not modelled, since jvmlab has no modules. Put the classes on the class path.", name),
            settingOf(argument_));
    }

    bool readMode() {
        if (argument_ == "-Xbatch") {
            give("BackgroundCompilation", "false");
        } else if (argument_ == "-Xint") {
            config_.mode = ExecutionMode::Interpreted;
        } else if (argument_ == "-Xcomp") {
            config_.mode = ExecutionMode::Compiled;
        } else if (argument_ == "-Xmixed") {
            config_.mode = ExecutionMode::Mixed;
        } else {
            return false;
        }
        return true;
    }

    void settleMode() {
        const auto isZero = [this](std::string_view flag) { return flags_.wasSet(flag) && flags_.real(flag) == 0; };
        if (isZero("CompileThresholdScaling")) config_.mode = ExecutionMode::Interpreted;
        if (config_.mode != ExecutionMode::Interpreted) return;
        for (const std::string& flag : profile_.list("flags.offWhenInterpreted")) launch_.choose(flag, false);
    }

    void readCompileCommand(std::string_view text) {
        std::optional<CompileCommand> command = CompileCommand::parse(text);
        if (!command) return noticeNoEffect();
        std::vector<CompileCommand>& commands = config_.compileCommands;
        commands.push_back(std::move(*command));
        if (std::ranges::count(commands, CompileCommand::Kind::Quiet, &CompileCommand::kind) > 0) return;
        config_.startupOutput += fmt::format(fmt::runtime(profile_.text("compilers.commandEcho")), commands.back().word,
                                             commands.back().classPattern, commands.back().methodPattern);
    }

    bool readPlain() {
        if (WhatIf::isOption(argument_)) {
            announceWhatIf(launch_, index_);
            return true;
        }
        if (argument_ == "-server") return true;
        if (argument_ == "-version") return config_.exitsAtStartup = true;
        if (argument_ == "-Xincgc" && flags_.exists("CMSIncrementalMode")) {
            give("UseConcMarkSweepGC", "true");
            return true;
        }
        if (argument_ == "-Xnoclassgc") {
            give("ClassUnloading", "false");
            return true;
        }
        const auto matches = [this](std::string_view pattern) {
            return pattern.ends_with('*') ? argument_.starts_with(pattern.substr(0, pattern.size() - 1))
                                          : argument_ == pattern;
        };
        if (std::ranges::none_of(profile_.list("flags.idleOptions"), matches)) return false;
        const std::string warning = profile_.text("flags.noVerifyWarning");
        if ((argument_ == "-noverify" || argument_ == "-Xverify:none") && !warning.empty()) launch_.warn(warning);
        // The JVM runs preview features regardless, but the compiler heeds this.
        if (argument_ != "--enable-preview") noticeNoEffect();
        return true;
    }

    Launch& launch_;
    VmConfig& config_;
    Flags& flags_;
    const Profile& profile_;
    bool unifiedLogging_;
    bool lenient_;
    std::size_t index_ = 0;
    std::string respelt_;
    std::string_view argument_;
};

}  // namespace

void readCommandLine(Launch& launch) {
    for (const auto& [flag, value] : launch.profile.value("flags.machine").items()) {
        launch.flags.set(flag, value, FlagOrigin::Ergonomic);
    }
    OptionReader(launch).readAll();
}

}  // namespace jvmlab::config
