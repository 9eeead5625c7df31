// -XX:+HeapDumpOnOutOfMemoryError.
#pragma once

#include <functional>
#include <string_view>

#include "runtime/Vm.h"

namespace jvmlab::experiment::tools {

/// Whether HotSpot dumps at this event, if it has not yet: running out of direct memory or of threads does not count.
bool asksForHeapDump(const runtime::Vm& vm, const telemetry::Event& event);

/// Writes the dump through `write(file, bytes)`, and returns what the JVM prints. `onHost` tells whether the file
/// will be the host's; if not, a dump of over 256 MB is refused.
std::string dumpOnOutOfMemory(const runtime::Vm& vm, const telemetry::Event& event, bool onHost,
                              const std::function<void(std::string_view, std::string_view)>& write);

}  // namespace jvmlab::experiment::tools
