#include <algorithm>

#include "classfile/Descriptor.h"
#include "classfile/parser/Parser.h"

namespace jvmlab::classfile {

namespace {

/// The attribute's name is {0}, and the length that it claims is {1}.
std::string_view wrongLengthMessage(std::string_view attribute) {
    if (attribute == "Code") return "Code segment has wrong length";
    if (attribute == "SourceFile" || attribute == "InnerClasses") return "Wrong {0} attribute length";
    if (attribute == "EnclosingMethod") return "Wrong {0} attribute length {1}";
    if (attribute == "Signature") return "Invalid {0} attribute length {1}";
    if (attribute == "ConstantValue") return "Invalid {0} field attribute length {1}";
    if (attribute == "BootstrapMethods") return "Bad length on {0}";
    return attribute.starts_with("LocalVariable") ? "{0} has wrong length" : "{0} attribute has wrong length";
}

}  // namespace

AttributeTable Parser::readAttributes(std::string_view badName, const AttributeReader& readKnown) {
    int count = in_.u2();
    const std::size_t start = in_.position();
    while (count-- > 0) {
        const std::string_view name = file_.constants.utf8(readIndex(Tag::Utf8, badName));
        const std::uint32_t length = in_.u4();
        const std::size_t body = in_.position();
        if (!readKnown(name)) in_.take(length);
        if (in_.position() - body != length) fail(fmt::runtime(wrongLengthMessage(name)), name, length);
    }
    return {in_.since(start)};
}

bool Parser::readSignature(std::string_view attribute, std::string_view& signature) {
    if (attribute != "Signature" || !isAtLeast(version::Java5)) return false;
    if (!signature.empty()) fail("Multiple Signature attributes");
    signature = file_.constants.utf8(readIndex(Tag::Utf8, "Invalid Signature attribute at constant pool index {}"));
    return true;
}

std::vector<std::string_view> Parser::readClassList(std::string_view message) {
    std::vector<std::string_view> names;
    for (int count = in_.u2(); count > 0; --count)
        names.push_back(file_.constants.className(readIndex(Tag::Class, message)));
    return names;
}

bool Parser::readClassAttribute(std::string_view name) {
    const ConstantPool& constants = file_.constants;
    const auto isFirst = [&](std::string_view wanted, std::uint16_t since, bool isAbsent) {
        if (name != wanted || !isAtLeast(since)) return false;
        if (!isAbsent) fail("Multiple {} attributes", name);
        return true;
    };
    if (isFirst("SourceFile", version::Java1, file_.sourceFile.empty())) {
        file_.sourceFile =
            constants.utf8(readIndex(Tag::Utf8, "Invalid SourceFile attribute at constant pool index {}"));
    } else if (isFirst("InnerClasses", version::Java1, file_.innerClasses.empty())) {
        readInnerClasses();
    } else if (isFirst("EnclosingMethod", version::Java5, !file_.enclosingMethod)) {
        readEnclosingMethod();
    } else if (isFirst("BootstrapMethods", version::Java7, file_.bootstrapMethods.empty())) {
        readBootstrapMethods();
    } else if (isFirst("NestHost", version::Java11, file_.nestHost.empty())) {
        file_.nestHost =
            constants.className(readIndex(Tag::Class, "Nest-host class_info_index {} has bad constant type"));
    } else if (isFirst("NestMembers", version::Java11, file_.nestMembers.empty())) {
        file_.nestMembers = readClassList("Nest member class_info_index {} has bad constant type");
    } else if (isFirst("Record", version::Java16, !file_.recordComponents)) {
        readRecord();
    } else if (isFirst("PermittedSubclasses", version::Java17, file_.permittedSubclasses.empty())) {
        if (file_.is(access::Final)) fail("PermittedSubclasses attribute in final class");
        file_.permittedSubclasses = readClassList("Permitted subclass class_info_index {} has bad constant type");
    } else {
        return readSignature(name, file_.signature);
    }
    if (!file_.nestHost.empty() && !file_.nestMembers.empty()) fail("Conflicting NestHost and NestMembers attributes");
    return true;
}

void Parser::readInnerClasses() {
    const ConstantPool& constants = file_.constants;
    for (int count = in_.u2(); count > 0; --count) {
        const std::uint16_t inner = readIndex(Tag::Class, "inner_class_info_index {} has bad constant type");
        const std::uint16_t outer = readIndex(Tag::Class, "outer_class_info_index {} has bad constant type", true);
        const std::uint16_t name = readIndex(Tag::Utf8, "inner_name_index {} has bad constant type", true);
        if (inner == outer) fail("Class is both outer and inner class");
        std::uint16_t flags = in_.u2();
        if ((flags & access::Interface) != 0 && !isAtLeast(version::Java6)) flags |= access::Abstract;
        checkClassFlags(flags);
        file_.innerClasses.push_back({constants.className(inner), name == 0 ? "" : constants.utf8(name), flags});
    }
}

void Parser::readEnclosingMethod() {
    const std::uint16_t owner =
        readIndex(Tag::Class, "Invalid or out-of-bounds class index in EnclosingMethod attribute");
    const std::uint16_t method =
        readIndex(Tag::NameAndType, "Invalid or out-of-bounds method index in EnclosingMethod attribute", true);
    file_.enclosingMethod = {file_.constants.className(owner),
                             method == 0 ? NameAndType{} : file_.constants.nameAndType(method)};
}

void Parser::readRecord() {
    std::vector<Member>& components = file_.recordComponents.emplace();
    for (int count = in_.u2(); count > 0; --count) {
        const std::uint16_t name = readIndex(Tag::Utf8, "Invalid constant pool index {} for name in Record attribute");
        const std::uint16_t descriptor =
            readIndex(Tag::Utf8, "Invalid constant pool index {} for descriptor in Record attribute");
        checkFieldSyntax(name, descriptor);
        Member& component = components.emplace_back();
        component.name = file_.constants.utf8(name);
        component.descriptor = file_.constants.utf8(descriptor);
        component.attributes =
            readAttributes("Invalid Record attribute name index {}",
                           [&](std::string_view attribute) { return readSignature(attribute, component.signature); });
    }
}

void Parser::readBootstrapMethods() {
    for (int count = in_.u2(); count > 0; --count) {
        BootstrapMethod& method = file_.bootstrapMethods.emplace_back();
        method.handle = readIndex(Tag::MethodHandle, "bootstrap_method_index {} has bad constant type");
        for (int arguments = in_.u2(); arguments > 0; --arguments) {
            const std::uint16_t index = method.arguments.emplace_back(in_.u2());
            const Tag tag = file_.constants.tag(index);
            const bool isLoadable =
                (tag >= Tag::Integer && tag <= Tag::String) || (tag >= Tag::MethodHandle && tag <= Tag::Dynamic);
            if (!isLoadable) fail("argument_index {} has bad constant type", index);
        }
    }
}

Code Parser::readCode(const Method& method) {
    constexpr std::uint32_t maxCodeLength = 0xffff;
    Code code;
    code.maxStack = in_.u2();
    code.maxLocals = in_.u2();
    const std::uint32_t length = in_.u4();
    if (method.argumentSlots > code.maxLocals) fail("Arguments can't fit into locals");
    if (length == 0 || length > maxCodeLength) fail("Invalid method Code length {}", length);
    code.bytes = in_.take(length);
    readHandlers(code);
    code.attributes = readAttributes("Invalid code attribute name index {}", [&](std::string_view attribute) {
        if (attribute == "LineNumberTable") {
            readLineNumbers(code);
        } else if (attribute == "LocalVariableTable") {
            readLocalVariables(code);
        } else {
            return false;
        }
        return true;
    });
    return code;
}

void Parser::readHandlers(Code& code) {
    for (int count = in_.u2(); count > 0; --count) {
        ExceptionHandler handler{in_.u2(), in_.u2(), in_.u2(), 0};
        if (handler.startPc >= handler.endPc || handler.endPc > code.bytes.size())
            fail("Illegal exception table range");
        if (handler.handlerPc >= code.bytes.size()) fail("Illegal exception table handler");
        handler.catchType = readIndex(Tag::Class, "Catch type in exception table has bad constant type", true);
        code.handlers.push_back(handler);
    }
}

void Parser::readLineNumbers(Code& code) {
    std::size_t count = in_.u2();
    if (code.lineNumbers.empty()) code.lineNumbers.reserve(std::min(count, in_.remaining()));
    while (count-- > 0) {
        const LineNumber entry{in_.u2(), in_.u2()};
        if (entry.startPc >= code.bytes.size()) fail("Invalid pc in LineNumberTable");
        code.lineNumbers.push_back(entry);
    }
}

void Parser::readLocalVariables(Code& code) {
    std::size_t count = in_.u2();
    if (code.localVariables.empty()) code.localVariables.reserve(std::min(count, in_.remaining()));
    while (count-- > 0) {
        const std::uint16_t start = in_.u2();
        const std::uint16_t length = in_.u2();
        if (start >= code.bytes.size()) fail("Invalid start_pc {} in LocalVariableTable", start);
        if (std::size_t{start} + length > code.bytes.size()) fail("Invalid length {} in LocalVariableTable", length);
        const std::uint16_t name = readIndex(Tag::Utf8, "Name index {} in LocalVariableTable has bad constant type");
        const std::uint16_t type =
            readIndex(Tag::Utf8, "Signature index {} in LocalVariableTable has bad constant type");
        checkFieldSyntax(name, type);
        const LocalVariable variable{start, length, in_.u2(), file_.constants.utf8(name), file_.constants.utf8(type)};
        if (variable.slot + slotsOf(variable.descriptor) > code.maxLocals) {
            fail("Invalid index {} in LocalVariableTable", variable.slot);
        }
        code.localVariables.push_back(variable);
    }
}

}  // namespace jvmlab::classfile
