// All that is decided before a JVM starts: a JDK's profile and a command line go in, and flags, collector, heap
// geometry and object layout come out. A command line that HotSpot refuses is refused in that JDK's words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/Bytes.h"
#include "base/Error.h"
#include "config/CodeLayout.h"
#include "config/CompileCommand.h"
#include "config/Flags.h"
#include "config/HeapGeometry.h"
#include "config/ObjectLayout.h"
#include "config/Profile.h"

namespace jvmlab::config {

/// The JVM does not start: it prints these and exits with status 1. `what()` is the reason alone, for the window.
class LaunchError : public Error {
public:
    LaunchError(const std::string& reason, std::string out, std::string err, std::optional<std::size_t> flag = {})
        : Error(reason), standardOutput(std::move(out)), standardError(std::move(err)), flagIndex(flag) {}

    std::string standardOutput;
    std::string standardError;
    std::optional<std::size_t> flagIndex;  ///< Which of the given flags is at fault, if one alone is.
};

/// A flag that HotSpot accepts and that changes nothing in the simulation.
struct FlagNotice {
    std::size_t flagIndex = 0;
    std::string message;  ///< A sentence that names the flag.
};

/// The last of -Xmixed, -Xint and -Xcomp.
enum class ExecutionMode : std::uint8_t { Mixed, Interpreted, Compiled };

struct VmConfig {
    /// Throws LaunchError, or Error for a JDK that has no profile.
    static VmConfig resolve(int jdk, std::span<const std::string> arguments, Bytes memoryLimit = {});

    Profile profile;  ///< Under `collector`.
    Flags flags;
    std::string collector{};  ///< Its name, for display and for tables. What it does is in the profile.
    HeapGeometry geometry{};
    ObjectLayout layout{};
    CodeLayout code{};
    ExecutionMode mode = ExecutionMode::Mixed;
    std::vector<CompileCommand> compileCommands{};

    int processors = 2;       ///< Or ActiveProcessorCount.
    Bytes machineMemory{};    ///< MaxRAM, or 16 GB.
    Bytes memoryLimit{};      ///< Of the container, or zero.
    Bytes visibleMemory{};    ///< What the JVM takes the machine to have: that limit, if it sees it and it is less.
    Bytes threadStackSize{};  ///< Of a thread that asks for no size, in whole pages.
    Bytes mainStackSize{};    ///< The launcher starts the main thread, and heeds only -Xss.
    Bytes minStackSize{};     ///< What a thread that asks for less gets.
    /// The addresses that the class space holds, where they are more than CompressedClassSpaceSize lets it use.
    Bytes classSpaceReserved;
    /// MaxDirectMemorySize. Without it the limit is Runtime.maxMemory().
    std::optional<Bytes> maxDirectMemory{};

    /// As they were given.
    std::vector<std::string> arguments{};
    /// From -Dname=value, in order.
    std::vector<std::pair<std::string, std::string>> properties{};
    /// On a JDK with unified logging, what follows "-Xlog:" in each such option, in order. -verbose:gc,
    /// -verbose:class, -Xloggc, PrintGC and PrintGCDetails appear as the options that they stand for.
    std::vector<std::string> logOptions{};
    /// From -Xloggc:FILE, or empty.
    std::string gcLogFile{};
    /// The -ea and -da options in order, each with what follows its colon.
    std::vector<std::pair<bool, std::string>> assertionRules{};

    /// What HotSpot prints before main: warnings, and the output of PrintCommandLineFlags and PrintFlagsFinal.
    std::string startupOutput{};
    std::string startupErrors{};
    /// After -version or -XX:+PrintFlagsInitial the JVM prints the above and exits with status 0.
    bool exitsAtStartup = false;
    /// jvmlab's own remarks, which HotSpot does not print.
    std::vector<FlagNotice> notices{};

    /// Those of a trait's messages whose conditions hold, as tags and text. See gclog.startLines.
    std::vector<std::pair<std::string, std::string>> messages(std::string_view trait) const;

    /// As in java.vm.info, such as "mixed mode".
    std::string_view modeText() const;

    /// What the last -D of that name gives, or null.
    const std::string* property(std::string_view name) const;
    /// For a user's class, named with dots.
    bool assertionsEnabled(std::string_view className) const;
};

}  // namespace jvmlab::config
