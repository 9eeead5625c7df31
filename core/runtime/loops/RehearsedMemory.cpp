// A rehearsal's fields and elements. Those of an imagined object are only values, so no step reads or writes them.
#include "runtime/jit/HoistedReads.h"
#include "runtime/loops/Rehearsal.h"

namespace jvmlab::runtime::loops {

std::optional<Field> Rehearsal::currentField() const {
    const Call& top = calls_.back();
    const Method& method = vm_.classes()[top.method];
    return jit::fieldNamedBy(vm_.classes(), vm_.classes()[method.owner],
                             method.verified->bytecode.instructions[top.position - top.start]);
}

bool Rehearsal::readField(Value holder, Int slot, int width) {
    if (isImagined(holder))
        return push(imagined_.at(holder).contents.try_emplace(slot, constant(0)).first->second, width);
    const Step read{.kind = width == 2 ? Kind::ReadLongField : Kind::ReadField,
                    .a = holder,
                    .b = constant(slot),
                    .isVolatile = purpose_ == Purpose::Trace && !jit::isPlainField(currentField())};
    return check(Kind::Unequal, holder, constant(0)) && push(take(read), width);
}

/// A volatile write waits for the processor's store buffer. Under a lock, the unlocking does that for it.
void Rehearsal::noteFence(Value holder) {
    constexpr std::uint64_t cacheLine = 64;
    const std::optional<Field> field = currentField();
    if (!field || jit::isPlainField(field) || holdsLock()) return;
    const std::uint64_t offset = field->isStatic() ? field->slot * sizeof(Int) : field->offset;
    ++extras_.fences;
    extras_.fencedLine = (vm_.heap().addressOf(vm_.store()[values_[holder].as<Ref>()]) + offset) / cacheLine;
}

bool Rehearsal::writeField(const Operation& operation) {
    const bool isLong = operation.op == Op::PutField2 || operation.op == Op::PutStatic2;
    const Value value = pop(isLong ? 2 : 1);
    const Value holder =
        operation.op == Op::PutStatic || operation.op == Op::PutStatic2 ? constant(operation.b) : pop();
    if (isImagined(holder)) {
        imagined_.at(holder).contents[operation.a] = value;
        return advance();
    }
    if (!check(Kind::Unequal, holder, constant(0))) return false;
    // The way to the loop's head may lead through the rest of a turn that has already made its replaced objects.
    const bool isTakenBack = purpose_ == Purpose::Finding && vm_.store().isReplaced(values_[holder].as<Ref>());
    if (operation.op == Op::PutFieldReference && !isTakenBack) return false;
    if (purpose_ == Purpose::Trace) noteFence(holder);
    return take({isLong ? Kind::WriteLongField : Kind::WriteField, 0, holder, constant(operation.a), value}) &&
           advance();
}

// Null has no elements, so one check also finds a null array.
bool Rehearsal::readElement(Kind kind, int width) {
    const Value index = pop();
    const Value array = pop();
    if (!check(Kind::IsIndex, index, lengthOf(array))) return false;
    if (!isImagined(array)) return push(take({kind, 0, array, index}), width);
    const Value held = imagined_.at(array).contents.try_emplace(fix(index), constant(0)).first->second;
    switch (kind) {
        case Kind::ReadByteElement: return push(take({Kind::I2b, 0, held, held}));
        case Kind::ReadCharElement: return push(take({Kind::I2c, 0, held, held}));
        case Kind::ReadShortElement: return push(take({Kind::I2s, 0, held, held}));
        default: return push(held, width);
    }
}

bool Rehearsal::writeElement(Op op, Kind kind, int width) {
    const Value value = pop(width);
    const Value index = pop();
    const Value array = pop();
    if (!check(Kind::IsIndex, index, lengthOf(array))) return false;
    if (!isImagined(array)) return op != Op::Aastore && take({kind, 0, array, index, value}) && advance();
    Imagined& holder = imagined_.at(array);
    if (const ShapeId shape = op == Op::Aastore ? fixShapeOf(value) : ShapeId::None; shape != ShapeId::None) {
        const ClassId element = vm_.classes()[vm_.store().shape(holder.shape).type].element;
        if (!vm_.classes().isSubtype(vm_.store().shape(shape).type, element)) return false;
    }
    holder.contents[fix(index)] = value;
    return advance();
}

}  // namespace jvmlab::runtime::loops
