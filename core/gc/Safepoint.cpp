#include "gc/Safepoint.h"

namespace jvmlab::gc {

telemetry::MappedHeap Safepoint::snapshot() const {
    return {{usageWithTlabs(collector, shared.tlabPolicy, tlabs), host.methodAreaUsage(), collector.regionCounts()},
            collector.map()};
}

telemetry::HeapUsage usageWithTlabs(const Collector& collector, const TlabPolicy& policy, std::span<const Tlab> tlabs) {
    telemetry::HeapUsage usage = collector.usage();
    usage.edenObjects = std::max(usage.edenObjects - policy.unused(tlabs), 0_B);
    return usage;
}

}  // namespace jvmlab::gc
