// The files that are built into the program: profiles, the class library and the lessons. They are named by paths
// such as "profiles/heap.json", and stay valid for as long as the process runs.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace jvmlab::resources {

std::optional<std::string_view> find(std::string_view path);

/// Every path that starts with `prefix`, sorted.
std::vector<std::string_view> list(std::string_view prefix);

}  // namespace jvmlab::resources
