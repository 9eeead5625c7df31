// One collection while it runs. Objects move and die only through it, so its record is of what really happened:
//
//     Pause pause(safepoint, plan);    trace, move, free;    pause.stop();    resize the heap;    pause.finish();
#pragma once

#include <array>
#include <optional>

#include "gc/Safepoint.h"

namespace jvmlab::gc {

class Pause {
public:
    using Action = telemetry::CollectionStep::Action;

    struct Plan {
        telemetry::CollectionKind kind = telemetry::CollectionKind::Young;
        telemetry::Cause cause = telemetry::Cause::AllocationFailure;
        telemetry::Reason reason = telemetry::Reason::Requested;
        Bytes request{};
        std::optional<telemetry::MarkingCycle> cycle{};

        /// The full collection that follows this one.
        Plan thenFull(telemetry::Reason why) const { return {telemetry::CollectionKind::Full, cause, why, request}; }
    };

    Pause(Safepoint& safepoint, const Plan& plan);

    Safepoint& safepoint() { return safepoint_; }
    memory::ObjectStore& store() { return store_; }
    telemetry::LogEntry& entry() { return entry_; }
    telemetry::Collection& record() { return entry_.collection; }

    /// Moves a live object, and counts that as a copy, a promotion or a compaction.
    void move(Ref ref, Placement to, Bytes size);
    /// Frees the objects of a list that are not marked, and drops them from it.
    void freeUnmarked(FlatArray<Ref>& objects);
    /// For a list whose live objects have all been moved to other lists: frees the rest, unmarks, and empties it.
    void release(FlatArray<Ref>& objects);
    void unmark(std::span<const Ref> objects);

    /// Notes a step for the slow-motion view, if that is wanted.
    void note(Action action, Ref ref, Ref via = Ref::Null) {
        if (trace_) addStep(action, ref, via, {});
    }

    /// The work is done: charges its time.
    void stop();
    /// The heap has its new size: tells the VM.
    void finish();

private:
    void free(Ref ref);
    void addStep(Action action, Ref ref, Ref via, Placement to);

    Safepoint& safepoint_;
    memory::ObjectStore& store_;
    telemetry::LogEntry entry_;
    std::shared_ptr<telemetry::CollectionTrace> trace_;
    std::array<std::size_t, indexOf(Action::Freed) + 1> stepCounts_{};
};

}  // namespace jvmlab::gc
