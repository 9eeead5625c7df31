// The lines of -XX:+PrintCompilation.
#pragma once

#include <string_view>

#include "runtime/Vm.h"

namespace jvmlab::runtime::jit {

/// Those of the JVM's start-up, which are measured. Later compilations are numbered after them.
void printStartupCompilations(Vm& vm);
/// With no `whyDiscarded` it tells of new code.
void printCompilation(Vm& vm, std::uint32_t number, VirtualTime time, std::string_view whyDiscarded);

}  // namespace jvmlab::runtime::jit
