// Reads the pauses out of the plainest GC log of any JDK: -verbose:gc up to JDK 8, and -Xlog:gc after.
//
//     0.081: [GC (Allocation Failure)  4096K->672K(15872K), 0.0011 secs]
//     [0.081s][info][gc] GC(0) Pause Young (Allocation Failure) 4M->1M(15M) 1.102ms
#pragma once

#include <string_view>
#include <vector>

#include "telemetry/Collection.h"
#include "telemetry/Sample.h"

namespace jvmlab::probe {

/// One pause, with no more than such a log tells.
struct LoggedPause {
    telemetry::CollectionKind kind = telemetry::CollectionKind::Young;
    telemetry::Cause cause = telemetry::Cause::AllocationFailure;
    Bytes before;
    Bytes after;
    Bytes capacity;
};

/// Lines of any other kind are passed over.
std::vector<LoggedPause> readGcLog(std::string_view log);

/// The cause that a log's line or a counter names.
telemetry::Cause causeNamed(std::string_view text);

/// The event of a collection that `sample` was taken after.
telemetry::Event eventFor(telemetry::Collection collection, const telemetry::Sample& sample);

}  // namespace jvmlab::probe
