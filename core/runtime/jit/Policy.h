// When methods are compiled. Calls and loop turns are counted, and a profile is kept, only for as long as a higher tier
// is still to be asked for.
#pragma once

#include "runtime/Vm.h"

namespace jvmlab::runtime::jit {

/// A method has been translated, and its counting begins.
void watch(Vm& vm, MethodId method);
/// Makes Method::plain and the Count gates agree with what is still to be learnt of the method.
void placeCounters(Vm& vm, MethodRecord& record);
void beginProfile(Vm& vm, MethodId method);

/// Whether its calls are still counted.
bool isCounted(const Vm& vm, MethodId method);
/// A method is about to be entered. Gives the body that the call runs.
BodyId countCall(Vm& vm, MethodId method);
/// The top frame has come to a Count gate. False if the code has changed, and the instruction must start again.
bool passCounter(Vm& vm);
/// Adds the class of a virtual call's receiver to the profile of the top frame's instruction.
void noteReceiver(Vm& vm, const Operation& call);

/// A thread's turn begins: the compilations that are due end, and the clock takes the pace of the top frame's code.
void beginTurn(Vm& vm);
/// The same at Compilers::nextLook, between two instructions of a turn. It may allocate.
void look(Vm& vm);
void setPace(Vm& vm);

}  // namespace jvmlab::runtime::jit
