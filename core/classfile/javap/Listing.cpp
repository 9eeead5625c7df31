#include "classfile/javap/Listing.h"

#include <algorithm>

#include "classfile/ModifiedUtf8.h"

namespace jvmlab::classfile {

void Listing::line(int indent, std::string_view text) {
    constexpr std::size_t maxListingBytes = std::size_t{64} << 20;
    if (text_.size() > maxListingBytes) throw Error("The listing of this class is longer than 64 MB.");
    while (true) {
        const std::size_t end = text.find('\n');
        const std::string_view first = text.substr(0, end);
        const std::string_view trimmed = first.substr(0, first.find_last_not_of(' ') + 1);
        text_.append(trimmed.empty() ? 0 : indent, ' ').append(trimmed) += '\n';
        if (end == std::string_view::npos) return;
        text.remove_prefix(end + 1);
    }
}

std::string Listing::text() const {
    return encodeUtf8(decodeModifiedUtf8(text_));
}

std::string Listing::meaningOf(std::size_t index) const {
    if (constants.tag(index) == Tag::Unused) return '#' + std::to_string(index);
    ConstantText constant = constantText(file, index, options.currentStyle);
    return constants.tag(index) < Tag::Class ? std::move(constant.operands) : std::move(constant.meaning);
}

std::string withComment(std::string text, std::string_view comment) {
    constexpr std::size_t commentColumn = 40;
    text.resize(std::max(text.size() + 1, commentColumn), ' ');
    return text.append("// ").append(comment);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

}  // namespace jvmlab::classfile
