// The GC log of one run, in the form of its JDK. Each call gives the text that the flags ask for, which is often none.
#pragma once

#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "telemetry/gclog/LegacyLog.h"
#include "telemetry/gclog/SafepointTable.h"
#include "telemetry/gclog/UnifiedLog.h"

namespace jvmlab::telemetry {

class GcLog {
public:
    explicit GcLog(const std::shared_ptr<const config::VmConfig>& config);

    std::vector<LogText> start(VirtualTime now);
    /// Collections that ran one after another, of which there is at least one. `threads` is the number of Java threads,
    /// and matters only if countsThreads().
    std::vector<LogText> safepoint(std::span<const LogEntry> entries, std::int64_t threads = 0);
    /// A safepoint that is no collection.
    std::vector<LogText> otherSafepoint(SafepointRecord safepoint);
    /// The one that the JVM never leaves.
    std::vector<LogText> lastSafepoint(bool programExits, VirtualTime now, std::int64_t threads);
    bool countsThreads() const { return table_.isOn() || logsSafepoints_; }
    bool isOn(std::string_view flag) const { return config_->flags.isOn(flag); }
    /// The TLABs and heap dumps of a pause whose other lines its collector writes.
    std::vector<LogText> details(const LogEntry& entry, std::int64_t threads);
    /// The brackets of PrintReferenceGC.
    std::string legacyReferences(const LogEntry& entry) const;
    /// The thread has taken a new buffer for an object of `size`. Ask tracesTlabs() first.
    std::vector<LogText> refill(VirtualTime now, const TlabFigures& tlab, Bytes size, Bytes buffer, Bytes edenUsed);
    bool tracesTlabs() const { return tracesTlabs_; }
    /// Whether that flag asks for a dump at a full collection, and FullGCHeapDumpLimit allows one more. It counts it.
    bool takeDump(std::string_view flag);
    std::vector<LogText> remarks(VirtualTime now, std::span<const LogRemark> remarks);
    std::vector<LogText> exit(VirtualTime now, const MappedHeap& heap);
    /// Whether line() would give any text.
    bool wants(LogLevel level, std::string_view tags) const;
    /// One line of unified logging. A JDK that has none prints nothing.
    std::vector<LogText> line(VirtualTime time, LogLevel level, std::string_view tags, std::string_view text);
    /// A stamped line for toLegacyFile(). It is empty under unified logging, or if the log is off.
    std::string event(VirtualTime time, std::uint32_t id, std::string_view text) const;
    /// The stamps alone, for a part of a line.
    std::string legacyStamp(VirtualTime time, std::uint32_t id) const;
    std::vector<LogText> toLegacyFile(std::string text) const;

private:
    std::vector<LogText> pauses(std::span<const LogEntry> entries);
    /// Puts the lines about a safepoint around those of its work.
    std::vector<LogText> around(const SafepointRecord& safepoint, std::vector<LogText> work);
    std::vector<LogText> linesBefore(const SafepointRecord& safepoint);
    std::vector<LogText> linesAfter(const SafepointRecord& safepoint);
    std::vector<LogText> unifiedLines(std::string_view trait, VirtualTime time, const SafepointRecord& safepoint);

    std::variant<LegacyLog, UnifiedLog> log_;
    std::shared_ptr<const config::VmConfig> config_;
    std::string legacyFile_;
    SafepointTable table_;
    VirtualTime lastSafepointEnd_{};
    bool tracesTlabs_ = false;
    bool logsSafepoints_ = false;  ///< Under -Xlog.
    std::int64_t dumps_ = 0;
};

}  // namespace jvmlab::telemetry
