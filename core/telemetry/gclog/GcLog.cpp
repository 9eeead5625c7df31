#include "telemetry/gclog/GcLog.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace jvmlab::telemetry {
namespace {

std::variant<LegacyLog, UnifiedLog> logOf(const std::shared_ptr<const config::VmConfig>& config) {
    if (config->profile.has("flags.unifiedLogging")) return UnifiedLog(config);
    return LegacyLog(config);
}

void append(std::vector<LogText>& texts, std::vector<LogText> more) {
    std::ranges::move(more, std::back_inserter(texts));
}

}  // namespace

GcLog::GcLog(const std::shared_ptr<const config::VmConfig>& config)
    : log_(logOf(config)), config_(config), legacyFile_(config->gcLogFile), table_(config) {
    if (auto* unified = std::get_if<UnifiedLog>(&log_))
        tracesTlabs_ = unified->outputs().wants(LogLevel::Trace, "gc,tlab");
    logsSafepoints_ = wants(LogLevel::Info, "safepoint");
}

std::vector<LogText> GcLog::start(VirtualTime now) {
    if (const auto* legacy = std::get_if<LegacyLog>(&log_)) return toLegacyFile(legacy->start());
    auto& unified = std::get<UnifiedLog>(log_);
    unified.start(now);
    return unified.outputs().take();
}

std::vector<LogText> GcLog::safepoint(std::span<const LogEntry> entries, std::int64_t threads) {
    if (!countsThreads() && std::holds_alternative<UnifiedLog>(log_)) return pauses(entries);
    std::vector<LogText> texts;
    while (!entries.empty()) {
        const auto group = entries.first(pausesOfOperation(*config_, entries));
        entries = entries.subspan(group.size());
        const VirtualTime start = group.front().collection.start;
        const SafepointWait wait = group.front().details.wait;
        // A young collection within a remark is part of the remark's operation.
        const Collection& named =
            (isMarkingPause(group.back().collection.kind) ? group.back() : group.front()).collection;
        append(texts,
               around({operationOf(*config_, named), start - wait.length, wait, group.back().end() - start, threads},
                      pauses(group)));
    }
    return texts;
}

std::vector<LogText> GcLog::otherSafepoint(SafepointRecord safepoint) {
    safepoint.start = std::max(safepoint.start, lastSafepointEnd_);
    return around(safepoint, {});
}

std::vector<LogText> GcLog::lastSafepoint(bool programExits, VirtualTime now, std::int64_t threads) {
    std::vector<LogText> texts = linesBefore({programExits ? "Exit" : "Halt", now, {}, {}, threads});
    if (table_.isOn()) texts.push_back({"", table_.addLast({programExits ? "Exit" : "", now, {}, {}, threads})});
    return texts;
}

std::vector<LogText> GcLog::around(const SafepointRecord& safepoint, std::vector<LogText> work) {
    std::vector<LogText> texts = linesBefore(safepoint);
    append(texts, std::move(work));
    if (std::string rows = table_.add(safepoint); !rows.empty()) texts.push_back({"", std::move(rows)});
    append(texts, linesAfter(safepoint));
    lastSafepointEnd_ = safepoint.end();
    return texts;
}

std::vector<LogText> GcLog::linesBefore(const SafepointRecord& safepoint) {
    const auto* legacy = std::get_if<LegacyLog>(&log_);
    if (legacy != nullptr)
        return toLegacyFile(legacy->programRan(safepoint.start - lastSafepointEnd_, safepoint.start));
    std::vector<LogText> texts = unifiedLines("safepoints.linesWhenAsked", safepoint.start, safepoint);
    append(texts, unifiedLines("safepoints.linesWhenReached", safepoint.reached(), safepoint));
    return texts;
}

std::vector<LogText> GcLog::linesAfter(const SafepointRecord& safepoint) {
    const auto* legacy = std::get_if<LegacyLog>(&log_);
    if (legacy == nullptr) return unifiedLines("safepoints.linesAtEnd", safepoint.end(), safepoint);
    return toLegacyFile(
        legacy->programStopped(safepoint.end() - safepoint.start, safepoint.wait.length, safepoint.end()));
}

std::vector<LogText> GcLog::unifiedLines(std::string_view trait, VirtualTime time, const SafepointRecord& safepoint) {
    std::vector<LogText> texts;
    if (!logsSafepoints_) return texts;
    const VirtualTime ran = safepoint.start - lastSafepointEnd_;
    const VirtualTime stopped = safepoint.end() - safepoint.start;
    for (const std::string& form : config_->profile.list(trait)) {
        const std::string text = fmt::format(
            fmt::runtime(form), fmt::arg("operation", safepoint.operation.empty() ? "Cleanup" : safepoint.operation),
            fmt::arg("ran", ran.count()), fmt::arg("wait", safepoint.wait.length.count()),
            fmt::arg("work", safepoint.work.count()), fmt::arg("stopped", stopped.count()),
            fmt::arg("secondsRan", inSeconds(ran)), fmt::arg("secondsWaited", inSeconds(safepoint.wait.length)),
            fmt::arg("secondsStopped", inSeconds(stopped)), fmt::arg("late", safepoint.wait.threads),
            fmt::arg("threads", safepoint.threads));
        append(texts, line(time, LogLevel::Info, "safepoint", text));
    }
    return texts;
}

std::vector<LogText> GcLog::pauses(std::span<const LogEntry> entries) {
    std::string dumps;
    for (const LogEntry& entry : entries) dumps += printedByDumps(entry);
    std::vector<LogText> texts;
    bool holdsDumps = legacyFile_.empty();
    if (auto* legacy = std::get_if<LegacyLog>(&log_)) {
        texts = toLegacyFile(legacy->safepoint(entries));
    } else {
        auto& unified = std::get<UnifiedLog>(log_);
        holdsDumps = !unified.outputs().empty();
        unified.safepoint(entries);
        texts = unified.outputs().take();
    }
    if (!holdsDumps && !dumps.empty()) texts.push_back({"", std::move(dumps)});
    return texts;
}

std::vector<LogText> GcLog::details(const LogEntry& entry, std::int64_t threads) {
    auto* unified = std::get_if<UnifiedLog>(&log_);
    if (unified == nullptr) return {};
    const UnifiedDetails lines(*config_, entry, unified->outputs());
    lines.writeTlabs();
    lines.writeDumpBefore();
    lines.writeResizes();
    lines.writeDumpAfter();
    const Collection& pause = entry.collection;
    if (!countsThreads()) return unified->outputs().take();
    const SafepointWait wait = entry.details.wait;
    return around({operationOf(*config_, pause), pause.start - wait.length, wait, pause.pause, threads},
                  unified->outputs().take());
}

bool GcLog::takeDump(std::string_view flag) {
    const config::Flags& flags = config_->flags;
    if (!flags.isOn(flag)) return false;
    const std::int64_t limit = flags.exists("FullGCHeapDumpLimit") ? flags.number("FullGCHeapDumpLimit") : 0;
    return limit == 0 || ++dumps_ <= limit;
}

std::string GcLog::legacyReferences(const LogEntry& entry) const {
    const auto* legacy = std::get_if<LegacyLog>(&log_);
    return legacy != nullptr ? legacy->detailsOf(entry).references() : "";
}

std::vector<LogText> GcLog::refill(VirtualTime now, const TlabFigures& tlab, Bytes size, Bytes buffer, Bytes edenUsed) {
    LogOutputs& outputs = std::get<UnifiedLog>(log_).outputs();
    outputs.write(now, LogLevel::Trace, "gc,tlab",
                  fmt::format("ThreadLocalAllocBuffer::compute_size({}) returns {}", size / 8_B, buffer / 8_B));
    outputs.write(now, LogLevel::Trace, "gc,tlab", tlabLine(*config_, "fill", tlab, edenUsed));
    return outputs.take();
}

std::vector<LogText> GcLog::remarks(VirtualTime now, std::span<const LogRemark> remarks) {
    auto* unified = std::get_if<UnifiedLog>(&log_);
    if (unified == nullptr) return {};
    for (const LogRemark& remark : remarks) unified->outputs().write(now, LogLevel::Info, remark.tags, remark.text);
    return unified->outputs().take();
}

bool GcLog::wants(LogLevel level, std::string_view tags) const {
    const auto* unified = std::get_if<UnifiedLog>(&log_);
    return unified != nullptr && unified->outputs().wants(level, tags);
}

std::vector<LogText> GcLog::line(VirtualTime time, LogLevel level, std::string_view tags, std::string_view text) {
    auto* unified = std::get_if<UnifiedLog>(&log_);
    if (unified == nullptr) return {};
    unified->outputs().write(time, level, tags, text);
    return unified->outputs().take();
}

std::string GcLog::event(VirtualTime time, std::uint32_t id, std::string_view text) const {
    const auto* legacy = std::get_if<LegacyLog>(&log_);
    return legacy != nullptr ? legacy->event(time, id, text) : "";
}

std::string GcLog::legacyStamp(VirtualTime time, std::uint32_t id) const {
    const auto* legacy = std::get_if<LegacyLog>(&log_);
    return legacy != nullptr ? legacy->stamp(time, id) : "";
}

std::vector<LogText> GcLog::exit(VirtualTime now, const MappedHeap& heap) {
    if (const auto* legacy = std::get_if<LegacyLog>(&log_)) return toLegacyFile(legacy->exit(heap));
    auto& unified = std::get<UnifiedLog>(log_);
    unified.exit(now, heap);
    return unified.outputs().take();
}

std::vector<LogText> GcLog::toLegacyFile(std::string text) const {
    if (text.empty()) return {};
    return {{legacyFile_, std::move(text)}};
}

}  // namespace jvmlab::telemetry
