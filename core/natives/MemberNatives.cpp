// jvmlab.vm.Members: what reflection reads from a class file, and its access to fields and methods.
#include <bit>

#include "classfile/Descriptor.h"
#include "natives/Binding.h"
#include "natives/ListedMethods.h"

namespace jvmlab::natives {
namespace {

enum class MemberKind : std::int32_t { Class, Field, Method, Component };

std::int32_t memberCount(Vm& vm, ClassId owner, MemberKind kind) {
    const auto& file = vm.classes()[owner].file;
    if (!file) return 0;
    switch (kind) {
        case MemberKind::Field: return file->fields.size();
        case MemberKind::Method: return file->methods.size();
        case MemberKind::Component: return file->recordComponents ? file->recordComponents->size() : 0;
        default: return 0;
    }
}

const classfile::Member& memberAt(Vm& vm, ClassId owner, MemberKind kind, std::int32_t index) {
    checkRange(vm, index, 1, memberCount(vm, owner, kind));
    const classfile::ClassFile& file = *vm.classes()[owner].file;
    if (kind == MemberKind::Component && file.recordComponents) return (*file.recordComponents)[index];
    if (kind == MemberKind::Field) return file.fields[index];
    return file.methods[index];
}

/// A negative index is the complement of a place among the listed methods.
ListedMethod describeMember(Vm& vm, ClassId owner, MemberKind kind, std::int32_t index) {
    if (kind == MemberKind::Method && index < 0) {
        const std::vector<ListedMethod> listed = listedMethodsOf(vm, owner);
        if (~index < std::ssize(listed)) return listed[~index];
    }
    const classfile::Member& member = memberAt(vm, owner, kind, index);
    return {member.name, member.descriptor, member.accessFlags};
}

std::int32_t listedCount(Vm& vm, ClassId owner) {
    return static_cast<std::int32_t>(listedMethodsOf(vm, owner).size());
}

Ref memberName(Vm& vm, ClassId owner, MemberKind kind, std::int32_t index) {
    return internSymbol(vm, describeMember(vm, owner, kind, index).name);
}

Ref memberDescriptor(Vm& vm, ClassId owner, MemberKind kind, std::int32_t index) {
    return runtime::newString(vm, describeMember(vm, owner, kind, index).descriptor);
}

/// A listed method has the JDK's, also where the library's own is native.
std::int32_t memberModifiers(Vm& vm, ClassId owner, MemberKind kind, std::int32_t index) {
    const ListedMethod member = describeMember(vm, owner, kind, index);
    if (kind != MemberKind::Method || index < 0) return member.modifiers;
    for (const ListedMethod& each : listedMethodsOf(vm, owner)) {
        if (each.name == member.name && each.descriptor == member.descriptor) return each.modifiers;
    }
    return member.modifiers;
}

Ref attributeBytes(Vm& vm, ClassId owner, MemberKind kind, std::int32_t index, NonNull name) {
    const auto file = vm.classes()[owner].file;
    if (!file || (kind == MemberKind::Method && index < 0)) return Ref::Null;
    const std::string wanted = runtime::symbolOf(vm, name);
    const auto& attributes = kind == MemberKind::Class ? file->attributes : memberAt(vm, owner, kind, index).attributes;
    for (const classfile::Attribute& attribute : attributes.list(file->constants)) {
        if (attribute.name == wanted) return newByteArray(vm, attribute.data);
    }
    return Ref::Null;
}

/// The parser does not check the constants that annotations name.
[[noreturn]] void raiseWrongConstant(Vm& vm) {
    raise(vm, "java/lang/IllegalArgumentException", "Wrong type at constant pool index");
}

Ref textConstant(Vm& vm, ClassId owner, std::uint16_t index) {
    const classfile::ConstantPool& constants = vm.classes()[owner].file->constants;
    switch (constants.tag(index)) {
        case classfile::Tag::Utf8: return runtime::newString(vm, constants.utf8(index));
        case classfile::Tag::Class: return runtime::newString(vm, constants.className(index));
        case classfile::Tag::NameAndType: {
            const auto [name, descriptor] = constants.nameAndType(index);
            return runtime::newString(vm, std::string(name).append(";").append(descriptor));
        }
        default: raiseWrongConstant(vm);
    }
}

std::int64_t numberConstant(Vm& vm, ClassId owner, std::uint16_t index) {
    const classfile::ConstantPool& constants = vm.classes()[owner].file->constants;
    switch (constants.tag(index)) {
        case classfile::Tag::Integer: return constants.intValue(index);
        case classfile::Tag::Long: return constants.longValue(index);
        case classfile::Tag::Float: return std::bit_cast<std::int32_t>(constants.floatValue(index));
        case classfile::Tag::Double: return std::bit_cast<std::int64_t>(constants.doubleValue(index));
        default: raiseWrongConstant(vm);
    }
}

/// The field, and the object that holds it: for a static field, the class's mirror.
std::pair<runtime::Field, Ref> locateField(Vm& vm, ClassId owner, std::int32_t index, Ref holder) {
    checkRange(vm, index, 1, vm.classes()[owner].fields.size());
    const runtime::Field field = vm.classes()[owner].fields[index];
    if (field.isStatic()) return {field, vm.classes()[owner].mirror};
    if (!runtime::isInstance(vm, holder, owner)) raise(vm, "java/lang/IllegalArgumentException");
    return {field, holder};
}

std::uint64_t getBits(Vm& vm, ClassId owner, std::int32_t index, Ref object) {
    const auto [field, holder] = locateField(vm, owner, index, object);
    return fieldBits(vm, holder, field);
}

void setBits(Vm& vm, ClassId owner, std::int32_t index, Ref object, std::uint64_t bits) {
    const auto [field, holder] = locateField(vm, owner, index, object);
    setFieldBits(vm, holder, field, bits);
}

Ref getReference(Vm& vm, ClassId owner, std::int32_t index, Ref object) {
    const auto [field, holder] = locateField(vm, owner, index, object);
    return vm.store().field<Ref>(holder, field.slot);
}

void setReference(Vm& vm, ClassId owner, std::int32_t index, Ref object, Ref value) {
    const auto [field, holder] = locateField(vm, owner, index, object);
    vm.store().setField(holder, field.slot, value);
}

/// Takes the class, the method's index, whether to dispatch, the receiver and the boxed arguments, all checked.
void invokeMember(NativeCall& call) {
    Vm& vm = call.vm;
    const auto owner = argumentAs<ClassId>(call, 0);
    const auto index = call.argument<std::int32_t>(1);
    const classfile::Member& info = memberAt(vm, owner, MemberKind::Method, index);
    MethodId method = vm.classes()[owner].method(index);
    std::vector<runtime::Slot> slots;
    if (!info.is(classfile::access::Static)) {
        const Ref receiver = call.nonNull(3);
        slots.push_back(runtime::Slot::of(receiver));
        if (call.argument<bool>(2) && !info.is(classfile::access::Private))
            method = vm.classes().select(runtime::classOf(vm, receiver), method);
        if (method == MethodId::None) raise(vm, "java/lang/AbstractMethodError");
    }
    const memory::ObjectStore& store = vm.store();
    const Ref arguments = call.nonNull(4);
    std::int32_t position = 0;
    for (const std::string_view type : classfile::splitMethodDescriptor(info.descriptor).parameters) {
        const Ref argument = store.element<Ref>(arguments, position++);
        if (classfile::isReference(type)) {
            slots.push_back(runtime::Slot::of(argument));
        } else if (classfile::slotsOf(type) == 2) {
            slots.insert(slots.end(), {runtime::Slot::of(store.field<std::int64_t>(argument, 0)), runtime::Slot{}});
        } else {
            slots.push_back(runtime::Slot::of(store.field<std::int32_t>(argument, 0)));
        }
    }
    call.tailCall(method, slots);
}

std::int32_t indexOfClassicMain(Vm& vm, ClassId type) {
    const auto& file = vm.classes()[type].file;
    const classfile::Method* main = file ? file->findMethod("main", "([Ljava/lang/String;)V") : nullptr;
    const bool isClassic =
        main != nullptr && main->is(classfile::access::Public) && main->is(classfile::access::Static);
    return isClassic ? main - file->methods.data() : -1;
}

}  // namespace

void addMemberNatives(NativeTable& table) {
    addRows(table, "jvmlab/vm/Members",
            {
                {"count", bound<memberCount>},
                {"listedCount", bound<listedCount>},
                {"name", bound<memberName>},
                {"descriptor", bound<memberDescriptor>},
                {"modifiers", bound<memberModifiers>},
                {"attribute", bound<attributeBytes>},
                {"textConstant", bound<textConstant>},
                {"numberConstant", bound<numberConstant>},
                {"getBits", bound<getBits>},
                {"setBits", bound<setBits>},
                {"getReference", bound<getReference>},
                {"setReference", bound<setReference>},
                {"invokeVoid", invokeMember},
                {"invokeInt", invokeMember},
                {"invokeLong", invokeMember},
                {"invokeFloat", invokeMember},
                {"invokeDouble", invokeMember},
                {"invokeReference", invokeMember},
            });
    addRows(table, "jvmlab/vm/Launcher", {{"indexOfClassicMain", bound<indexOfClassicMain>}});
}

}  // namespace jvmlab::natives
