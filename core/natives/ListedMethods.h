// Courses print what reflection finds in Object and String. For those two it lists the JDK's measured methods, and not
// the library's own.
#pragma once

#include <string_view>
#include <vector>

#include "runtime/Vm.h"

namespace jvmlab::natives {

struct ListedMethod {
    std::string_view name;
    std::string_view descriptor;
    std::int32_t modifiers = 0;
};

/// In reflection's order. Empty for any other class.
std::vector<ListedMethod> listedMethodsOf(const runtime::Vm& vm, ClassId owner);

}  // namespace jvmlab::natives
