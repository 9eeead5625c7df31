#include "telemetry/Collection.h"

namespace jvmlab::telemetry {

std::string_view nameOf(Cause cause) {
    switch (cause) {
        case Cause::AllocationFailure: return "Allocation Failure";
        case Cause::SystemGc: return "System.gc()";
        case Cause::Ergonomics: return "Ergonomics";
        case Cause::MetadataThreshold: return "Metadata GC Threshold";
        case Cause::LastDitch: return "Last ditch collection";
        case Cause::PermanentGenerationFull: return "Permanent Generation Full";
        case Cause::HeapInspection: return "Heap Inspection Initiated GC";
        case Cause::HeapDump: return "Heap Dump Initiated GC";
        case Cause::ScavengeALot: return "ScavengeAlot";
        case Cause::G1EvacuationPause: return "G1 Evacuation Pause";
        case Cause::G1HumongousAllocation: return "G1 Humongous Allocation";
        case Cause::G1PreventiveCollection: return "G1 Preventive Collection";
        case Cause::G1CompactionPause: return "G1 Compaction Pause";
    }
    return {};
}

std::string_view nameOf(CollectionKind kind) {
    switch (kind) {
        case CollectionKind::Young: return "Young";
        case CollectionKind::Full: return "Full";
        case CollectionKind::ConcurrentStart: return "Concurrent Start";
        case CollectionKind::Remark: return "Remark";
        case CollectionKind::Cleanup: return "Cleanup";
        case CollectionKind::Mixed: return "Mixed";
    }
    return {};
}

}  // namespace jvmlab::telemetry
