#include "classfile/Descriptor.h"
#include "classfile/ModifiedUtf8.h"
#include "classfile/parser/Parser.h"

namespace jvmlab::classfile {

void Parser::readConstants() {
    const std::uint16_t count = in_.u2();
    if (count == 0) fail("Illegal constant pool size 0");
    std::vector<ConstantPool::Entry> entries(count);
    for (std::size_t index = 1; index < count; ++index) {
        const std::uint8_t code = in_.u1();
        const auto tag = static_cast<Tag>(code);
        entries[index] = {tag, static_cast<std::uint32_t>(in_.position())};
        if (tag != Tag::Utf8) {
            in_.take(constantLength(code));
        } else if (!isValidModifiedUtf8(in_.take(in_.u2()), !isAtLeast(version::Java4))) {
            fail("Illegal UTF8 string in constant pool");
        }
        if ((tag == Tag::Long || tag == Tag::Double) && ++index == count)
            fail("Invalid constant pool entry {}", index - 1);
    }
    file_.constants = ConstantPool(file_.bytes, std::move(entries));
    syntaxes_.resize(count);
    for (std::size_t index = 1; index < count; ++index) checkLinks(index);
    for (std::size_t index = 1; index < count; ++index) checkMeaning(index);
}

std::size_t Parser::constantLength(std::uint8_t tag) const {
    const auto since = [&](std::uint16_t majorVersion, std::size_t length) {
        if (!isAtLeast(majorVersion)) fail("Class file version does not support constant tag {}", tag);
        return length;
    };
    switch (static_cast<Tag>(tag)) {
        case Tag::Class:
        case Tag::String: return 2;
        case Tag::Integer:
        case Tag::Float:
        case Tag::Fieldref:
        case Tag::Methodref:
        case Tag::InterfaceMethodref:
        case Tag::NameAndType: return 4;
        case Tag::Long:
        case Tag::Double: return 8;
        case Tag::MethodHandle: return since(version::Java7, 3);
        case Tag::MethodType: return since(version::Java7, 2);
        case Tag::InvokeDynamic: return since(version::Java7, 4);
        case Tag::Dynamic: return since(version::Java11, 4);
        case Tag::Module:
        case Tag::Package:
            if (isAtLeast(version::Java9)) return 2;  // Refused once the flags have told whether this is a module.
            [[fallthrough]];
        default: fail("Unknown constant tag {}", tag);
    }
}

void Parser::checkLinks(std::size_t index) const {
    const ConstantPool& constants = file_.constants;
    const Tag tag = constants.tag(index);
    if (tag < Tag::Class) return;
    const auto require = [&](std::uint16_t link, Tag expected) {
        if (constants.tag(link) != expected) fail("Invalid constant pool index {}", link);
    };
    const auto [first, second] = constants.links(index);
    switch (tag) {
        case Tag::NameAndType: require(first, Tag::Utf8); return require(second, Tag::Utf8);
        case Tag::Fieldref:
        case Tag::Methodref:
        case Tag::InterfaceMethodref: require(first, Tag::Class); [[fallthrough]];
        case Tag::Dynamic:
        case Tag::InvokeDynamic: return require(second, Tag::NameAndType);
        case Tag::MethodHandle: return checkHandleLink(index);
        default: return require(first, Tag::Utf8);
    }
}

void Parser::checkHandleLink(std::size_t index) const {
    const auto [kind, member] = file_.constants.links(index);
    const Tag tag = file_.constants.tag(member);
    const auto require = [&, link = member](bool holds, std::string_view expected) {
        if (!holds) {
            failWith(
                fmt::format("Invalid constant pool index {} in class file {} (not {})", link, className_, expected));
        }
    };
    switch (static_cast<HandleKind>(kind)) {
        case HandleKind::GetField:
        case HandleKind::GetStatic:
        case HandleKind::PutField:
        case HandleKind::PutStatic: return require(tag == Tag::Fieldref, "a field");
        case HandleKind::InvokeVirtual:
        case HandleKind::NewInvokeSpecial: return require(tag == Tag::Methodref, "a method");
        case HandleKind::InvokeStatic:
        case HandleKind::InvokeSpecial:
            return require(tag == Tag::Methodref || (tag == Tag::InterfaceMethodref && isAtLeast(version::Java8)),
                           "a method");
        case HandleKind::InvokeInterface: return require(tag == Tag::InterfaceMethodref, "an interface method");
    }
    fail("Bad method handle kind at constant pool index {}", index);
}

void Parser::checkMeaning(std::size_t index) {
    const ConstantPool& constants = file_.constants;
    switch (constants.tag(index)) {
        case Tag::Class:
            if (!hasSyntax(constants.links(index).first, Syntax::ClassName)) {
                fail("Illegal class name \"{}\"", constants.className(index));
            }
            break;
        case Tag::NameAndType: checkNameAndType(index, constants.nameAndType(index).descriptor.starts_with('(')); break;
        case Tag::Fieldref:
        case Tag::Dynamic: checkNameAndType(constants.links(index).second, false); break;
        case Tag::InvokeDynamic:
        case Tag::InterfaceMethodref: checkNameAndType(constants.links(index).second, true); break;
        case Tag::Methodref: {
            const std::uint16_t nameAndType = constants.links(index).second;
            checkNameAndType(nameAndType, true);
            if (constants.nameAndType(nameAndType).name == "<clinit>") {
                fail("Bad method name at constant pool index {}", constants.links(nameAndType).first);
            }
            break;
        }
        case Tag::MethodHandle: {
            const MethodHandle handle = constants.methodHandle(index);
            if (handle.kind < HandleKind::InvokeVirtual) break;
            const bool constructs = handle.kind == HandleKind::NewInvokeSpecial;
            if (constructs ? handle.member.name != "<init>" : handle.member.name.starts_with('<')) {
                const std::uint16_t nameAndType = constants.links(constants.links(index).second).second;
                fail("Bad {} name at constant pool index {}", constructs ? "constructor" : "method",
                     constants.links(nameAndType).first);
            }
            break;
        }
        case Tag::MethodType:
            if (!hasSyntax(constants.links(index).first, Syntax::MethodDescriptor)) {
                failWith(fmt::format(R"(Method "" in class {} has illegal signature "{}")", className_,
                                     constants.methodType(index)));
            }
            break;
        default: break;
    }
}

void Parser::checkNameAndType(std::uint16_t index, bool isMethod) {
    const auto [name, descriptor] = file_.constants.links(index);
    isMethod ? checkMethodSyntax(name, descriptor) : checkFieldSyntax(name, descriptor);
}

void Parser::checkBootstrapIndices() const {
    const ConstantPool& constants = file_.constants;
    for (std::size_t index = 1; index < constants.size(); ++index) {
        if (constants.tag(index) != Tag::Dynamic && constants.tag(index) != Tag::InvokeDynamic) continue;
        if (constants.links(index).first < file_.bootstrapMethods.size()) continue;
        if (file_.bootstrapMethods.empty()) fail("Missing BootstrapMethods attribute");
        fail("Short length on BootstrapMethods");
    }
}

std::uint16_t Parser::readIndex(Tag tag, std::string_view message, bool mayBeZero) {
    const std::uint16_t index = in_.u2();
    if (file_.constants.tag(index) != tag && !(mayBeZero && index == 0)) fail(fmt::runtime(message), index);
    return index;
}

bool Parser::hasSyntax(std::uint16_t index, Syntax syntax) {
    static constexpr bool (*checks[])(std::string_view) = {isValidClassName, isValidFieldName, isValidMethodName,
                                                           isValidFieldDescriptor, isValidMethodDescriptor};
    const int number = static_cast<int>(syntax);
    if ((syntaxes_[index] & 1 << number) == 0 && !checks[number](file_.constants.utf8(index))) return false;
    syntaxes_[index] |= 1 << number;
    return true;
}

void Parser::checkFieldSyntax(std::uint16_t name, std::uint16_t descriptor) {
    const ConstantPool& constants = file_.constants;
    if (!hasSyntax(name, Syntax::FieldName)) {
        failWith(fmt::format("Illegal field name \"{}\" in class {}", constants.utf8(name), className_));
    }
    if (!hasSyntax(descriptor, Syntax::FieldDescriptor)) {
        failWith(fmt::format(R"(Field "{}" in class {} has illegal signature "{}")", constants.utf8(name), className_,
                             constants.utf8(descriptor)));
    }
}

void Parser::checkMethodSyntax(std::uint16_t name, std::uint16_t descriptor) {
    const std::string_view text = file_.constants.utf8(name);
    const std::string_view type = file_.constants.utf8(descriptor);
    if (!hasSyntax(name, Syntax::MethodName)) {
        failWith(fmt::format("Illegal method name \"{}\" in class {}", text, className_));
    }
    const bool isInitializer = text[0] == '<';
    if (!hasSyntax(descriptor, Syntax::MethodDescriptor) || (isInitializer && !type.ends_with(")V")) ||
        (text == "<clinit>" && isAtLeast(version::Java7) && type != "()V")) {
        failWith(fmt::format(R"(Method "{}" in class {} has illegal signature "{}")", text, className_, type));
    }
}

}  // namespace jvmlab::classfile
