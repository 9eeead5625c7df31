// -XX:+PrintSafepointStatistics: a row for each safepoint, printed in batches, and their totals at exit. The forms and
// the names of the VM operations are in profiles/safepoints.json.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "config/VmConfig.h"
#include "telemetry/gclog/LogEntry.h"

namespace jvmlab::telemetry {

struct SafepointRecord {
    std::string_view operation;  ///< Empty for none.
    VirtualTime start{};         ///< When it was asked for.
    SafepointWait wait;
    VirtualTime work{};
    std::int64_t threads = 0;

    VirtualTime reached() const { return start + wait.length; }
    VirtualTime end() const { return reached() + work; }
};

/// HotSpot's name for the VM operation that runs a pause.
std::string_view operationOf(const config::VmConfig& config, const Collection& collection);
/// How many of these pauses, from the first, one VM operation runs.
std::size_t pausesOfOperation(const config::VmConfig& config, std::span<const LogEntry> entries);

class SafepointTable {
public:
    explicit SafepointTable(std::shared_ptr<const config::VmConfig> config);

    bool isOn() const { return isOn_; }
    /// Each gives what is to be printed now.
    std::string add(const SafepointRecord& safepoint);
    std::string addLast(const SafepointRecord& safepoint);

private:
    std::string takeRows();

    std::shared_ptr<const config::VmConfig> config_;
    bool isOn_;
    std::string rows_;
    std::int64_t rowCount_ = 0;
    std::map<std::string, std::int64_t> counts_;
    VirtualTime longestWait_{};
    VirtualTime longestWork_{};
};

}  // namespace jvmlab::telemetry
