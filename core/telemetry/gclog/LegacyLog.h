// The GC log of JDK 8 and earlier, which -verbose:gc and the -XX:+PrintGC flags switch on.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "telemetry/HeapDescription.h"
#include "telemetry/gclog/DetailLog.h"
#include "telemetry/gclog/LogFormat.h"

namespace jvmlab::telemetry {

class LegacyLog {
public:
    explicit LegacyLog(std::shared_ptr<const config::VmConfig> config);

    std::string start() const;
    /// The collections of one safepoint.
    std::string safepoint(std::span<const LogEntry> entries);
    /// The lines on how long the program ran before a safepoint, and how long it was stopped there.
    std::string programRan(VirtualTime length, VirtualTime until) const;
    std::string programStopped(VirtualTime length, VirtualTime stopping, VirtualTime until) const;
    std::string exit(const MappedHeap& heap) const;
    /// A line of a concurrent cycle, with its stamps.
    std::string event(VirtualTime time, std::uint32_t id, std::string_view text) const;
    std::string stamp(VirtualTime time, std::uint32_t id) const;
    LegacyDetails detailsOf(const LogEntry& entry) const {
        return {*config_, entry, stamp(entry.collection.start, entry)};
    }

private:
    std::string pause(std::span<const LogEntry> entries) const;
    std::string pauseWithDetails(std::span<const LogEntry> entries) const;
    std::string brief(const LogEntry& entry) const;
    std::string nestedDetails(std::span<const LogEntry> entries) const;
    std::string nestedMarkingPause(std::span<const LogEntry> entries) const;
    std::string flat(const LogEntry& entry) const;
    std::string regionsPause(const LogEntry& entry) const;
    std::string regionLines(const LogEntry& entry, const std::string& heading, const std::string& body) const;
    std::string regionYoung(const LogEntry& entry) const;
    std::string regionRemark(const LogEntry& entry) const;
    std::string regionSizes(const LogEntry& entry) const;
    std::string regionSize(Bytes size, int decimals) const;
    std::string regionChange(const LogEntry& entry) const;

    const std::string& logName(Area area) const { return heap_->logNames.at(area).front(); }
    std::string stamp(VirtualTime time, const LogEntry& entry) const { return stamp(time, entry.collection.id); }
    std::string timeStamps(VirtualTime time) const;
    std::string title(std::string_view name, const Collection& collection) const;
    std::string tenuring(const Collection& collection, bool withAges) const;
    std::string methodArea(const Collection& collection) const;
    std::string summary(const MappedHeap& heap) const;

    std::shared_ptr<const config::VmConfig> config_;
    std::shared_ptr<const HeapDescription> heap_;
    std::string form_;
    bool brief_;
    bool details_;
    bool causes_;
    bool timeStamps_;
    bool dateStamps_;
    bool ids_;
    bool tenuring_;
    bool heapAtGc_;
    bool stoppedTime_;
    bool concurrentTime_;
    bool permanentGeneration_;
    std::int64_t regionUnitThreshold_;
    Invocations invocations_;
    /// Of the last young pause. G1 prints its table as the next begins, even if a full collection came between.
    AgeTable earlierAges_{};
};

/// ", 0.0018526 secs]": how each bracket of this log ends.
std::string closedWithDuration(VirtualTime duration);
/// " [Times: user=0.00 sys=0.00, real=0.00 secs] " and the end of the line.
std::string cpuTimes(VirtualTime pause);
/// "[YG occupancy: 262 K (9216 K)]": what a remark has to scan.
std::string youngOccupancy(const HeapUsage& heap);

}  // namespace jvmlab::telemetry
