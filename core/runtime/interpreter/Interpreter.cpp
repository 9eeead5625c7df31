#include "runtime/interpreter/Interpreter.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "runtime/interpreter/Arithmetic.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/interpreter/SlowPath.h"
#include "runtime/jit/Code.h"
#include "runtime/jit/Deoptimization.h"
#include "runtime/jit/Replaced.h"
#include "runtime/objects/Failures.h"
#include "runtime/objects/Throwables.h"

// The macros name the loop's own variables, and their arguments are types and labels.
// NOLINTBEGIN(bugprone-macro-parentheses)

/// Writes the top frame and the count of instructions back, for the rest of the runtime.
#define SAVE()                                                          \
    frame->position = static_cast<std::uint32_t>(ip - code);            \
    thread.top = static_cast<std::uint32_t>(sp - thread.slots.begin()); \
    scheduler.moment = deadline - budget

#define DISPATCH()                 \
    if (--budget < 0) [[unlikely]] \
        goto outOfTime;            \
    goto* handlers[static_cast<std::size_t>(ip->dispatch)]

#define NEXT() \
    ++ip;      \
    DISPATCH()

#define JUMP_IF(condition) \
    if (condition) {       \
        ip += ip->a;       \
        DISPATCH();        \
    }                      \
    NEXT()

#define UNARY(name, T, result)                            \
    name : {                                              \
        const auto a = sp[-slotWidth<T>].as<T>();         \
        sp[-slotWidth<T>] = Slot::of(result);             \
        sp += slotWidth<decltype(result)> - slotWidth<T>; \
        NEXT();                                           \
    }

#define BINARY_IF(name, T, U, allowed, result)                   \
    name : {                                                     \
        Slot* const operands = sp - slotWidth<T> - slotWidth<U>; \
        const auto a = operands[0].as<T>();                      \
        const auto b = operands[slotWidth<T>].as<U>();           \
        if (!(allowed)) [[unlikely]]                             \
            goto slowly;                                         \
        operands[0] = Slot::of(result);                          \
        sp = operands + slotWidth<decltype(result)>;             \
        NEXT();                                                  \
    }
#define BINARY(name, T, U, result) BINARY_IF(name, T, U, true, result)
#define DIVISION(name, T, result) BINARY_IF(name, T, T, b != 0, result)

#define BRANCH(name, comparison)           \
    If##name : --sp;                       \
    JUMP_IF(sp[0].as<Int>() comparison 0); \
    IfIcmp##name : sp -= 2;                \
    JUMP_IF(sp[0].as<Int>() comparison sp[1].as<Int>())

/// The null handle has length 0, so one comparison also finds a null array.
#define ARRAY_OPERANDS(valueSlots)                                                              \
    const auto array = sp[-2 - valueSlots].as<Ref>();                                           \
    const auto index = sp[-1 - valueSlots].as<Int>();                                           \
    if (static_cast<Uint>(index) >= static_cast<Uint>(store.arrayLength(array))) [[unlikely]] { \
        SAVE();                                                                                 \
        raiseBadIndex(vm, array, index);                                                        \
    }

#define ARRAY_LOAD(name, T)                                \
    name : {                                               \
        ARRAY_OPERANDS(0)                                  \
        sp[-2] = Slot::of(store.element<T>(array, index)); \
        sp += slotWidth<T> - 2;                            \
        NEXT();                                            \
    }

#define ARRAY_STORE(name, T)                                       \
    name : {                                                       \
        ARRAY_OPERANDS(slotWidth<T>)                               \
        store.setElement(array, index, sp[-slotWidth<T>].as<T>()); \
        sp -= slotWidth<T> + 2;                                    \
        NEXT();                                                    \
    }

#define GET(suffix, T)                                                                   \
    GetField##suffix : {                                                                 \
        const auto object = sp[-1].as<Ref>();                                            \
        if (object == Ref::Null) [[unlikely]]                                            \
            goto nullOperand;                                                            \
        sp[-1] = Slot::of(store.field<T>(object, ip->a));                                \
        sp += slotWidth<T> - 1;                                                          \
        NEXT();                                                                          \
    }                                                                                    \
    GetStatic##suffix : * sp = Slot::of(store.field<T>(static_cast<Ref>(ip->b), ip->a)); \
    sp += slotWidth<T>;                                                                  \
    NEXT()

#define PUT(suffix, T)                                            \
    PutField##suffix : {                                          \
        const auto object = sp[-1 - slotWidth<T>].as<Ref>();      \
        if (object == Ref::Null) [[unlikely]]                     \
            goto nullOperand;                                     \
        store.setField(object, ip->a, sp[-slotWidth<T>].as<T>()); \
        sp -= slotWidth<T> + 1;                                   \
        NEXT();                                                   \
    }                                                             \
    PutStatic##suffix : sp -= slotWidth<T>;                       \
    store.setField(static_cast<Ref>(ip->b), ip->a, sp->as<T>());  \
    NEXT()

#define RETURN(name, resultSlots)                              \
    name:                                                      \
    if (frame->flags != 0) [[unlikely]]                        \
        goto slowly;                                           \
    if constexpr (resultSlots > 0) *locals = sp[-resultSlots]; \
    sp = locals + resultSlots;                                 \
    thread.frames.pop();                                       \
    --frame;                                                   \
    locals = thread.slots.begin() + frame->base;               \
    ip = code + frame->position;                               \
    NEXT()

/// A fused operation runs as its first alone if the time is up before its last, or unless the common case holds.
#define FUSED(first, more, common)                 \
    if (budget < (more) || !(common)) [[unlikely]] \
        goto first;                                \
    budget -= (more);                              \
    ip += (more)

#define LOCAL(index, T) locals[ip[index].a].as<T>()

#define FUSED_BRANCHES(name, comparison)               \
    LoadIf##name : FUSED(Load, 1, true);               \
    JUMP_IF(LOCAL(-1, Int) comparison 0);              \
    LoadLoadIfIcmp##name : FUSED(Load, 2, true);       \
    JUMP_IF(LOCAL(-2, Int) comparison LOCAL(-1, Int)); \
    LoadConstantIfIcmp##name : FUSED(Load, 2, true);   \
    JUMP_IF(LOCAL(-2, Int) comparison ip[-1].a)

#define LOAD_THEN(second)                \
    Load##second : FUSED(Load, 1, true); \
    *sp++ = locals[ip[-1].a];            \
    goto second

#define HANDLER(name) &&name,
#define PAIR_HANDLER(first, second) &&first##second,
#define TRIPLE_HANDLER(first, second, third) &&first##second##third,

// NOLINTEND(bugprone-macro-parentheses)

namespace jvmlab::runtime {
namespace {

/// A longer array may be a large allocation, which is reported.
constexpr Uint longestPlainArray = 4096;

/// Copies the top `count` slots to below the `under` slots beneath them.
template <int count, int under>
Slot* duplicate(Slot* sp) {
    for (int index = 1; index <= count + under; ++index) sp[count - index] = sp[-index];
    for (int index = 0; index < count; ++index) sp[index - count - under] = sp[index];
    return sp + count;
}

Slot passLoadBarrier(memory::ObjectStore& store, Ref holder, Int slot, Ref target) {
    store.noteLoad({holder, static_cast<Uint>(slot), target});
    return Slot::of(target);
}

void runOperations(Vm& vm) {
    static const void* const handlers[] = {JVMLAB_OPERATIONS(HANDLER) JVMLAB_FUSED_PAIRS(PAIR_HANDLER)
                                               JVMLAB_FUSED_TRIPLES(TRIPLE_HANDLER)};

    Scheduler& scheduler = vm.scheduler();
    Thread& thread = scheduler.current();
    memory::ObjectStore& store = vm.store();
    ClassTable& classes = vm.classes();
    Operation* code = nullptr;
    Operation* ip = nullptr;
    Frame* frame = nullptr;
    Slot* locals = nullptr;
    Slot* sp = nullptr;
    std::uint64_t deadline = 0;
    std::int64_t budget = 0;
    MethodId callee{};
    bool allocatesPlainly = false;

load:
    if (scheduler.moment >= scheduler.deadline) return;
    deadline = scheduler.deadline;
    budget = static_cast<std::int64_t>(deadline - scheduler.moment);
    allocatesPlainly = vm.allocatesPlainly(thread);
    frame = thread.frames.end() - 1;
    code = classes.code.begin();
    ip = code + frame->position;
    locals = thread.slots.begin() + frame->base;
    sp = thread.slots.begin() + thread.top;
    DISPATCH();

outOfTime:
    budget = 0;
    SAVE();
    return;

nullOperand:
    SAVE();
    raiseNullOperand(vm);

Unresolved:
NewFinalizable:
NewMultiArray:
Athrow:
Monitorenter:
Monitorexit:
slowly:
    SAVE();
    executeSlowly(vm);
    goto load;

Gate:
    SAVE();
    if (!passGates(vm)) return;
    // A gate that has asked for a compilation ends the run after this instruction, wherever it was to end.
    if (scheduler.deadline == 0) deadline -= std::exchange(budget, 0);
    goto* handlers[static_cast<std::size_t>(ip->op)];

Guarded:
    for (std::uint64_t rest = jit::guardedOperands(classes, *ip); rest != 0; rest &= rest - 1) {
        if (store.isReplaced(sp[-1 - std::countr_zero(rest)].as<Ref>())) goto Gate;
    }
    goto* handlers[static_cast<std::size_t>(ip->op)];

    // clang-format off
Nop:       NEXT();
Constant:  *sp++ = Slot::of(ip->a); NEXT();
Constant2: *sp = {static_cast<Uint>(ip->a) | static_cast<Ulong>(ip->b) << 32}; sp += 2; NEXT();
Load:      *sp++ = locals[ip->a]; NEXT();
Load2:     *sp = locals[ip->a]; sp += 2; NEXT();
Store:     locals[ip->a] = *--sp; NEXT();
Store2:    sp -= 2; locals[ip->a] = *sp; NEXT();
Iinc:      locals[ip->a] = Slot::of(locals[ip->a].as<Uint>() + ip->b); NEXT();

CallNothing:
Pop:    --sp; NEXT();
Pop2:   sp -= 2; NEXT();
Dup:    *sp = sp[-1]; ++sp; NEXT();
DupX1:  sp = duplicate<1, 1>(sp); NEXT();
DupX2:  sp = duplicate<1, 2>(sp); NEXT();
Dup2:   sp = duplicate<2, 0>(sp); NEXT();
Dup2X1: sp = duplicate<2, 1>(sp); NEXT();
Dup2X2: sp = duplicate<2, 2>(sp); NEXT();
Swap:   std::swap(sp[-1], sp[-2]); NEXT();

    JVMLAB_UNARY_OPERATIONS(UNARY)  JVMLAB_BINARY_OPERATIONS(BINARY)  JVMLAB_DIVISIONS(DIVISION)
    BRANCH(eq, ==);  BRANCH(ne, !=);  BRANCH(lt, <);  BRANCH(ge, >=);  BRANCH(gt, >);  BRANCH(le, <=);
Jsr:  *sp++ = {};
Goto: ip += ip->a; DISPATCH();

    ARRAY_LOAD(Iaload, Int)            ARRAY_STORE(Iastore, Int)
    ARRAY_LOAD(Laload, Long)           ARRAY_STORE(Lastore, Long)
    ARRAY_LOAD(Baload, std::int8_t)    ARRAY_STORE(Bastore, std::int8_t)
    ARRAY_LOAD(Caload, std::uint16_t)  ARRAY_STORE(Castore, std::uint16_t)
    ARRAY_LOAD(Saload, std::int16_t)

    GET(, Int);  GET(2, Long);
    PUT(, Int);  PUT(2, Long);  PUT(Reference, Ref);
    RETURN(Return, 0);  RETURN(ReturnValue, 1);  RETURN(ReturnValue2, 2);

    FUSED_BRANCHES(eq, ==);  FUSED_BRANCHES(ne, !=);  FUSED_BRANCHES(lt, <);
    FUSED_BRANCHES(ge, >=);  FUSED_BRANCHES(gt, >);   FUSED_BRANCHES(le, <=);
    LOAD_THEN(ReturnValue);  LOAD_THEN(CallStatic);  LOAD_THEN(CallDirect);  LOAD_THEN(CallVirtual);
    LOAD_THEN(InlinedStatic);  LOAD_THEN(InlinedDirect);  LOAD_THEN(InlinedVirtual);
LoadLoad:         FUSED(Load, 1, true);  sp[0] = locals[ip[-1].a]; sp[1] = locals[ip->a]; sp += 2; NEXT();
LoadConstant:     FUSED(Load, 1, true);  sp[0] = locals[ip[-1].a]; sp[1] = Slot::of(ip->a); sp += 2; NEXT();
LoadStore:        FUSED(Load, 1, true);  locals[ip->a] = locals[ip[-1].a]; NEXT();
LoadCallNothing:  FUSED(Load, 1, true);  NEXT();
LoadConstantIadd: FUSED(Load, 2, true);  *sp++ = Slot::of(LOCAL(-2, Uint) + ip[-1].a); NEXT();
LoadConstantIsub: FUSED(Load, 2, true);  *sp++ = Slot::of(LOCAL(-2, Uint) - ip[-1].a); NEXT();
StoreLoad:        FUSED(Store, 1, true); locals[ip[-1].a] = sp[-1]; sp[-1] = locals[ip->a]; NEXT();
DupStore:         FUSED(Dup, 1, true);   locals[ip->a] = sp[-1]; NEXT();
IincGoto:         FUSED(Iinc, 1, true);  locals[ip[-1].a] = Slot::of(LOCAL(-1, Uint) + ip[-1].b); ip += ip->a; DISPATCH();

LoadArraylength:   FUSED(Load, 1, LOCAL(0, Ref) != Ref::Null); *sp++ = Slot::of(store.arrayLength(LOCAL(-1, Ref))); NEXT();
LoadGetField:      FUSED(Load, 1, LOCAL(0, Ref) != Ref::Null); *sp++ = Slot::of(store.field<Int>(LOCAL(-1, Ref), ip->a)); NEXT();
LoadGetFieldIfeq:  FUSED(Load, 2, LOCAL(0, Ref) != Ref::Null); JUMP_IF(store.field<Int>(LOCAL(-2, Ref), ip[-1].a) == 0);
LoadGetFieldIfne:  FUSED(Load, 2, LOCAL(0, Ref) != Ref::Null); JUMP_IF(store.field<Int>(LOCAL(-2, Ref), ip[-1].a) != 0);
LoadGetFieldStore: FUSED(Load, 2, LOCAL(0, Ref) != Ref::Null);
                   locals[ip->a] = Slot::of(store.field<Int>(LOCAL(-2, Ref), ip[-1].a)); NEXT();
LoadLoadPutField:  FUSED(Load, 2, LOCAL(0, Ref) != Ref::Null); store.setField(LOCAL(-2, Ref), ip->a, LOCAL(-1, Int)); NEXT();
LoadLoadPutFieldReference:
                   FUSED(Load, 2, LOCAL(0, Ref) != Ref::Null); store.setField(LOCAL(-2, Ref), ip->a, LOCAL(-1, Ref)); NEXT();
    // clang-format on

Tableswitch : {
    const Method& method = classes[frame->method];
    --sp;
    ip += method.verified->bytecode.switches[ip->a].targetFor(sp->as<Int>()) - ip->b;
    DISPATCH();
}

Arraylength:
    if (sp[-1].as<Ref>() == Ref::Null) goto nullOperand;
    sp[-1] = Slot::of(store.arrayLength(sp[-1].as<Ref>()));
    NEXT();

GetFieldChecked : {
    const auto object = sp[-1].as<Ref>();
    if (object == Ref::Null) goto nullOperand;
    sp[-1] = passLoadBarrier(store, object, ip->a, store.field<Ref>(object, ip->a));
    NEXT();
}

GetStaticChecked : {
    const auto mirror = static_cast<Ref>(ip->b);
    *sp++ = passLoadBarrier(store, mirror, ip->a, store.field<Ref>(mirror, ip->a));
    NEXT();
}

AaloadChecked : {
    ARRAY_OPERANDS(0)
    sp[-2] = passLoadBarrier(store, array, index, store.element<Ref>(array, index));
    --sp;
    NEXT();
}

Aastore : {
    ARRAY_OPERANDS(1)
    const auto value = sp[-1].as<Ref>();
    const auto checked =
        static_cast<Int>(store.shapeIdOf(array)) == ip->b && static_cast<Int>(store.shapeIdOf(value)) == ip->c;
    if (!checked && value != Ref::Null) {
        if (!classes.isSubtype(store.shapeOf(value).type, classes[store.shapeOf(array).type].element)) goto slowly;
        ip->b = static_cast<Int>(store.shapeIdOf(array));
        ip->c = static_cast<Int>(store.shapeIdOf(value));
    }
    store.setElement(array, index, value);
    sp -= 3;
    NEXT();
}

CheckCast : {
    const ShapeId shape = store.shapeIdOf(sp[-1].as<Ref>());
    if (static_cast<Int>(shape) != ip->b && shape != ShapeId::None) {
        if (!classes.isSubtype(store.shape(shape).type, static_cast<ClassId>(ip->a))) goto slowly;
        ip->b = static_cast<Int>(shape);
    }
    NEXT();
}

InstanceOf : {
    const ShapeId shape = store.shapeIdOf(sp[-1].as<Ref>());
    const auto key = static_cast<Int>(shape);
    if (key != ip->b && key != ip->c && shape != ShapeId::None) {
        (classes.isSubtype(store.shape(shape).type, static_cast<ClassId>(ip->a)) ? ip->b : ip->c) = key;
    }
    sp[-1] = Slot::of(key == ip->b && shape != ShapeId::None);
    NEXT();
}

NewDup:
New : {
    if (!allocatesPlainly) goto slowly;
    const Ref object =
        vm.heap().allocateInTlab(store, thread.id, static_cast<ShapeId>(ip->a), 0, frame->body != BodyId::Interpreted);
    if (object == Ref::Null) goto slowly;
    *sp++ = Slot::of(object);
    if (ip->dispatch == Op::NewDup && budget > 0) {
        --budget;
        ++ip;
        *sp++ = Slot::of(object);
    }
    NEXT();
}

NewArray : {
    if (!allocatesPlainly || sp[-1].as<Uint>() > longestPlainArray) goto slowly;
    const Ref array = vm.heap().allocateInTlab(store, thread.id, static_cast<ShapeId>(ip->a), sp[-1].as<Int>());
    if (array == Ref::Null) goto slowly;
    sp[-1] = Slot::of(array);
    NEXT();
}

NewArrayReplaced:
    if (sp[-1].as<Int>() != ip->b) goto slowly;
NewReplaced : {
    const Ref object = jit::tryNewReplaced(vm.compilers(), store, static_cast<ShapeId>(ip->a), ip->b);
    if (object == Ref::Null) goto slowly;
    if (ip->op == Op::NewReplaced) ++sp;
    sp[-1] = Slot::of(object);
    NEXT();
}

InlinedVirtual : {
    const ShapeId shape = store.shapeIdOf(sp[-ip->argumentSlots].as<Ref>());
    if (shape == ShapeId::None) goto nullOperand;
    if (static_cast<Int>(shape) != ip->b) [[unlikely]] {
        const MethodId selected = classes.select(store.shape(shape).type, static_cast<MethodId>(ip->a));
        const BodyId body = jit::inlinedFor(vm.compilers(), static_cast<BodyId>(ip->c), selected);
        if (body == BodyId::Interpreted) goto slowly;
        ip->b = static_cast<Int>(shape);
        ip->c = static_cast<Int>(body);
    }
    goto InlinedStatic;
}

InlinedDirect:
    if (sp[-ip->argumentSlots].as<Ref>() == Ref::Null) goto nullOperand;
InlinedStatic : {
    const auto id = static_cast<BodyId>(ip->c);
    const jit::Body& body = vm.compilers()[id];
    Slot* const arguments = sp - ip->argumentSlots;
    if (body.locks || thread.slots.end() - arguments < body.slots) [[unlikely]] {
        SAVE();
        invokeInlined(vm, id);
        goto load;
    }
    frame->position = static_cast<std::uint32_t>(ip - code);
    frame = thread.frames.extend(1);
    *frame = {body.method, 0, static_cast<std::uint32_t>(arguments - thread.slots.begin()), 0, id};
    locals = arguments;
    sp = arguments + body.maxLocals;
    ip = code + body.start;
    DISPATCH();
}

CallVirtual : {
    const ShapeId shape = store.shapeIdOf(sp[-ip->argumentSlots].as<Ref>());
    if (shape == ShapeId::None) goto nullOperand;
    if (static_cast<Int>(shape) != ip->b) [[unlikely]] {
        const MethodId selected = classes.select(store.shape(shape).type, static_cast<MethodId>(ip->a));
        if (selected == MethodId::None) goto slowly;
        ip->b = static_cast<Int>(shape);
        ip->c = static_cast<Int>(selected);
    }
    callee = static_cast<MethodId>(ip->c);
    goto call;
}

CallDirect:
    if (sp[-ip->argumentSlots].as<Ref>() == Ref::Null) goto nullOperand;
CallStatic:
    callee = static_cast<MethodId>(ip->a);
call : {
    const Method& method = classes[callee];
    Slot* const arguments = sp - method.argumentSlots;
    const auto base = static_cast<std::uint32_t>(arguments - thread.slots.begin());
    const std::size_t localsEnd = base + method.maxLocals;
    // Compiled frames are smaller than this reckons, and invoke() knows better.
    if (!method.plain || localsEnd + method.maxStack > thread.slots.size() ||
        sizeOfFrames(vm.traits().frameBytes, thread.frames.size() + 1, localsEnd) > thread.frameRoom) [[unlikely]] {
        SAVE();
        invoke(vm, callee);
        goto load;
    }
    frame->position = static_cast<std::uint32_t>(ip - code);
    frame = thread.frames.extend(1);
    *frame = {callee, 0, base, 0, method.entryBody};
    locals = arguments;
    sp = arguments + method.maxLocals;
    ip = code + method.entry;
    DISPATCH();
}
}

}  // namespace

void interpret(Vm& vm) {
    Thread& thread = vm.thread();
    std::optional<Ref> thrown;
    try {
        return runOperations(vm);
    } catch (const Thrown& exception) {
        thrown = exception.throwable;
        if (exception.isFailedAllocation) jit::noteFailedAllocation(vm);
    } catch (const Abandoned&) {
        // Nothing has changed that running the instruction again would do twice.
    }
    thread.inNative = MethodId::None;
    thread.resumed = false;
    if (thrown) unwind(vm, *thrown);
}

}  // namespace jvmlab::runtime

#undef SAVE
#undef DISPATCH
#undef NEXT
#undef JUMP_IF
#undef UNARY
#undef BINARY_IF
#undef BINARY
#undef DIVISION
#undef BRANCH
#undef ARRAY_OPERANDS
#undef ARRAY_LOAD
#undef ARRAY_STORE
#undef GET
#undef PUT
#undef RETURN
#undef FUSED
#undef LOCAL
#undef FUSED_BRANCHES
#undef LOAD_THEN
#undef HANDLER
#undef PAIR_HANDLER
#undef TRIPLE_HANDLER
