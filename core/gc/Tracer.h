// Finds what is alive, for every collector. It marks from the roots with a stack of its own, settles the Reference
// objects that it met, and then lets the VM sweep its weak tables. The marks stay for the collector to use and clear.
#pragma once

#include <span>
#include <vector>

#include "gc/Pause.h"

namespace jvmlab::gc {

/// How a young collection moves each object as it is reached.
class Evacuator {
public:
    virtual void evacuate(Ref ref, memory::Object& object, Bytes size) = 0;
    /// Whether a Reference that has just been promoted may still lose its referent in this collection.
    virtual bool clearsPromotedReferences() const = 0;
    /// Whether an array's elements are copied from its end, which decides who gets the last room in the survivor space.
    virtual bool copiesBackwards(Bytes /*arraySize*/) const { return false; }

protected:
    ~Evacuator() = default;
};

class Tracer {
public:
    /// Marks and evacuates what the roots and the remembered objects reach in the young generation, and never enters
    /// old.
    static void traceYoung(Pause& pause, Evacuator& evacuator);
    /// Marks all that is alive, frees the permanent generation's dead, and drops the dead from the remembered list.
    static void traceWholeHeap(Pause& pause, bool unloadsClasses, std::span<const Ref> presumedLive = {});

private:
    Tracer(Pause& pause, Scope scope, Evacuator* evacuator);

    void run();
    void markRoots(std::span<const Ref> roots, bool startupFiller);
    void scanRemembered();
    void mark(Ref ref, Ref via);
    void scan(Ref ref);
    void drain();
    void sweepPermanent();

    bool discover(Ref reference, Ref referent);
    void processReferences();
    void settle(memory::Strength strength, bool keepsReferent, std::uint32_t& count);

    Pause& pause_;
    memory::ObjectStore& store_;
    Scope scope_;
    Liveness isLive_;
    Evacuator* evacuator_;
    FlatArray<Ref> stack_;
    std::vector<Ref> discovered_;
    bool discovering_ = true;
};

}  // namespace jvmlab::gc
