// G1's work on the whole heap: the two ends of a marking cycle, and the full collection.
#pragma once

#include "gc/Pause.h"
#include "gc/g1/Regions.h"

namespace jvmlab::gc {

/// A marking cycle finds only what was garbage when it started (snapshot at the beginning). This flags the old and
/// humongous objects that are not strongly reachable now as Spare.
void noteGarbageAtStart(Safepoint& safepoint, G1Spaces& spaces);
/// Frees those of them that are still dead, and notes each region's live bytes. No room comes of that until a region is
/// freed or evacuated.
void markRegions(Pause& pause, G1Spaces& spaces, bool unloadsClasses);
/// Frees the humongous and old regions in which the last marking found nothing alive.
void freeDeadRegions(G1Spaces& spaces);
/// Slides all live objects but the humongous ones to the bottom of the heap, in their order, and makes them old.
void compactRegions(Pause& pause, G1Spaces& spaces);

}  // namespace jvmlab::gc
