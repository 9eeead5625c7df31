// Compilers before Java 6 wrote a finally block once, as a subroutine. A local that it leaves alone may be a reference
// for one caller and an int for another, so no one map describes its frame. A copy for each caller has one.
#pragma once

#include "classfile/Instruction.h"
#include "classfile/verifier/Types.h"

namespace jvmlab::classfile {

/// Appends a copy of the subroutine for each jsr, and points the jsr at it and each of its rets back.
void copySubroutines(Bytecode& bytecode, WorkBudget& budget);

}  // namespace jvmlab::classfile
