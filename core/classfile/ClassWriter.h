// Writes class files: those of call sites, and those that tests need. It checks nothing but the format's size limits,
// and writes no StackMapTable, which jvmlab's verifier does not need. All text is modified UTF-8.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/ClassFile.h"
#include "classfile/Opcodes.h"
#include "classfile/Version.h"

namespace jvmlab::classfile {

class CodeWriter;

class ClassWriter {
public:
    explicit ClassWriter(std::string_view name, std::uint16_t accessFlags = access::Public | access::Super,
                         std::uint16_t majorVersion = version::Java8, std::string_view superName = "java/lang/Object");

    const std::string& name() const { return name_; }

    /// Each of these gives the index of a constant, which it adds if it is new.
    std::uint16_t utf8(std::string_view text);
    std::uint16_t classRef(std::string_view name);
    std::uint16_t string(std::string_view text);
    /// An Integer, Float, Long or Double, by its bits.
    std::uint16_t number(Tag tag, std::uint64_t bits);
    std::uint16_t memberRef(Tag tag, std::string_view className, std::string_view name, std::string_view descriptor);

    void addInterface(std::string_view name);
    void addField(std::uint16_t accessFlags, std::string_view name, std::string_view descriptor);
    void addMethod(std::uint16_t accessFlags, std::string_view name, std::string_view descriptor,
                   const CodeWriter& code);

    std::string bytes() const;

private:
    struct Table {
        std::size_t count = 0;
        std::string bytes;
    };

    std::uint16_t constant(Tag tag, const std::string& body);
    void addMember(Table& table, std::uint16_t accessFlags, std::string_view name, std::string_view descriptor);

    std::string name_;
    std::uint16_t majorVersion_;
    std::map<std::string, std::uint16_t> constantIndices_;
    Table constants_{1, {}};
    std::string header_;
    Table interfaces_;
    Table fields_;
    Table methods_;
};

/// The body of one method. Calls can be chained.
class CodeWriter {
public:
    enum class Label : std::uint32_t {};

    CodeWriter(ClassWriter& owner, int maxStack, int maxLocals)
        : owner_(owner), maxStack_(maxStack), maxLocals_(maxLocals) {}

    ClassWriter& owner() { return owner_; }

    /// Any instruction but a branch or a switch, with its operands as in Instruction.h.
    CodeWriter& op(Opcode opcode, int operand = 0, int second = 0);
    CodeWriter& load(std::string_view type, int slot);
    CodeWriter& returnValue(std::string_view type);
    CodeWriter& pushInt(std::int32_t value);
    CodeWriter& pushString(std::string_view text);
    CodeWriter& withClass(Opcode opcode, std::string_view className);
    /// A field access or a call. The class is taken to be an interface if `opcode` or `isInterface` says so.
    CodeWriter& withMember(Opcode opcode, std::string_view className, std::string_view name,
                           std::string_view descriptor, bool isInterface = false);

    Label newLabel();
    /// Puts the label at the next instruction.
    CodeWriter& bind(Label label);
    CodeWriter& branch(Opcode opcode, Label target);
    CodeWriter& addHandler(Label start, Label end, Label target, std::uint16_t catchType = 0);

    /// The contents of the Code attribute.
    std::string bytes() const;

private:
    struct LabelledHandler {
        Label start;
        Label end;
        Label target;
        std::uint16_t catchType;
    };

    int pcOf(Label label) const { return labelPcs_[static_cast<std::size_t>(label)]; }

    ClassWriter& owner_;
    int maxStack_;
    int maxLocals_;
    std::string code_;
    std::vector<int> labelPcs_;
    std::vector<std::pair<int, Label>> branches_;
    std::vector<LabelledHandler> handlers_;
};

}  // namespace jvmlab::classfile
