// Where two programs' outputs differ, leaving aside what differs between any two runs on HotSpot itself.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jvmlab::probe {

/// A line that one side printed, and what the other printed in its place, if anything.
struct Difference {
    /// From 1, in the real output. For a line that it lacks, the number of the next.
    std::size_t line = 0;
    std::optional<std::string> real;
    std::optional<std::string> simulated;

    friend bool operator==(const Difference&, const Difference&) = default;
};

inline constexpr std::size_t differenceLimit = 500;

/// Identity hashes, addresses and stack frames inside the class library do not count.
std::vector<Difference> differencesBetween(std::string_view real, std::string_view simulated);

}  // namespace jvmlab::probe
