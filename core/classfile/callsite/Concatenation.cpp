// StringConcatFactory. The result is allocated once at its final size, or for a JDK that has no such factory, grown in
// a StringBuilder as its javac would have compiled it.
#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "classfile/callsite/Site.h"

namespace jvmlab::classfile {
namespace {

constexpr std::string_view builderClass = "java/lang/StringBuilder";
constexpr std::string_view concatClass = "jvmlab/vm/Concat";
constexpr std::string_view stringType = "Ljava/lang/String;";

/// Pushes a constant of the host, and returns its type.
std::string_view pushHostConstant(const ConstantPool& constants, std::uint16_t index, CodeWriter& code) {
    const Tag tag = constants.tag(index);
    const auto push = [&](Opcode opcode, std::uint64_t bits) { code.op(opcode, code.owner().number(tag, bits)); };
    switch (tag) {
        case Tag::Integer: code.pushInt(constants.intValue(index)); return "I";
        case Tag::Float: push(Opcode::LdcW, std::bit_cast<std::uint32_t>(constants.floatValue(index))); return "F";
        case Tag::Long: push(Opcode::Ldc2W, constants.longValue(index)); return "J";
        case Tag::Double: push(Opcode::Ldc2W, std::bit_cast<std::uint64_t>(constants.doubleValue(index))); return "D";
        case Tag::Class: code.withClass(Opcode::LdcW, constants.className(index)); return "Ljava/lang/Class;";
        default: code.pushString(constants.string(index)); return stringType;
    }
}

/// Literal text, a constant of the host, or an operand in a local slot.
struct Part {
    std::string text;
    std::uint16_t constant = 0;
    std::string_view type;
    int slot = 0;
};

/// A recipe is text, in which \1 stands for the next operand and \2 for the next static argument.
std::vector<Part> partsOf(const Site& site) {
    const std::vector<std::string_view>& operands = site.type.parameters;
    const std::string recipe = site.bootstrap.name == "makeConcat"
                                   ? std::string(operands.size(), '\1')
                                   : std::string(site.constants.string(site.argument(0)));
    site.require(std::ranges::count(recipe, '\1') == std::ssize(operands),
                 "has a recipe that does not match its operands");
    std::vector<Part> parts;
    auto operand = operands.begin();
    std::size_t argument = 1;
    int slot = 0;
    for (const char piece : recipe) {
        if (piece == '\1') {
            parts.push_back({.type = *operand, .slot = slot});
            slot += slotsOf(*operand++);
        } else if (piece == '\2') {
            parts.push_back({.constant = site.argument(argument++)});
        } else {
            if (parts.empty() || parts.back().text.empty()) parts.emplace_back();
            parts.back().text += piece;
        }
    }
    return parts;
}

/// Returns its type.
std::string_view pushPart(const Site& site, const Part& part, CodeWriter& code) {
    if (!part.type.empty()) {
        code.load(part.type, part.slot);
        return part.type;
    }
    if (part.text.empty()) return pushHostConstant(site.constants, part.constant, code);
    code.pushString(part.text);
    return stringType;
}

void writeThroughBuilder(const Site& site, const std::vector<Part>& parts, ClassWriter& out) {
    CodeWriter code = site.beginCall(out, 3);
    TextWriter text(code);
    for (const Part& part : parts) text.appendValue(pushPart(site, part, code));
    text.finish();
    site.endCall(code);
}

bool isWholeNumber(std::string_view type) {
    return type == "B" || type == "S" || type == "I" || type == "J";
}

/// Whole numbers and chars are written in place, and any other part becomes a String. Returns the type that is pushed.
std::string_view pushWritable(const Site& site, const Part& part, CodeWriter& code) {
    const std::string_view type = pushPart(site, part, code);
    if (type == "C" || isWholeNumber(type)) return type;
    if (isReference(type)) {
        code.withMember(Opcode::Invokestatic, concatClass, "textOf", "(Ljava/lang/Object;)Ljava/lang/String;");
    } else {
        code.withMember(Opcode::Invokestatic, "java/lang/String", "valueOf",
                        '(' + std::string(type) + ")Ljava/lang/String;");
    }
    return stringType;
}

void writeAtFinalSize(const Site& site, std::vector<Part> parts, ClassWriter& out) {
    const std::string string(stringType);
    const int freeSlot = parameterSlots(site.reference.descriptor);
    CodeWriter code(out, 4, freeSlot + 1);
    // An operand's text takes its place, so that toString() is called once.
    for (Part& part : parts) {
        if (part.type.empty() || part.type == "C" || isWholeNumber(part.type)) continue;
        part.type = pushWritable(site, part, code);
        code.op(Opcode::Astore, part.slot);
    }
    const auto pushAndCall = [&](const Part& part, std::string_view method, const std::string& before, char result) {
        std::string_view type = part.constant != 0 ? pushWritable(site, part, code) : pushPart(site, part, code);
        if (isWholeNumber(type) && std::exchange(type, "J") != "J") code.op(Opcode::I2l);
        code.withMember(Opcode::Invokestatic, concatClass, method, '(' + before + std::string(type) + ')' + result);
    };
    code.op(Opcode::Lconst0);
    for (const Part& part : parts) pushAndCall(part, "measure", "J", 'J');
    code.withMember(Opcode::Invokestatic, concatClass, "allocate", "(J)" + string)
        .op(Opcode::Astore, freeSlot)
        .pushInt(0);
    for (const Part& part : parts) {
        code.load(stringType, freeSlot);
        pushAndCall(part, "write", 'I' + string, 'I');
    }
    code.op(Opcode::Pop).load(stringType, freeSlot);
    site.endCall(code);
}

}  // namespace

TextWriter::TextWriter(CodeWriter& code) : code_(code) {
    code_.withClass(Opcode::New, builderClass)
        .op(Opcode::Dup)
        .withMember(Opcode::Invokespecial, builderClass, "<init>", "()V");
}

void TextWriter::appendText(std::string_view text) {
    if (text.empty()) return;
    code_.pushString(text);
    appendValue(stringType);
}

void TextWriter::appendValue(std::string_view type) {
    if (type == "B" || type == "S") type = "I";
    if (isReference(type) && type != stringType) type = "Ljava/lang/Object;";
    code_.withMember(Opcode::Invokevirtual, builderClass, "append",
                     '(' + std::string(type) + ')' + descriptorOf(builderClass));
}

void TextWriter::finish() {
    code_.withMember(Opcode::Invokevirtual, builderClass, "toString", "()Ljava/lang/String;");
}

void writeConcatenation(const Site& site, ClassWriter& out) {
    site.require(site.type.result[0] == 'L', "does not return a string");
    if (site.concatenation == Concatenation::AtFinalSize) return writeAtFinalSize(site, partsOf(site), out);
    writeThroughBuilder(site, partsOf(site), out);
}

}  // namespace jvmlab::classfile
