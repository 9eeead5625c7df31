// One turn of a loop, along the way that it last took, as the second compiler would leave it: what is the same in each
// turn is computed once, and what nothing needs is gone.
#pragma once

#include <span>
#include <vector>

#include "runtime/loops/Rehearsal.h"

namespace jvmlab::runtime::loops {

struct Trace {
    struct Carried {
        Value slot;  ///< And so its value at the start of a turn.
        Value next;
    };

    /// `turn` has come back to where it began. `live` are the slots that may be read again, and hold nothing imagined.
    Trace(const Rehearsal& turn, std::span<const Value> live);

    bool changesAnything() const;
    /// Makes at most `turns` turns, and gives how many. One that goes another way is not begun. The trace must
    /// change something.
    std::int64_t run(std::int64_t turns, memory::ObjectStore& store);
    /// Brings the frame's slots up to date.
    void save(Slot* slots) const;

    std::vector<Slot> values;
    std::vector<bool> varies;  ///< From turn to turn, by value.
    std::vector<Carried> carried;
    std::vector<Step> steps;
    std::int64_t instructions;  ///< Of the turn before it was reduced.
    Extras extras;
};

}  // namespace jvmlab::runtime::loops
