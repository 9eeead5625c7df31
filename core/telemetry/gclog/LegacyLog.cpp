#include "telemetry/gclog/LegacyLog.h"

#include <fmt/format.h>

#include "config/CommandLineFlags.h"

namespace jvmlab::telemetry {
namespace {

std::string kilobyteChange(Bytes before, Bytes after, Bytes capacity) {
    return fmt::format("{}K->{}K({}K)", before.kilobytes(), after.kilobytes(), capacity.kilobytes());
}

std::string changeOf(Area area, const HeapUsage& before, const HeapUsage& after) {
    return kilobyteChange(before.within(area).used, after.within(area).used, after.within(area).committed);
}

bool isFull(const LogEntry& entry) {
    return entry.collection.kind == CollectionKind::Full;
}

}  // namespace

std::string closedWithDuration(VirtualTime duration) {
    return fmt::format(", {:.7f} secs]", inSeconds(duration));
}

std::string cpuTimes(VirtualTime pause) {
    return fmt::format(" [Times: user={0:.2f} sys=0.00, real={0:.2f} secs] \n", inSeconds(pause));
}

std::string youngOccupancy(const HeapUsage& heap) {
    const Usage young = heap.within(Area::Young);
    return fmt::format("[YG occupancy: {} K ({} K)]", young.used.kilobytes(), young.committed.kilobytes());
}

LegacyLog::LegacyLog(std::shared_ptr<const config::VmConfig> config)
    : config_(std::move(config)),
      heap_(std::make_shared<const HeapDescription>(config_->profile)),
      form_(config_->profile.text("collector.logForm")),
      invocations_(config_->profile) {
    const config::Flags& flags = config_->flags;
    const bool toFile = !config_->gcLogFile.empty();
    details_ = flags.isOn("PrintGCDetails");
    brief_ = !details_ && (flags.isOn("PrintGC") || toFile);
    causes_ = flags.wasSet("PrintGCCause") ? flags.isOn("PrintGCCause") : config_->profile.has("gclog.showsCauses");
    timeStamps_ = flags.isOn("PrintGCTimeStamps");
    dateStamps_ = flags.isOn("PrintGCDateStamps");
    ids_ = flags.isOn("PrintGCID");
    tenuring_ = flags.isOn("PrintTenuringDistribution");
    heapAtGc_ = flags.isOn("PrintHeapAtGC");
    stoppedTime_ = flags.isOn("PrintGCApplicationStoppedTime");
    concurrentTime_ = flags.isOn("PrintGCApplicationConcurrentTime");
    permanentGeneration_ = flags.size("MaxPermSize") > 0_B;
    regionUnitThreshold_ = config_->profile.number("gclog.regionUnitThreshold");
}

std::string LegacyLog::start() const {
    if (config_->gcLogFile.empty()) return {};
    return fmt::format(
        "OpenJDK 64-Bit Server VM for linux-amd64 JRE (1.{0}.0), simulated by jvmlab\n"
        "Memory: 4k page, physical {1}k({1}k free), swap 0k(0k free)\n"
        "CommandLine flags: {2} \n",
        config_->profile.jdk(), config_->visibleMemory.kilobytes(), fmt::join(config::commandLineFlags(*config_), " "));
}

std::string LegacyLog::safepoint(std::span<const LogEntry> entries) {
    std::string text;
    for (std::size_t index = 0; index < entries.size();) {
        const bool joined = index + 1 < entries.size() && entries[index + 1].escalated;
        const auto group = entries.subspan(index, joined ? 2 : 1);
        index += group.size();
        const Collection& collection = group.back().collection;
        if (isMarkingPause(group.front().collection.kind)) {
            if (collection.kind == CollectionKind::Cleanup) invocations_.start(collection);
            text += pause(group);
            continue;
        }
        const std::string before = invocations_.start(collection);
        if (heapAtGc_) text += "{" + before + '\n' + summary(group.front().before);
        text += pauseWithDetails(group);
        if (!isFull(group.front())) earlierAges_ = group.front().collection.tenuring.ages;
        if (!heapAtGc_) continue;
        // G1 gives the times last.
        const bool timesFollow = details_ && form_ == "regions";
        text.insert(timesFollow ? text.rfind(" [Times:") : text.size(),
                    invocations_.end() + '\n' + summary(group.back().after) + "}\n");
    }
    return text;
}

std::string LegacyLog::programRan(VirtualTime length, VirtualTime until) const {
    if (!concurrentTime_) return {};
    return fmt::format("{}Application time: {:.7f} seconds\n", timeStamps(until), inSeconds(length));
}

std::string LegacyLog::programStopped(VirtualTime length, VirtualTime stopping, VirtualTime until) const {
    if (!stoppedTime_) return {};
    return fmt::format(
        "{}Total time for which application threads were stopped: {:.7f} seconds, "
        "Stopping threads took: {:.7f} seconds\n",
        timeStamps(until), inSeconds(length), inSeconds(stopping));
}

std::string LegacyLog::exit(const MappedHeap& heap) const {
    return details_ ? "Heap\n" + summary(heap) : "";
}

/// The other detailed forms have them within the pause's line.
std::string LegacyLog::pauseWithDetails(std::span<const LogEntry> entries) const {
    if (details_ && form_ != "flat") return pause(entries);
    std::string text;
    for (const LogEntry& entry : entries) text += detailsOf(entry).opening();
    return text + pause(entries) + detailsOf(entries.back()).closing();
}

std::string LegacyLog::pause(std::span<const LogEntry> entries) const {
    const LogEntry& first = entries.front();
    if (!brief_ && !details_)
        return isFull(first) || first.abandoned || (form_ == "nested" && isMarkingPause(first.collection.kind))
                   ? ""
                   : tenuring(first.collection, config_->profile.has("collector.logsAges"));
    if (form_ == "flat") return flat(first);
    if (form_ == "regions") return regionsPause(first);
    if (isMarkingPause(entries.back().collection.kind)) return nestedMarkingPause(entries);
    if (details_) return nestedDetails(entries);
    std::string text;
    for (const LogEntry& entry : entries) {
        if (!entry.abandoned) text += brief(entry);
    }
    return text;
}

std::string LegacyLog::brief(const LogEntry& entry) const {
    const Collection& collection = entry.collection;
    std::string text = stamp(collection.start, entry) + title(isFull(entry) ? "Full GC" : "GC", collection);
    if (!collection.promotionFailed && !isFull(entry)) text += tenuring(collection, true);
    if (!collection.promotionFailed || config_->profile.has("collector.copiesWithWorkers")) {
        text += ' ' + changeOf(Area::Heap, entry.before.heap, entry.unresized.heap);
    }
    return text + closedWithDuration(collection.pause) + '\n';
}

std::string LegacyLog::nestedDetails(std::span<const LogEntry> entries) const {
    const LogEntry& first = entries.front();
    const LogEntry& last = entries.back();
    const bool fullFromStart = isFull(last) && !first.escalated && first.collection.reason == last.collection.reason;
    std::string text = stamp(first.collection.start, first) + title(fullFromStart ? "Full GC" : "GC", first.collection);
    for (const LogEntry& entry : entries) {
        const Collection& collection = entry.collection;
        const LegacyDetails details = detailsOf(entry);
        text += details.opening() + stamp(collection.start, entry);
        if (isFull(entry)) {
            text += '[' + logName(Area::Old) + entry.inset + details.references() + ": " +
                    changeOf(Area::Old, entry.before.heap, entry.unresized.heap);
        } else {
            text += '[' + logName(Area::Young) + details.references();
            if (collection.promotionFailed) {
                text += config_->profile.has("collector.copiesWithWorkers") ? " (promotion failed)"
                                                                            : " (promotion failed) ";
            } else if (!entry.abandoned) {
                text += tenuring(collection, true);
            }
            text += ": " + changeOf(Area::Young, entry.before.heap, entry.unresized.heap);
        }
        text += closedWithDuration(collection.pause) + details.closing();
    }
    text += ' ' + changeOf(Area::Heap, first.before.heap, last.unresized.heap);
    if (isFull(last)) text += methodArea(last.collection);
    const VirtualTime duration = last.end() - first.collection.start;
    return text + closedWithDuration(duration) + cpuTimes(duration);
}

/// A young collection that a remark begins with is printed within it.
std::string LegacyLog::nestedMarkingPause(std::span<const LogEntry> entries) const {
    const LogEntry& first = entries.front();
    const LogEntry& last = entries.back();
    std::string text = stamp(first.collection.start, last) + title("GC", last.collection);
    if (details_ && last.collection.kind == CollectionKind::Remark) text += youngOccupancy(first.before.heap);
    if (entries.size() > 1) text += details_ ? nestedDetails(entries.first(1)) : brief(first);
    const VirtualTime duration = last.end() - first.collection.start;
    return fmt::format("{}{} {}K({}K){}{}", text, last.inset, last.after.heap.used().kilobytes(),
                       last.after.heap.capacity().kilobytes(), closedWithDuration(duration),
                       details_ ? cpuTimes(duration) : "\n");
}

std::string LegacyLog::flat(const LogEntry& entry) const {
    const Collection& collection = entry.collection;
    const HeapUsage& before = entry.before.heap;
    const HeapUsage& after = entry.after.heap;
    std::string text = stamp(collection.start, entry) + title(isFull(entry) ? "Full GC" : "GC", collection);
    text += detailsOf(entry).references();
    if (collection.promotionFailed) {
        text += "--";
    } else if (!isFull(entry) && config_->flags.isOn("UseAdaptiveSizePolicy")) {
        text += tenuring(collection, false);
    }
    if (details_) {
        text +=
            fmt::format("{}[{}: {}]", causes_ ? "" : " ", logName(Area::Young), changeOf(Area::Young, before, after));
        if (isFull(entry)) text += fmt::format(" [{}: {}]", logName(Area::Old), changeOf(Area::Old, before, after));
    }
    text += ' ' + changeOf(Area::Heap, before, after);
    if (details_ && isFull(entry)) text += methodArea(collection);
    return text + closedWithDuration(collection.pause) + (details_ ? cpuTimes(collection.pause) : "\n");
}

std::string LegacyLog::stamp(VirtualTime time, std::uint32_t id) const {
    return ids_ ? fmt::format("{}#{}: ", timeStamps(time), id) : timeStamps(time);
}

std::string LegacyLog::timeStamps(VirtualTime time) const {
    std::string text;
    if (dateStamps_) text += dateStamp(time) + ": ";
    if (timeStamps_) text += fmt::format("{:.3f}: ", inSeconds(time));
    return text;
}

std::string LegacyLog::title(std::string_view name, const Collection& collection) const {
    return causes_ ? fmt::format("[{} ({}) ", name, nameOf(collection.cause)) : fmt::format("[{}", name);
}

std::string LegacyLog::tenuring(const Collection& collection, bool withAges) const {
    if (!tenuring_) return {};
    Tenuring tenuring = collection.tenuring;
    if (form_ == "regions") tenuring.ages = earlierAges_;
    std::string text = fmt::format("\nDesired survivor size {} bytes, new threshold {} (max {})\n",
                                   tenuring.desiredSurvivorSize.count(), tenuring.threshold, tenuring.maxThreshold);
    if (!withAges) return text;
    for (const std::string& line : ageTableLines(tenuring)) text += line + '\n';
    return text;
}

std::string LegacyLog::methodArea(const Collection& collection) const {
    const MethodAreaUsage& after = collection.after.methodArea;
    const std::string change = kilobyteChange(collection.before.methodArea.all.used, after.all.used,
                                              permanentGeneration_ ? after.all.committed : after.reserved);
    if (!permanentGeneration_) return fmt::format(", [Metaspace: {}]", change);
    return fmt::format(fmt::runtime(config_->profile.text("collector.logOfPermanent")), change);
}

std::string LegacyLog::summary(const MappedHeap& heap) const {
    return fmt::format("{}\n", fmt::join(heapSummary(*config_, heap), "\n"));
}

}  // namespace jvmlab::telemetry
