// SwitchBootstraps. The site takes the selector and the label to start from, and gives the first label that matches:
// -1 for null, and the number of labels if none does.
#include <algorithm>

#include "classfile/callsite/Site.h"

namespace jvmlab::classfile {
namespace {

constexpr std::string_view primitivePatterns = "switches on primitive patterns, which are not modelled by jvmlab";

class PatternSwitchWriter {
public:
    PatternSwitchWriter(const Site& site, ClassWriter& out) : site_(site), code_(site.beginCall(out, 1)) {}

    void write() {
        const std::vector<std::string_view>& parameters = site_.type.parameters;
        site_.require(parameters.size() == 2 && parameters[1] == "I" && site_.type.result == "I", "has a wrong type");
        site_.require(isReference(parameters[0]), primitivePatterns);
        next_ = code_.newLabel();
        code_.op(Opcode::Aload0).branch(Opcode::Ifnonnull, next_).pushInt(-1).op(Opcode::Ireturn).bind(next_);
        std::int32_t position = 0;
        for (const std::uint16_t label : site_.arguments) {
            next_ = code_.newLabel();
            code_.op(Opcode::Iload1).pushInt(position).branch(Opcode::IfIcmpgt, next_);
            testLabel(label);
            code_.pushInt(position++).op(Opcode::Ireturn).bind(next_);
        }
        site_.endCall(code_.pushInt(position));
    }

private:
    void testLabel(std::uint16_t label) {
        const ConstantPool& constants = site_.constants;
        switch (constants.tag(label)) {
            case Tag::Class: return testClass(constants.className(label), next_);
            case Tag::Integer: return testInteger(constants.intValue(label));
            case Tag::Dynamic: return testEnumDescription(label);
            case Tag::String:
                if (site_.bootstrap.name == "enumSwitch")
                    return testEnum(classNameOf(site_.type.parameters[0]), constants.string(label));
                code_.op(Opcode::Aload0);
                return testEquals(constants.string(label));
            default: return site_.require(false, primitivePatterns);
        }
    }

    void testClass(std::string_view className, CodeWriter::Label otherwise) {
        code_.op(Opcode::Aload0).withClass(Opcode::Instanceof, className).branch(Opcode::Ifeq, otherwise);
    }

    void callOnSelector(std::string_view className, std::string_view name, std::string_view descriptor) {
        code_.op(Opcode::Aload0)
            .withClass(Opcode::Checkcast, className)
            .withMember(Opcode::Invokevirtual, className, name, descriptor);
    }

    /// Compares the object on top of the stack.
    void testEquals(std::string_view text) {
        code_.pushString(text).op(Opcode::Swap);
        code_.withMember(Opcode::Invokevirtual, "java/lang/String", "equals", "(Ljava/lang/Object;)Z")
            .branch(Opcode::Ifeq, next_);
    }

    void testInteger(std::int32_t value) {
        const CodeWriter::Label character = code_.newLabel();
        const CodeWriter::Label compare = code_.newLabel();
        testClass("java/lang/Number", character);
        callOnSelector("java/lang/Number", "intValue", "()I");
        code_.branch(Opcode::Goto, compare).bind(character);
        testClass("java/lang/Character", next_);
        callOnSelector("java/lang/Character", "charValue", "()C");
        code_.bind(compare).pushInt(value).branch(Opcode::IfIcmpne, next_);
    }

    /// By name, so that a switch does not initialize the enum, and a constant that has gone just never matches.
    void testEnum(std::string_view className, std::string_view constant) {
        testClass(className, next_);
        callOnSelector("java/lang/Enum", "name", "()Ljava/lang/String;");
        testEquals(constant);
    }

    /// javac writes a qualified enum constant as the dynamic constant EnumDesc.of(ClassDesc.of("a.B"), "NAME").
    void testEnumDescription(std::uint16_t label) {
        const Site constant = factoryCall(label, "java/lang/Enum$EnumDesc");
        const Site enumClass = factoryCall(constant.argument(1), "java/lang/constant/ClassDesc");
        std::string className(site_.constants.string(enumClass.argument(1)));
        std::ranges::replace(className, '.', '/');
        testEnum(className, site_.constants.string(constant.argument(2)));
    }

    Site factoryCall(std::uint16_t index, std::string_view className) const {
        Site call(site_.host, index);
        site_.require(
            call.bootstrap.className == "java/lang/invoke/ConstantBootstraps" && call.bootstrap.name == "invoke",
            primitivePatterns);
        const MemberRef factory = site_.constants.methodHandle(call.argument(0)).member;
        site_.require(factory.className == className && factory.name == "of",
                      "has a label that is not modelled by jvmlab");
        return call;
    }

    const Site& site_;
    CodeWriter code_;
    /// Where a failed test goes.
    CodeWriter::Label next_{};
};

}  // namespace

void writePatternSwitch(const Site& site, ClassWriter& out) {
    PatternSwitchWriter(site, out).write();
}

}  // namespace jvmlab::classfile
