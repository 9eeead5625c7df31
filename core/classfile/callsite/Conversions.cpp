// The adaptations that LambdaMetafactory's specification allows between an interface method and its implementation.
#include <algorithm>

#include "classfile/callsite/Site.h"

namespace jvmlab::classfile {
namespace {

struct Wrapper {
    std::string_view primitive;
    std::string_view className;
    std::string_view widensTo;
};

constexpr Wrapper wrappers[] = {
    {"Z", "java/lang/Boolean", ""},   {"C", "java/lang/Character", "IJFD"}, {"B", "java/lang/Byte", "SIJFD"},
    {"S", "java/lang/Short", "IJFD"}, {"I", "java/lang/Integer", "JFD"},    {"J", "java/lang/Long", "FD"},
    {"F", "java/lang/Float", "D"},    {"D", "java/lang/Double", ""},
};

const Wrapper& wrapperFor(std::string_view primitive) {
    return *std::ranges::find(wrappers, primitive, &Wrapper::primitive);
}

/// The primitive type that a reference type boxes, or nothing.
std::string_view unwrapped(std::string_view type) {
    const Wrapper* found = std::ranges::find(wrappers, classNameOf(type), &Wrapper::className);
    return found == std::end(wrappers) ? "" : found->primitive;
}

bool widen(CodeWriter& code, std::string_view from, std::string_view to) {
    if (from == to) return true;
    if (wrapperFor(from).widensTo.find(to) == std::string_view::npos) return false;
    if (to == "J") code.op(Opcode::I2l);
    if (to == "F") code.op(from == "J" ? Opcode::L2f : Opcode::I2f);
    if (to == "D" && from == "J") code.op(Opcode::L2d);
    if (to == "D" && from != "J") code.op(from == "F" ? Opcode::F2d : Opcode::I2d);
    return true;
}

bool box(CodeWriter& code, std::string_view from, std::string_view to) {
    const std::string_view primitive = unwrapped(to).empty() ? from : unwrapped(to);
    if (!widen(code, from, primitive)) return false;
    const std::string_view wrapper = wrapperOf(primitive);
    code.withMember(Opcode::Invokestatic, wrapper, "valueOf",
                    '(' + std::string(primitive) + ')' + descriptorOf(wrapper));
    return true;
}

bool unbox(CodeWriter& code, std::string_view from, std::string_view to) {
    std::string_view primitive = unwrapped(from);
    std::string_view className = classNameOf(from);
    if (primitive.empty()) {
        primitive = to;
        className = to == "Z" || to == "C" ? wrapperOf(to) : "java/lang/Number";
        code.withClass(Opcode::Checkcast, className);
    }
    code.withMember(Opcode::Invokevirtual, className, sourceName(primitive) + "Value", "()" + std::string(primitive));
    return widen(code, primitive, to);
}

}  // namespace

std::string_view wrapperOf(std::string_view primitive) {
    return wrapperFor(primitive).className;
}

bool writeConversion(CodeWriter& code, std::string_view from, std::string_view to) {
    if (from == to) return true;
    if (from == "V") return false;
    if (to == "V") {
        code.op(slotsOf(from) == 2 ? Opcode::Pop2 : Opcode::Pop);
        return true;
    }
    if (!isReference(from)) return isReference(to) ? box(code, from, to) : widen(code, from, to);
    if (!isReference(to)) return unbox(code, from, to);
    if (to != "Ljava/lang/Object;") code.withClass(Opcode::Checkcast, classNameOf(to));
    return true;
}

}  // namespace jvmlab::classfile
