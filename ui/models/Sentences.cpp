#include "ui/models/Sentences.h"

#include "ui/models/Steps.h"
#include "ui/theme/Format.h"

namespace jvmlab::ui {

bool isError(const telemetry::Event& event) {
    return event.kind == telemetry::EventKind::OutOfMemory || event.kind == telemetry::EventKind::StackOverflow ||
           event.kind == telemetry::EventKind::Killed;
}

QString Sentences::nameOfContainer(Bytes limit) {
    return limit > 0_B ? tr("%1 container").arg(formatSize(limit)) : tr("no container");
}

bool hasTime(const telemetry::Event& event) {
    const telemetry::Collection* record = recordOf(event);
    return record == nullptr || !record->logged || record->logged->hasTime;
}

QString timeTitleOf(const experiment::Snapshot& snapshot) {
    if (snapshot.setup) return QCoreApplication::translate("TimePlot", "Simulated time");
    if (!snapshot.hasTimes()) return QCoreApplication::translate("TimePlot", "Pauses end to end: the log has no times");
    if (snapshot.log && snapshot.log->clock == telemetry::LogFacts::Clock::SinceFirstLine)
        return QCoreApplication::translate("TimePlot", "Time since the first collection, real JVM");
    return QCoreApplication::translate("TimePlot", "Time, real JVM");
}

QString Sentences::nameOf(telemetry::Area area) {
    using enum telemetry::Area;
    switch (area) {
        case Heap: return tr("Heap");
        case Young: return tr("Young");
        case Eden: return tr("Eden");
        case Survivor: return tr("Survivor");
        case Old: return tr("Old");
        case Humongous: return tr("Humongous");
        case PermGen: return tr("PermGen");
        case Metaspace: return tr("Metaspace");
        case ClassSpace: return tr("Class space");
        case Direct: return tr("Direct memory");
        case Native: return tr("Native memory");
        case Stack: return tr("Stack");
        case Threads: return tr("Threads");
        case StringTable: return tr("String table");
        case CodeCache: return tr("Code cache");
        case Startup: return tr("JVM start-up");
        case None: break;
    }
    return {};
}

QString Sentences::nameOf(const telemetry::Event& event) {
    using enum telemetry::EventKind;
    if (const telemetry::Collection* record = recordOf(event)) return nameOf(*record);
    switch (event.kind) {
        case Start: return tr("Start");
        case Allocation: return tr("Large allocation");
        case ExplicitGcIgnored: return tr("System.gc() ignored");
        case DirectAllocation: return tr("Direct allocation");
        case DirectFree: return tr("Direct memory freed");
        case DirectRetry: return tr("Retry");
        case UnsafeAllocation: return tr("Unsafe allocation");
        case UnsafeFree: return tr("Unsafe memory freed");
        case ClassLoad: return tr("Class loaded");
        case ClassUnload: return tr("Class unloaded");
        case StringTableResize: return tr("String table resized");
        case CodeCacheFull: return tr("Code cache full");
        case OutOfMemory: return "OutOfMemoryError";
        case StackOverflow: return "StackOverflowError";
        case Killed: return tr("Killed");
        case Deadlock: return tr("Deadlock");
        case SafepointWait: return tr("Wait for a safepoint");
        case ThreadStart: return tr("Thread started");
        case ThreadEnd: return tr("Thread ended");
        case Input: return tr("Input");
        case Stop: return tr("Stop");
        case Unreachable: return tr("Garbage");
        case Exit: return tr("Exit");
        default: return {};
    }
}

QString Sentences::describe(const telemetry::SourcePosition& position) {
    if (position.className.empty()) return {};
    const QString method = QString::fromStdString(position.className + '.' + position.method);
    return position.line > 0 ? tr("%1, line %2").arg(method, QString::number(position.line)) : method;
}

QString Sentences::describe(const telemetry::Event& event) {
    using enum telemetry::EventKind;
    if (const auto* record = recordOf(event); record != nullptr && record->logged) return describeLogged(*record);
    if (event.phase) return describePhase(*event.phase);
    if (event.collection) {
        const bool byJdk = !event.cause.empty() && event.cause != telemetry::ownCall;
        return (byJdk ? tr("The JDK called System.gc(), in %1.").arg(QString::fromStdString(event.cause))
                      : whyItRan(*event.collection)) +
               ' ' + whatMoved(*event.collection);
    }
    const QString size = formatSize(event.bytes);
    const QString count = formatCount(event.count);
    QString subject = QString::fromStdString(event.subject).trimmed();
    switch (event.kind) {
        case Start: return tr("The JVM has started, and main is next.");
        case Allocation:
            if (event.area == Area::Heap) return tr("A %1 of %2 was allocated on the heap.").arg(subject, size);
            return tr("A %1 of %2 was allocated in %3.").arg(subject, size, nameOf(event.area));
        case ExplicitGcIgnored:
            return subject.isEmpty() ? tr("System.gc() did nothing, because of -XX:+DisableExplicitGC.")
                                     : tr("System.gc() did nothing, because %1 never collects.").arg(subject);
        case DirectAllocation: return tr("A direct buffer reserved %1.").arg(size);
        case DirectFree: return tr("A Cleaner freed the %1 of a direct buffer.").arg(size);
        case DirectRetry: return tr("%1 of direct memory did not fit. The thread sleeps %2 ms.").arg(size, count);
        case UnsafeAllocation: return tr("Unsafe allocated %1, outside every limit of the JVM.").arg(size);
        case UnsafeFree: return tr("Unsafe freed %1.").arg(size);
        case ClassLoad: return tr("%1 was loaded.").arg(subject);
        case ClassUnload:
            return subject.isEmpty() ? tr("Classes unloaded: %1.").arg(count) : tr("%1 was unloaded.").arg(subject);
        case StringTableResize: return tr("The string table now has %1 buckets.").arg(count);
        case OutOfMemory: return subject.isEmpty() ? "OutOfMemoryError" : "OutOfMemoryError: " + subject;
        case StackOverflow: return tr("StackOverflowError at a depth of %1 frames.").arg(count);
        case Killed:
            return tr("The process passed its container's limit of %1, and was killed.")
                .arg(formatSize(Bytes(event.count)));
        case CodeCacheFull:
            return tr("The code cache is full at %1, so the compiler has stopped. -XX:ReservedCodeCacheSize sets the "
                      "limit.")
                .arg(size);
        case SafepointWait:
            return tr("All threads waited %1 ms for “%2”: its compiled loop counts an int, and has no safepoint.")
                .arg(count, subject);
        case ThreadStart: return tr("The thread “%1” started.").arg(subject);
        case ThreadEnd: return tr("The thread “%1” ended.").arg(subject);
        case Unreachable: {
            const QString what = event.area == Area::Direct ? tr("%1 of direct memory became garbage.").arg(size)
                                                            : tr("%1 of the heap became garbage.").arg(size);
            const QString how = Steps::howLost(event);
            return how.isEmpty() ? what : tr("%1: %2").arg(how, what);
        }
        case Exit: return tr("The program ended with status %1.").arg(count);
        default: return subject;
    }
}

QString Sentences::whyItRanOut(const telemetry::Event& error, const experiment::Snapshot& snapshot) {
    using enum telemetry::Series;
    const telemetry::History& history = snapshot.history;
    const telemetry::Sample& sample = history.empty() ? snapshot.now : sampleAt(history, error);
    const auto fill = [&sample](telemetry::Series used, telemetry::Series limit) {
        return sample[limit] > 0 ? formatSizeOf(Bytes(sample[used]), Bytes(sample[limit]))
                                 : formatSize(Bytes(sample[used]));
    };
    const auto limitedBy = [](const char* flag) { return ' ' + tr("%1 sets the limit.").arg(flag); };
    const QString request = formatSize(error.bytes);
    switch (error.area) {
        case telemetry::Area::Direct:
            return (snapshot.vm.explicitGcDisabled ? tr("%1 is reserved, and System.gc() was ignored.")
                                                   : tr("%1 is reserved, and System.gc() could not free enough."))
                       .arg(fill(DirectUsed, DirectMax)) +
                   limitedBy("-XX:MaxDirectMemorySize");
        case telemetry::Area::PermGen:
            return tr("%1 is in use after a full collection.").arg(fill(MetaspaceUsed, MetaspaceMax)) +
                   limitedBy("-XX:MaxPermSize");
        case telemetry::Area::Metaspace:
            return (snapshot.vm.heap->collects() ? tr("%1 is committed to classes whose loaders are alive.")
                                                 : tr("%1 is committed, and this collector unloads no class."))
                       .arg(fill(MetaspaceCommitted, MetaspaceMax)) +
                   limitedBy("-XX:MaxMetaspaceSize");
        case telemetry::Area::ClassSpace:
            return tr("%1 of the class space is committed.").arg(fill(ClassSpaceCommitted, ClassSpaceMax)) + ' ' +
                   tr("-XX:CompressedClassSpaceSize sets the limit, and a small -XX:MaxMetaspaceSize lowers it.");
        case telemetry::Area::Native:
            return tr("The machine could not give %1 more. No flag sets this limit.").arg(request);
        case telemetry::Area::Threads:
            return tr("The machine has no room for another stack. A smaller -Xss allows more threads.");
        default: break;
    }
    if (error.subject.starts_with("Requested array size")) return tr("No heap can hold an array so long.");
    const QString used = fill(HeapUsed, HeapMax);
    if (error.subject.starts_with("GC overhead")) {
        return tr("%1 is in use, and collections free almost nothing.").arg(used) + limitedBy("-Xmx");
    }
    if (!snapshot.vm.heap->collects()) {
        return tr("%1 is in use, garbage included: this collector frees nothing.").arg(used) + limitedBy("-Xmx");
    }
    return tr("%1 is in use after a full collection, and no space has room for %2 more.").arg(used, request) +
           limitedBy("-Xmx");
}

QString Sentences::whyItWasKilled(const telemetry::Event& kill, const experiment::Snapshot& snapshot) {
    using enum telemetry::Series;
    const telemetry::Sample& sample = snapshot.history.empty() ? snapshot.now : sampleAt(snapshot.history, kill);
    const Bytes heap(sample[ResidentHeap]);
    return tr("Killed with status 137 and no Java error: %1 of heap and %2 outside it passed the container's %3, while "
              "objects filled %4 of the heap.")
        .arg(formatSize(heap), formatSize(kill.bytes - heap), formatSize(Bytes(kill.count)),
             formatSizeOf(Bytes(sample[HeapUsed]), Bytes(sample[HeapMax])));
}

QString Sentences::diagnose(const telemetry::Event& error, const experiment::Snapshot& snapshot) {
    if (error.kind == telemetry::EventKind::Killed) return whyItWasKilled(error, snapshot);
    if (error.kind == telemetry::EventKind::StackOverflow) {
        return describe(error) + ' ' + tr("%1 sets the limit.").arg("-Xss");
    }
    if (error.kind != telemetry::EventKind::OutOfMemory) return describe(error);
    return describe(error) + ". " + whyItRanOut(error, snapshot);
}

}  // namespace jvmlab::ui
