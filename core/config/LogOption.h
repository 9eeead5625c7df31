// An -Xlog option is selections:output:decorators:options, and a selection is tag+tag*=level.
#pragma once

#include <string_view>
#include <vector>

namespace jvmlab::config {

/// A separator within quotes, or the colon of a Windows drive, does not divide. The parts keep their quotes.
std::vector<std::string_view> splitLogOption(std::string_view text, char separator);

}  // namespace jvmlab::config
