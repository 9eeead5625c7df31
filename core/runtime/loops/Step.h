// What is left of an instruction once the operand stack, the locals and the frames are gone: one computation on
// numbered values. A check is a step too, and stands for a branch that went one way, or an exception that did not come.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "memory/ObjectStore.h"
#include "runtime/interpreter/Arithmetic.h"
#include "runtime/threads/Slot.h"

/// X(the name of a kind of place, its type, how it is read, how it is written).
// clang-format off
#define JVMLAB_PLACES(X) \
    X(Field, Int, field, setField) X(LongField, Long, field, setField) \
    X(Element, Int, element, setElement) X(LongElement, Long, element, setElement) \
    X(ByteElement, std::int8_t, element, setElement) X(CharElement, std::uint16_t, element, setElement) \
    X(ShortElement, std::int16_t, element, setElement)

/// X(kind, ...) for each kind of step. READ and WRITE take the name of a kind of place.
#define JVMLAB_STEP_KINDS(X, READ, WRITE) \
    X(Copy, ) X(ShapeOf, ) X(LengthOf, ) X(SquareRoot, ) JVMLAB_UNARY_OPERATIONS(X) JVMLAB_BINARY_OPERATIONS(X) \
    JVMLAB_DIVISIONS(X) \
    X(Equal, ) X(Unequal, ) X(Less, ) X(AtLeast, ) X(IsIndex, ) /* The checks, on two ints. */ \
    JVMLAB_PLACES(READ)  /* `a` is the object, and `b` the slot or index. */ \
    JVMLAB_PLACES(WRITE) /* It writes `c` there, and its result is what was there before. */
// clang-format on

namespace jvmlab::runtime::loops {

using Value = std::uint16_t;

struct Step {
#define JVMLAB_NAME(name, ...) name,
#define JVMLAB_READ(name, ...) Read##name,
#define JVMLAB_WRITE(name, ...) Write##name,
    enum class Kind : std::uint8_t { JVMLAB_STEP_KINDS(JVMLAB_NAME, JVMLAB_READ, JVMLAB_WRITE) };
#undef JVMLAB_WRITE
#undef JVMLAB_READ
#undef JVMLAB_NAME

    Kind kind = Kind::Copy;
    Value result = 0;
    Value a = 0;
    Value b = 0;
    Value c = 0;
    bool isVolatile = false;  ///< Of a read.

    bool mayFail() const {
        return kind >= Kind::Idiv && kind <= Kind::IsIndex;
    }
    bool reads() const {
        return kind >= Kind::ReadField && kind < Kind::WriteField;
    }
    bool writes() const {
        return kind >= Kind::WriteField;
    }
    bool isOfField() const {
        return kind == Kind::ReadField || kind == Kind::ReadLongField || kind == Kind::WriteField ||
               kind == Kind::WriteLongField;
    }
};

/// False if it fails, which changes nothing. `kind` is the step's, apart so that a caller can give a constant.
[[gnu::always_inline]] inline bool perform(Step::Kind kind, const Step& step, Slot* values,
                                           memory::ObjectStore& store) {
    const Slot first = values[step.a];
    const Slot second = values[step.b];
    Slot& result = values[step.result];
    // NOLINTBEGIN(bugprone-macro-parentheses)
#define JVMLAB_UNARY(name, T, formula) \
    case Step::Kind::name: {           \
        const auto a = first.as<T>();  \
        result = Slot::of(formula);    \
        return true;                   \
    }
#define JVMLAB_BINARY_IF(name, T, U, allowed, formula) \
    case Step::Kind::name: {                           \
        const auto a = first.as<T>();                  \
        const auto b = second.as<U>();                 \
        if (!(allowed)) return false;                  \
        result = Slot::of(formula);                    \
        return true;                                   \
    }
#define JVMLAB_BINARY(name, T, U, formula) JVMLAB_BINARY_IF(name, T, U, true, formula)
#define JVMLAB_DIVISION(name, T, formula) JVMLAB_BINARY_IF(name, T, T, b != 0, formula)
#define JVMLAB_PLACE(name, T, read, write)                                                                         \
    case Step::Kind::Read##name: result = Slot::of(store.read<T>(first.as<Ref>(), second.as<Int>())); return true; \
    case Step::Kind::Write##name: {                                                                                \
        const T written = values[step.c].as<T>();                                                                  \
        result = Slot::of(store.read<T>(first.as<Ref>(), second.as<Int>()));                                       \
        store.write(first.as<Ref>(), second.as<Int>(), written);                                                   \
        return true;                                                                                               \
    }
    // NOLINTEND(bugprone-macro-parentheses)
    switch (kind) {
        JVMLAB_UNARY_OPERATIONS(JVMLAB_UNARY)
        JVMLAB_UNARY(SquareRoot, double, std::sqrt(a))
        JVMLAB_UNARY(Copy, Ulong, a)
        JVMLAB_UNARY(ShapeOf, Ref, static_cast<Int>(store.shapeIdOf(a)))
        JVMLAB_UNARY(LengthOf, Ref, store.arrayLength(a))
        JVMLAB_BINARY_OPERATIONS(JVMLAB_BINARY)
        JVMLAB_DIVISIONS(JVMLAB_DIVISION)
        JVMLAB_PLACES(JVMLAB_PLACE)
        case Step::Kind::Equal: return first.as<Int>() == second.as<Int>();
        case Step::Kind::Unequal: return first.as<Int>() != second.as<Int>();
        case Step::Kind::Less: return first.as<Int>() < second.as<Int>();
        case Step::Kind::AtLeast: return first.as<Int>() >= second.as<Int>();
        case Step::Kind::IsIndex: return first.as<Uint>() < second.as<Uint>();
    }
#undef JVMLAB_PLACE
#undef JVMLAB_DIVISION
#undef JVMLAB_BINARY
#undef JVMLAB_BINARY_IF
#undef JVMLAB_UNARY
    __builtin_unreachable();
}

/// Takes back what `steps` have written.
inline void undo(std::span<const Step> steps, Slot* values, memory::ObjectStore& store) {
    for (std::size_t index = steps.size(); index-- > 0;) {
        Step step = steps[index];
        step.c = step.result;
        if (step.writes()) perform(step.kind, step, values, store);
    }
}

}  // namespace jvmlab::runtime::loops
