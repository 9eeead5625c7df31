#include "gc/Tracer.h"

#include <utility>

#include "gc/RememberedSet.h"

namespace jvmlab::gc {

void Tracer::traceYoung(Pause& pause, Evacuator& evacuator) {
    const Scope scope{.cleansStringTable = pause.safepoint().shared.youngCleansStringTable, .youngOnly = true};
    Tracer(pause, scope, &evacuator).run();
}

void Tracer::traceWholeHeap(Pause& pause, bool unloadsClasses, std::span<const Ref> presumedLive) {
    const Scope scope{.unloadsClasses = unloadsClasses && pause.safepoint().shared.unloadsClasses,
                      .cleansStringTable = true};
    Tracer tracer(pause, scope, nullptr);
    for (const Ref ref : presumedLive) tracer.mark(ref, Ref::Null);
    tracer.run();
    std::erase_if(pause.store().remembered(), [&](Ref ref) { return !tracer.isLive_(ref); });
    tracer.sweepPermanent();
}

Tracer::Tracer(Pause& pause, Scope scope, Evacuator* evacuator)
    : pause_(pause), store_(pause.store()), scope_(scope), isLive_(store_, scope.youngOnly), evacuator_(evacuator) {}

void Tracer::run() {
    Host& host = pause_.safepoint().host;
    std::vector<Ref> roots;
    host.addRoots(scope_, roots);
    if (scope_.youngOnly) scanRemembered();
    markRoots(roots, false);
    // The order decides whether the JVM's own objects or the program's get the last room in the survivor space.
    if (pause_.safepoint().shared.startupObjectsLieDeep) {
        for (const Ref root : std::exchange(stack_, {})) scan(root);
    }
    markRoots(roots, true);
    drain();
    processReferences();
    host.sweepWeakTables(scope_, isLive_);
}

void Tracer::markRoots(std::span<const Ref> roots, bool startupFiller) {
    for (const Ref root : roots) {
        if (root == Ref::Null || isLive_(root)) continue;
        const memory::Object& object = store_[root];
        const bool isFiller = object.is(memory::Object::Startup) && !object.is(memory::Object::Weightless);
        if (isFiller != startupFiller) continue;
        pause_.note(Pause::Action::Root, root);
        mark(root, Ref::Null);
    }
}

/// Dead or alive: a young collection cannot tell.
void Tracer::scanRemembered() {
    for (const Ref ref : std::exchange(store_.remembered(), {})) {
        pause_.note(Pause::Action::Remembered, ref);
        const bool discovering = std::exchange(discovering_, false);
        scan(ref);
        discovering_ = discovering;
    }
}

void Tracer::mark(Ref ref, Ref via) {
    memory::Object& object = store_[ref];
    const Bytes size = store_.sizeOf(ref);
    object.set(memory::Object::Marked);
    pause_.record().live.add(size);
    pause_.note(Pause::Action::Marked, ref, via);
    if (evacuator_ != nullptr) evacuator_->evacuate(ref, object, size);
    stack_.push(ref);
}

void Tracer::scan(Ref ref) {
    bool refersToYoung = false;
    const auto visit = [&](Ref target) {
        if (!isLive_(target)) mark(target, ref);
        refersToYoung |= !Liveness::isTenured(store_[target]);
    };
    const memory::Shape& shape = store_.shapeOf(ref);
    if (shape.kind == memory::ShapeKind::ReferenceArray && evacuator_ != nullptr &&
        evacuator_->copiesBackwards(store_.sizeOf(ref))) {
        for (std::int32_t index = store_[ref].length; index-- > 0;) {
            if (const Ref element = store_.element<Ref>(ref, index); element != Ref::Null) visit(element);
        }
    } else {
        store_.forEachReference(ref, visit);
    }
    if (scope_.unloadsClasses && shape.holder != Ref::Null) visit(shape.holder);
    if (shape.strength != memory::Strength::Strong) {
        if (const Ref referent = store_.field<Ref>(ref, shape.referentSlot); referent != Ref::Null) {
            if (discover(ref, referent)) {
                refersToYoung = true;
            } else {
                visit(referent);
            }
        }
    }
    if (scope_.youngOnly && !isYoung(store_[ref])) rememberOrWatch(store_, ref, refersToYoung);
}

void Tracer::drain() {
    while (!stack_.empty()) scan(stack_.pop());
}

void Tracer::sweepPermanent() {
    FlatArray<Ref>& permanent = pause_.safepoint().shared.permanent;
    const Bytes freedBefore = pause_.record().freed.bytes;
    pause_.freeUnmarked(permanent);
    pause_.unmark(permanent);
    const Bytes freed = pause_.record().freed.bytes - freedBefore;
    if (freed > 0_B) pause_.safepoint().host.releasePermanent(freed);
}

}  // namespace jvmlab::gc
