// A parsed class file (JVMS chapter 4), of any version from JDK 1.1's to JDK 25's. It owns its bytes, every string_view
// points into them, and it never changes, so copies of a VM share it. Parsing does all of the format checking: names,
// descriptors and constant pool links can be trusted afterwards. The code itself is checked by Verifier.h.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/ClassError.h"
#include "classfile/ConstantPool.h"

namespace jvmlab::classfile {

/// The bits of `accessFlags`. Some have one meaning for a class, and others for a field or a method.
namespace access {
enum : std::uint16_t {
    Public = 0x0001,
    Private = 0x0002,
    Protected = 0x0004,
    Static = 0x0008,
    Final = 0x0010,
    Super = 0x0020,
    Synchronized = 0x0020,
    Volatile = 0x0040,
    Bridge = 0x0040,
    Transient = 0x0080,
    Varargs = 0x0080,
    Native = 0x0100,
    Interface = 0x0200,
    Abstract = 0x0400,
    Strict = 0x0800,
    Synthetic = 0x1000,
    Annotation = 0x2000,
    Enum = 0x4000,
    Module = 0x8000,
};
}

struct Attribute {
    std::string_view name;
    std::string_view data;
};

/// The attributes of a class, member or Code as they stand in the file, for what has no parsed form, such as
/// annotations.
struct AttributeTable {
    std::string_view bytes;

    std::vector<Attribute> list(const ConstantPool& constants) const;
};

struct ExceptionHandler {
    std::uint16_t startPc;
    std::uint16_t endPc;  ///< Exclusive.
    std::uint16_t handlerPc;
    std::uint16_t catchType;  ///< A Class constant, or 0 for any.
};

struct LineNumber {
    std::uint16_t startPc;
    std::uint16_t line;
};

struct LocalVariable {
    std::uint16_t startPc;
    std::uint16_t length;
    std::uint16_t slot;
    std::string_view name;
    std::string_view descriptor;
};

struct Code {
    std::uint16_t maxStack = 0;
    std::uint16_t maxLocals = 0;
    std::string_view bytes;
    std::vector<ExceptionHandler> handlers;
    std::vector<LineNumber> lineNumbers;
    std::vector<LocalVariable> localVariables;
    AttributeTable attributes;

    /// The source line of the instruction at `pc`, or -1.
    int lineAt(int pc) const;
    /// The variable that is in scope in `slot` at `pc`, or null.
    const LocalVariable* localAt(int slot, int pc) const;
};

struct Member {
    std::uint16_t accessFlags = 0;
    std::string_view name;
    std::string_view descriptor;
    std::string_view signature;  ///< The generic signature, or empty.
    AttributeTable attributes;

    bool is(std::uint16_t flag) const { return (accessFlags & flag) != 0; }
};

struct Field : Member {
    std::uint16_t constantValue = 0;  ///< For a static field, a constant of its type; or 0.
};

struct Method : Member {
    std::uint16_t argumentSlots = 0;  ///< With `this`; a long or a double takes two.
    std::optional<Code> code;         ///< Absent exactly when the method is abstract or native.
    std::vector<std::string_view> exceptions;
};

struct InnerClass {
    std::string_view name;
    std::string_view simpleName;  ///< Empty for an anonymous class.
    std::uint16_t accessFlags;
};

struct EnclosingMethod {
    std::string_view className;
    NameAndType method;  ///< Empty for a class declared in an initializer.
};

struct BootstrapMethod {
    std::uint16_t handle;
    std::vector<std::uint16_t> arguments;
};

struct ClassFile {
    ClassFile() = default;
    ClassFile(const ClassFile&) = delete;
    ClassFile& operator=(const ClassFile&) = delete;

    std::string bytes;
    std::uint16_t minorVersion = 0;
    std::uint16_t majorVersion = 0;
    ConstantPool constants;
    std::uint16_t accessFlags = 0;
    std::uint16_t thisClass = 0;
    std::uint16_t superClass = 0;
    std::string_view name;
    std::string_view superName;  ///< Empty only for java/lang/Object.
    std::vector<std::string_view> interfaces;
    std::vector<Field> fields;
    std::vector<Method> methods;

    std::string_view sourceFile;
    std::string_view signature;
    std::string_view nestHost;
    std::vector<std::string_view> nestMembers;
    std::vector<std::string_view> permittedSubclasses;
    std::vector<InnerClass> innerClasses;
    std::optional<EnclosingMethod> enclosingMethod;
    std::optional<std::vector<Member>> recordComponents;  ///< Present for a record.
    std::vector<BootstrapMethod> bootstrapMethods;
    AttributeTable attributes;

    bool is(std::uint16_t flag) const { return (accessFlags & flag) != 0; }
    const Field* findField(std::string_view fieldName, std::string_view descriptor) const;
    const Method* findMethod(std::string_view methodName, std::string_view descriptor) const;
};

/// Throws ClassError. As in HotSpot, messages call the class `expectedName` until its own name has been read; whether
/// the two agree is for the class loader to check.
std::shared_ptr<const ClassFile> parse(std::string bytes, std::string_view expectedName = "<Unknown>");

}  // namespace jvmlab::classfile
