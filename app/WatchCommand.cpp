#include <fmt/core.h>

#include <memory>
#include <thread>

#include "Command.h"
#include "Terminal.h"
#include "probe/Watcher.h"
#include "telemetry/Csv.h"

namespace jvmlab::app {
namespace {

struct WatchOptions {
    int pid = 0;
    int seconds = 0;
    std::string csv;
    std::string folder;
    bool attach = false;
};

void remark(const std::string& sentence) {
    if (!sentence.empty()) print(experiment::Stream::Notice, sentence + '\n');
}

void introduce(const probe::Watcher& watcher, bool attached) {
    const probe::LocalJvm& jvm = watcher.jvm();
    remark(fmt::format("Watching a real JVM: {} on JDK {}, process {}.", jvm.mainClass, jvm.jdk, jvm.pid));
    if (!attached) remark("Its counters hold no string table and no direct memory; --attach asks jcmd for them.");
    if (!watcher.usedIsLive()) {
        remark(
            "This JDK does not update used sizes between collections. The first row has those of the last "
            "collection, and after that they are empty until the next.");
    }
}

int watch(const WatchOptions& options) {
    if (options.seconds < 0) throw Error("--seconds cannot be negative.");
    probe::Watcher watcher(options.folder, options.pid);
    watcher.setAttached(options.attach);
    std::optional<OutputFile> file;
    if (!options.csv.empty()) file.emplace(options.csv);
    // Each row is flushed, because the usual way to stop is Ctrl+C.
    const auto write = [&](const std::string& row) {
        if (file) {
            file->write(row);
            file->flush();
        } else {
            print(experiment::Stream::Output, row);
            static_cast<void>(std::fflush(stdout));
        }
    };
    introduce(watcher, options.attach);
    write(telemetry::csvHeader());

    using Clock = std::chrono::steady_clock;
    const auto end =
        options.seconds == 0 ? Clock::time_point::max() : Clock::now() + std::chrono::seconds(options.seconds);
    std::string remarked;
    while (Clock::now() < end && !watcher.hasExited()) {
        const auto next = Clock::now() + probe::Watcher::pollInterval;
        if (const auto sample = watcher.poll()) write(telemetry::csvRow(*sample));
        if (remarked != watcher.attachRemarks()) remark(remarked = watcher.attachRemarks());
        std::this_thread::sleep_until(next);
    }
    if (watcher.hasExited()) remark("The JVM has exited.");
    return 0;
}

}  // namespace

Command watchCommand() {
    const auto options = std::make_shared<WatchOptions>();
    return {.name = "watch",
            .summary = "Sample a real JVM's memory, as CSV with the columns of `run --csv`",
            .examples = "Example:\n  jvmlab watch 4242 --seconds 10 --csv real.csv",
            .options = {{"PID", &options->pid, "", "A process ID from `jvmlab ps`", true},
                        {"--seconds", &options->seconds, "N", "Stop after this long, and not only when the JVM exits"},
                        {"--csv", &options->csv, "FILE", "Write to this file, and not to standard output"},
                        {"--attach", &options->attach, "",
                         "Ask jcmd for the string table and direct memory too. This allocates in the JVM"},
                        counterFolderOption(options->folder)},
            .run = [options] { return watch(*options); }};
}

}  // namespace jvmlab::app
