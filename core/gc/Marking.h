// A pause's trace. It runs the Tracer from the roots to the end, settles the Reference objects that it met, and then
// lets the VM sweep its weak tables. The marks stay in the pause, for the collector to free by.
#pragma once

#include <span>
#include <vector>

#include "gc/Pause.h"
#include "gc/Tracer.h"

namespace jvmlab::gc {

/// How a young collection moves each object as it is reached.
class Evacuator {
public:
    virtual void evacuate(Ref ref, Bytes size) = 0;
    /// Whether a Reference that has just been promoted may still lose its referent in this collection.
    virtual bool clearsPromotedReferences() const = 0;
    /// Whether an array's elements are copied from its end, which decides who gets the last room in the survivor space.
    virtual bool copiesBackwards(Bytes /*arraySize*/) const { return false; }
    /// Whether the remembered objects are scanned from the highest address down, which decides the same.
    virtual bool scansCardsDownwards() const { return false; }
    /// All that the roots reach has been copied. If `keepsStartupGarbage`, finalizers keep some of the JVM's own alive.
    virtual void beginReferences(bool /*keepsStartupGarbage*/) {}

protected:
    ~Evacuator() = default;
};

class Marking {
public:
    /// Marks and evacuates what the roots and the remembered objects reach in the young generation, and never enters
    /// old. What the pause has marked already counts as alive.
    static void ofYoung(Pause& pause, Evacuator& evacuator);

    /// Marks all that is alive, frees the permanent generation's dead, and drops the dead from the remembered list.
    static void ofWholeHeap(Pause& pause, bool unloadsClasses);

private:
    friend class Tracer;
    friend class ConcurrentMarking;

    Marking(Pause& pause, Scope scope, Evacuator* evacuator);
    /// Takes over a trace that is under way, and the references that it has met.
    Marking(Pause& pause, Tracer tracer, memory::RefList discovered);

    void run();
    bool isFiller(Ref ref) const;
    void markFrom(std::vector<Ref> roots);
    void copyInOrder(std::span<const Ref> ofProgram, std::span<const Ref> filler);
    Bytes markRoot(Ref root);
    void scanRemembered();

    // As a TraceVisitor.
    void reached(Ref ref, Ref via, Bytes size) {
        pause_.note(Pause::Action::Marked, ref, via);
        if (evacuator_ != nullptr) evacuator_->evacuate(ref, size);
    }
    bool followsReferent(Ref reference, Ref referent);
    bool scansBackwards(Ref array) const {
        return evacuator_ != nullptr && evacuator_->copiesBackwards(store_.sizeOf(array));
    }
    void turnedBlack(Ref ref) { pause_.note(Pause::Action::Scanned, ref); }
    void scanned(Ref ref, bool refersToYoung);
    void foundClean(Ref array, std::int32_t card) { store_.cleanCard(array, card); }

    void processReferences();
    void orderAsCopied();
    /// Gives how many it made pending. `count` leaves out those that the library made before main.
    std::uint32_t settle(memory::Strength strength, bool keepsReferent, telemetry::DiscoveredReferences::Count& count);

    Pause& pause_;
    memory::ObjectStore& store_;
    Tracer tracer_;
    Liveness isLive_;
    Evacuator* evacuator_;
    memory::RefList discovered_;
    bool discovering_ = true;
};

}  // namespace jvmlab::gc
