// Just enough of Java's grammar to tell code from comments and literals, before javac has seen a source.
#pragma once

#include <string_view>

namespace jvmlab {

/// Any byte outside ASCII counts, so that a name in any script is one word.
bool isIdentifierByte(char byte);

/// Cuts the first comment, literal, word or other character off `text`, which must not be empty.
std::string_view takeJavaToken(std::string_view& text);

}  // namespace jvmlab
