// Course programs carry their flags in a comment, such as "VM Args: -Xms20m -Xmx20m".
#include <algorithm>

#include "base/JavaTokens.h"
#include "config/FlagLine.h"

namespace jvmlab::config {
namespace {

constexpr std::size_t longestFlagLine = 4096;

/// The text of the comments, each on the line where it stands.
std::string commentsOf(std::string_view source) {
    std::string comments;
    while (!source.empty()) {
        std::string_view token = takeJavaToken(source);
        if (token.starts_with("/*") && token.size() >= 4 && token.ends_with("*/")) token.remove_suffix(2);
        if (token.starts_with("//") || token.starts_with("/*")) (comments += ' ') += token.substr(2);
        if (token == "\n") comments += token;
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
