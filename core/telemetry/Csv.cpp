#include "telemetry/Csv.h"

#include <fmt/core.h>

namespace jvmlab::telemetry {

std::string csvHeader() {
    std::string header = "time_ms,event";
    for (std::size_t index = 0; index < seriesCount; ++index) {
        header += ',';
        header += nameOf(static_cast<Series>(index));
    }
    return header + '\n';
}

std::string csvRow(const Sample& sample) {
    const std::int64_t nanoseconds = sample.time.count();
    std::string row =
        fmt::format("{}.{:06},{}", nanoseconds / 1'000'000, nanoseconds % 1'000'000, nameOf(sample.event));
    for (const std::int64_t value : sample.values) {
        row += ',';
        if (value != Sample::absent) row += std::to_string(value);
    }
    return row + '\n';
}

std::string toCsv(const History& history) {
    std::string text = csvHeader();
    for (std::size_t index = 0; index < history.size(); ++index) text += csvRow(history[index]);
    return text;
}

}  // namespace jvmlab::telemetry
