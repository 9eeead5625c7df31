// StringConcatFactory, by way of a StringBuilder as javac 8 does it.
#include <bit>
#include <utility>

#include "classfile/callsite/Site.h"

namespace jvmlab::classfile {
namespace {

constexpr std::string_view builderClass = "java/lang/StringBuilder";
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
    // A recipe is text, in which \1 stands for the next operand and \2 for the next static argument.
    const std::vector<std::string_view>& operands = site.type.parameters;
    const std::string recipe = site.bootstrap.name == "makeConcat"
                                   ? std::string(operands.size(), '\1')
                                   : std::string(site.constants.string(site.argument(0)));
    site.require(site.type.result[0] == 'L', "does not return a string");
    constexpr std::string_view mismatch = "has a recipe that does not match its operands";
    CodeWriter code = site.beginCall(out, 3);
    TextWriter text(code);
    std::size_t operand = 0;
    std::size_t argument = 1;
    int slot = 0;
    std::string literal;
    for (const char piece : recipe) {
        if (piece != '\1' && piece != '\2') {
            literal += piece;
            continue;
        }
        text.appendText(std::exchange(literal, {}));
        if (piece == '\2') {
            text.appendValue(pushHostConstant(site.constants, site.argument(argument++), code));
            continue;
        }
        site.require(operand < operands.size(), mismatch);
        const std::string_view type = operands[operand++];
        code.load(type, std::exchange(slot, slot + slotsOf(type)));
        text.appendValue(type);
    }
    site.require(operand == operands.size(), mismatch);
    text.appendText(literal);
    text.finish();
    site.endCall(code);
}

}  // namespace jvmlab::classfile
