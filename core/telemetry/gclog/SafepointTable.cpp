#include "telemetry/gclog/SafepointTable.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

namespace jvmlab::telemetry {
namespace {

constexpr std::int64_t rowsUnderHeading = 30;

std::int64_t wholeMilliseconds(VirtualTime time) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

/// As a key of safepoints.operations.
const char* purposeOf(const Collection& collection, bool explicitStartsCycle) {
    if (collection.kind == CollectionKind::InitialMark) return "initialMark";
    if (isMarkingPause(collection.kind)) return "marking";
    const bool startsCycle = collection.kind == CollectionKind::ConcurrentStart;
    if (startsCycle && collection.cause == Cause::G1HumongousAllocation) return "askedCycle";
    switch (collection.cause) {
        case Cause::SystemGc: return explicitStartsCycle ? "explicitCycle" : "explicit";
        case Cause::MetadataThreshold:
        case Cause::LastDitch: return startsCycle ? "askedCycle" : "metadata";
        case Cause::PermanentGenerationFull: return "permanent";
        case Cause::HeapInspection: return "inspection";
        case Cause::HeapDump: return "dump";
        default: return collection.kind == CollectionKind::Full ? "full" : "young";
    }
}

}  // namespace

std::string_view operationOf(const config::VmConfig& config, const Collection& collection) {
    const char* purpose = purposeOf(collection, config.flags.isOn("ExplicitGCInvokesConcurrent"));
    std::string kind(nameOf(collection.kind));
    if (collection.generation != Area::None) kind += collection.generation == Area::Old ? " Old" : " Young";
    const nlohmann::json& byCollector = config.profile.value("safepoints.operations");
    if (const auto own = byCollector.find(config.collector); own != byCollector.end()) {
        for (const char* key : {kind.c_str(), purpose}) {
            if (own->contains(key)) return own->at(key).get_ref<const std::string&>();
        }
    }
    return byCollector.at("any").at(purpose).get_ref<const std::string&>();
}

std::size_t pausesOfOperation(const config::VmConfig& config, std::span<const LogEntry> entries) {
    const std::string_view operation = operationOf(config, entries.front().collection);
    const auto joins = [&](const LogEntry& entry) {
        return entry.escalated ||
               (!isMarkingPause(entry.collection.kind) && operationOf(config, entry.collection) == operation &&
                (entry.collection.kind == CollectionKind::Full || config.geometry.regionSize == 0_B));
    };
    return std::ranges::find_if_not(entries.subspan(1), joins) - entries.begin();
}

SafepointTable::SafepointTable(std::shared_ptr<const config::VmConfig> config)
    : config_(std::move(config)), isOn_(config_->flags.isOn("PrintSafepointStatistics")) {}

std::string SafepointTable::add(const SafepointRecord& safepoint) {
    if (!isOn_) return {};
    ++counts_[std::string(safepoint.operation)];
    longestWait_ = std::max(longestWait_, safepoint.wait.length);
    longestWork_ = std::max(longestWork_, safepoint.work);
    // With a timeout, only the safepoints that took longer to reach are listed.
    const std::chrono::milliseconds timeout(config_->flags.number("PrintSafepointStatisticsTimeout"));
    if (timeout.count() > 0 && safepoint.wait.length <= timeout) return {};

    const config::Profile& profile = config_->profile;
    if (rowCount_++ % rowsUnderHeading == 0) rows_ += profile.text("safepoints.heading") + '\n';
    const auto ofCollector = std::ranges::count(profile.list("safepoints.haveLockerThread"), config_->collector);
    rows_ +=
        fmt::format(fmt::runtime(profile.text("safepoints.row") + '\n'), fmt::arg("start", inSeconds(safepoint.start)),
                    fmt::arg("operation", safepoint.operation.empty() ? "no vm operation" : safepoint.operation),
                    fmt::arg("threads", safepoint.threads + ofCollector), fmt::arg("late", safepoint.wait.threads),
                    fmt::arg("wait", wholeMilliseconds(safepoint.wait.length)),
                    fmt::arg("work", wholeMilliseconds(safepoint.work)));
    return timeout.count() > 0 || rowCount_ >= config_->flags.number("PrintSafepointStatisticsCount") ? takeRows() : "";
}

std::string SafepointTable::addLast(const SafepointRecord& safepoint) {
    if (!isOn_) return {};
    std::string text = add(safepoint);
    text += takeRows() + "\nPolling page always armed\n";
    for (const std::string& operation : config_->profile.list("safepoints.order")) {
        if (counts_.contains(operation)) text += fmt::format("{:<26}{:10}\n", operation, counts_[operation]);
    }
    return text + fmt::format(
                      "    0 VM operations coalesced during safepoint\n"
                      "Maximum sync time  {:5} ms\n"
                      "Maximum vm operation time (except for Exit VM operation)  {:5} ms\n",
                      wholeMilliseconds(longestWait_), wholeMilliseconds(longestWork_));
}

std::string SafepointTable::takeRows() {
    rowCount_ = 0;
    return std::exchange(rows_, {});
}

}  // namespace jvmlab::telemetry
