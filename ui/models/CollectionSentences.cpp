// What Sentences says of pauses, concurrent phases and stalls.
#include <QStringList>
#include <algorithm>

#include "ui/models/PhaseTitles.h"
#include "ui/models/Sentences.h"
#include "ui/theme/Format.h"

namespace jvmlab::ui {

QString Sentences::nameOf(telemetry::CollectionKind kind) {
    using enum telemetry::CollectionKind;
    switch (kind) {
        case Young: return tr("Young GC");
        case Full: return tr("Full GC");
        case ConcurrentStart: return tr("Concurrent start");
        case Remark: return tr("Remark");
        case Cleanup: return tr("Cleanup");
        case Mixed: return tr("Mixed GC");
        case Degenerated: return tr("Degenerated GC");
        case InitialMark: return tr("Initial mark");
        case MarkStart: return tr("Mark start");
        case MarkEnd: return tr("Mark end");
        case RelocateStart: return tr("Relocate start");
        case InitMark: return tr("Init mark");
        case FinalMark: return tr("Final mark");
        case InitUpdateRefs: return tr("Init update refs");
        case FinalUpdateRefs: return tr("Final update refs");
        case FinalRoots: return tr("Final roots");
        case ConcurrentMark: return tr("Concurrent mark");
        case ConcurrentSweep: return tr("Concurrent sweep");
        case ConcurrentRelocate: return tr("Concurrent relocation");
        case ConcurrentUpdate: return tr("Concurrent update");
        case ConcurrentOther: return tr("Concurrent phase");
        case Stall: break;
    }
    return tr("Allocation stall");
}

QString Sentences::nameOf(const telemetry::Collection& record) {
    if (record.logged && !record.logged->hasKind) return tr("Pause of a cycle");
    if (record.title.empty() || isPause(record.kind)) return nameOf(record.kind);
    return translatedPhase(record.title);
}

QString Sentences::countCollections(const experiment::Snapshot& snapshot) {
    using enum telemetry::CollectionKind;
    const telemetry::HeapDescription& heap = *snapshot.vm.heap;
    const telemetry::PauseTotals& totals = snapshot.history.pauseTotals();
    const std::int64_t young = snapshot.now[telemetry::Series::YoungCollections];
    const std::int64_t full = std::max<std::int64_t>(snapshot.now[telemetry::Series::FullCollections], 0);
    const bool pausesForYoung = heap.phase(Young) != nullptr;
    QStringList parts;
    const auto mention = [&parts](const QString& text, std::int64_t count, bool evenIfNone = false) {
        if (count > 0 || evenIfNone) parts << text.arg(formatCount(count));
    };
    if (pausesForYoung) mention(tr("%1 young"), young, true);
    if (!snapshot.setup && !snapshot.log) {
        // What a real JVM does not count by itself is counted since the watching began.
        if (!pausesForYoung) mention(tr("%1 young cycles"), young);
        mention(tr("%1 concurrent"), totals.cycles - totals.youngCycles, !pausesForYoung);
        mention(tr("%1 full"), std::max(full, totals.of(Full).count), pausesForYoung);
    } else {
        mention(tr("%1 young cycles"), totals.youngCycles);
        mention(totals.youngCycles > 0 ? tr("%1 old") : tr("%1 concurrent"), totals.cycles - totals.youngCycles,
                !pausesForYoung);
        mention(tr("%1 degenerated"), totals.of(Degenerated).count);
        mention(tr("%1 full"), totals.of(Full).count, pausesForYoung);
    }
    return tr("GCs: %1").arg(parts.join(tr(", ")));
}

QString Sentences::purposeOf(telemetry::CollectionKind kind) {
    using enum telemetry::CollectionKind;
    switch (kind) {
        case InitialMark:
        case MarkStart:
        case InitMark: return tr("This short pause begins the marking.");
        case Remark:
        case MarkEnd:
        case FinalMark: return tr("This short pause completes the marking.");
        case Cleanup: return tr("This short pause chooses the regions that are worth collecting.");
        case RelocateStart: return tr("This short pause begins the moving of objects.");
        case InitUpdateRefs: return tr("This short pause begins the updating of references.");
        case FinalUpdateRefs: return tr("This short pause completes the updating of references.");
        case FinalRoots: return tr("This short pause ends a cycle that had nothing to move.");
        default: return {};
    }
}

// The program allocates meanwhile, so the heap's change says little of what a phase did.
QString Sentences::describePhase(const telemetry::Collection& phase) {
    const QString length = formatTime(phase.elapsed);
    if (phase.kind == telemetry::CollectionKind::Stall)
        return tr("The program waited %1 for the collector to make room.").arg(length);
    QStringList parts{tr("%1 ran beside the program for %2.").arg(nameOf(phase), length)};
    const auto mention = [&parts](const QString& text, Bytes size) {
        if (size > Bytes()) parts << text.arg(formatSize(size));
    };
    if (phase.kind == telemetry::CollectionKind::ConcurrentMark) mention(tr("%1 was marked alive."), phase.live.bytes);
    mention(tr("%1 was freed."), phase.freed.bytes);
    if (phase.freed.bytes == Bytes())
        mention(tr("The heap fell by %1."), phase.before.heap.used() - phase.after.heap.used());
    mention(tr("%1 was moved."), phase.copied.bytes + phase.compacted.bytes);
    mention(tr("%1 was promoted to old."), phase.promoted.bytes);
    return parts.join(' ');
}

QString Sentences::whoAsked(telemetry::Cause cause) {
    using enum telemetry::Cause;
    switch (cause) {
        case SystemGc: return tr("System.gc() asked for it.");
        case MetadataThreshold: return tr("Metaspace reached the size at which the JVM looks for classes to unload.");
        case LastDitch: return tr("Metaspace was still full, so soft references were cleared too.");
        case PermanentGenerationFull: return tr("PermGen was full.");
        case HeapInspection: return tr("A tool asked for the live objects.");
        case HeapDump: return tr("A heap dump asked for it.");
        case Timer:
        case G1PeriodicCollection: return tr("No collection had run for a while.");
        case Warmup: return tr("The heap was filling, and the collector had no cycle yet to judge by.");
        case AllocationRate:
            return tr("At this rate of allocation, the heap would be full before a later cycle ended.");
        case AllocationStall: return tr("The program was waiting for room.");
        case Proactive: return tr("The heap had grown, and a cycle would cost little.");
        case HighUsage: return tr("Little of the heap was free.");
        default: return tr("The cause was “%1”.").arg(QString::fromStdString(std::string(telemetry::nameOf(cause))));
    }
}

QString Sentences::whyItRan(const telemetry::Collection& collection) {
    using enum telemetry::Reason;
    const QString request = formatSize(collection.request);
    switch (collection.reason) {
        case EdenFull:
            return collection.request > Bytes() ? tr("Eden had no room for %1.").arg(request) : tr("Eden was full.");
        case PromotionFailed: return tr("Old had no room for what had to be promoted.");
        case PromotionAtRisk: return tr("Old had less room than the next promotion was expected to need.");
        case StillNoRoom: return tr("The collection before had not made room for %1.").arg(request);
        case LastResort: return tr("It was the last try before an OutOfMemoryError, so it cleared soft references.");
        case NoRoomForHumongous: return tr("No run of free regions could hold %1.").arg(request);
        case NoRoomToCopy: return tr("It ran early, while the free regions could still hold the survivors.");
        case OldOccupancy:
            return collection.before.regions == telemetry::RegionCounts()
                       ? tr("Old passed the threshold that starts a cycle.")
                       : tr("Old and humongous regions passed the threshold that starts marking.");
        case MarkingFinished: return tr("Concurrent marking had finished.");
        case OldRegionsReclaimable:
            return tr("Marking has measured each old region. Those with the most garbage go first.");
        case CycleStep: return tr("It is the next step of a concurrent cycle.");
        case CycleTooLate: return tr("The heap ran out of room before the concurrent cycle had ended.");
        case Fragmented: return tr("Enough was free, but no hole could hold %1.").arg(request);
        case Idle: return tr("No collection had run for a while.");
        case Requested: break;
    }
    return whoAsked(collection.cause);
}

QString Sentences::whatFell(const telemetry::Collection& collection) {
    const telemetry::HeapUsage& before = collection.before.heap;
    const telemetry::HeapUsage& after = collection.after.heap;
    const Bytes fall = before.used() - after.used();
    const Bytes freed = collection.freed.bytes;
    const Bytes tlabs = before.unusedTlabs - after.unusedTlabs;
    const Bytes rest = fall - freed - tlabs;
    // Figures have three digits, so less than this does not show in them.
    const Bytes least = std::max(Bytes(std::max(fall, freed).count() / 500), 1_B);
    const auto shows = [least](Bytes size) { return size >= least || size * -1 >= least; };
    if (isMarkingPause(collection.kind) && fall == Bytes())
        return freed > Bytes() ? tr("%1 of garbage was found, and its room is given back later.").arg(formatSize(freed))
                               : QString();
    if (!shows(tlabs) && !shows(rest)) return freed > Bytes() ? tr("%1 was freed.").arg(formatSize(freed)) : QString();

    using telemetry::CollectionKind;
    const bool inRegions =
        collection.before.regions != telemetry::RegionCounts() || !before.has(telemetry::Area::Survivor);
    const bool evacuatesYoung = !collection.promotionFailed && (collection.kind == CollectionKind::Young ||
                                                                collection.kind == CollectionKind::ConcurrentStart);
    const QString ofRest =
        evacuatesYoung ? (inRegions ? tr("%1 of region ends") : tr("%1 of gaps between copied objects"))
        : rest > Bytes()
            ? (inRegions ? tr("%1 of region ends and garbage found earlier") : tr("%1 of earlier dead wood"))
            : (inRegions ? tr("%1 that stays in its regions") : tr("%1 left as dead wood"));
    QStringList terms;
    qsizetype adding = 0;
    const auto add = [&](Bytes size, const QString& text) {
        if (!shows(size)) return;
        const bool takesAway = (size < Bytes()) != (fall < Bytes());
        const QString term = text.arg(formatSize(std::max(size, size * -1)));
        terms.insert(takesAway ? terms.size() : adding++, takesAway ? tr("less %1").arg(term) : term);
    };
    add(freed, tr("%1 of garbage"));
    add(tlabs, tr("%1 of unused TLABs"));
    add(rest, ofRest);
    return (fall < Bytes() ? tr("The heap grew by %1: %2.") : tr("The heap fell by %1: %2."))
        .arg(formatSize(std::max(fall, fall * -1)), terms.join(tr(", ")));
}

QString Sentences::whatMoved(const telemetry::Collection& collection) {
    QStringList parts;
    const auto mention = [&parts](const QString& text, Bytes size) {
        if (size > Bytes()) parts << text.arg(formatSize(size));
    };
    if (const QString fall = whatFell(collection); !fall.isEmpty()) parts << fall;
    mention(collection.after.heap.has(telemetry::Area::Survivor) ? tr("%1 was copied to a survivor space.")
                                                                 : tr("%1 was moved."),
            collection.copied.bytes);
    mention(tr("%1 was promoted to old."), collection.promoted.bytes - collection.overflowed.bytes);
    mention(tr("%1 did not fit in the survivor space, and went to old."), collection.overflowed.bytes);
    mention(tr("%1 was compacted."), collection.compacted.bytes);
    if (collection.promotionFailed) parts << tr("Promotion failed.");
    if (isMarkingPause(collection.kind)) parts.prepend(purposeOf(collection.kind));
    return parts.isEmpty() ? tr("Nothing was freed or moved.") : parts.join(' ');
}

}  // namespace jvmlab::ui
