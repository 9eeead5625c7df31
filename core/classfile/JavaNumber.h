#pragma once

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace jvmlab::classfile {

/// As Double.toString: the fewest digits that tell the value, with an exponent outside 0.001 to 10,000,000.
template <typename Real>
std::string javaNumber(Real value) {
    if (std::isnan(value)) return "NaN";
    if (std::isinf(value)) return value < 0 ? "-Infinity" : "Infinity";
    const bool isPlain = value == 0 || (std::abs(value) >= Real(1e-3) && std::abs(value) < Real(1e7));
    std::array<char, 40> buffer{};
    std::to_chars(buffer.data(), &buffer.back(), value,
                  isPlain ? std::chars_format::fixed : std::chars_format::scientific);
    std::string text = buffer.data();
    if (text.find('.') == std::string::npos) text = isPlain ? text + ".0" : fmt::format("{:.1e}", value);
    const std::size_t exponent = text.find('e');
    return isPlain ? text : text.substr(0, exponent) + 'E' + std::to_string(std::stoi(text.substr(exponent + 1)));
}

}  // namespace jvmlab::classfile
