#include "base/JavaTokens.h"

#include <algorithm>
#include <cctype>

namespace jvmlab {
namespace {

std::size_t lengthThrough(std::string_view text, std::size_t from, std::string_view closing, bool escapes) {
    std::size_t at = from;
    while (at < text.size() && !text.substr(at).starts_with(closing)) at += escapes && text[at] == '\\' ? 2 : 1;
    return std::min(text.size(), at + closing.size());
}

std::size_t tokenLength(std::string_view text) {
    if (text.starts_with("//")) return std::min(text.size(), text.find('\n'));
    if (text.starts_with("/*")) return lengthThrough(text, 2, "*/", false);
    for (const std::string_view quote : {R"(""")", R"(")", "'"}) {
        if (text.starts_with(quote)) return lengthThrough(text, quote.size(), quote, true);
    }
    return std::max<std::size_t>(1, std::ranges::find_if_not(text, isIdentifierByte) - text.begin());
}

}  // namespace

bool isIdentifierByte(char byte) {
    const auto value = static_cast<unsigned char>(byte);
    return std::isalnum(value) != 0 || byte == '_' || byte == '$' || value >= 0x80;
}

std::string_view takeJavaToken(std::string_view& text) {
    const std::string_view token = text.substr(0, tokenLength(text));
    text.remove_prefix(token.size());
    return token;
}

}  // namespace jvmlab
