// What the counters lack, asked of the JVM through the JDK's own jcmd. Attaching starts a thread in that JVM and
// allocates there, so it is done only on request. Each call of jcmd starts a JVM too, so this works in the background
// and answers every few seconds.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <string_view>

#include "telemetry/Sample.h"

namespace jvmlab::probe {

struct AttachedFigures {
    /// From the output of VM.stringtable and VM.native_memory.
    static AttachedFigures parse(std::string_view stringTable, std::string_view nativeMemory);
    void addTo(telemetry::Sample& sample) const;

    std::optional<std::int64_t> strings;
    std::optional<std::int64_t> buckets;
    /// Native memory tracking's "Other": direct buffers and Unsafe's blocks together.
    std::optional<Bytes> direct;
    /// Sentences on what is absent and why.
    std::string remarks;
};

class Attachment {
public:
    /// Throws Error if there is no jcmd.
    explicit Attachment(int pid);
    Attachment(const Attachment&) = delete;
    Attachment& operator=(const Attachment&) = delete;
    ~Attachment() { cancelled_ = true; }

    /// The latest answer. It never waits, and asks again when it is time to.
    const AttachedFigures& latest();

private:
    AttachedFigures ask() const;

    int pid_;
    std::filesystem::path jcmd_;
    AttachedFigures figures_;
    std::chrono::steady_clock::time_point nextQuestion_;
    std::atomic<bool> cancelled_ = false;
    /// Last, because destroying it waits for work that uses the others.
    std::future<AttachedFigures> answer_;
};

}  // namespace jvmlab::probe
