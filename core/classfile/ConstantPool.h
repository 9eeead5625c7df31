// A class file's constant pool (JVMS 4.4). An entry is only a tag and a place in the file's bytes, and is read when it
// is asked for. Every accessor checks its index and tag, and throws a ClassError for a wrong one.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace jvmlab::classfile {

enum class Tag : std::uint8_t {
    Unused = 0,  ///< Index 0, the index after a long or a double, and any index past the end.
    Utf8 = 1,
    Integer = 3,
    Float = 4,
    Long = 5,
    Double = 6,
    Class = 7,
    String = 8,
    Fieldref = 9,
    Methodref = 10,
    InterfaceMethodref = 11,
    NameAndType = 12,
    MethodHandle = 15,
    MethodType = 16,
    Dynamic = 17,
    InvokeDynamic = 18,
    Module = 19,
    Package = 20,
};

enum class HandleKind : std::uint8_t {
    GetField = 1,
    GetStatic,
    PutField,
    PutStatic,
    InvokeVirtual,
    InvokeStatic,
    InvokeSpecial,
    NewInvokeSpecial,
    InvokeInterface,
};

struct NameAndType {
    std::string_view name;
    std::string_view descriptor;
};

struct MemberRef {
    std::string_view className;
    std::string_view name;
    std::string_view descriptor;
    std::uint16_t classIndex = 0;
    Tag tag = Tag::Methodref;
};

struct MethodHandle {
    HandleKind kind;
    MemberRef member;
};

/// A Dynamic or InvokeDynamic constant.
struct DynamicRef {
    std::uint16_t bootstrapMethod;
    std::string_view name;
    std::string_view descriptor;
};

class ConstantPool {
public:
    struct Entry {
        Tag tag = Tag::Unused;
        std::uint32_t offset = 0;  ///< Of the bytes after the tag.
    };

    ConstantPool() = default;
    ConstantPool(std::string_view bytes, std::vector<Entry> entries) : bytes_(bytes), entries_(std::move(entries)) {}

    /// The file's constant_pool_count: one more than the highest index.
    std::size_t size() const { return entries_.size(); }
    Tag tag(std::size_t index) const { return index < entries_.size() ? entries_[index].tag : Tag::Unused; }

    /// All text is modified UTF-8; see ModifiedUtf8.h.
    std::string_view utf8(std::size_t index) const;
    std::string_view string(std::size_t index) const;
    /// An internal name such as "java/lang/String", or an array's descriptor.
    std::string_view className(std::size_t index) const;
    std::string_view methodType(std::size_t index) const;
    std::int32_t intValue(std::size_t index) const;
    float floatValue(std::size_t index) const;
    std::int64_t longValue(std::size_t index) const;
    double doubleValue(std::size_t index) const;
    NameAndType nameAndType(std::size_t index) const;
    MemberRef memberRef(std::size_t index) const;
    MethodHandle methodHandle(std::size_t index) const;
    DynamicRef dynamicRef(std::size_t index) const;

    /// The one or two numbers by which an entry refers to others, as javap shows them.
    std::pair<std::uint16_t, std::uint16_t> links(std::size_t index) const;

private:
    std::uint32_t offsetOf(std::size_t index, Tag first, Tag last) const;
    std::uint64_t number(std::uint32_t offset, int length) const;

    std::string_view bytes_;
    std::vector<Entry> entries_;
};

}  // namespace jvmlab::classfile
