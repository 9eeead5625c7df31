// The young collection of Serial and Parallel. Each live object of eden and from is copied to the other survivor
// space, or promoted to old if it is old enough or finds no room. Then eden and from are empty, and the survivor
// spaces swap. If old has no room either, the object stays, nothing is freed, and a full collection must follow.
#pragma once

#include "gc/Marking.h"
#include "gc/generational/Generations.h"

namespace jvmlab::gc {

class Scavenge final : private Evacuator {
public:
    /// Parallel's. Serial's are all zero.
    struct Rules {
        /// It copies into buffers (PLABs) of these two sizes, which count as used in full.
        Bytes survivorBuffer;
        Bytes oldBuffer;
        Bytes longestCopiedBackwards;  ///< Of the arrays of references.
    };

    Scavenge(Pause& pause, Generations& spaces, Rules rules);

    /// False if promotion failed.
    bool run();
    /// Whether the survivor space filled up, and not merely lacked room for a large object.
    bool survivorOverflowed() const { return survivorFull_; }

private:
    void evacuate(Ref ref, Bytes size) override;
    bool clearsPromotedReferences() const override { return false; }
    bool copiesBackwards(Bytes arraySize) const override { return arraySize <= rules_.longestCopiedBackwards; }
    bool scansCardsDownwards() const override { return rules_.survivorBuffer == 0_B; }
    void beginReferences(bool keepsStartupGarbage) override;
    void lengthenBufferFor(Bytes fillerSize);
    Placement takeSurvivor(Bytes size);
    Placement takeOld(Bytes size);
    void keepUnmoved(memory::RefList& objects);

    Pause& pause_;
    Generations& spaces_;
    Rules rules_;
    Tlab survivorBuffer_;
    Tlab oldBuffer_;
    bool survivorFull_ = false;
};

}  // namespace jvmlab::gc
