#include "gc/RememberedSet.h"

#include "gc/Host.h"

namespace jvmlab::gc {

void rememberAfresh(memory::ObjectStore& store, std::span<const Ref> objects, bool anyYoung) {
    for (const Ref ref : objects) {
        bool refersToYoung = false;
        if (anyYoung) {
            const auto visit = [&](Ref target) {
                refersToYoung |= target != Ref::Null && !Liveness::isTenured(store[target]);
            };
            store.forEachReference(ref, visit);
            const memory::Shape& shape = store.shapeOf(ref);
            if (shape.strength != memory::Strength::Strong) visit(store.field<Ref>(ref, shape.referentSlot));
        }
        rememberOrWatch(store, ref, refersToYoung);
    }
}

}  // namespace jvmlab::gc
