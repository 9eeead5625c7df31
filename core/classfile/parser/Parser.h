// Reads one class file from front to back, checking each part as it is read (JVMS 4.8). The order of the checks and
// their messages follow what HotSpot reports for the same damage. Its parts are in ConstantPoolParser.cpp,
// MemberParser.cpp and AttributeParser.cpp.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "classfile/ByteReader.h"
#include "classfile/ClassFile.h"
#include "classfile/Version.h"

namespace jvmlab::classfile {

class Parser {
public:
    Parser(ClassFile& file, std::string_view expectedName) : file_(file), in_(file.bytes), className_(expectedName) {}

    void parse();

private:
    /// What a Utf8 constant may have to be.
    enum class Syntax : std::uint8_t { ClassName, FieldName, MethodName, FieldDescriptor, MethodDescriptor };
    /// Reads an attribute that it knows and returns true, or reads nothing.
    using AttributeReader = std::function<bool(std::string_view name)>;

    /// Adds " in class file NAME" to the message.
    template <typename... Arguments>
    [[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) const {
        failWith(fmt::format(format, std::forward<Arguments>(arguments)...) + " in class file " +
                 std::string(className_));
    }
    [[noreturn]] static void failWith(const std::string& message);
    bool isAtLeast(std::uint16_t majorVersion) const { return file_.majorVersion >= majorVersion; }

    void readVersion();
    void readClassFlags();
    void readHierarchy();
    void checkClassFlags(std::uint16_t flags) const;

    void readConstants();
    std::size_t constantLength(std::uint8_t tag) const;
    void checkLinks(std::size_t index) const;
    void checkHandleLink(std::size_t index) const;
    void checkMeaning(std::size_t index);
    void checkNameAndType(std::uint16_t index, bool isMethod);
    void checkBootstrapIndices() const;
    /// Reads an index, and fails with `message`, which shows it as {}, unless it has the tag or may be and is 0.
    std::uint16_t readIndex(Tag tag, std::string_view message, bool mayBeZero = false);
    bool hasSyntax(std::uint16_t index, Syntax syntax);
    void checkFieldSyntax(std::uint16_t name, std::uint16_t descriptor);
    void checkMethodSyntax(std::uint16_t name, std::uint16_t descriptor);

    void readFields();
    void readMethods();
    void readMethod(Method& method);
    void checkFieldFlags(std::uint16_t flags) const;
    void checkMethodFlags(const Method& method) const;
    void checkConstantValue(const Field& field) const;
    template <typename T>
    void checkUnique(const std::vector<T>& members, std::string_view kind) const;

    /// `badName` is the message for an attribute whose name is no Utf8 constant.
    AttributeTable readAttributes(std::string_view badName, const AttributeReader& readKnown);
    bool readSignature(std::string_view attribute, std::string_view& signature);
    bool readClassAttribute(std::string_view name);
    std::vector<std::string_view> readClassList(std::string_view message);
    void readInnerClasses();
    void readEnclosingMethod();
    void readRecord();
    void readBootstrapMethods();
    Code readCode(const Method& method);
    void readHandlers(Code& code);
    void readLineNumbers(Code& code);
    void readLocalVariables(Code& code);

    ClassFile& file_;
    ByteReader in_;
    std::string_view className_;
    /// For each Utf8 constant, a bit for each Syntax that it is known to have, so that no text is checked twice.
    std::vector<std::uint8_t> syntaxes_;
};

}  // namespace jvmlab::classfile
