// The values of HotSpot's -XX flags for one run, by HotSpot's own names. Aliases such as -Xmx have been resolved and
// ergonomics have run, so a reader sees what -XX:+PrintFlagsFinal would print.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "base/Bytes.h"

namespace jvmlab::config {

class FlagTable;

enum class FlagOrigin : std::uint8_t { Default, CommandLine, Ergonomic };

class Flags {
public:
    explicit Flags(std::shared_ptr<const FlagTable> table) : table_(std::move(table)) {}

    // Each is a search by name, so read a flag once and keep it. A flag that only other JDKs have reads as off, zero
    // or empty. A name that no JDK has throws std::logic_error.
    bool isOn(std::string_view name) const;
    /// An unsigned value past the signed range, which stands for "no limit", reads as the largest signed one.
    std::int64_t number(std::string_view name) const;
    Bytes size(std::string_view name) const { return Bytes(number(name)); }
    double real(std::string_view name) const;
    /// The value of a flag of any type, as HotSpot prints it.
    std::string text(std::string_view name) const;

    /// Whether this JDK has the flag.
    bool exists(std::string_view name) const;
    /// Whether the user gave it, even if ergonomics then adjusted it.
    bool wasSet(std::string_view name) const;
    FlagOrigin origin(std::string_view name) const;

    /// Does nothing if this JDK has no such flag.
    void set(std::string_view name, std::string value, FlagOrigin origin);

    const FlagTable& table() const { return *table_; }

private:
    struct Setting {
        std::string value;
        FlagOrigin origin = FlagOrigin::Default;
        bool given = false;
    };

    std::shared_ptr<const FlagTable> table_;
    std::map<std::string, Setting, std::less<>> settings_;
};

}  // namespace jvmlab::config
