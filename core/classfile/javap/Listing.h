// What the parts of the disassembler share: indented lines with aligned comments, and the words for flags and types.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/Disassembler.h"

namespace jvmlab::classfile {

class Listing {
public:
    Listing(const ClassFile& file, const JavapOptions& options)
        : file(file), constants(file.constants), options(options) {}

    /// `text` may have several lines.
    void line(int indent, std::string_view text);
    std::string text() const;

    /// The value of a constant of any kind, or just its index if there is none.
    std::string meaningOf(std::size_t index) const;

    const ClassFile& file;
    const ConstantPool& constants;
    const JavapOptions& options;

private:
    std::string text_;
};

std::string withComment(std::string text, std::string_view comment);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
/// In double quotes unless it is made of Java identifiers and slashes.
std::string quotedName(std::string_view name);
/// The older style leaves apostrophes and rare control characters as they are.
std::string escapedText(std::string_view text, bool currentStyle = true);
/// As in an instruction's comment: "Field count:I", "int 7".
std::string operandComment(const ClassFile& file, std::size_t index, bool currentStyle);

enum class FlagsOf { Class, InnerClass, Field, Method };

/// "public static ", with a space after each word.
std::string modifierWords(std::uint16_t flags, FlagsOf owner);
/// "ACC_PUBLIC, ACC_STATIC".
std::string flagNames(std::uint16_t flags, FlagsOf owner);

std::string classDeclaration(const ClassFile& file, bool verbose);
std::string methodDeclaration(const ClassFile& file, const Method& method, const JavapOptions& options);
std::string fieldType(const Member& field);

void listInstructions(Listing& out, int indent, const Code& code);
void listAttributes(Listing& out, int indent, const AttributeTable& table, const Method* method = nullptr);
void listAttribute(Listing& out, int indent, const Attribute& attribute, const Method* method = nullptr);
/// False if the attribute holds no annotations.
bool listAnnotations(Listing& out, int indent, const Attribute& attribute);

}  // namespace jvmlab::classfile
