// The second compiler reads a field that is not volatile only once, before a loop that cannot change it. So a thread
// that spins on such a flag never sees another thread set it.
#pragma once

#include "runtime/Vm.h"

namespace jvmlab::runtime::jit {

/// The field that an instruction of `owner` names, if its class is known.
std::optional<Field> fieldNamedBy(const ClassTable& classes, const Class& owner, const classfile::Instruction& access);
/// Whether it is known not to be volatile.
bool isPlainField(const std::optional<Field>& field);

/// In a copy of the method's operations, makes each `while (flag) { ... }` go round without its test, if the loop has
/// no call, lock, allocation or volatile field, and writes nothing that the test reads.
void hoistReads(const Vm& vm, MethodId method, Operation* code);

}  // namespace jvmlab::runtime::jit
