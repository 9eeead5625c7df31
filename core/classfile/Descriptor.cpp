#include "classfile/Descriptor.h"

#include <algorithm>

namespace jvmlab::classfile {
namespace {

constexpr std::size_t maxArrayDimensions = 255;

bool isValidBinaryName(std::string_view name) {
    char previous = '/';
    for (const char c : name) {
        if (c == '.' || c == ';' || c == '[' || (c == '/' && previous == '/')) return false;
        previous = c;
    }
    return previous != '/';
}

/// The length of the field type with which `text` starts, or 0 if it starts with none.
std::size_t validTypeLength(std::string_view text) {
    const std::size_t element = text.find_first_not_of('[');
    if (element > maxArrayDimensions) return 0;
    if (text[element] != 'L') return std::string_view("BCDFIJSZ").find(text[element]) == text.npos ? 0 : element + 1;
    const std::size_t end = text.find(';');
    return end != text.npos && isValidBinaryName(text.substr(element + 1, end - element - 1)) ? end + 1 : 0;
}

/// Calls `visit` with each parameter, and returns the result type.
template <typename Visitor>
std::string_view forEachParameter(std::string_view descriptor, Visitor visit) {
    std::size_t start = 1;
    while (descriptor[start] != ')') {
        std::size_t last = start;
        while (descriptor[last] == '[') ++last;
        if (descriptor[last] == 'L') last = descriptor.find(';', last);
        visit(descriptor.substr(start, last + 1 - start));
        start = last + 1;
    }
    return descriptor.substr(start + 1);
}

std::string_view primitiveName(char type) {
    switch (type) {
        case 'B': return "byte";
        case 'C': return "char";
        case 'D': return "double";
        case 'F': return "float";
        case 'I': return "int";
        case 'J': return "long";
        case 'S': return "short";
        case 'Z': return "boolean";
        default: return "void";
    }
}

}  // namespace

MethodDescriptor splitMethodDescriptor(std::string_view descriptor) {
    MethodDescriptor parts;
    parts.result = forEachParameter(descriptor, [&](std::string_view type) { parts.parameters.push_back(type); });
    return parts;
}

std::string_view resultOf(std::string_view methodDescriptor) {
    return forEachParameter(methodDescriptor, [](std::string_view) {});
}

int parameterSlots(std::string_view methodDescriptor) {
    int slots = 0;
    forEachParameter(methodDescriptor, [&](std::string_view type) { slots += slotsOf(type); });
    return slots;
}

std::string descriptorOf(std::string_view className) {
    return className[0] == '[' ? std::string(className) : 'L' + std::string(className) + ';';
}

std::string externalName(std::string_view className) {
    std::string name(className);
    std::ranges::replace(name, '/', '.');
    return name;
}

std::string sourceName(std::string_view type) {
    if (const std::size_t dimensions = type.find_first_not_of('['); dimensions > 0) {
        std::string name = sourceName(type.substr(dimensions));
        for (std::size_t i = 0; i < dimensions; ++i) name += "[]";
        return name;
    }
    return type[0] == 'L' ? externalName(classNameOf(type)) : std::string(primitiveName(type[0]));
}

char newarrayElement(int operand) {
    return operand >= 4 && operand <= 11 ? "ZCFDBSIJ"[operand - 4] : '\0';
}

bool isValidClassName(std::string_view name) {
    return name.starts_with('[') ? isValidFieldDescriptor(name) : isValidBinaryName(name);
}

bool isValidFieldName(std::string_view name) {
    return !name.empty() &&
           std::ranges::none_of(name, [](char c) { return c == '.' || c == ';' || c == '[' || c == '/'; });
}

bool isValidMethodName(std::string_view name) {
    if (name == "<init>" || name == "<clinit>") return true;
    return isValidFieldName(name) && std::ranges::none_of(name, [](char c) { return c == '<' || c == '>'; });
}

bool isValidFieldDescriptor(std::string_view descriptor) {
    return !descriptor.empty() && validTypeLength(descriptor) == descriptor.size();
}

bool isValidMethodDescriptor(std::string_view descriptor) {
    if (!descriptor.starts_with('(')) return false;
    descriptor.remove_prefix(1);
    while (const std::size_t length = validTypeLength(descriptor)) descriptor.remove_prefix(length);
    return descriptor == ")V" || (descriptor.starts_with(')') && isValidFieldDescriptor(descriptor.substr(1)));
}

}  // namespace jvmlab::classfile
