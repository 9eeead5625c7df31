// G1's work on the whole heap: the marking that a concurrent cycle ends with, and the full collection.
#pragma once

#include "gc/Pause.h"
#include "gc/g1/Regions.h"

namespace jvmlab::gc {

/// Frees every dead object and notes each old region's live bytes. No room comes of that until a region is freed or
/// evacuated. HotSpot marks beside the program; here it is all done at the remark pause.
void markRegions(Pause& pause, G1Spaces& spaces, bool unloadsClasses);
/// Frees the humongous and old regions in which the last marking found nothing alive.
void freeDeadRegions(G1Spaces& spaces);
/// Slides all live objects but the humongous ones to the bottom of the heap, in their order, and makes them old.
void compactRegions(Pause& pause, G1Spaces& spaces);

}  // namespace jvmlab::gc
