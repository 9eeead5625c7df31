#include "gc/Pause.h"

#include "gc/CostModel.h"

namespace jvmlab::gc {
namespace {

telemetry::Pool poolOf(memory::Space space) {
    switch (space) {
        case memory::Space::None: return telemetry::Pool::None;
        case memory::Space::Eden: return telemetry::Pool::Eden;
        case memory::Space::Survivor: return telemetry::Pool::Survivor;
        case memory::Space::Old: return telemetry::Pool::Old;
        case memory::Space::Humongous: return telemetry::Pool::Humongous;
        case memory::Space::Permanent: return telemetry::Pool::Permanent;
    }
    return telemetry::Pool::None;
}

}  // namespace

Pause::Pause(Safepoint& safepoint, const Plan& plan) : safepoint_(safepoint), store_(safepoint.host.store()) {
    SharedState& shared = safepoint.shared;
    safepoint.host.collectionStarted();
    entry_.before = safepoint.snapshot();
    entry_.cycle = plan.cycle;
    if (!isMarkingPause(plan.kind)) shared.tlabPolicy.retireAll(safepoint.tlabs, entry_.before.heap.eden);
    if (shared.recordsSteps) trace_ = std::make_shared<telemetry::CollectionTrace>();

    telemetry::Collection& collection = record();
    collection.id = plan.cycle && isMarkingPause(plan.kind) ? plan.cycle->id : shared.nextId++;
    collection.kind = plan.kind;
    collection.cause = plan.cause;
    collection.reason = plan.reason;
    collection.request = plan.request;
    collection.start = safepoint.host.now();
    collection.before = entry_.before;
    collection.tenuring = safepoint.collector.tenuring();
    collection.clearedAllSoftReferences =
        plan.reason == telemetry::Reason::LastResort || plan.cause == telemetry::Cause::LastDitch;
}

void Pause::move(Ref ref, Placement to, Bytes size) {
    memory::Object& object = store_[ref];
    const std::uint32_t address = safepoint_.shared.addressAt(to.offset);
    telemetry::Collection& collection = record();
    Action action = Action::Compacted;
    if (to.space == memory::Space::Old && object.space != memory::Space::Old) {
        action = Action::Promoted;
        collection.promoted.add(size);
    } else if (to.space == memory::Space::Survivor && collection.kind != telemetry::CollectionKind::Full) {
        action = Action::Copied;
        collection.copied.add(size);
    } else if (address == object.address && to.space == object.space) {
        return;
    } else {
        collection.compacted.add(size);
    }
    if (trace_) addStep(action, ref, Ref::Null, to);
    object.space = to.space;
    object.address = address;
}

inline void Pause::free(Ref ref) {
    note(Action::Freed, ref);
    record().freed.add(store_.sizeOf(ref));
    store_.destroy(ref);
}

void Pause::freeUnmarked(FlatArray<Ref>& objects) {
    std::size_t kept = 0;
    for (const Ref ref : objects) {
        if (store_[ref].is(memory::Object::Marked)) {
            objects[kept++] = ref;
        } else {
            free(ref);
        }
    }
    objects.truncate(kept);
}

void Pause::release(FlatArray<Ref>& objects) {
    // The store hands out the handle freed last first, so going backwards lets the next objects lie in order.
    for (std::size_t index = objects.size(); index-- > 0;) {
        memory::Object& object = store_[objects[index]];
        if (object.is(memory::Object::Marked)) {
            object.clear(memory::Object::Marked);
        } else {
            free(objects[index]);
        }
    }
    objects.truncate(0);
}

void Pause::unmark(std::span<const Ref> objects) {
    for (const Ref ref : objects) store_[ref].clear(memory::Object::Marked);
}

void Pause::stop() {
    telemetry::Collection& collection = record();
    const bool edenKept =
        isMarkingPause(collection.kind) || safepoint_.collector.usage().eden == entry_.before.heap.eden;
    if (!edenKept || collection.kind == telemetry::CollectionKind::Full) safepoint_.shared.tlabPolicy.edenCollected();
    collection.pause = cost::ofPause(collection);
    safepoint_.host.chargePause(collection.pause);
    entry_.unresized = safepoint_.snapshot();
}

void Pause::finish() {
    SharedState& shared = safepoint_.shared;
    entry_.after = safepoint_.snapshot();
    shared.tlabPolicy.resizeAll(safepoint_.collector.tlabCapacity());
    shared.softReferences.clock = std::chrono::duration_cast<std::chrono::milliseconds>(entry_.end()).count();
    shared.softReferences.free = entry_.after.heap.reserved - entry_.after.heap.used();

    telemetry::Collection collection = record();
    collection.after = entry_.after;
    entry_.collection.after = entry_.after;
    safepoint_.entries.push_back(entry_);
    // The log keeps the tenuring as HotSpot prints it, which under G1 is from the start of the pause.
    collection.tenuring = safepoint_.collector.tenuring();
    collection.trace = std::move(trace_);
    safepoint_.host.collectionEnded(collection);
}

void Pause::addStep(Action action, Ref ref, Ref via, Placement to) {
    const memory::Object& object = store_[ref];
    if (object.is(memory::Object::Startup) || object.is(memory::Object::Weightless)) return;
    if (++stepCounts_[indexOf(action)] > telemetry::CollectionTrace::stepsPerAction) {
        ++trace_->omitted;
        return;
    }
    const SharedState& shared = safepoint_.shared;
    trace_->steps.push_back({.action = action,
                             .object = ref,
                             .serial = object.serial,
                             .type = store_.shapeOf(ref).type,
                             .via = via,
                             .size = store_.sizeOf(ref),
                             .from = poolOf(object.space),
                             .to = poolOf(to.space),
                             .fromAddress = shared.base + shared.offsetOf(object).count(),
                             .toAddress = to ? shared.base + to.offset.count() : 0,
                             .age = object.age});
}

}  // namespace jvmlab::gc
