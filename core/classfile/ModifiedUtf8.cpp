#include "classfile/ModifiedUtf8.h"

#include <bit>
#include <cstdint>
#include <optional>

namespace jvmlab::classfile {
namespace {

struct Utf8Sequence {
    char32_t value;
    std::size_t length;
};

std::optional<Utf8Sequence> firstSequence(std::string_view bytes) {
    const auto lead = static_cast<std::uint8_t>(bytes[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return Utf8Sequence{lead, 1};
    if (length == 1 || length > 4 || length > bytes.size()) return std::nullopt;
    char32_t value = lead & (0x7fU >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        if ((byte & 0xc0) != 0x80) return std::nullopt;
        value = value << 6 | (byte & 0x3f);
    }
    if (value > 0x10ffff) return std::nullopt;
    return Utf8Sequence{value, length};
}

std::size_t shortestLength(char32_t value) {
    if (value < 0x80) return 1;
    if (value < 0x800) return 2;
    return value < 0x10000 ? 3 : 4;
}

std::size_t modifiedLength(char32_t unit) {
    return unit == 0 ? 2 : shortestLength(unit);
}

void appendSequence(std::string& bytes, char32_t value, std::size_t length) {
    const unsigned leadBits = length == 1 ? 0 : 0xff00U >> length;
    bytes += static_cast<char>(leadBits | value >> 6 * (length - 1));
    while (--length > 0) bytes += static_cast<char>(0x80 | (value >> 6 * (length - 1) & 0x3f));
}

}  // namespace

bool isValidModifiedUtf8(std::string_view bytes, bool allowOverlong) {
    while (!bytes.empty()) {
        if (static_cast<signed char>(bytes[0]) > 0) {
            bytes.remove_prefix(1);
            continue;
        }
        const auto sequence = firstSequence(bytes);
        if (!sequence || sequence->length == 1 || sequence->length == 4) return false;
        if (!allowOverlong && sequence->length != modifiedLength(sequence->value)) return false;
        bytes.remove_prefix(sequence->length);
    }
    return true;
}

std::u16string decodeModifiedUtf8(std::string_view bytes) {
    std::u16string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto [value, length] = firstSequence(bytes).value_or(Utf8Sequence{0xfffd, 1});
        if (value < 0x10000) {
            text += static_cast<char16_t>(value);
        } else {
            text += static_cast<char16_t>(0xd800 + ((value - 0x10000) >> 10));
            text += static_cast<char16_t>(0xdc00 + (value & 0x3ff));
        }
        bytes.remove_prefix(length);
    }
    return text;
}

std::string encodeModifiedUtf8(std::u16string_view text) {
    std::string bytes;
    bytes.reserve(text.size());
    for (const char16_t unit : text) appendSequence(bytes, unit, modifiedLength(unit));
    return bytes;
}

std::string encodeUtf8(std::u16string_view text) {
    std::string bytes;
    bytes.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        char32_t value = text[i];
        if ((value & 0xfc00) == 0xd800 && i + 1 < text.size() && (text[i + 1] & 0xfc00) == 0xdc00) {
            value = 0x10000 + ((value & 0x3ff) << 10) + (text[++i] & 0x3ff);
        } else if ((value & 0xf800) == 0xd800) {
            value = '?';
        }
        appendSequence(bytes, value, shortestLength(value));
    }
    return bytes;
}

}  // namespace jvmlab::classfile
