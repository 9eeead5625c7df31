#include "classfile/ConstantPool.h"

#include <bit>
#include <string>

#include "classfile/ClassError.h"

namespace jvmlab::classfile {

std::uint32_t ConstantPool::offsetOf(std::size_t index, Tag first, Tag last) const {
    if (tag(index) < first || tag(index) > last) {
        throw ClassError(ClassError::Kind::Format, "Invalid constant pool index " + std::to_string(index));
    }
    return entries_[index].offset;
}

std::uint64_t ConstantPool::number(std::uint32_t offset, int length) const {
    std::uint64_t value = 0;
    for (int i = 0; i < length; ++i) value = value << 8 | static_cast<std::uint8_t>(bytes_[offset + i]);
    return value;
}

std::string_view ConstantPool::utf8(std::size_t index) const {
    const std::uint32_t offset = offsetOf(index, Tag::Utf8, Tag::Utf8);
    return bytes_.substr(offset + 2, number(offset, 2));
}

std::string_view ConstantPool::string(std::size_t index) const {
    return utf8(number(offsetOf(index, Tag::String, Tag::String), 2));
}

std::string_view ConstantPool::className(std::size_t index) const {
    return utf8(number(offsetOf(index, Tag::Class, Tag::Class), 2));
}

std::string_view ConstantPool::methodType(std::size_t index) const {
    return utf8(number(offsetOf(index, Tag::MethodType, Tag::MethodType), 2));
}

std::int32_t ConstantPool::intValue(std::size_t index) const {
    return static_cast<std::int32_t>(number(offsetOf(index, Tag::Integer, Tag::Integer), 4));
}

float ConstantPool::floatValue(std::size_t index) const {
    return std::bit_cast<float>(static_cast<std::uint32_t>(number(offsetOf(index, Tag::Float, Tag::Float), 4)));
}

std::int64_t ConstantPool::longValue(std::size_t index) const {
    return static_cast<std::int64_t>(number(offsetOf(index, Tag::Long, Tag::Long), 8));
}

double ConstantPool::doubleValue(std::size_t index) const {
    return std::bit_cast<double>(number(offsetOf(index, Tag::Double, Tag::Double), 8));
}

NameAndType ConstantPool::nameAndType(std::size_t index) const {
    const std::uint32_t offset = offsetOf(index, Tag::NameAndType, Tag::NameAndType);
    return {utf8(number(offset, 2)), utf8(number(offset + 2, 2))};
}

MemberRef ConstantPool::memberRef(std::size_t index) const {
    const std::uint32_t offset = offsetOf(index, Tag::Fieldref, Tag::InterfaceMethodref);
    const auto classIndex = static_cast<std::uint16_t>(number(offset, 2));
    const NameAndType member = nameAndType(number(offset + 2, 2));
    return {className(classIndex), member.name, member.descriptor, classIndex, tag(index)};
}

MethodHandle ConstantPool::methodHandle(std::size_t index) const {
    const std::uint32_t offset = offsetOf(index, Tag::MethodHandle, Tag::MethodHandle);
    return {static_cast<HandleKind>(number(offset, 1)), memberRef(number(offset + 1, 2))};
}

DynamicRef ConstantPool::dynamicRef(std::size_t index) const {
    const std::uint32_t offset = offsetOf(index, Tag::Dynamic, Tag::InvokeDynamic);
    const NameAndType site = nameAndType(number(offset + 2, 2));
    return {static_cast<std::uint16_t>(number(offset, 2)), site.name, site.descriptor};
}

std::pair<std::uint16_t, std::uint16_t> ConstantPool::links(std::size_t index) const {
    const std::uint32_t offset = offsetOf(index, Tag::Class, Tag::Package);
    switch (tag(index)) {
        case Tag::Class:
        case Tag::String:
        case Tag::MethodType:
        case Tag::Module:
        case Tag::Package: return {number(offset, 2), 0};
        case Tag::MethodHandle: return {number(offset, 1), number(offset + 1, 2)};
        default: return {number(offset, 2), number(offset + 2, 2)};
    }
}

}  // namespace jvmlab::classfile
