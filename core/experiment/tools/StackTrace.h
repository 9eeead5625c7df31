// Threads and their frames as thread dumps and heap dumps list them.
#pragma once

#include <vector>

#include "runtime/Vm.h"

namespace jvmlab::experiment::tools {

struct TraceFrame {
    MethodId method;
    telemetry::SourcePosition position;
    std::size_t depth;  ///< Its index in Thread::frames; for a native, the number of frames.
    bool isNative;
};

/// Those that have a java.lang.Thread.
std::vector<const runtime::Thread*> liveThreads(const runtime::Vm& vm);
/// Innermost first, without hidden frames, and at most -XX:MaxJavaStackTraceDepth of them.
std::vector<TraceFrame> traceOf(const runtime::Vm& vm, const runtime::Thread& thread);

}  // namespace jvmlab::experiment::tools
