#include "config/Launch.h"

#include <fmt/format.h>

#include "config/FlagLine.h"

namespace jvmlab::config {

void Launch::warn(std::string_view message) {
    if (!flags.isOn("PrintWarnings")) return;
    std::string& stream = profile.has("flags.warnsOnStandardOutput") ? config.startupOutput : config.startupErrors;
    stream += fmt::format("OpenJDK 64-Bit Server VM warning: {}\n", message);
}

void Launch::logWarning(std::string_view tags, std::string_view message) {
    if (!profile.has("flags.unifiedLogging")) return warn(message);
    config.startupOutput += fmt::format("[0.001s][warning][{}] {}\n", tags, message);
}

void Launch::notice(std::size_t argument, std::string message) {
    config.notices.push_back({argument, std::move(message)});
}

void Launch::refuse(const std::string& complaint, std::optional<std::size_t> argument, std::string reason) const {
    if (reason.empty()) reason = complaint.substr(0, complaint.find_last_not_of(" \n") + 1);
    throw LaunchError(reason, config.startupOutput,
                      config.startupErrors + complaint +
                          "Error: Could not create the Java Virtual Machine.\n"
                          "Error: A fatal exception has occurred. Program will exit.\n",
                      argument);
}

void Launch::fail(const std::string& reason, std::string_view culprit) const {
    throw LaunchError(reason,
                      fmt::format("{}Error occurred during initialization of VM\n{}\n", config.startupOutput, reason),
                      config.startupErrors, argumentFor(culprit));
}

void Launch::refuseUnmodelled(const std::string& reason, std::string_view culprit) const {
    throw LaunchError(reason, "", fmt::format("jvmlab: {}\n", reason), argumentFor(culprit));
}

std::optional<std::size_t> Launch::argumentFor(std::string_view flag) const {
    for (std::size_t index = config.arguments.size(); index-- > 0;) {
        if (settingOf(config.arguments[index]) == flag) return index;
    }
    return std::nullopt;
}

void Launch::choose(std::string_view flag, Bytes value) {
    if (flags.size(flag) != value) flags.set(flag, std::to_string(value.count()), FlagOrigin::Ergonomic);
}

void Launch::choose(std::string_view flag, bool value) {
    if (flags.isOn(flag) != value) flags.set(flag, value ? "true" : "false", FlagOrigin::Ergonomic);
}

}  // namespace jvmlab::config
