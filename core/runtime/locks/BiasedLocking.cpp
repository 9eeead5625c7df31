// A biased object stays reserved for the first thread that locked it. Taking that away is dear, so a class counts its
// revocations: at 20 all of its biases lapse and can be taken afresh, and at 40 it gives up biased locking.
#include "runtime/locks/LockStates.h"
#include "runtime/objects/Objects.h"
#include "runtime/threads/Safepoints.h"

namespace jvmlab::runtime {
namespace {

using memory::Mark;

const LockTable::ClassBias& classBiasOf(const Vm& vm, Ref object) {
    static constexpr LockTable::ClassBias untouched;
    const auto found = vm.locks().classes.find(classOf(vm, object));
    return found == vm.locks().classes.end() ? untouched : found->second;
}

/// A serial has only the low bits of the count, so a very old object can pass for a newer one.
bool wasMadeAfter(const Vm& vm, Ref object, std::uint64_t created) {
    const std::uint64_t now = vm.store().created();
    return (now - vm.store()[object].serial) % memory::Object::serialLimit < now - created;
}

void setBias(Vm& vm, Ref object, LockTable::Bias bias) {
    auto& biases = vm.locks().biases;
    if (indexOf(object) >= biases.size()) biases.truncate(vm.store().handleLimit());
    if (biases[indexOf(object)] != bias) biases.edit(indexOf(object)) = bias;
    vm.store().edit(object).mark = Mark::Biased;
}

bool hasValidBias(const Vm& vm, Ref object, const LockTable::ClassBias& type) {
    return vm.store()[object].mark == Mark::Biased && !type.revokedAfter &&
           vm.locks().biases[indexOf(object)].epoch == type.epoch;
}

/// A bulk operation visits only the objects that are locked. The others find out when they are next used.
void updateLockedObjects(Vm& vm, ClassId id, const LockTable::ClassBias& type) {
    for (const Thread& thread : vm.scheduler().threads()) {
        for (const HeldMonitor& held : thread.monitors) {
            if (vm.store()[held.object].mark != Mark::Biased || classOf(vm, held.object) != id) continue;
            if (type.revokedAfter) {
                vm.store().edit(held.object).mark = Mark::Plain;
            } else {
                setBias(vm, held.object, LockTable::Bias{thread.id, type.epoch});
            }
        }
    }
}

enum class Revocation { Single, BulkRebias, BulkRevoke };

Revocation countRevocation(Vm& vm, Ref object) {
    const LockRules& rules = vm.locks().rules;
    const ClassId id = classOf(vm, object);
    LockTable::ClassBias& type = vm.locks().classes[id];
    if (type.revocations >= rules.bulkRebiasThreshold && vm.now() - type.rebiasedAt >= rules.biasDecay)
        type.revocations = 0;
    ++type.revocations;
    if (type.revocations == rules.bulkRevokeThreshold) {
        type.revokedAfter = vm.store().created();
    } else if (type.revocations == rules.bulkRebiasThreshold) {
        type.epoch = (type.epoch + 1) % 4;
        type.rebiasedAt = vm.now();
        type.rebiasedAfter = vm.store().created();
    } else {
        return Revocation::Single;
    }
    updateLockedObjects(vm, id, type);
    return type.revokedAfter ? Revocation::BulkRevoke : Revocation::BulkRebias;
}

/// True if it starts a bulk rebias. Another thread's bias is taken at a safepoint; but the library locks where the
/// JDK's does not, so only the program's own code counts for that.
bool takeValidBias(Vm& vm, Ref object) {
    vm.store().edit(object).mark = Mark::Plain;
    const Thread& thread = vm.thread();
    const bool inProgram = !vm.classes()[vm.classes()[thread.frames.back().method].owner].isLibrary();
    const bool isOfOther = vm.locks().biases[indexOf(object)].thread != thread.id;
    const Revocation revocation = countRevocation(vm, object);
    const bool isBulk = revocation != Revocation::Single;
    if (inProgram && (isOfOther || isBulk)) stopFor(vm, isBulk ? "BulkRevokeBias" : "RevokeBias", vm.now());
    return revocation == Revocation::BulkRebias;
}

}  // namespace

Mark markOf(const Vm& vm, Ref object) {
    const Mark mark = vm.store()[object].mark;
    if (mark != Mark::Biasable) return mark;
    if (vm.store().shapeOf(object).kind != memory::ShapeKind::Instance) return Mark::Plain;
    const std::optional<std::uint64_t>& revoked = classBiasOf(vm, object).revokedAfter;
    return revoked && wasMadeAfter(vm, object, *revoked) ? Mark::Plain : mark;
}

LockTable::Bias biasOf(const Vm& vm, Ref object) {
    if (vm.store()[object].mark == Mark::Biased) return vm.locks().biases[indexOf(object)];
    const LockTable::ClassBias& type = classBiasOf(vm, object);
    const bool isOlder = type.rebiasedAfter > 0 && !wasMadeAfter(vm, object, type.rebiasedAfter);
    return LockTable::Bias{ThreadId::Main, (type.epoch + (isOlder ? 3 : 0)) % 4};
}

void claimBias(Vm& vm, Ref object) {
    const LockTable::ClassBias& type = classBiasOf(vm, object);
    const ThreadId self = vm.thread().id;
    if (hasValidBias(vm, object, type)) {
        if (vm.locks().biases[indexOf(object)].thread == self) return;
        if (takeValidBias(vm, object) && vm.locks().rules.bulkRebiasTakesObject)
            setBias(vm, object, LockTable::Bias{self, classBiasOf(vm, object).epoch});
    } else if (type.revokedAfter || vm.store().shapeOf(object).kind != memory::ShapeKind::Instance) {
        vm.store().edit(object).mark = Mark::Plain;
    } else {
        setBias(vm, object, LockTable::Bias{self, type.epoch});
    }
}

void revokeBias(Vm& vm, Ref object) {
    if (vm.store()[object].mark < Mark::Biasable) return;
    if (vm.store()[object].mark == Mark::Biased && hasValidBias(vm, object, classBiasOf(vm, object))) {
        takeValidBias(vm, object);
    } else {
        vm.store().edit(object).mark = Mark::Plain;
    }
}

}  // namespace jvmlab::runtime
