// What the probe must ask the operating system. This is the one file of the folder that differs by platform.
#pragma once

#include <filesystem>
#include <vector>

namespace jvmlab::probe {

/// Where HotSpot puts this user's counter files.
std::filesystem::path userCounterFolder();

/// Whether the process runs and is this user's. Where the system can tell, it must also have a counter file mapped: a
/// killed JVM leaves its file behind, and its process ID may since have gone to another program.
bool isOwnRunningJvm(int pid);

/// The folders in which packages and installers put JDKs, each with the path from a JDK's folder to its `java`.
struct JdkShelf {
    std::filesystem::path folder;
    std::filesystem::path launcher;
};
std::vector<JdkShelf> jdkShelves();

}  // namespace jvmlab::probe
