#pragma once

#include <cstdint>
#include <string>

namespace jvmlab::classfile {

/// The low `length` bytes of `value`, in the JVM's byte order.
inline std::string bigEndian(std::uint64_t value, int length) {
    std::string bytes;
    while (length-- > 0) bytes += static_cast<char>(value >> 8 * length);
    return bytes;
}

}  // namespace jvmlab::classfile
