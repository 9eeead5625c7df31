#include "base/Resources.h"

#include <algorithm>

// Defined by the file that cmake/Embed.cmake writes.
namespace jvmlab::embedded {
extern const char* const data;
extern const unsigned count;
extern const char* const paths[];
extern const unsigned offsets[];
}  // namespace jvmlab::embedded

namespace jvmlab::resources {
namespace {

unsigned firstNotBefore(std::string_view path) {
    return std::lower_bound(embedded::paths, embedded::paths + embedded::count, path) - embedded::paths;
}

}  // namespace

std::optional<std::string_view> find(std::string_view path) {
    const unsigned index = firstNotBefore(path);
    if (index == embedded::count || embedded::paths[index] != path) return std::nullopt;
    return std::string_view(embedded::data + embedded::offsets[index], embedded::data + embedded::offsets[index + 1]);
}

std::vector<std::string_view> list(std::string_view prefix) {
    std::vector<std::string_view> found;
    for (unsigned index = firstNotBefore(prefix); index < embedded::count; ++index) {
        const std::string_view path = embedded::paths[index];
        if (!path.starts_with(prefix)) break;
        found.push_back(path);
    }
    return found;
}

}  // namespace jvmlab::resources
