#include <fmt/core.h>

#include <memory>

#include "Command.h"
#include "probe/LocalJvms.h"
#include "probe/Platform.h"

namespace jvmlab::app {

Option counterFolderOption(std::string& folder) {
    folder = probe::userCounterFolder().string();
    return {"--counters", &folder, "DIR", "The folder of counter files, if it is not the usual hsperfdata_USER"};
}

Command psCommand() {
    const auto folder = std::make_shared<std::string>();
    const auto list = [folder] {
        for (const probe::LocalJvm& jvm : probe::listJvms(*folder)) {
            fmt::print("{} {}\n", jvm.pid, jvm.fault.empty() ? jvm.mainClass : "-- " + jvm.fault);
        }
        return 0;
    };
    return {.name = "ps",
            .summary = "List your real JVMs on this machine: process ID and main class",
            .options = {counterFolderOption(*folder)},
            .run = list};
}

}  // namespace jvmlab::app
