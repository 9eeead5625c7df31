// What the writers of call site classes share. A new bootstrap method is one such writer, and one row in CallSite.cpp.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "classfile/CallSite.h"
#include "classfile/ClassWriter.h"
#include "classfile/Descriptor.h"

namespace jvmlab::classfile {

/// An invokedynamic instruction's constant, or a dynamic constant, with its links followed.
struct Site {
    Site(const ClassFile& host, std::uint16_t index);

    /// The constant pool index of a static argument.
    std::uint16_t argument(std::size_t position) const;
    /// Throws the BootstrapMethodError unless the condition holds.
    void require(bool condition, std::string_view problem) const;
    /// Starts and ends the method `call`; its code may use `extraStack` slots beyond a copy of its arguments.
    CodeWriter beginCall(ClassWriter& out, int extraStack) const;
    void endCall(CodeWriter& code) const;

    const ClassFile& host;
    const ConstantPool& constants;
    DynamicRef reference;
    MemberRef bootstrap;
    std::span<const std::uint16_t> arguments;
    MethodDescriptor type;  ///< Empty for a dynamic constant.
    Concatenation concatenation = Concatenation::ThroughBuilder;
};

std::string spinHandleCall(const ClassFile& host, const MemberRef& method, std::string_view className);
void writeLambda(const Site& site, ClassWriter& out);
void writeConcatenation(const Site& site, ClassWriter& out);
void writeRecordMethod(const Site& site, ClassWriter& out);
void writePatternSwitch(const Site& site, ClassWriter& out);

/// The class that boxes a primitive type: "I" gives "java/lang/Integer".
std::string_view wrapperOf(std::string_view primitive);
/// Converts the value on top of the stack by widening, boxing, unboxing or a cast. False if there is no such way.
bool writeConversion(CodeWriter& code, std::string_view from, std::string_view to);

/// Builds a String in a StringBuilder that stays on top of the stack.
class TextWriter {
public:
    explicit TextWriter(CodeWriter& code);

    void appendText(std::string_view text);
    /// Appends the value that has just been pushed.
    void appendValue(std::string_view type);
    /// Leaves the String on the stack.
    void finish();

private:
    CodeWriter& code_;
};

}  // namespace jvmlab::classfile
