// The text encoding of class files (JVMS 4.4.7): UTF-8 applied to each UTF-16 unit, with NUL written in two bytes.
#pragma once

#include <string>
#include <string_view>

namespace jvmlab::classfile {

/// Class files before version 48 may spell a character in more bytes than it needs.
bool isValidModifiedUtf8(std::string_view bytes, bool allowOverlong = false);

/// Also reads standard UTF-8. A broken sequence gives U+FFFD.
std::u16string decodeModifiedUtf8(std::string_view bytes);
std::string encodeModifiedUtf8(std::u16string_view text);

/// Standard UTF-8, for the host. A lone surrogate gives '?', as in Java's own encoder.
std::string encodeUtf8(std::u16string_view text);

}  // namespace jvmlab::classfile
