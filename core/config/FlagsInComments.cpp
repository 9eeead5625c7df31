// Course programs carry their flags in a comment, such as "VM Args: -Xms20m -Xmx20m".
#include <algorithm>

#include "config/FlagLine.h"

namespace jvmlab::config {
namespace {

constexpr std::size_t longestFlagLine = 4096;

/// The source with all but its comments and line ends blanked out.
std::string commentsOf(std::string_view source) {
    std::string comments(source.size(), ' ');
    const auto endOf = [&](std::string_view closer, std::size_t from, bool escapes) {
        while (from < source.size() && !source.substr(from).starts_with(closer)) {
            from += escapes && source[from] == '\\' ? 2 : 1;
        }
        return std::min(from, source.size());
    };
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const bool isBlock = rest[1] == '*';
            const std::size_t end = endOf(isBlock ? "*/" : "\n", at + 2, false);
            comments.replace(at + 2, end - at - 2, source.substr(at + 2, end - at - 2));
            at = end + (isBlock ? 2 : 0);
        } else if (rest[0] == '"' || rest[0] == '\'') {
            const std::string_view quote = rest.substr(0, rest.starts_with(R"(""")") ? 3 : 1);
            at = endOf(quote, at + quote.size(), true) + quote.size();
        } else {
            if (rest[0] == '\n') comments[at] = '\n';
            ++at;
        }
    }
    return comments;
}

/// Prose has dashes too, so only what can be nothing but a JVM flag counts.
bool isSurelyAFlag(const std::string& flag) {
    return (flag.starts_with("-X") && flag.size() > 4) || flag.starts_with("-verbose:") || flag == "-ea" ||
           (flag.starts_with("-D") && flag.find('=') != std::string::npos);
}

}  // namespace

std::vector<std::vector<std::string>> findFlagsInComments(std::string_view source) {
    const std::string comments = commentsOf(source) + '\n';
    std::vector<std::vector<std::string>> offers;
    std::vector<std::string> current;
    const auto finishOffer = [&] {
        if (!current.empty() && std::ranges::count(offers, current) == 0) offers.push_back(current);
        current.clear();
    };
    for (std::size_t at = 0; at < comments.size();) {
        const std::size_t end = comments.find('\n', at);
        auto flags = FlagLine::read(std::string_view(comments).substr(at, std::min(end - at, longestFlagLine))).flags;
        std::erase_if(flags, [](const std::string& flag) { return !isSurelyAFlag(flag); });
        // A line that sets something again is an alternative, such as the same experiment for another JDK.
        const auto setsAgain = [&](const std::string& flag) { return findFlag(current, settingOf(flag)).has_value(); };
        if (flags.empty() || std::ranges::any_of(flags, setsAgain)) finishOffer();
        current.insert(current.end(), flags.begin(), flags.end());
        at = end + 1;
    }
    finishOffer();
    return offers;
}

}  // namespace jvmlab::config
