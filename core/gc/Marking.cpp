#include "gc/Marking.h"

#include <algorithm>
#include <utility>

#include "gc/AddressOrder.h"
#include "gc/RememberedSet.h"

namespace jvmlab::gc {

void Marking::ofYoung(Pause& pause, Evacuator& evacuator) {
    const Scope scope{.cleansStringTable = pause.safepoint().shared.youngCleansStringTable, .youngOnly = true};
    Marking(pause, scope, &evacuator).run();
}

void Marking::ofWholeHeap(Pause& pause, bool unloadsClasses) {
    const Scope scope{.unloadsClasses = unloadsClasses && pause.safepoint().shared.unloadsClasses,
                      .cleansStringTable = true,
                      .compacts = pause.record().kind == telemetry::CollectionKind::Full,
                      .compactsThoroughly = pause.record().reason == telemetry::Reason::LastResort};
    // Those of the JVM's start-up have not been used since, so the usual rule clears them in a heap that is nearly
    // full.
    const bool isStarved = pause.safepoint().shared.softReferences.free < 1_MB;
    if (pause.record().clearedAllSoftReferences || isStarved) pause.safepoint().host.dropSoftRoots();
    Marking(pause, scope, nullptr).run();
    pause.store().remembered().keepIf([&](Ref ref) { return pause.marks().has(ref); });
    pause.freeUnmarked(pause.safepoint().shared.permanent);
}

Marking::Marking(Pause& pause, Scope scope, Evacuator* evacuator)
    : pause_(pause), store_(pause.store()), tracer_(scope), isLive_(tracer_.liveness(store_)), evacuator_(evacuator) {
    tracer_.marks() = std::move(pause.marks());
}

Marking::Marking(Pause& pause, Tracer tracer, memory::RefList discovered)
    : pause_(pause),
      store_(pause.store()),
      tracer_(std::move(tracer)),
      isLive_(tracer_.liveness(store_)),
      evacuator_(nullptr),
      discovered_(std::move(discovered)) {}

void Marking::run() {
    Host& host = pause_.safepoint().host;
    std::vector<Ref> roots;
    host.addRoots(tracer_.scope(), roots);
    std::erase(roots, Ref::Null);
    const bool startupIsYoung =
        std::ranges::any_of(roots, [this](Ref root) { return isFiller(root) && isYoung(store_[root]); });
    if (tracer_.scope().youngOnly) scanRemembered();
    markFrom(std::move(roots));
    StartupReferences& ofStartup = pause_.safepoint().shared.startupReferences;
    if (evacuator_ != nullptr) evacuator_->beginReferences(startupIsYoung && ofStartup.awaitFinalization());
    processReferences();
    telemetry::DiscoveredReferences& found = *pause_.entry().details.references;
    if (tracer_.scope().youngOnly) {
        ofStartup.addToYoung(found, startupIsYoung);
    } else if (pause_.record().kind == telemetry::CollectionKind::Full) {
        ofStartup.addToFull(found, pause_.record().clearedAllSoftReferences);
    }
    host.sweepWeakTables(tracer_.scope(), isLive_);
    pause_.record().live = tracer_.live();
    pause_.marks() = std::move(tracer_.marks());
}

bool Marking::isFiller(Ref ref) const {
    return store_[ref].is(memory::Object::Startup) && !store_[ref].is(memory::Object::Weightless);
}

void Marking::markFrom(std::vector<Ref> roots) {
    const auto filler = std::stable_partition(roots.begin(), roots.end(), [this](Ref root) { return !isFiller(root); });
    if (evacuator_ != nullptr) copyInOrder({roots.begin(), filler}, {filler, roots.end()});
    for (const Ref root : roots) markRoot(root);
    tracer_.finish(store_, *this);
}

/// The filler that stands for the JVM's own objects is all roots, and is let in a part at a time, since the order
/// decides whether it or the program gets the last room in the survivor space. What comes last is left unmarked.
void Marking::copyInOrder(std::span<const Ref> ofProgram, std::span<const Ref> filler) {
    const SharedState& shared = pause_.safepoint().shared;
    auto next = filler.begin();
    Bytes admitted;
    const auto admitUpTo = [&](Bytes total) {
        for (; next != filler.end() && admitted < total; ++next) admitted += markRoot(*next);
    };
    // Only the shared archive is old before the young ones, so any other old piece has been promoted.
    const auto isOld = [this](Ref root) { return !isYoung(store_[root]); };
    if (!std::ranges::is_partitioned(filler, isOld)) admitUpTo(shared.startupReachedFromCards);

    admitUpTo(shared.startupCopiedFirst.front());
    for (const Ref root : ofProgram) markRoot(root);
    for (const Bytes total : std::span(shared.startupCopiedFirst).subspan(1)) {
        admitUpTo(total);
        if (next == filler.end()) break;
        tracer_.takeGrey().drain([this](Ref ref) { tracer_.scanNow(store_, ref, *this); });
    }
    tracer_.finish(store_, *this);
}

/// Gives its size, unless it was marked already or is not in question.
Bytes Marking::markRoot(Ref root) {
    if (isLive_(root)) return 0_B;
    pause_.note(Pause::Action::Root, root);
    tracer_.shade(store_, root, Ref::Null, *this);
    return store_.sizeOf(root);
}

/// Dead or alive: a young collection cannot tell.
void Marking::scanRemembered() {
    discovering_ = false;
    if (evacuator_ != nullptr && evacuator_->scansCardsDownwards()) {
        sortByAddress(store_, store_.remembered());
        const memory::RefList upwards = std::exchange(store_.remembered(), {});
        for (std::size_t index = upwards.size(); index-- > 0;) store_.remembered().push(upwards[index]);
    }
    store_.remembered().drain([this](Ref ref) {
        pause_.note(Pause::Action::Remembered, ref);
        tracer_.scanNow(store_, ref, *this);
    });
    discovering_ = true;
}

void Marking::scanned(Ref ref, bool refersToYoung) {
    if (!isYoung(store_[ref])) rememberOrWatch(store_, ref, refersToYoung);
}

}  // namespace jvmlab::gc
