// Names and descriptors (JVMS 4.2 and 4.3). All but the isValid functions expect what the parser has already checked.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jvmlab::classfile {

struct MethodDescriptor {
    std::vector<std::string_view> parameters;
    std::string_view result;  ///< "V" for void.
};

/// The parts are views of `descriptor`.
MethodDescriptor splitMethodDescriptor(std::string_view descriptor);
std::string_view resultOf(std::string_view methodDescriptor);
/// The slots that the parameters take, without `this`.
int parameterSlots(std::string_view methodDescriptor);

/// 2 for long and double, 0 for void, otherwise 1.
constexpr int slotsOf(std::string_view type) {
    if (type[0] == 'V') return 0;
    return type[0] == 'J' || type[0] == 'D' ? 2 : 1;
}

constexpr bool isReference(std::string_view type) {
    return type[0] == 'L' || type[0] == '[';
}

/// "Ljava/lang/String;" gives "java/lang/String"; an array's descriptor is also its name.
constexpr std::string_view classNameOf(std::string_view referenceType) {
    return referenceType[0] == 'L' ? referenceType.substr(1, referenceType.size() - 2) : referenceType;
}

/// The reverse of classNameOf.
std::string descriptorOf(std::string_view className);
/// "java/util/Map$Entry" gives "java.util.Map$Entry", as Class.getName does.
std::string externalName(std::string_view className);
/// "[[I" gives "int[][]", and "Ljava/lang/String;" gives "java.lang.String".
std::string sourceName(std::string_view type);
/// The element type for the operand of newarray: 10 gives 'I'. It is 0 for a wrong operand.
char newarrayElement(int operand);

/// An internal name or an array's descriptor.
bool isValidClassName(std::string_view name);
bool isValidFieldName(std::string_view name);
bool isValidMethodName(std::string_view name);
bool isValidFieldDescriptor(std::string_view descriptor);
bool isValidMethodDescriptor(std::string_view descriptor);

}  // namespace jvmlab::classfile
