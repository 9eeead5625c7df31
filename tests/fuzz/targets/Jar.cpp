#include "Targets.h"
#include "experiment/HostFiles.h"
#include "experiment/Program.h"

namespace jvmlab::fuzz {

void tryJar(std::string_view bytes) {
    const experiment::TemporaryFolder folder;
    experiment::writeHostFile(folder.path() / "input.jar", bytes);
    experiment::programFromJar(folder.path() / "input.jar");
}

}  // namespace jvmlab::fuzz
