// Starting another program, which only compiling needs. This is the one file of the folder that differs by platform.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jvmlab::experiment {

#ifdef _WIN32
inline constexpr char pathListSeparator = ';';
#else
inline constexpr char pathListSeparator = ':';
#endif

/// The parts of a list such as PATH or a class path.
std::vector<std::string> splitPathList(std::string_view list);

/// A JDK's tool on the PATH, or else under JAVA_HOME.
std::optional<std::filesystem::path> findJdkTool(std::string_view name);

/// Runs a program with no shell and no input, sends both its outputs to the file `log`, and returns its exit status.
/// Throws Error if it cannot start, or once `cancel` is set.
int runHostProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                   const std::filesystem::path& log, const std::atomic<bool>* cancel);

}  // namespace jvmlab::experiment
