// How an object's lock moves between its states. None of this changes who may enter: Monitors.cpp decides that.
//
//     biasable --lock--> biased --another thread, a hash, wait or notify--> unlocked <--> thin
//     thin --contention, wait, or a first hash while stack-locked--> inflated --idle--> unlocked
#pragma once

#include "runtime/Vm.h"

namespace jvmlab::runtime {

// BiasedLocking.cpp

/// Object::mark, but Plain for an array, and for an object that was made after its class lost biased locking.
memory::Mark markOf(const Vm& vm, Ref object);
/// Of an object that is biased or biasable.
LockTable::Bias biasOf(const Vm& vm, Ref object);
/// The current thread is about to lock it. It gets the bias, or the bias is revoked.
void claimBias(Vm& vm, Ref object);
void revokeBias(Vm& vm, Ref object);

// LockStates.cpp

/// The current thread is about to lock an object that is free, or that it holds.
void chooseLockState(Vm& vm, Ref object);
void inflate(Vm& vm, Ref object);
/// Gives its identity hash, which stays in its mark word from now on.
std::int32_t installHash(Vm& vm, Ref object);
/// All threads stand still.
void deflateAtSafepoint(Vm& vm);
/// Starts biased locking, and deflates, if it is time. Nothing is due before LockTable::nextChore.
void tendLocks(Vm& vm);

}  // namespace jvmlab::runtime
