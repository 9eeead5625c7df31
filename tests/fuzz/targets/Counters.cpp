#include "Targets.h"
#include "probe/LocalJvms.h"
#include "probe/Reading.h"

namespace jvmlab::fuzz {

void tryCounters(std::string_view bytes) {
    const probe::Counters counters = probe::Counters::parse(bytes);
    probe::describeJvm(1, counters);
    const probe::Reading reading(counters);
}

}  // namespace jvmlab::fuzz
