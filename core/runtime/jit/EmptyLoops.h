// The second compiler leaves out a counted loop that leaves nothing behind, however few its turns.
#pragma once

#include "classfile/Instruction.h"
#include "runtime/interpreter/Operation.h"

namespace jvmlab::runtime::jit {

/// In a copy of the method's operations, ends each `for (; i < n; i++)` at its first turn, if its body only computes
/// locals and replaced arrays, and neither they nor `i` are read later.
void removeEmptyLoops(const classfile::Bytecode& bytecode, Operation* code);

}  // namespace jvmlab::runtime::jit
