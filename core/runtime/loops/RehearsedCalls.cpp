// A rehearsal's calls and returns, and the gates that it may pass.
#include <bit>

#include "runtime/jit/Replaced.h"
#include "runtime/loops/Rehearsal.h"

namespace jvmlab::runtime::loops {

bool Rehearsal::passes(const Operation& operation) const {
    // A breakpoint must not change what the clock does.
    if ((operation.gates & ~(Operation::Breakpoint | Operation::Guard)) != 0) return false;
    // A store is rehearsed only into an imagined object, which is no way out.
    if ((operation.gates & Operation::Guard) == 0 || operation.op == Op::PutFieldReference ||
        operation.op == Op::Aastore)
        return true;
    for (std::uint64_t rest = jit::guardedOperands(vm_.classes(), operation); rest != 0; rest &= rest - 1) {
        const Value operand = slots_[slots_.size() - 1 - std::countr_zero(rest)];
        if (isImagined(operand) || vm_.store().isReplaced(values_[operand].as<Ref>())) return false;
    }
    return true;
}

bool Rehearsal::call(const Operation& operation) {
    const bool isStatic = operation.op == Op::CallStatic || operation.op == Op::InlinedStatic;
    const Value receiver = isStatic ? Value{} : slots_[slots_.size() - operation.argumentSlots];
    if (operation.op == Op::CallVirtual || operation.op == Op::InlinedVirtual) {
        const ShapeId shape = fixShapeOf(receiver);
        if (shape == ShapeId::None || static_cast<Int>(shape) != operation.b) return false;
    } else if (!isStatic && !isImagined(receiver) && !check(Kind::Unequal, receiver, constant(0))) {
        return false;
    }
    if (operation.op >= Op::InlinedStatic) {
        const jit::Body& body = vm_.compilers()[static_cast<BodyId>(operation.c)];
        const bool locks = body.locks && (isStatic || !isImagined(receiver));
        return !locks && enter(operation, body.method, body.start);
    }
    const auto id = static_cast<MethodId>(operation.op == Op::CallVirtual ? operation.c : operation.a);
    const Method& method = vm_.classes()[id];
    if (!method.plain) {
        // The compilers make one machine instruction of it.
        const bool isSquareRoot = method.info->name == "sqrt" && vm_.classes()[method.owner].name == "java/lang/Math";
        return isSquareRoot && compute(Kind::SquareRoot, 2, 0, 2);
    }
    ++callsMade_;
    return enter(operation, id, method.entry);
}

bool Rehearsal::enter(const Operation& call, MethodId method, std::uint32_t start) {
    const std::size_t base = slots_.size() - call.argumentSlots;
    calls_.push_back({method, start, start, base, true});
    slots_.resize(base + vm_.classes()[method].maxLocals, constant(0));
    return true;
}

bool Rehearsal::leave(int width) {
    if (calls_.size() == 1 || !calls_.back().returnsPlainly) return false;
    const Value result = width == 0 ? Value{} : pop(width);
    slots_.resize(calls_.back().base);
    calls_.pop_back();
    return width == 0 ? advance() : push(result, width);
}

}  // namespace jvmlab::runtime::loops
