// Every -XX flag that one JDK knows, as that JDK lists them itself, and how a value for one is read.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "config/Profile.h"

namespace jvmlab::config {

struct FlagSpec {
    std::string_view name;
    std::string_view type;  ///< HotSpot's, such as "bool" or "uintx"; "ignored" if the flag has been removed.
    std::string_view initial;
    std::string_view kind;   ///< Such as "product" or "C2 diagnostic".
    std::string_view least;  ///< Empty if it has no range.
    std::string_view greatest;
    std::string_view warning;  ///< Printed when it is given. "{}" stands for the argument.

    bool isSwitch() const { return type == "bool"; }
    bool isReal() const { return type == "double"; }
    bool isText() const { return type.starts_with("ccstr"); }
    bool isIgnored() const { return type == "ignored"; }
    /// The switch that must be given before it, or empty.
    std::string_view unlockedBy() const;

    /// The value as HotSpot prints it, or nothing if `text` is not of this type. Not for a switch.
    std::optional<std::string> parse(std::string_view text) const;
    bool inRange(const std::string& value) const;
};

class FlagTable {
public:
    explicit FlagTable(const Profile& profile);

    /// Null if this JDK does not know the name.
    const FlagSpec* find(std::string_view name) const;
    bool anyJdkHas(std::string_view name) const;
    /// Sorted by name.
    std::span<const FlagSpec> all() const { return specs_; }

private:
    std::vector<FlagSpec> specs_;
    std::vector<std::string_view> allNames_;
};

/// Decimal or 0x digits and an optional k, m, g or t, as in "-Xmx64m".
std::optional<std::uint64_t> parseSize(std::string_view text);

std::string lowerCase(std::string_view text);

/// From 0 to 1: the share of neighbouring letters that two names have in common.
double nameSimilarity(std::string_view known, std::string_view given);

}  // namespace jvmlab::config
