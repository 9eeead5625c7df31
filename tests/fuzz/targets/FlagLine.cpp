#include "config/FlagLine.h"
#include "Targets.h"
#include "config/Profile.h"

namespace jvmlab::fuzz {

void tryFlagLine(std::string_view bytes) {
    config::findFlagsInComments(bytes);
    const config::FlagLine line = config::FlagLine::read(bytes);
    const auto versions = config::Profile::versions();
    if (const auto problem = line.check(versions[bytes.size() % versions.size()])) throw Error(problem->message);
}

}  // namespace jvmlab::fuzz
