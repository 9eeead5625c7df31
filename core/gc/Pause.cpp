#include "gc/Pause.h"

#include "gc/CostModel.h"
#include "telemetry/gclog/GcLog.h"

namespace jvmlab::gc {

Pause::Pause(Safepoint& safepoint, const Plan& plan)
    : Mover(safepoint.host.store(), safepoint.shared, entry_.collection),
      safepoint_(safepoint),
      hasCommonLog_(plan.hasCommonLog) {
    SharedState& shared = safepoint.shared;
    entry_.details.wait = safepoint.host.stopThreads();
    safepoint.host.collectionStarted();
    entry_.before = safepoint.snapshot();
    entry_.cycle = plan.cycle;
    if (shared.watcher != nullptr) shared.watcher->began({.kind = plan.kind, .start = safepoint.host.now()});
    if (!isMarkingPause(plan.kind) || plan.retiresTlabs)
        entry_.details.tlabs = shared.tlabPolicy.retireAll(safepoint.tlabs, entry_.before.heap.pools.front().usage);

    telemetry::Collection& collection = record();
    collection.id = plan.cycle && (isMarkingPause(plan.kind) || plan.sharesCycleId) ? plan.cycle->id : shared.nextId++;
    collection.kind = plan.kind;
    noteKind();
    collection.generation = plan.generation;
    collection.cause = plan.cause;
    collection.reason = plan.reason;
    collection.request = plan.request;
    collection.start = safepoint.host.now();
    collection.before = entry_.before;
    collection.tenuring = safepoint.collector.tenuring();
    collection.clearedAllSoftReferences = plan.clearsSoftReferences || plan.reason == telemetry::Reason::LastResort ||
                                          plan.cause == telemetry::Cause::LastDitch;
    entry_.details.dumpBefore = dumpIf("HeapDumpBeforeFullGC");
    entry_.details.histogramBefore = histogramIf("PrintClassHistogramBeforeFullGC");
}

std::optional<telemetry::HeapDumpNote> Pause::dumpIf(std::string_view flag) {
    if (record().kind != telemetry::CollectionKind::Full || !safepoint_.log.takeDump(flag)) return std::nullopt;
    // At the 100 MB a second that "Heap dump file created" gives too.
    constexpr VirtualTime perByte{10};
    return telemetry::HeapDumpNote{safepoint_.host.dumpHeap(), perByte * safepoint_.objectBytes().count()};
}

std::optional<telemetry::HeapDumpNote> Pause::histogramIf(std::string_view flag) {
    if (record().kind != telemetry::CollectionKind::Full || !safepoint_.log.isOn(flag)) return std::nullopt;
    // JDK 8 takes about 0.6 ms for the 300 KB of an empty program.
    constexpr VirtualTime perByte{2};
    return telemetry::HeapDumpNote{safepoint_.host.classHistogram(), perByte * safepoint_.objectBytes().count()};
}

void Pause::stop() {
    telemetry::Collection& collection = record();
    const bool edenKept = isMarkingPause(collection.kind) ||
                          safepoint_.collector.usage().pools.front().usage == entry_.before.heap.pools.front().usage;
    if (!edenKept || collection.kind == telemetry::CollectionKind::Full) safepoint_.shared.tlabPolicy.edenCollected();
    collection.pause = cost::ofPause(collection, safepoint_.shared.workers);
    const bool isFirst = safepoint_.shared.paused == VirtualTime{} && !isMarkingPause(collection.kind);
    if (isFirst && collection.before.regions == telemetry::RegionCounts()) collection.pause += cost::firstCollection;
    telemetry::PauseDetails& details = entry_.details;
    details.dumpAfter = dumpIf("HeapDumpAfterFullGC");
    details.histogramAfter = histogramIf("PrintClassHistogramAfterFullGC");
    for (const auto* dump :
         {&details.dumpBefore, &details.dumpAfter, &details.histogramBefore, &details.histogramAfter}) {
        if (*dump) collection.pause += (*dump)->time;
    }
    safepoint_.host.chargePause(collection.pause);
    safepoint_.shared.paused += collection.pause;
    safepoint_.shared.lastPause = collection.kind;
    entry_.unresized = safepoint_.snapshot();
}

void Pause::finish() {
    SharedState& shared = safepoint_.shared;
    entry_.after = safepoint_.snapshot();
    std::vector<telemetry::TlabResize> resizes = shared.tlabPolicy.resizeAll(safepoint_.collector.tlabCapacity());
    if (!entry_.details.tlabs.empty()) entry_.details.resizes = std::move(resizes);
    shared.softReferences.clock = std::chrono::duration_cast<std::chrono::milliseconds>(entry_.end()).count();
    shared.softReferences.free = entry_.after.heap.reserved - entry_.after.heap.used();

    telemetry::Collection collection = record();
    collection.after = entry_.after;
    entry_.collection.after = entry_.after;
    if (hasCommonLog_) {
        safepoint_.entries.push_back(entry_);
    } else {
        writeLogTexts(safepoint_.host, safepoint_.log.details(entry_, safepoint_.threadCount()));
    }
    // The log keeps the tenuring as HotSpot prints it, which under G1 is from the start of the pause.
    collection.tenuring = safepoint_.collector.tenuring();
    if (shared.watcher != nullptr) shared.watcher->ended(collection);
    safepoint_.host.collectionEnded(collection);
}

}  // namespace jvmlab::gc
