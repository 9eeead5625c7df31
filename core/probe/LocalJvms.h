// The JVMs that this user runs on this machine, as jps finds them: by their counter files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "probe/Counters.h"

namespace jvmlab::probe {

/// A program chooses its own arguments, so control characters in these are replaced.
struct LocalJvm {
    int pid = 0;
    int jdk = 0;
    /// Or the jar's path.
    std::string mainClass;
    std::string arguments;
    std::string flags;
    /// Why its counters cannot be read; then only `pid` is known.
    std::string fault;
};

LocalJvm describeJvm(int pid, const Counters& counters);

/// In order of process ID. Files that dead JVMs left behind are passed over.
std::vector<LocalJvm> listJvms(const std::filesystem::path& counterFolder);

}  // namespace jvmlab::probe
