// The run-time form of classes, methods and loaders. What never changes stays in the shared ClassFile.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/Ids.h"
#include "classfile/ClassFile.h"
#include "classfile/Descriptor.h"
#include "classfile/Verifier.h"
#include "config/ObjectLayout.h"

namespace jvmlab::runtime {

class NativeCall;
using NativeFunction = void (*)(NativeCall&);

/// A run of operations for a method: the interpreter's own, or one of jit::Compilers::bodies.
enum class BodyId : std::uint32_t { Interpreted = 0 };

struct Method {
    ClassId owner = ClassId::None;
    std::uint16_t argumentSlots = 0;  ///< With `this`.
    std::uint16_t resultSlots = 0;
    std::uint16_t maxLocals = 0;
    std::uint16_t maxStack = 0;
    bool plain = false;       ///< It is translated, takes no lock and is not counted: a call only pushes a frame.
    std::uint32_t code = 0;   ///< Where its operations start in ClassTable::code; 0 until its first call.
    std::uint32_t entry = 0;  ///< Where a call goes: there, or to its compiled code.
    BodyId entryBody{};
    std::uint32_t record = 0;              ///< In jit::Compilers::records; 0 if the compilers do not watch it.
    std::uint64_t referenceArguments = 0;  ///< One bit for each slot, from the last one down.
    NativeFunction native = nullptr;
    const classfile::Method* info = nullptr;  ///< Null once its class is unloaded.
    /// Set at its first call. Operation `code + i` is instruction `i` of this.
    std::shared_ptr<const classfile::VerifiedCode> verified;

    bool is(std::uint16_t accessFlag) const { return info->is(accessFlag); }
};

struct Field {
    ClassId owner = ClassId::None;
    std::uint32_t slot = 0;    ///< In the ObjectStore: of an instance, or for a static field of the owner's mirror.
    std::uint32_t offset = 0;  ///< Where HotSpot would put an instance field.
    const classfile::Field* info = nullptr;

    bool isStatic() const { return info->is(classfile::access::Static); }
};

enum class ClassState : std::uint8_t { Loaded, Linked, Initializing, Initialized, Erroneous, Unloaded };

/// A class, an interface, an array class or a primitive type.
struct Class {
    std::string name;                                  ///< "java/lang/String", "[I" or "int".
    std::shared_ptr<const classfile::ClassFile> file;  ///< Null for an array class or a primitive type.
    LoaderId loader = LoaderId::Bootstrap;
    ClassState state = ClassState::Loaded;
    char primitive = 0;        ///< Its descriptor, if it is a primitive type or void.
    bool finalizable = false;  ///< It has a finalize() that does something.
    bool hidden = false;       ///< A call site or a part of jvmlab.vm: stack traces leave its frames out.
    bool isAtomic = false;     ///< Of the library. Its monitor stands for the JDK's one atomic instruction.
    bool ofPlatform = false;   ///< A class of the library that the extension or platform loader defines.
    ThreadId initializer{};    ///< While Initializing.

    ClassId super = ClassId::None;
    std::vector<ClassId> interfaces;     ///< Those that it names itself.
    std::vector<ClassId> allInterfaces;  ///< Those that it implements, directly or not.
    ClassId element = ClassId::None;     ///< An array class's component type.
    ClassId array = ClassId::None;       ///< The class of arrays of it, once that exists.
    ClassId host = ClassId::None;        ///< For a call site, the class whose invokedynamic it stands for.
    std::string lambdaName;              ///< For a lambda of the program, the name that HotSpot would give it.

    Ref mirror = Ref::Null;  ///< Its java.lang.Class, which also holds its statics and its resolved literals.
    ShapeId shape = ShapeId::None;
    config::InstanceLayout layout;
    std::vector<Field> fields;  ///< In the order of the class file.
    MethodId firstMethod = MethodId::None;
    std::uint32_t vtableLength = 0;  ///< Only for its cost in the method area.
    Bytes metadata;                  ///< What it was charged there.
    std::uint32_t firstLiteralSlot = 0;
    std::vector<bool> resolvedConstants;  ///< By constant pool index; empty until one is resolved.

    bool isArray() const { return element != ClassId::None; }
    bool isInterface() const { return file && file->is(classfile::access::Interface); }
    bool isLibrary() const { return loader == LoaderId::Bootstrap || ofPlatform; }
    bool isResolved(std::size_t constant) const {
        return constant < resolvedConstants.size() && resolvedConstants[constant];
    }
    std::string descriptor() const {
        return primitive != 0 ? std::string(1, primitive) : classfile::descriptorOf(name);
    }
    std::size_t methodCount() const { return file ? file->methods.size() : 0; }
    /// In the order of the class file.
    MethodId method(std::size_t index) const { return static_cast<MethodId>(indexOf(firstMethod) + index); }
};

struct Loader {
    Ref object = Ref::Null;  ///< Null for the bootstrap loader, and once it has been collected.
    std::vector<ClassId> defined;
    /// The classes that it has defined, or that another loader gave it.
    std::map<std::string, ClassId, std::less<>> known;
    /// A hidden class can be unloaded alone, so it has one of these to itself. This is the class on whose behalf it was
    /// defined: it shares that one's loader and package and, as a nestmate, its private access.
    ClassId patron = ClassId::None;
    bool isNestmate = false;
};

/// The classes of the bootstrap and application loaders are never unloaded.
constexpr bool isPermanent(LoaderId loader) {
    return loader <= LoaderId::Application;
}

}  // namespace jvmlab::runtime
