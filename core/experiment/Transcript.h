// The last lines that a program or its GC log printed. Copies share them, so one goes into every Snapshot.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "telemetry/Event.h"
#include "telemetry/Journal.h"

namespace jvmlab::experiment {

enum class Stream : std::uint8_t {
    Output,
    Error,
    Input,   ///< The echo of what the user typed.
    Notice,  ///< From jvmlab, and not from the JVM.
    GcLog,
};

class Transcript {
public:
    static constexpr std::size_t lineLimit = 10'000;
    static constexpr std::size_t lineBytesLimit = 2'000;  ///< A longer line goes on in the next.

    struct Line {
        std::string text;  ///< Without its line break.
        Stream stream = Stream::Output;
        telemetry::Moment moment = 0;
    };

    void write(Stream stream, std::string_view text, telemetry::Moment moment);

    /// Only the last may still grow.
    const telemetry::Journal<Line>& lines() const { return lines_; }
    /// In total. If it has not changed within a run, nothing has.
    std::uint64_t bytes() const { return bytes_; }
    std::string text() const;

private:
    telemetry::Journal<Line> lines_;
    std::uint64_t bytes_ = 0;
    bool lineOpen_ = false;
};

}  // namespace jvmlab::experiment
