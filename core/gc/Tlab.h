#pragma once

#include "base/Bytes.h"

namespace jvmlab::gc {

/// The free part of a thread's allocation buffer, as offsets from the start of the heap.
struct Tlab {
    Bytes top;
    Bytes end;

    Bytes free() const { return end - top; }
};

}  // namespace jvmlab::gc
