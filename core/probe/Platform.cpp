#include "probe/Platform.h"

#include <cstdlib>
#include <fstream>
#include <string>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <pwd.h>
#include <unistd.h>

#include <csignal>
#endif

namespace jvmlab::probe {
namespace {

constexpr std::string_view counterFolderPrefix = "hsperfdata_";

std::string environmentText(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

#ifdef _WIN32

std::filesystem::path userCounterFolder() {
    return std::filesystem::temp_directory_path() / (std::string(counterFolderPrefix) + environmentText("USERNAME"));
}

bool isOwnRunningJvm(int pid) {
    HANDLE process = OpenProcess(SYNCHRONIZE | PROCESS_QUERY_INFORMATION, FALSE, static_cast<DWORD>(pid));
    if (process == nullptr) return false;
    const bool runs = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return runs;
}

std::vector<JdkShelf> jdkShelves() {
    std::vector<JdkShelf> shelves{{std::filesystem::path(environmentText("USERPROFILE")) / ".jdks", "bin/java.exe"}};
    for (const char* vendor : {"Java", "Eclipse Adoptium", "Microsoft", "Zulu"}) {
        shelves.push_back({std::filesystem::path(environmentText("ProgramFiles")) / vendor, "bin/java.exe"});
    }
    return shelves;
}

#else

std::filesystem::path userCounterFolder() {
#ifdef __APPLE__
    const std::filesystem::path temporary = std::filesystem::temp_directory_path();
#else
    // On Linux HotSpot takes no notice of TMPDIR.
    const std::filesystem::path temporary = "/tmp";
#endif
    const passwd* user = getpwuid(geteuid());
    return temporary / (std::string(counterFolderPrefix) + (user == nullptr ? "" : user->pw_name));
}

bool isOwnRunningJvm(int pid) {
    if (pid <= 0 || kill(pid, 0) != 0) return false;
    if (!std::filesystem::exists("/proc/self/maps")) return true;
    std::ifstream maps("/proc/" + std::to_string(pid) + "/maps");
    for (std::string line; std::getline(maps, line);) {
        if (line.find(counterFolderPrefix) != std::string::npos) return true;
    }
    return false;
}

std::vector<JdkShelf> jdkShelves() {
    const std::filesystem::path home = environmentText("HOME");
    return {{"/usr/lib/jvm", "bin/java"},
            {"/Library/Java/JavaVirtualMachines", "Contents/Home/bin/java"},
            {home / ".sdkman/candidates/java", "bin/java"},
            {home / ".jdks", "bin/java"}};
}

#endif

}  // namespace jvmlab::probe
