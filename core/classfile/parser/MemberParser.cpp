#include <algorithm>
#include <bit>

#include "classfile/Descriptor.h"
#include "classfile/parser/Parser.h"

namespace jvmlab::classfile {
namespace {

constexpr int maxArgumentSlots = 255;
constexpr std::size_t smallestMember = 8;

bool hasOneVisibility(std::uint16_t flags) {
    return std::popcount(static_cast<unsigned>(flags & (access::Public | access::Private | access::Protected))) <= 1;
}

Tag constantTagFor(std::string_view type) {
    switch (type[0]) {
        case 'J': return Tag::Long;
        case 'F': return Tag::Float;
        case 'D': return Tag::Double;
        case 'L':
        case '[': return Tag::String;
        default: return Tag::Integer;
    }
}

}  // namespace

template <typename T>
void Parser::checkUnique(const std::vector<T>& members, std::string_view kind) const {
    std::vector<std::pair<std::string_view, std::string_view>> sorted;
    sorted.reserve(members.size());
    for (const Member& member : members) sorted.emplace_back(member.name, member.descriptor);
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end()) {
        fail(R"(Duplicate {} name "{}" with signature "{}")", kind, twice->first, twice->second);
    }
}

void Parser::readFields() {
    const std::size_t count = in_.u2();
    file_.fields.reserve(std::min(count, in_.remaining() / smallestMember));
    while (file_.fields.size() < count) {
        Field& field = file_.fields.emplace_back();
        field.accessFlags = in_.u2();
        checkFieldFlags(field.accessFlags);
        const std::uint16_t name = readIndex(Tag::Utf8, "Invalid constant pool index {} for field name");
        const std::uint16_t descriptor = readIndex(Tag::Utf8, "Invalid constant pool index {} for field signature");
        checkFieldSyntax(name, descriptor);
        field.name = file_.constants.utf8(name);
        field.descriptor = file_.constants.utf8(descriptor);
        field.attributes = readAttributes("Invalid field attribute index {}", [&](std::string_view attribute) {
            if (attribute != "ConstantValue" || !field.is(access::Static))
                return readSignature(attribute, field.signature);
            if (field.constantValue != 0) fail("Duplicate ConstantValue attribute");
            field.constantValue = in_.u2();
            checkConstantValue(field);
            return true;
        });
    }
    checkUnique(file_.fields, "field");
}

void Parser::checkFieldFlags(std::uint16_t flags) const {
    const auto hasAll = [flags](std::uint16_t bits) { return (flags & bits) == bits; };
    bool isLegal = hasOneVisibility(flags) && !hasAll(access::Final | access::Volatile);
    if (file_.is(access::Interface)) {
        isLegal = isLegal && hasAll(access::Public | access::Static | access::Final) && !hasAll(access::Transient) &&
                  !(isAtLeast(version::Java5) && hasAll(access::Enum));
    }
    if (!isLegal) failWith(fmt::format("Illegal field modifiers in class {}: 0x{:X}", className_, flags));
}

void Parser::checkConstantValue(const Field& field) const {
    if (field.constantValue == 0 || field.constantValue >= file_.constants.size()) {
        fail("Bad initial value index {} in ConstantValue attribute", field.constantValue);
    }
    const bool matches = file_.constants.tag(field.constantValue) == constantTagFor(field.descriptor);
    if (!isReference(field.descriptor)) {
        if (!matches) fail("Inconsistent constant value type");
    } else if (!matches || field.descriptor != "Ljava/lang/String;") {
        fail("Bad string initial value");
    }
}

void Parser::readMethods() {
    const std::size_t count = in_.u2();
    file_.methods.reserve(std::min(count, in_.remaining() / smallestMember));
    while (file_.methods.size() < count) readMethod(file_.methods.emplace_back());
    checkUnique(file_.methods, "method");
}

void Parser::readMethod(Method& method) {
    method.accessFlags = in_.u2();
    const std::uint16_t name = readIndex(Tag::Utf8, "Illegal constant pool index {} for method name");
    const std::uint16_t descriptor = readIndex(Tag::Utf8, "Illegal constant pool index {} for method signature");
    method.name = file_.constants.utf8(name);
    method.descriptor = file_.constants.utf8(descriptor);
    if (method.name == "<clinit>") {
        if (isAtLeast(version::Java7) && !method.is(access::Static)) fail("Method <clinit> is not static");
        method.accessFlags = access::Static | (method.accessFlags & access::Strict);
    } else {
        checkMethodFlags(method);
    }
    checkMethodSyntax(name, descriptor);
    const int slots = parameterSlots(method.descriptor) + (method.is(access::Static) ? 0 : 1);
    if (slots > maxArgumentSlots) fail("Too many arguments in method signature");
    method.argumentSlots = slots;

    const bool needsCode = !method.is(access::Native | access::Abstract);
    method.attributes = readAttributes("Invalid method attribute name index {}", [&](std::string_view attribute) {
        if (attribute == "Code") {
            if (!needsCode) fail("Code attribute in native or abstract methods");
            if (method.code) fail("Multiple 'Code' attributes");
            method.code = readCode(method);
        } else if (attribute == "Exceptions") {
            method.exceptions = readClassList("Exception name has bad type at constant pool {}");
        } else {
            return readSignature(attribute, method.signature);
        }
        return true;
    });
    if (needsCode && !method.code) fail("Absent Code attribute in method that is not native or abstract");
}

void Parser::checkMethodFlags(const Method& method) const {
    const bool isInterface = file_.is(access::Interface);
    std::uint16_t forbidden = 0;
    bool isLegal = hasOneVisibility(method.accessFlags);
    if (method.name == "<init>") {
        if (isInterface) fail("Interface cannot have a method named <init>");
        forbidden = access::Static | access::Final | access::Synchronized | access::Native | access::Abstract;
        if (isAtLeast(version::Java5)) forbidden |= access::Bridge;
    } else if (isInterface) {
        forbidden = access::Protected | access::Final | access::Synchronized | access::Native;
        isLegal = isLegal && (isAtLeast(version::Java8) ? method.is(access::Public | access::Private)
                                                        : method.is(access::Public) && method.is(access::Abstract));
    }
    if (method.is(access::Abstract)) {
        forbidden |= access::Final | access::Native | access::Private | access::Static;
        if (isAtLeast(version::Java5)) forbidden |= access::Synchronized;
        if (isAtLeast(version::Java5) && !isAtLeast(version::Java17)) forbidden |= access::Strict;
    }
    if (!isLegal || method.is(forbidden)) {
        failWith(fmt::format("Method {} in class {} has illegal modifiers: 0x{:X}", method.name, className_,
                             method.accessFlags));
    }
}

}  // namespace jvmlab::classfile
