// "Check against a real JVM": runs one experiment twice, on an installed `java` and in the simulation of that JDK.
//
// The real run is outside the sandbox and can do whatever the user can, so the caller must have their consent. It gets
// the reference machine's flags and a new, empty working folder with the experiment's input files.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "experiment/Snapshot.h"
#include "probe/GcLogReader.h"
#include "probe/InstalledJava.h"
#include "probe/OutputDiff.h"

namespace jvmlab::probe {

struct CheckLimits {
    /// For each of the two runs.
    std::chrono::milliseconds time = std::chrono::seconds(60);
    /// Of the output, and of the GC log.
    std::size_t bytes = std::size_t{8} << 20;
    /// A program whose simulation needs more than these is not run for real, where it would cost as much.
    Bytes residentMemory = 2_GB;
    std::int64_t threads = 2000;
};

struct CheckedRun {
    /// Standard output and standard error, as they came.
    std::string output;
    /// None if it was stopped at a limit.
    std::optional<int> status;
    std::vector<LoggedPause> pauses;
};

struct CheckResult {
    /// The profile nearest below the real JDK's version, whichever the experiment itself has.
    int simulatedJdk = 0;
    std::vector<std::string> realFlags;
    CheckedRun real;
    CheckedRun simulated;
    /// If a run was stopped, the other's output counts only as far as that one got.
    std::vector<Difference> differences;
    /// The heap before and after each pause and nothing else, so that on the axis of events the two line up.
    std::shared_ptr<const experiment::Snapshot> realCurve;
    std::shared_ptr<const experiment::Snapshot> simulatedCurve;
};

/// Flags that write logs or dumps, open a port, load an agent or run a command are left out of both runs.
/// Throws config::LaunchError, or Error, also once `cancel` is set.
CheckResult checkAgainstRealJvm(experiment::Setup setup, const InstalledJava& java, const std::atomic<bool>& cancel,
                                CheckLimits limits = {});

}  // namespace jvmlab::probe
