// The texts in which HotSpot lists its flags.
#pragma once

#include <string>
#include <vector>

#include "config/Flags.h"
#include "config/Profile.h"

namespace jvmlab::config {

/// Each flag that was given or chosen by ergonomics, such as "-XX:+UseG1GC", sorted by name.
std::vector<std::string> changedFlags(const Flags& flags);

/// What -XX:+PrintFlagsFinal prints, or -XX:+PrintFlagsInitial if nothing has been set.
std::string listAllFlags(const Flags& flags, const Profile& profile);

}  // namespace jvmlab::config
