// The VM's side of a collection: its roots, its weak tables, and the events around it.
#include <algorithm>

#include "gc/concurrent/ConcurrentMarking.h"
#include "runtime/Vm.h"
#include "runtime/classes/Loading.h"
#include "runtime/jit/Code.h"
#include "runtime/objects/Objects.h"
#include "runtime/threads/Frames.h"
#include "runtime/threads/OwnThreads.h"
#include "runtime/threads/Threads.h"

namespace jvmlab::runtime {

bool Vm::explicitGc() {
    if (traits_.explicitGcDisabled) {
        report({.kind = telemetry::EventKind::ExplicitGcIgnored});
        return false;
    }
    collect(telemetry::Cause::SystemGc);
    if (heap_.description()->collects()) return true;
    report({.kind = telemetry::EventKind::ExplicitGcIgnored, .subject = config_->collector});
    return false;
}

void Vm::explicitGcFromThread() {
    if (traits_.explicitGcDisabled || !heap_.description()->collects()) {
        explicitGc();
        return;
    }
    heap_.request(*this, telemetry::Cause::SystemGc);
    if (heap_.owesCycle()) scheduler_.suspend(ThreadState::AwaitingCollector);
}

void Vm::collect(telemetry::Cause cause) {
    const memory::HostBudget::Scope scope(hostBudget());
    heap_.collect(*this, cause);
    // A collector that unloads nothing still lets metaspace raise its threshold.
    if (!heap_.description()->collects() && cause == telemetry::Cause::MetadataThreshold)
        methodArea_.afterFullCollection();
}

void Vm::addRoots(gc::Scope scope, std::vector<Ref>& roots) const {
    const auto add = [&](const auto& refs) { roots.insert(roots.end(), refs.begin(), refs.end()); };
    add(*startupRoots_);
    add(classes_.permanentMirrors);
    add(scopedRoots_);
    add(pendingReferences_);
    for (const auto& [name, exception] : compilers_.preallocated) roots.push_back(exception);
    roots.push_back(classes_[LoaderId::Application].object);
    for (const Thread& each : scheduler_.threads()) addThreadRoots(*this, each, roots);
    for (const Carrier& carrier : scheduler_.virtuals().carriers) addThreadRoots(*this, carrier.own, roots);
    if (!scope.unloadsClasses) {
        for (const LoaderId id : classes_.unloadableLoaders) {
            if (!classes_[id].defined.empty()) roots.push_back(classes_[id].object);
        }
    }
    if (!scope.cleansStringTable) {
        const auto addEntry = [&](Ref string) { roots.push_back(string); };
        scope.youngOnly ? stringTable_.forEachYoung(addEntry) : stringTable_.forEach(addEntry);
    }
}

void Vm::dropSoftRoots() {
    for (const Ref object : std::exchange(softRoots_, {})) letGo(object);
}

void Vm::sweepWeakTables(gc::Scope scope, const gc::Liveness& isLive) {
    using Fate = memory::StringTable::Fate;
    const auto fateOf = [&](Ref string) {
        if (!isLive(string)) return Fate::Dead;
        return gc::Liveness::isTenured(store_[string]) ? Fate::Old : Fate::Young;
    };
    scope.youngOnly ? stringTable_.sweepYoung(fateOf) : stringTable_.sweep(fateOf);

    telemetry::Event unloaded = unloadDeadLoaders(*this, isLive);
    if (unloaded.count > 0) {
        jit::forgetUnloaded(*this);
        eventsOfCollection_.push_back(std::move(unloaded));
    }
    if (!scope.youngOnly) methodArea_.sweepObjects(isLive);
    if (scope.compacts) methodArea_.compact(scope.compactsThoroughly);
    if (scope.unloadsClasses || (!scope.youngOnly && !config_->flags.isOn("ClassUnloading")))
        methodArea_.afterFullCollection();
}

void Vm::addPendingReference(Ref reference) {
    pendingReferences_.push_back(reference);
    scheduler_.wakeAll(ThreadState::AwaitingReferences);
    scheduler_.giveWay();
}

bool Vm::isOfProgram(Ref object) const {
    const Class& type = classes_[classOf(*this, object)];
    return !type.isLibrary() && !type.isArray();
}

std::string Vm::dumpHeap() {
    return listener_ == nullptr || booting_ || killed_ ? "" : listener_->onHeapDump(*this);
}

std::string Vm::classHistogram() {
    return listener_ == nullptr || booting_ || killed_ ? "" : listener_->onClassHistogram(*this);
}

std::int64_t Vm::threadCount() const {
    const auto isProgramsAndAlive = [](const Thread& each) {
        return !each.isSystem && each.state != ThreadState::Terminated;
    };
    return std::ssize(ownThreadsOf(*config_)) + std::ranges::count_if(scheduler_.threads(), isProgramsAndAlive);
}

std::string Vm::threadName() const {
    return nameOf(*this, thread());
}

void Vm::collectionStarted() {
    const telemetry::HeapUsage usage = heap_.usage();
    bytesBeforeCollection_ = usage.objectBytes();
    resident_.noteHeap(*this);
    poolHistory_.notePeaks(*this);
    recentCollections_.pauseBegan(*this);
    report({.kind = telemetry::EventKind::BeforeCollection});
}

void Vm::collectionEnded(const telemetry::Collection& collection) {
    collectionCounts_.add(collection);
    collectedBytes_ += bytesBeforeCollection_ - heap_.usage().objectBytes();
    poolHistory_.noteCollected(*this, collection);
    recentCollections_.add(*this, collection);
    scheduler_.discount(collection.pause);
    resident_.noteHeap(*this);

    const std::uint32_t buckets = stringTable_.bucketCount();
    stringTable_.afterCollection();
    if (stringTable_.bucketCount() != buckets) {
        eventsOfCollection_.push_back(
            {.kind = telemetry::EventKind::StringTableResize, .count = stringTable_.bucketCount()});
    }
    report({.kind = telemetry::EventKind::Collection,
            .bytes = collection.freed.bytes,
            .collection = std::make_shared<const telemetry::Collection>(collection)});
    for (telemetry::Event& event : std::exchange(eventsOfCollection_, {})) report(std::move(event));

    // A JVM that crashes ends with SIGABRT.
    constexpr int crashStatus = 134;
    const auto hasLost = [](const gc::ConcurrentMarking* marking) { return !marking->lost().empty(); };
    if (!exitStatus_ && std::ranges::any_of(heap_.markings(), hasLost)) terminate(crashStatus);
}

void Vm::phaseEnded(const telemetry::Collection& phase) {
    collectionCounts_.add(phase);
    poolHistory_.noteCollected(*this, phase);
    recentCollections_.add(*this, phase);
    if (phase.kind == telemetry::CollectionKind::Stall) scheduler_.discount(phase.elapsed);
    resident_.noteHeap(*this);
    report({.kind = telemetry::EventKind::Phase, .phase = std::make_shared<const telemetry::Collection>(phase)});
}

}  // namespace jvmlab::runtime
