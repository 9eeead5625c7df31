// The parts of one -XX option, before any table is consulted.
#pragma once

#include <optional>
#include <string_view>

namespace jvmlab::config {

struct XxOption {
    static std::optional<XxOption> of(std::string_view argument) {
        if (!argument.starts_with("-XX:")) return std::nullopt;
        XxOption option{.body = argument.substr(4)};
        if (option.body.starts_with('+') || option.body.starts_with('-')) {
            option.turnsOn = option.body.front() == '+';
            option.body.remove_prefix(1);
        }
        option.name = option.body.substr(0, option.body.find('='));
        if (option.name.size() < option.body.size()) option.value = option.body.substr(option.name.size() + 1);
        return option;
    }

    std::string_view body;  ///< After the sign. HotSpot's messages quote this.
    std::string_view name;
    std::optional<bool> turnsOn;
    std::optional<std::string_view> value;
};

}  // namespace jvmlab::config
