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

/// Gives the old and humongous objects that were not garbage at the start of the cycle, and clears the others' flag.
std::vector<Ref> takePresumedLive(memory::ObjectStore& store, const G1Spaces& spaces) {
    std::vector<Ref> live;
    for (const FlatArray<Ref>* objects : {&spaces.old, &spaces.humongous}) {
        for (const Ref ref : *objects) {
            if (!store[ref].is(memory::Object::Spare)) live.push_back(ref);
            store[ref].clear(memory::Object::Spare);
        }
    }
    return live;
}

}  // namespace

void noteGarbageAtStart(Safepoint& safepoint, G1Spaces& spaces) {
    memory::ObjectStore& store = safepoint.host.store();
    std::vector<Ref> stack;
    safepoint.host.addRoots({.unloadsClasses = true, .cleansStringTable = true}, stack);
    while (!stack.empty()) {
        const Ref ref = stack.back();
        stack.pop_back();
        if (ref == Ref::Null || store[ref].is(memory::Object::Marked)) continue;
        store[ref].set(memory::Object::Marked);
        store.forEachReference(ref, [&](Ref target) { stack.push_back(target); });
    }
    for (const FlatArray<Ref>* objects :
         {&spaces.old, &spaces.humongous, &spaces.survivors, &safepoint.shared.permanent}) {
        for (const Ref ref : *objects) {
            memory::Object& object = store[ref];
            const bool swept = object.space == memory::Space::Old || object.space == memory::Space::Humongous;
            if (swept && !object.is(memory::Object::Marked)) object.set(memory::Object::Spare);
            object.clear(memory::Object::Marked);
        }
    }
}

void markRegions(Pause& pause, G1Spaces& spaces, bool unloadsClasses) {
    memory::ObjectStore& store = pause.store();
    const SharedState& shared = pause.safepoint().shared;
    Regions& regions = spaces.regions;
    Tracer::traceWholeHeap(pause, unloadsClasses, takePresumedLive(store, spaces));
    sweepSmallObjects(pause, spaces);
    pause.freeUnmarked(spaces.humongous);
    pause.unmark(spaces.humongous);

    for (std::size_t index = 0; index < regions.size(); ++index) {
        regions[index].live = 0_B;
        regions[index].untracked = false;
    }
    for (const FlatArray<Ref>* objects : {&spaces.old, &spaces.humongous}) {
        for (const Ref ref : *objects) {
            regions[regions.indexAt(shared.offsetOf(store[ref]))].live += store.sizeOf(ref);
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
    takePresumedLive(store, spaces);  // Any marking cycle ends here.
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
