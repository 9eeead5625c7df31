// A rehearsal's calls, returns and locks, and the gates that it may pass.
#include <bit>

#include "runtime/jit/Policy.h"
#include "runtime/jit/Records.h"
#include "runtime/jit/Replaced.h"
#include "runtime/loops/Rehearsal.h"
#include "runtime/threads/Threads.h"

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
    if (jit::isInlinedCall(operation.op)) {
        const jit::Body& body = vm_.compilers()[static_cast<BodyId>(operation.c)];
        return enter(operation, body.method, body.start);
    }
    const auto id = static_cast<MethodId>(operation.op == Op::CallVirtual ? operation.c : operation.a);
    const Method& method = vm_.classes()[id];
    if (method.is(classfile::access::Native)) return callNative(method);
    if (method.code == 0 || jit::isCounted(vm_, id)) return false;
    ++extras_.calls;
    return enter(operation, id, method.entry);
}

bool Rehearsal::callNative(const Method& method) {
    const std::string_view owner = vm_.classes()[method.owner].name;
    const std::string_view name = method.info->name;
    // The compilers make one machine instruction of it.
    if (owner == "java/lang/Math") return name == "sqrt" && compute(Kind::SquareRoot, 2, 0, 2);
    if (owner != "java/lang/Thread" || thread_.isVirtual()) return false;
    if (name == "currentThread") return push(constant(thread_.object));
    if (name == "readInterrupt") {
        pop();
        ++extras_.watches;
        return check(Kind::Equal, pop(), constant(thread_.object)) && !thread_.interrupted && push(constant(false));
    }
    const bool onlyEndsTurn = name == "onSpinWait" || name == "yield" || name == "yield0";
    return onlyEndsTurn && purpose_ == Purpose::Reading && advance();
}

/// The thread has been round the loop before, so a lock that is free is already in the state that taking it leaves.
bool Rehearsal::lock(Value object) {
    locked_.push_back(object);
    if (isImagined(object)) return true;
    const auto ref = static_cast<Ref>(fix(object));
    if (ref == Ref::Null) return false;
    extras_.locking += lockingTimeOf(vm_, ref);
    ++extras_.watches;
    return !vm_.store()[ref].is(memory::Object::Locked) || holdsMonitor(thread_, ref);
}

/// Another thread may be waiting for one that was taken before the rehearsal.
bool Rehearsal::unlock(Value object) {
    if (locked_.empty() || locked_.back() != object) return purpose_ == Purpose::Finding;
    locked_.pop_back();
    return true;
}

bool Rehearsal::enter(const Operation& call, MethodId id, std::uint32_t start) {
    const Method& method = vm_.classes()[id];
    const std::size_t base = slots_.size() - call.argumentSlots;
    const bool locks = method.is(classfile::access::Synchronized);
    if (locks &&
        !lock(method.is(classfile::access::Static) ? constant(vm_.classes()[method.owner].mirror) : slots_[base]))
        return false;
    calls_.push_back({id, start, start, base, true, locks});
    slots_.resize(base + method.maxLocals, constant(0));
    return true;
}

bool Rehearsal::leave(int width) {
    if (calls_.size() == 1 || !calls_.back().returnsPlainly) return false;
    if (calls_.back().unlocks && (locked_.empty() || !unlock(locked_.back()))) return false;
    const Value result = width == 0 ? Value{} : pop(width);
    slots_.resize(calls_.back().base);
    calls_.pop_back();
    return width == 0 ? advance() : push(result, width);
}

}  // namespace jvmlab::runtime::loops
