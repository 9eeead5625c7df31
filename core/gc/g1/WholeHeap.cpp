#include "gc/g1/WholeHeap.h"

#include <algorithm>

#include "gc/RememberedSet.h"
#include "gc/Tracer.h"
#include "gc/g1/Evacuation.h"

namespace jvmlab::gc {
namespace {

void sweepSmallObjects(Pause& pause, G1Spaces& spaces) {
    for (FlatArray<Ref>* objects : {&spaces.old, &spaces.survivors, &pause.safepoint().newborn}) {
        pause.freeUnmarked(*objects);
        pause.unmark(*objects);
    }
}

}  // namespace

void markRegions(Pause& pause, G1Spaces& spaces, bool unloadsClasses) {
    const memory::ObjectStore& store = pause.store();
    const SharedState& shared = pause.safepoint().shared;
    Regions& regions = spaces.regions;
    Tracer::traceWholeHeap(pause, unloadsClasses);
    sweepSmallObjects(pause, spaces);
    pause.freeUnmarked(spaces.humongous);
    pause.unmark(spaces.humongous);

    for (std::size_t index = 0; index < regions.size(); ++index) {
        Region& region = regions[index];
        region.live = region.kind == RegionKind::Old ? region.used - region.usedAtMarkStart : 0_B;
    }
    for (const FlatArray<Ref>* objects : {&spaces.old, &spaces.humongous}) {
        for (const Ref ref : *objects) {
            const Bytes offset = shared.offsetOf(store[ref]);
            Region& region = regions[regions.indexAt(offset)];
            const Bytes within = offset - offset.alignedDown(regions.regionSize());
            if (region.kind != RegionKind::Old || within < region.usedAtMarkStart) region.live += store.sizeOf(ref);
        }
    }
}

void freeDeadRegions(G1Spaces& spaces) {
    Regions& regions = spaces.regions;
    for (std::size_t index = 0; index < regions.size(); ++index) {
        const Region& region = regions[index];
        if (region.live > 0_B || region.pinned) continue;
        if (region.kind == RegionKind::HumongousStart) {
            regions.freeHumongous(index);
        } else if (region.kind == RegionKind::Old) {
            regions.assign(index, RegionKind::Free);
            if (spaces.promotion == index) spaces.promotion.reset();
        }
    }
}

void compactRegions(Pause& pause, G1Spaces& spaces) {
    memory::ObjectStore& store = pause.store();
    SharedState& shared = pause.safepoint().shared;
    Regions& regions = spaces.regions;
    Tracer::traceWholeHeap(pause, true);
    sweepSmallObjects(pause, spaces);
    sweepHumongous(pause, spaces);

    for (FlatArray<Ref>* young : {&spaces.survivors, &pause.safepoint().newborn}) {
        std::ranges::copy(*young, spaces.old.extend(young->size()));
        young->truncate(0);
    }
    std::ranges::stable_sort(spaces.old, {}, [&](Ref ref) { return store[ref].address; });

    for (const RegionKind kind : {RegionKind::Eden, RegionKind::Survivor, RegionKind::Old}) regions.freeAll(kind);
    spaces.eden.reset();
    spaces.promotion.reset();
    for (const Ref ref : spaces.old) {
        const Bytes size = store.sizeOf(ref);
        if (size > 0_B && regions[regions.indexAt(shared.offsetOf(store[ref]))].pinned) continue;
        pause.move(ref, spaces.takeOld(size), size);
    }
    spaces.tenuring.ages = {};

    store.remembered().clear();
    for (const FlatArray<Ref>* objects : {&spaces.old, &spaces.humongous, &shared.permanent}) {
        rememberAfresh(store, *objects, !spaces.humongous.empty());
    }
}

}  // namespace jvmlab::gc
