// The instructions whose effect depends on a constant: ldc, allocation, field access and calls.
#include <fmt/core.h>

#include <algorithm>

#include "classfile/Descriptor.h"
#include "classfile/Version.h"
#include "classfile/verifier/Transfer.h"

namespace jvmlab::classfile {

void Transfer::requireConstant(bool hasRightTag) const {
    if (hasRightTag) return;
    const auto index = static_cast<std::size_t>(current_.operand);
    const bool isInPool = index > 0 && index < owner_.constants.size();
    refuseCode(fmt::format("{} {} in class {}",
                           isInPool ? "Illegal type at constant pool entry" : "Illegal constant pool index", index,
                           externalName(owner_.name)));
}

std::string_view Transfer::classOperand() const {
    requireConstant(owner_.constants.tag(current_.operand) == Tag::Class);
    return owner_.constants.className(current_.operand);
}

void Transfer::loadConstant() {
    std::string_view descriptor;
    switch (owner_.constants.tag(current_.operand)) {
        case Tag::Integer: descriptor = "I"; break;
        case Tag::Float: descriptor = "F"; break;
        case Tag::Long: descriptor = "J"; break;
        case Tag::Double: descriptor = "D"; break;
        case Tag::String: descriptor = "Ljava/lang/String;"; break;
        case Tag::Class: descriptor = "Ljava/lang/Class;"; break;
        case Tag::MethodType: descriptor = "Ljava/lang/invoke/MethodType;"; break;
        case Tag::MethodHandle: descriptor = "Ljava/lang/invoke/MethodHandle;"; break;
        case Tag::Dynamic: descriptor = owner_.constants.dynamicRef(current_.operand).descriptor; break;
        default: break;
    }
    requireConstant(!descriptor.empty() && slotsOf(descriptor) == (current_.general == Opcode::Ldc2W ? 2 : 1));
    push(types_.ofDescriptor(descriptor));
}

void Transfer::makeObject(std::int32_t index) {
    if (classOperand()[0] == '[') refuseCode("Illegal use of new");
    push({SlotKind::Reference, Type::State::Uninitialized, static_cast<std::uint32_t>(index)});
}

void Transfer::makeArray() {
    constexpr std::size_t maxDimensions = 255;
    if (current_.general == Opcode::Newarray) {
        const char element = newarrayElement(current_.operand);
        if (element == '\0') refuseCode("Illegal primitive array type");
        pop(SlotKind::Int);
        return push(types_.arrayOf({&element, 1}));
    }
    const std::string_view className = classOperand();
    const std::size_t dimensions = className.find_first_not_of('[');
    if (current_.general == Opcode::Anewarray) {
        if (dimensions == maxDimensions)
            refuseCode("Illegal anewarray instruction, array has more than 255 dimensions");
        pop(SlotKind::Int);
        return push(types_.arrayOf(descriptorOf(className)));
    }
    if (current_.second == 0 || static_cast<std::size_t>(current_.second) > dimensions) {
        refuseCode("Illegal dimension in multianewarray instruction");
    }
    for (int i = 0; i < current_.second; ++i) pop(SlotKind::Int);
    push(types_.ofClass(className));
}

void Transfer::accessField() {
    requireConstant(owner_.constants.tag(current_.operand) == Tag::Fieldref);
    const MemberRef field = owner_.constants.memberRef(current_.operand);
    if (field.className[0] == '[') refuseCode("Expecting reference to class");
    const Opcode opcode = current_.general;
    if (opcode == Opcode::Getfield) popInstanceOf(field.className);
    if (opcode == Opcode::Getfield || opcode == Opcode::Getstatic) return push(types_.ofDescriptor(field.descriptor));

    popValueOf(field.descriptor);
    if (opcode == Opcode::Putstatic) return;
    // A constructor may set its own class's fields before it calls super(), as an inner class does for this$0.
    if (!frame_.slots.empty() && frame_.slots.back() == uninitializedThis && field.className == owner_.name) {
        budget_.spend(owner_.fields.size());
        if (owner_.findField(field.name, field.descriptor) != nullptr) {
            popSlot();
            return;
        }
    }
    popInstanceOf(field.className);
}

void Transfer::invoke() {
    const Opcode opcode = current_.general;
    const Tag tag = owner_.constants.tag(current_.operand);
    MemberRef callee;
    if (opcode == Opcode::Invokedynamic) {
        requireConstant(tag == Tag::InvokeDynamic);
        const DynamicRef site = owner_.constants.dynamicRef(current_.operand);
        callee.name = site.name;
        callee.descriptor = site.descriptor;
    } else {
        const bool allowsInterface = opcode == Opcode::Invokeinterface ||
                                     (opcode != Opcode::Invokevirtual && owner_.majorVersion >= version::Java8);
        requireConstant(tag == Tag::Methodref ? opcode != Opcode::Invokeinterface
                                              : tag == Tag::InterfaceMethodref && allowsInterface);
        callee = owner_.constants.memberRef(current_.operand);
    }
    const bool constructs = callee.name == "<init>" && opcode == Opcode::Invokespecial;
    if (callee.name[0] == '<' && !constructs) refuseCode("Illegal call to internal method");
    budget_.spend(callee.descriptor.size());
    if (opcode == Opcode::Invokeinterface && current_.second != parameterSlots(callee.descriptor) + 1) {
        refuseCode("Inconsistent args count operand in invokeinterface");
    }

    const MethodDescriptor type = splitMethodDescriptor(callee.descriptor);
    std::for_each(type.parameters.rbegin(), type.parameters.rend(),
                  [this](std::string_view parameter) { popValueOf(parameter); });
    if (constructs) {
        initialize(callee);
    } else if (opcode == Opcode::Invokespecial && trust_ == Trust::None) {
        checkSpecialCall(callee);
    } else if (opcode != Opcode::Invokestatic && opcode != Opcode::Invokedynamic) {
        popInstanceOf(callee.className);
    }
    if (type.result != "V") push(types_.ofDescriptor(type.result));
}

/// invokespecial calls a method of this class or of a supertype, on an instance of this class.
void Transfer::checkSpecialCall(const MemberRef& callee) {
    const bool isDirect = callee.className == owner_.name || callee.className == owner_.superName ||
                          std::ranges::find(owner_.interfaces, callee.className) != owner_.interfaces.end();
    if (!isDirect && callee.tag == Tag::InterfaceMethodref) {
        refuseCode("Bad invokespecial instruction: interface method reference is in an indirect superinterface.");
    }
    if (!isDirect && !types_.requireAssignable(types_.ofClass(owner_.name), callee.className, current_.pc)) {
        refuseCode("Bad invokespecial instruction: current class isn't assignable to reference class.");
    }
    popInstanceOf(owner_.name);
}

void Transfer::initialize(const MemberRef& constructor) {
    const Type object = pop(SlotKind::Reference);
    std::string_view className = owner_.name;
    if (object == uninitializedThis) {
        if (constructor.className != owner_.name && constructor.className != owner_.superName) {
            refuseCode("Bad <init> method call");
        }
        frame_.mustInitializeThis = false;
    } else if (object.state == Type::State::Uninitialized) {
        className = owner_.constants.className(bytecode_.instructions[object.id].operand);
        if (constructor.className != className) refuseCode("Call to wrong <init> method");
    } else {
        refuseCode("Bad operand type when invoking <init>");
    }
    std::ranges::replace(frame_.slots, object, types_.ofClass(className));
}

}  // namespace jvmlab::classfile
