#include "probe/OutputDiff.h"

#include <algorithm>
#include <sstream>

namespace jvmlab::probe {
namespace {

/// After a difference, the two outputs are looked at this far for a line on which they agree again.
constexpr std::size_t lookAhead = 50;

struct OutputLine {
    std::size_t number = 0;
    std::string text;
    std::string steadyPart;
};

bool isLibraryFrame(std::string_view line) {
    const auto starts = [&](std::string_view prefix) { return line.starts_with(prefix); };
    return starts("\tat java.") || starts("\tat jdk.") || starts("\tat sun.") || starts("\tat jvmlab.");
}

std::string withoutAddresses(std::string line) {
    constexpr std::size_t shortestHash = 5;
    for (const std::string_view mark : {"@", "0x"}) {
        for (std::size_t at = line.find(mark); at != std::string::npos; at = line.find(mark, at)) {
            at += mark.size();
            const std::size_t digits = std::min(line.find_first_not_of("0123456789abcdef", at), line.size()) - at;
            if (digits >= shortestHash) line.erase(at, digits);
        }
    }
    return line;
}

std::vector<OutputLine> linesToCompare(std::string_view output) {
    std::vector<OutputLine> lines;
    std::istringstream stream{std::string(output)};
    std::size_t number = 0;
    for (std::string text; std::getline(stream, text);) {
        ++number;
        if (text.ends_with('\r')) text.pop_back();
        if (!isLibraryFrame(text)) lines.push_back({number, text, withoutAddresses(text)});
    }
    return lines;
}

}  // namespace

std::vector<Difference> differencesBetween(std::string_view real, std::string_view simulated) {
    const std::vector<OutputLine> left = linesToCompare(real);
    const std::vector<OutputLine> right = linesToCompare(simulated);
    const auto agree = [&](std::size_t i, std::size_t j) {
        return i < left.size() && j < right.size() && left[i].steadyPart == right[j].steadyPart;
    };
    // The fewest lines to pass over on each side before the two agree.
    const auto gapAt = [&](std::size_t i, std::size_t j) {
        for (std::size_t total = 0; total <= lookAhead; ++total) {
            for (std::size_t skipped = 0; skipped <= total; ++skipped) {
                if (agree(i + skipped, j + total - skipped)) return std::pair(skipped, total - skipped);
            }
        }
        return std::pair<std::size_t, std::size_t>(i < left.size() ? 1 : 0, j < right.size() ? 1 : 0);
    };
    std::vector<Difference> differences;
    for (std::size_t i = 0, j = 0; (i < left.size() || j < right.size()) && differences.size() < differenceLimit;) {
        const auto [onlyReal, onlySimulated] = gapAt(i, j);
        if (onlyReal == 0 && onlySimulated == 0) {
            ++i;
            ++j;
            continue;
        }
        const std::size_t pastEnd = left.empty() ? 1 : left.back().number + 1;
        Difference& difference = differences.emplace_back(Difference{i < left.size() ? left[i].number : pastEnd});
        if (onlyReal > 0) difference.real = left[i++].text;
        if (onlySimulated > 0) difference.simulated = right[j++].text;
    }
    return differences;
}

}  // namespace jvmlab::probe
