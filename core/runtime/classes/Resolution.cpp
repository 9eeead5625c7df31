#include "runtime/classes/Resolution.h"

#include <fmt/format.h>

#include "classfile/CallSite.h"
#include "classfile/Descriptor.h"
#include "classfile/ModifiedUtf8.h"
#include "runtime/classes/Access.h"
#include "runtime/classes/Loading.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/interpreter/Translation.h"
#include "runtime/jit/Code.h"
#include "runtime/objects/Failures.h"
#include "runtime/objects/Objects.h"
#include "runtime/objects/Strings.h"
#include "runtime/objects/Throwables.h"
#include "runtime/threads/Frames.h"

namespace jvmlab::runtime {
namespace {

void markResolved(Vm& vm, ClassId from, std::uint16_t index) {
    Class& type = vm.classes()[from];
    type.resolvedConstants.resize(type.file->constants.size());
    type.resolvedConstants[index] = true;
}

/// A literal enters the string table when it is first needed, and its class then keeps it alive in `slot`.
Ref literalAt(Vm& vm, ClassId type, std::uint16_t index, std::uint32_t slot) {
    const Ref mirror = vm.classes()[type].mirror;
    if (vm.store().field<Ref>(mirror, slot) == Ref::Null) {
        // The text between a dynamic concatenation's operands is no literal of the program's.
        const bool isRecipeText = vm.classes()[type].host != ClassId::None && vm.traits().dynamicConcatenation;
        const std::u16string text = classfile::decodeModifiedUtf8(vm.classes()[type].file->constants.string(index));
        const Ref string = isRecipeText ? newString(vm, text) : internLiteral(vm, text);
        vm.store().setField(mirror, slot, string);
    }
    return vm.store().field<Ref>(mirror, slot);
}

/// Works on a copy of the operation, since loading a class may move the code.
class Resolver {
public:
    Resolver(Vm& vm, const Frame& frame)
        : vm_(vm),
          classes_(vm.classes()),
          from_(classes_[frame.method].owner),
          constants_(classes_[from_].file->constants),
          instruction_(classes_[frame.method].verified->bytecode.instructions[instructionOf(vm, frame)]),
          index_(instruction_.operand),
          operation_(classes_.code[frame.position]) {}

    Operation resolve() {
        using classfile::Opcode;
        const bool checksLoads = vm_.heap().description()->barriers.checksLoads;
        switch (instruction_.general) {
            case Opcode::Getfield:
                field(false, Op::GetField, Op::GetField2, checksLoads ? Op::GetFieldChecked : Op::GetField);
                break;
            case Opcode::Putfield: field(false, Op::PutField, Op::PutField2, Op::PutFieldReference); break;
            case Opcode::Getstatic:
                field(true, Op::GetStatic, Op::GetStatic2, checksLoads ? Op::GetStaticChecked : Op::GetStatic);
                break;
            case Opcode::Putstatic: field(true, Op::PutStatic, Op::PutStatic2, Op::PutStaticReference); break;
            case Opcode::Invokestatic: staticCall(method(true)); break;
            case Opcode::Invokespecial: specialCall(method(false)); break;
            case Opcode::Invokevirtual:
                classfile::isHandleCall(constants_.memberRef(index_)) ? handleCall() : virtualCall(method(false));
                break;
            case Opcode::Invokeinterface: virtualCall(method(false)); break;
            case Opcode::Invokedynamic: dynamicCall(); break;
            case Opcode::New: instance(); break;
            case Opcode::Anewarray: array(namedClass()); break;
            case Opcode::Newarray: array(primitiveClass(vm_, classfile::newarrayElement(index_))); return operation_;
            case Opcode::Multianewarray: become(Op::NewMultiArray, namedClass()); break;
            case Opcode::Checkcast: become(Op::CheckCast, namedClass()); break;
            case Opcode::Instanceof: become(Op::InstanceOf, namedClass()); break;
            default: constant(); break;
        }
        markResolved(vm_, from_, index_);
        return operation_;
    }

private:
    template <typename Id>
    void become(Op op, Id id) {
        operation_.a = static_cast<std::int32_t>(id);
        operation_.become(op);
    }

    ClassId namedClass() { return resolveClass(vm_, from_, index_); }

    /// While the class's initializer is running, each other thread must still wait for it here.
    void needInitialized(ClassId type) {
        initializeClass(vm_, type);
        if (classes_[type].state == ClassState::Initialized) return;
        operation_.c = static_cast<std::int32_t>(type);
        operation_.setGate(Operation::ClassInitialized, true);
    }

    void field(bool wantsStatic, Op narrow, Op wide, Op reference) {
        const classfile::MemberRef ref = constants_.memberRef(index_);
        const ClassId named = resolveClass(vm_, from_, ref.classIndex);
        const std::optional<Field> found = classes_.findField(named, ref.name, ref.descriptor);
        if (!found) raiseNoSuchField(vm_, named, ref);
        checkMemberAccess(vm_, from_, found->owner, *found->info);
        if (found->isStatic() != wantsStatic) raiseStaticMismatch(vm_, wantsStatic, "field", ref);
        if (wantsStatic) {
            needInitialized(found->owner);
            operation_.b = static_cast<std::int32_t>(classes_[found->owner].mirror);
        }
        const bool isWide = classfile::slotsOf(ref.descriptor) == 2;
        become(classfile::isReference(ref.descriptor) ? reference : isWide ? wide : narrow, found->slot);
    }

    MethodId method(bool wantsStatic) {
        const classfile::MemberRef ref = constants_.memberRef(index_);
        const ClassId named = resolveClass(vm_, from_, ref.classIndex);
        const MethodId found = ref.name == "<init>" ? classes_.declaredMethod(named, ref.name, ref.descriptor)
                                                    : classes_.findMethod(named, ref.name, ref.descriptor);
        if (found == MethodId::None) raiseNoSuchMethod(vm_, named, ref);
        if (classes_[named].isInterface() != (ref.tag == classfile::Tag::InterfaceMethodref)) {
            raiseInterfaceMismatch(vm_, named);
        }
        const bool isArrayClone = classes_[named].isArray() && ref.name == "clone";
        if (!isArrayClone) checkMemberAccess(vm_, from_, classes_[found].owner, *classes_[found].info);
        if (classes_[found].is(classfile::access::Static) != wantsStatic) {
            raiseStaticMismatch(vm_, wantsStatic, "method", ref);
        }
        operation_.argumentSlots = classes_[found].argumentSlots;
        operation_.b = 0;
        return found;
    }

    void staticCall(MethodId target) {
        needInitialized(classes_[target].owner);
        operation_.argumentSlots = classes_[target].argumentSlots;
        become(Op::CallStatic, target);
    }

    /// A call to a superclass's method starts its search from the direct superclass, whichever class it names.
    void specialCall(MethodId target) {
        const classfile::Method& info = *classes_[target].info;
        const ClassId owner = classes_[target].owner;
        if (info.name == "<init>")
            return become(owner == vm_.known().object ? Op::CallNothing : Op::CallDirect, target);
        if (classes_[owner].isInterface()) return become(Op::CallDirect, target);
        const ClassId caller = classes_[from_].host != ClassId::None ? classes_[from_].host : from_;
        const ClassId super = classes_[caller].super;
        if (super != ClassId::None && classes_.isSubtype(super, owner)) target = classes_.select(super, target);
        become(Op::CallDirect, target);
    }

    void virtualCall(MethodId target) {
        const Method& called = classes_[target];
        const bool isFixed = called.is(classfile::access::Private | classfile::access::Final) ||
                             classes_[called.owner].file->is(classfile::access::Final);
        become(isFixed ? Op::CallDirect : Op::CallVirtual, target);
    }

    void dynamicCall() {
        const ClassId site = defineCallSite(vm_, from_, index_);
        staticCall(classes_.declaredMethod(site, classfile::callSiteMethod, constants_.dynamicRef(index_).descriptor));
    }

    void handleCall() {
        const ClassId site = defineCallSite(vm_, from_, index_);
        staticCall(classes_[site].method(0));
    }

    void instance() {
        const ClassId type = namedClass();
        const auto& file = classes_[type].file;
        if (!file || file->is(classfile::access::Abstract | classfile::access::Interface)) {
            raise(vm_, "java/lang/InstantiationError", classfile::externalName(classes_[type].name));
        }
        needInitialized(type);
        become(classes_[type].finalizable ? Op::NewFinalizable : Op::New, classes_[type].shape);
    }

    void array(ClassId element) {
        const ClassId type = arrayClassOf(vm_, element);
        become(Op::NewArray, classes_[type].shape);
    }

    Ref literal() {
        std::uint32_t slot = classes_[from_].firstLiteralSlot;
        for (std::size_t before = 1; before < index_; ++before)
            slot += constants_.tag(before) == classfile::Tag::String;
        return literalAt(vm_, from_, index_, slot);
    }

    void constant() {
        using classfile::Tag;
        switch (constants_.tag(index_)) {
            case Tag::Integer: return becomeConstant(operation_, constants_.intValue(index_));
            case Tag::Float: return becomeConstant(operation_, constants_.floatValue(index_));
            case Tag::Long: return becomeConstant(operation_, constants_.longValue(index_));
            case Tag::Double: return becomeConstant(operation_, constants_.doubleValue(index_));
            case Tag::String: return becomeConstant(operation_, literal());
            case Tag::Class: {
                const ClassId type = namedClass();
                return becomeConstant(operation_, classes_[type].mirror);
            }
            default:
                raise(vm_, "java/lang/LinkageError",
                      "jvmlab does not model method handle, method type and dynamic constants");
        }
    }

    Vm& vm_;
    ClassTable& classes_;
    ClassId from_;
    const classfile::ConstantPool& constants_;
    classfile::Instruction instruction_;
    std::uint16_t index_;
    Operation operation_;
};

}  // namespace

void resolveLiterals(Vm& vm, ClassId type) {
    const auto file = vm.classes()[type].file;
    if (!file) return;
    const Root mirror(vm, vm.classes()[type].mirror);
    std::uint32_t slot = vm.classes()[type].firstLiteralSlot;
    try {
        for (std::size_t index = 1; index < file->constants.size(); ++index) {
            if (file->constants.tag(index) == classfile::Tag::String) literalAt(vm, type, index, slot++);
        }
    } catch (const Thrown&) {
        // HotSpot drops the error of a full heap here, and the program meets its own.
    } catch (const Abandoned&) {
        // The rest are made when they are used.
    }
}

void resolveCurrentOperation(Vm& vm) {
    const Frame frame = vm.thread().frames.back();
    const std::int32_t instruction = instructionOf(vm, frame);
    // Compiled code takes what it finds unresolved from the interpreter's operation, which is resolved only once.
    const Frame original{frame.method, vm.classes()[frame.method].code + instruction, frame.base, 0};
    if (vm.classes().code[original.position].op == Op::Unresolved) {
        const Operation resolved = Resolver(vm, original).resolve();
        vm.classes().code[original.position] = resolved;
        fuseAround(vm, original);
    }
    if (frame.body == BodyId::Interpreted) return;
    Operation& copy = vm.classes().code[frame.position];
    const bool counts = (copy.gates & Operation::Count) != 0;
    copy = vm.classes().code[original.position];
    copy.setGate(Operation::Count, counts);
    jit::placeGuard(vm, vm.compilers()[frame.body], instruction);
    fuseAround(vm, frame);
}

ClassId resolveClass(Vm& vm, ClassId from, std::uint16_t index) {
    const Class& referrer = vm.classes()[from];
    const std::string_view name = referrer.file->constants.className(index);
    awaitClassFile(vm, referrer.loader, name);
    const ClassId type = loadClass(vm, referrer.loader, name);
    checkClassAccess(vm, from, type);
    markResolved(vm, from, index);
    return type;
}

}  // namespace jvmlab::runtime
