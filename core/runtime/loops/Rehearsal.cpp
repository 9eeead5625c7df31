#include "runtime/loops/Rehearsal.h"

#include <algorithm>
#include <utility>

#include "runtime/threads/Frames.h"

namespace jvmlab::runtime::loops {

Rehearsal::Rehearsal(Vm& vm, const Thread& thread, std::size_t framesCopied, Purpose purpose)
    : vm_(vm), thread_(thread), purpose_(purpose) {
    const std::size_t first = thread.frames.size() - std::min(thread.frames.size(), framesCopied);
    const std::uint32_t harmless =
        Frame::PassBreakpoint | (purpose == Purpose::Finding ? Frame::Synchronized | Frame::HoldsMonitors : 0U);
    const std::uint32_t bottom = thread.frames[first].base;
    for (std::size_t depth = first; depth < thread.frames.size(); ++depth) {
        const Frame& frame = thread.frames[depth];
        calls_.push_back({frame.method, frame.position - instructionOf(vm, frame), frame.position, frame.base - bottom,
                          (frame.flags & ~harmless) == 0});
    }
    for (std::uint32_t slot = bottom; slot < thread.top; ++slot) slots_.push_back(add(thread.slots[slot]));
}

bool Rehearsal::reachLoopHead(int mostInstructions) {
    constexpr std::size_t mostValues = 30'000;
    jumpedBack_ = false;
    while (!jumpedBack_ && instructions_ < mostInstructions && values_.size() < mostValues && step()) ++instructions_;
    return jumpedBack_;
}

std::vector<std::uint64_t> Rehearsal::state() const {
    std::vector<std::uint64_t> words;
    words.reserve(calls_.size() + slots_.size());
    for (const Call& each : calls_) words.push_back(each.position);
    for (const Value value : slots_) words.push_back(values_[value].bits);
    return words;
}

Value Rehearsal::add(Slot value) {
    values_.push_back(value);
    return static_cast<Value>(values_.size() - 1);
}

Value Rehearsal::constant(Slot value) {
    const auto found = std::ranges::find(constants_, value.bits, [this](Value each) { return values_[each].bits; });
    return found != constants_.end() ? *found : constants_.emplace_back(add(value));
}

/// Gives the step's result. What has been computed once is not computed again.
std::optional<Value> Rehearsal::take(Step step) {
    if (step.writes() && purpose_ == Purpose::Reading) return std::nullopt;
    if (!step.reads() && !step.writes()) {
        const auto same = std::ranges::find_if(
            steps_, [&](const Step& each) { return each.kind == step.kind && each.a == step.a && each.b == step.b; });
        if (same != steps_.end()) return same->result;
    }
    step.result = add({});
    if (!perform(step.kind, step, values_.data(), vm_.store())) return std::nullopt;
    return steps_.emplace_back(step).result;
}

/// The rest of the rehearsal holds only while the value is what it is now.
Int Rehearsal::fix(Value value) {
    const auto now = values_[value].as<Int>();
    check(Kind::Equal, value, constant(now));
    return now;
}

ShapeId Rehearsal::fixShapeOf(Value object) {
    if (isImagined(object)) return imagined_.at(object).shape;
    return static_cast<ShapeId>(fix(take({Kind::ShapeOf, 0, object, object}).value_or(0)));
}

Value Rehearsal::lengthOf(Value array) {
    if (isImagined(array)) return constant(imagined_.at(array).length);
    return take({Kind::LengthOf, 0, array, array}).value_or(0);
}

Value Rehearsal::pop(int width) {
    const Value value = slots_[slots_.size() - width];
    slots_.resize(slots_.size() - width);
    return value;
}

bool Rehearsal::push(std::optional<Value> value, int width) {
    if (!value) return false;
    slots_.push_back(*value);
    if (width == 2) slots_.push_back(constant(0));
    return advance();
}

bool Rehearsal::advance(std::int32_t distance) {
    jumpedBack_ = distance <= 0;
    calls_.back().position += distance;
    return true;
}

bool Rehearsal::duplicate(int count, int under) {
    const std::vector<Value> top(slots_.end() - count, slots_.end());
    slots_.insert(slots_.end() - count - under, top.begin(), top.end());
    return advance();
}

bool Rehearsal::compute(Kind kind, int firstWidth, int secondWidth, int resultWidth) {
    const std::optional<Value> second = secondWidth == 0 ? std::nullopt : std::optional(pop(secondWidth));
    const Value first = pop(firstWidth);
    return push(take({kind, 0, first, second.value_or(first)}), resultWidth);
}

/// The six conditions are in the order of their operations: ==, !=, <, >=, >, <=. Each pair is a test and its opposite.
bool Rehearsal::branch(const Operation& operation, Op first, Value right) {
    Value left = pop();
    const int condition = static_cast<int>(operation.op) - static_cast<int>(first);
    const bool orders = condition >= 2;
    if (condition >= 4) std::swap(left, right);
    bool holds = left == right;
    if (!isImagined(left) && !isImagined(right)) {
        holds = check(orders ? Kind::Less : Kind::Equal, left, right);
        if (!holds) check(orders ? Kind::AtLeast : Kind::Unequal, left, right);
    }
    return advance(holds == (condition % 2 == 0) ? operation.a : 1);
}

bool Rehearsal::switchOn(const Operation& operation) {
    const classfile::Bytecode& bytecode = vm_.classes()[calls_.back().method].verified->bytecode;
    return advance(bytecode.switches[operation.a].targetFor(fix(pop())) - operation.b);
}

bool Rehearsal::testType(const Operation& operation) {
    const Value object = pop();
    const ShapeId shape = fixShapeOf(object);
    const bool isOne = shape != ShapeId::None &&
                       vm_.classes().isSubtype(vm_.store().shape(shape).type, static_cast<ClassId>(operation.a));
    if (operation.op == Op::InstanceOf) return push(constant(isOne));
    return (isOne || shape == ShapeId::None) && push(object);
}

bool Rehearsal::imagine(const Operation& operation) {
    if (purpose_ == Purpose::Reading || (operation.op == Op::NewArrayReplaced && fix(pop()) != operation.b))
        return false;
    const Value object = add({});
    imagined_[object] = {static_cast<ShapeId>(operation.a), operation.b, {}};
    return push(object);
}

bool Rehearsal::step() {
    const Operation& next = vm_.classes().code[calls_.back().position];
    if (!passes(next)) return false;
    if (next.op >= Op::Ifeq && next.op <= Op::Ifle) return branch(next, Op::Ifeq, constant(0));
    if (next.op >= Op::IfIcmpeq && next.op <= Op::IfIcmple) return branch(next, Op::IfIcmpeq, pop());
        // NOLINTBEGIN(bugprone-macro-parentheses)
#define JVMLAB_UNARY(name, T, formula) \
    case Op::name:                     \
        return compute(Kind::name, slotWidth<T>, 0, slotWidth<decltype([](T a) { return formula; }({}))>);
#define JVMLAB_BINARY(name, T, U, formula)                     \
    case Op::name:                                             \
        return compute(Kind::name, slotWidth<T>, slotWidth<U>, \
                       slotWidth<decltype([](T a, U b) { return formula; }({}, {}))>);
#define JVMLAB_DIVISION(name, T, formula) JVMLAB_BINARY(name, T, T, formula)
    // NOLINTEND(bugprone-macro-parentheses)
    switch (next.op) {
        JVMLAB_UNARY_OPERATIONS(JVMLAB_UNARY)
        JVMLAB_BINARY_OPERATIONS(JVMLAB_BINARY)
        JVMLAB_DIVISIONS(JVMLAB_DIVISION)
        case Op::Nop: return advance();
        case Op::Goto: return advance(next.a);
        case Op::Tableswitch: return switchOn(next);
        case Op::Constant: return push(constant(next.a));
        case Op::Constant2: return push(constant(static_cast<Uint>(next.a) | static_cast<Ulong>(next.b) << 32), 2);
        case Op::Load: return push(local(next.a));
        case Op::Load2: return push(local(next.a), 2);
        case Op::Store: local(next.a) = pop(); return advance();
        case Op::Store2: local(next.a) = pop(2); return advance();
        case Op::Iinc:
            local(next.a) = take({Kind::Iadd, 0, local(next.a), constant(next.b)}).value_or(0);
            return advance();
        case Op::CallNothing:
        case Op::Pop: pop(); return advance();
        case Op::Pop2: pop(2); return advance();
        case Op::Dup: return duplicate(1, 0);
        case Op::DupX1: return duplicate(1, 1);
        case Op::DupX2: return duplicate(1, 2);
        case Op::Dup2: return duplicate(2, 0);
        case Op::Dup2X1: return duplicate(2, 1);
        case Op::Dup2X2: return duplicate(2, 2);
        case Op::CheckCast:
        case Op::InstanceOf: return testType(next);
        case Op::NewReplaced:
        case Op::NewArrayReplaced: return imagine(next);
        case Op::Monitorenter: return lock(pop()) && advance();
        case Op::Monitorexit: return unlock(pop()) && advance();
        case Op::GetField: return readField(pop(), next.a, 1);
        case Op::GetField2: return readField(pop(), next.a, 2);
        case Op::GetStatic: return readField(constant(next.b), next.a, 1);
        case Op::GetStatic2: return readField(constant(next.b), next.a, 2);
        case Op::PutField:
        case Op::PutField2:
        case Op::PutFieldReference:
        case Op::PutStatic:
        case Op::PutStatic2: return writeField(next);
        case Op::Arraylength: return fixShapeOf(slots_.back()) != ShapeId::None && push(lengthOf(pop()));
        case Op::Iaload: return readElement(Kind::ReadElement, 1);
        case Op::Laload: return readElement(Kind::ReadLongElement, 2);
        case Op::Baload: return readElement(Kind::ReadByteElement, 1);
        case Op::Caload: return readElement(Kind::ReadCharElement, 1);
        case Op::Saload: return readElement(Kind::ReadShortElement, 1);
        case Op::Aastore:
        case Op::Iastore: return writeElement(next.op, Kind::WriteElement, 1);
        case Op::Lastore: return writeElement(next.op, Kind::WriteLongElement, 2);
        case Op::Bastore: return writeElement(next.op, Kind::WriteByteElement, 1);
        case Op::Castore: return writeElement(next.op, Kind::WriteCharElement, 1);
        case Op::InlinedStatic:
        case Op::InlinedDirect:
        case Op::InlinedVirtual:
        case Op::CallStatic:
        case Op::CallDirect:
        case Op::CallVirtual: return call(next);
        case Op::Return: return leave(0);
        case Op::ReturnValue: return leave(1);
        case Op::ReturnValue2: return leave(2);
        default: return false;
    }
#undef JVMLAB_DIVISION
#undef JVMLAB_BINARY
#undef JVMLAB_UNARY
}

}  // namespace jvmlab::runtime::loops
