// The young collection of Serial and Parallel. Each live object of eden and from is copied to the other survivor
// space, or promoted to old if it is old enough or finds no room. Then eden and from are empty, and the survivor
// spaces swap. If old has no room either, the object stays, nothing is freed, and a full collection must follow.
#pragma once

#include "gc/Tracer.h"
#include "gc/generational/Generations.h"

namespace jvmlab::gc {

class Scavenge final : private Evacuator {
public:
    /// Parallel copies into buffers (PLABs) of these sizes, which count as used in full. Serial has none.
    struct Buffers {
        Bytes survivor;
        Bytes old;
    };

    Scavenge(Pause& pause, Generations& spaces, Buffers buffers);

    /// False if promotion failed.
    bool run();
    /// Whether the survivor space filled up, and not merely lacked room for a large object.
    bool survivorOverflowed() const { return survivorFull_; }

private:
    void evacuate(Ref ref, memory::Object& object, Bytes size) override;
    bool clearsPromotedReferences() const override { return false; }
    bool copiesArraysBackwards() const override { return buffers_.survivor > 0_B; }
    Placement takeSurvivor(Bytes size);
    Placement takeOld(Bytes size);
    void keepUnmoved(FlatArray<Ref>& objects);

    Pause& pause_;
    Generations& spaces_;
    Buffers buffers_;
    Tlab survivorBuffer_;
    Tlab oldBuffer_;
    bool survivorFull_ = false;
};

}  // namespace jvmlab::gc
