#include "classfile/verifier/Transfer.h"

#include <algorithm>
#include <array>

#include "classfile/Descriptor.h"

namespace jvmlab::classfile {
namespace {

constexpr const char* badOperand = "Bad type on operand stack";

SlotKind kindOfLetter(char letter) {
    switch (letter) {
        case 'I': return SlotKind::Int;
        case 'J': return SlotKind::Long;
        case 'F': return SlotKind::Float;
        case 'D': return SlotKind::Double;
        default: return SlotKind::Reference;
    }
}

}  // namespace

void refuseCode(const std::string& reason) {
    throw ClassError(ClassError::Kind::Verify, reason);
}

Transfer::Transfer(const ClassFile& owner, const Method& method, const Code& code, const Bytecode& bytecode,
                   Trust trust, TypeSystem& types, WorkBudget& budget)
    : owner_(owner), method_(method), code_(code), bytecode_(bytecode), trust_(trust), types_(types), budget_(budget) {}

void Transfer::enterMethod() {
    frame_.mustInitializeThis = method_.name == "<init>" && !owner_.superName.empty();
    if (!method_.is(access::Static)) {
        frame_.slots.push_back(frame_.mustInitializeThis ? uninitializedThis : types_.ofClass(owner_.name));
    }
    for (const std::string_view parameter : splitMethodDescriptor(method_.descriptor).parameters) {
        if (frame_.slots.emplace_back(types_.ofDescriptor(parameter)).isWide())
            frame_.slots.push_back({SlotKind::SecondHalf});
    }
    frame_.slots.resize(code_.maxLocals);
}

void Transfer::apply(std::int32_t index) {
    using enum Opcode;
    current_ = bytecode_.instructions[index];
    const Opcode opcode = current_.general;
    const std::string_view effect = infoOf(opcode).stackEffect;
    if (opcode >= Iload && opcode <= Aload) return push(load(kindOfLetter(effect.back())));
    if (opcode >= Istore && opcode <= Dstore) return store(pop(kindOfLetter(effect.front())));
    if ((opcode >= Iaload && opcode <= Saload) || (opcode >= Iastore && opcode <= Sastore)) return accessArray();
    if (opcode >= Pop && opcode <= Swap) return shuffle(effect);
    if (opcode >= Ireturn && opcode <= Return) return returnFromMethod();
    if (opcode >= Getstatic && opcode <= Putfield) return accessField();
    if (opcode >= Invokevirtual && opcode <= Invokedynamic) return invoke();
    switch (opcode) {
        case Ldc:
        case Ldc2W: return loadConstant();
        case Astore: {
            const Type type = popSlot();
            if (type.kind != SlotKind::Reference && type.kind != SlotKind::ReturnAddress) refuseCode(badOperand);
            return store(type);
        }
        case Iinc: load(SlotKind::Int); return;
        case Jsr: return push({SlotKind::ReturnAddress, Type::State::Ready, static_cast<std::uint32_t>(index + 1)});
        case Ret:
            if (load(SlotKind::ReturnAddress).id != static_cast<std::uint32_t>(current_.second)) {
                refuseCode("Illegal return from subroutine");
            }
            return;
        case New: return makeObject(index);
        case Newarray:
        case Anewarray:
        case Multianewarray: return makeArray();
        case Arraylength: popArray("BCDFIJSZL[", "arraylength"); return push({SlotKind::Int});
        case Athrow: return popInstanceOf("java/lang/Throwable");
        case Checkcast:
        case Instanceof: {
            const std::string_view className = classOperand();
            popInitialized();
            return push(opcode == Checkcast ? types_.ofClass(className) : Type{SlotKind::Int});
        }
        default: return applyStackEffect(effect);
    }
}

void Transfer::push(Type type) {
    frame_.slots.push_back(type);
    if (type.isWide()) frame_.slots.push_back({SlotKind::SecondHalf});
    if (frame_.slots.size() - code_.maxLocals > code_.maxStack) refuseCode("Operand stack overflow");
}

Type Transfer::popSlot() {
    if (frame_.slots.size() == code_.maxLocals) refuseCode("Operand stack underflow");
    const Type type = frame_.slots.back();
    frame_.slots.pop_back();
    return type;
}

Type Transfer::pop(SlotKind kind) {
    if (Type{kind}.isWide() && popSlot().kind != SlotKind::SecondHalf) refuseCode(badOperand);
    const Type type = popSlot();
    if (type.kind != kind) refuseCode(badOperand);
    return type;
}

Type Transfer::popInitialized() {
    const Type type = popSlot();
    if (!type.isInitializedReference()) refuseCode(badOperand);
    return type;
}

void Transfer::popInstanceOf(std::string_view className) {
    if (!types_.requireAssignable(popSlot(), className, current_.pc)) refuseCode(badOperand);
}

void Transfer::popValueOf(std::string_view descriptor) {
    if (isReference(descriptor)) return popInstanceOf(classNameOf(descriptor));
    pop(types_.ofDescriptor(descriptor).kind);
}

Type Transfer::popArray(std::string_view elements, std::string_view mnemonic) {
    const Type array = popInitialized();
    if (!types_.isArrayOf(array, elements)) refuseCode(badOperand + (" in " + std::string(mnemonic)));
    return array;
}

void Transfer::applyStackEffect(std::string_view effect) {
    const std::size_t arrow = effect.find('>');
    for (std::size_t i = arrow; i-- > 0;) pop(kindOfLetter(effect[i]));
    if (arrow + 1 < effect.size()) push({kindOfLetter(effect.back())});
}

/// pop, dup and swap move slots, and are legal if they neither start nor end a run inside a long or a double.
void Transfer::shuffle(std::string_view effect) {
    const std::size_t arrow = effect.find('>');
    std::array<Type, 4> taken;
    for (std::size_t i = arrow; i-- > 0;) taken[i] = popSlot();
    if (taken[0].kind == SlotKind::SecondHalf) refuseCode(badOperand);
    char previous = '>';
    for (const char letter : effect.substr(arrow + 1)) {
        const Type type = taken[letter - 'a'];
        if (type.kind != SlotKind::SecondHalf) {
            push(type);
        } else if (previous != letter - 1) {
            refuseCode(badOperand);
        }
        previous = letter;
    }
}

Type& Transfer::local(int slot, int width) {
    if (slot + width > code_.maxLocals) refuseCode("Illegal local variable number");
    return frame_.slots[slot];
}

Type Transfer::load(SlotKind kind) {
    const Type type = local(current_.operand);
    if (type.kind != kind) refuseCode("Bad local variable type");
    return type;
}

void Transfer::store(Type type) {
    const int width = type.isWide() ? 2 : 1;
    Type* const first = &local(current_.operand, width);
    // To overwrite half of a long or a double is to lose the other half.
    if (first->kind == SlotKind::SecondHalf) first[-1] = {};
    if (first[width - 1].isWide()) first[width] = {};
    first[0] = type;
    if (type.isWide()) first[1] = {SlotKind::SecondHalf};
}

void Transfer::accessArray() {
    static constexpr std::array<std::string_view, 8> elementsByOpcode{"I", "J", "F", "D", "L[", "BZ", "C", "S"};
    const bool isStore = current_.general >= Opcode::Iastore;
    const Opcode first = isStore ? Opcode::Iastore : Opcode::Iaload;
    const std::string_view elements = elementsByOpcode[static_cast<int>(current_.general) - static_cast<int>(first)];
    if (isStore) popValueOf(isReference(elements) ? "Ljava/lang/Object;" : elements);
    pop(SlotKind::Int);
    const Type array = popArray(elements, infoOf(current_.general).mnemonic);
    if (!isStore) push(isReference(elements) ? types_.elementOf(array) : types_.ofDescriptor(elements));
}

void Transfer::returnFromMethod() {
    const std::string_view result = resultOf(method_.descriptor);
    if (current_.general == Opcode::Return) {
        if (result != "V") refuseCode("Method expects a return value");
        if (frame_.mustInitializeThis) refuseCode("Constructor must call super() or this() before return");
        return;
    }
    const Type value = pop(kindOfLetter(infoOf(current_.general).stackEffect.front()));
    if (result == "V") refuseCode("Method does not expect a return value");
    const bool fits = isReference(result) ? types_.requireAssignable(value, classNameOf(result), current_.pc)
                                          : value == types_.ofDescriptor(result);
    if (!fits) refuseCode("Bad return type");
}

}  // namespace jvmlab::classfile
