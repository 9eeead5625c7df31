#include "gc/generational/Scavenge.h"

#include "gc/Tenuring.h"

namespace jvmlab::gc {
namespace {

/// An object of over half a buffer is placed by itself; a smaller one gets a new buffer, if `take` can give one.
template <typename Take>
Placement takeThroughBuffer(Tlab& buffer, Bytes bufferSize, memory::Space space, Bytes size, Take take) {
    if (size == 0_B) return take(size);
    if (size > buffer.free()) {
        if (size > bufferSize / 2) return take(size);
        const Placement fresh = take(bufferSize);
        if (!fresh) return {};
        buffer = {fresh.offset, fresh.offset + bufferSize};
    }
    buffer.top += size;
    return {space, buffer.top - size};
}

}  // namespace

Scavenge::Scavenge(Pause& pause, Generations& spaces, Rules rules) : pause_(pause), spaces_(spaces), rules_(rules) {}

bool Scavenge::run() {
    memory::RefList& newborn = pause_.safepoint().newborn;
    spaces_.tenuring.ages = {};
    Marking::ofYoung(pause_, *this);

    if (pause_.record().promotionFailed) {
        keepUnmoved(newborn);
        keepUnmoved(spaces_.from.objects);
        return false;
    }
    pause_.release(newborn);
    pause_.release(spaces_.from.objects);
    spaces_.eden.used = 0_B;
    spaces_.from.used = 0_B;
    std::swap(spaces_.from, spaces_.to);
    return true;
}

void Scavenge::evacuate(Ref ref, Bytes size) {
    memory::Object& object = pause_.store().edit(ref);
    const bool staysYoung = object.age < spaces_.tenuring.threshold;
    if (staysYoung && object.is(memory::Object::Startup)) lengthenBufferFor(size);
    if (const Placement survivor = staysYoung ? takeSurvivor(size) : Placement{}) {
        growOlder(object, size, spaces_.tenuring.ages);
        pause_.move(ref, survivor, size);
        spaces_.to.objects.push(ref);
    } else if (const Placement tenured = takeOld(size)) {
        if (staysYoung) pause_.record().overflowed.add(size);
        pause_.move(ref, tenured, size);
        spaces_.old.objects.push(ref);
    } else {
        pause_.record().promotionFailed = true;
        object.set(memory::Object::Spare);
    }
}

/// The JVM's own large arrays were seen to fit into the buffers, between small objects that the filler has not got.
void Scavenge::lengthenBufferFor(Bytes fillerSize) {
    const Bytes more = rules_.survivorBuffer;
    const bool isLast = survivorBuffer_.end == spaces_.to.start + spaces_.to.used;
    if (fillerSize > std::max(survivorBuffer_.free(), more / 2) && fillerSize <= more && isLast &&
        spaces_.to.take(more))
        survivorBuffer_.end += more;
}

/// What references keep alive is copied by the VM thread, which has buffers of its own.
void Scavenge::beginReferences(bool keepsStartupGarbage) {
    if (rules_.survivorBuffer == 0_B) return;
    survivorBuffer_ = oldBuffer_ = {};
    constexpr Bytes garbage = 32_B;
    if (keepsStartupGarbage && !takeSurvivor(garbage)) takeOld(garbage);
}

Placement Scavenge::takeSurvivor(Bytes size) {
    if (survivorFull_ && size > survivorBuffer_.free()) return {};
    const auto take = [&](Bytes bytes) { return spaces_.to.take(bytes); };
    const Placement placement =
        takeThroughBuffer(survivorBuffer_, rules_.survivorBuffer, memory::Space::Survivor, size, take);
    if (!placement && size <= rules_.survivorBuffer / 2) survivorFull_ = true;
    return placement;
}

Placement Scavenge::takeOld(Bytes size) {
    const auto take = [&](Bytes bytes) { return spaces_.takeOldGrowing(bytes); };
    return takeThroughBuffer(oldBuffer_, rules_.oldBuffer, memory::Space::Old, size, take);
}

/// Leaves in a list the objects that did not move: the dead, and those flagged Spare for having found no room.
void Scavenge::keepUnmoved(memory::RefList& objects) {
    objects.keepIf([this](Ref ref) {
        if (!pause_.store()[ref].is(memory::Object::Spare)) return !pause_.marks().has(ref);
        pause_.store().edit(ref).clear(memory::Object::Spare);
        return true;
    });
}

}  // namespace jvmlab::gc
