#pragma once

#include <cstdint>
#include <string_view>

#include "classfile/ClassError.h"

namespace jvmlab::classfile {

/// Reads big-endian numbers in order, and never past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    std::size_t position() const { return position_; }
    std::size_t remaining() const { return bytes_.size() - position_; }
    /// What has been read since the position `start`.
    std::string_view since(std::size_t start) const { return bytes_.substr(start, position_ - start); }

    std::string_view take(std::size_t length) {
        if (length > remaining()) throw ClassError(ClassError::Kind::Format, "Truncated class file");
        position_ += length;
        return {bytes_.data() + position_ - length, length};
    }

    std::uint8_t u1() { return static_cast<std::uint8_t>(take(1)[0]); }
    std::uint16_t u2() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u4() { return number(4); }

private:
    std::uint32_t number(std::size_t length) {
        std::uint32_t value = 0;
        for (const char byte : take(length)) value = value << 8 | static_cast<std::uint8_t>(byte);
        return value;
    }

    std::string_view bytes_;
    std::size_t position_ = 0;
};

}  // namespace jvmlab::classfile
