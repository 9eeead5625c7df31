#include "telemetry/Event.h"

#include <algorithm>
#include <array>

namespace jvmlab::telemetry {
namespace {

constexpr auto eventNames = std::to_array<std::string_view>({"",
                                                             "start",
                                                             "before_allocation",
                                                             "allocation",
                                                             "before_collection",
                                                             "collection",
                                                             "phase",
                                                             "explicit_gc_ignored",
                                                             "direct_allocation",
                                                             "before_free",
                                                             "direct_free",
                                                             "direct_retry",
                                                             "unsafe_allocation",
                                                             "unsafe_free",
                                                             "class_load",
                                                             "class_unload",
                                                             "string_table_resize",
                                                             "code_cache_full",
                                                             "out_of_memory",
                                                             "stack_overflow",
                                                             "killed",
                                                             "deadlock",
                                                             "safepoint_wait",
                                                             "thread_start",
                                                             "thread_end",
                                                             "before_idle",
                                                             "idle",
                                                             "input",
                                                             "stop",
                                                             "before_unreachable",
                                                             "unreachable",
                                                             "exit"});
static_assert(eventNames.size() == eventKindCount);

}  // namespace

std::string_view nameOf(EventKind kind) {
    return eventNames[static_cast<std::size_t>(kind)];
}

std::optional<EventKind> eventKindNamed(std::string_view name) {
    const auto* found = std::ranges::find(eventNames, name);
    if (found == eventNames.end()) return std::nullopt;
    return static_cast<EventKind>(found - eventNames.begin());
}

bool leadsUp(EventKind kind) {
    return kind == EventKind::BeforeAllocation || kind == EventKind::BeforeCollection || kind == EventKind::BeforeFree;
}

bool isListed(EventKind kind) {
    using enum EventKind;
    return kind != None && !leadsUp(kind) && kind != BeforeIdle && kind != Idle && kind != BeforeUnreachable;
}

bool matters(EventKind kind) {
    switch (kind) {
        case EventKind::Allocation:
        case EventKind::Collection:
        case EventKind::ExplicitGcIgnored:
        case EventKind::DirectAllocation:
        case EventKind::DirectFree:
        case EventKind::UnsafeAllocation:
        case EventKind::UnsafeFree:
        case EventKind::StringTableResize:
        case EventKind::CodeCacheFull:
        case EventKind::OutOfMemory:
        case EventKind::StackOverflow:
        case EventKind::Killed:
        case EventKind::Deadlock:
        case EventKind::SafepointWait:
        case EventKind::Exit: return true;
        default: return false;
    }
}

}  // namespace jvmlab::telemetry
