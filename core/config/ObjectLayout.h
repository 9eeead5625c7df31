// Where HotSpot puts an object's header and fields. Only sizes and displays depend on this: the host keeps the
// values in slots of its own.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/Bytes.h"

namespace jvmlab::config {

/// How a JDK orders fields.
enum class FieldPacking : std::uint8_t {
    /// By falling size, references last. A class starts after its superclass, and fills only the gap before its longs.
    AfterSuperclass,
    /// By falling size, references last. Each field takes the smallest gap that holds it, its superclasses' included.
    FillGaps,
    /// As FillGaps, but references come first if the superclass ends with one.
    FillGapsJoinReferences,
};

/// A run of padding between fields.
struct FieldGap {
    std::uint32_t offset = 0;
    std::uint32_t bytes = 0;
};

struct InstanceLayout {
    std::vector<std::uint32_t> offsets;  ///< Of the class's own fields, in the order that they were given.
    std::uint32_t end = 0;               ///< Just past the last field, or the header.
    Bytes size;                          ///< `end`, rounded up to the object alignment.
    std::vector<FieldGap> gaps;
    bool endsWithReference = false;
};

struct ObjectLayout {
    std::uint32_t headerBytes = 12;
    std::uint32_t referenceBytes = 4;
    Bytes alignment = 8_B;
    FieldPacking packing = FieldPacking::AfterSuperclass;
    /// Whether elements start on a multiple of 8 whatever their size, or only on a multiple of their own size.
    bool wordAlignedElements = true;
    /// Whether a String of Latin-1 characters takes one byte for each.
    bool compactStrings = false;

    /// The size of a field or element whose descriptor starts with `type`, such as 'I', 'L' or '['.
    std::uint32_t bytesOf(char type) const;
    /// The header and length of an array, up to its first element.
    std::uint32_t arrayHeaderBytes(std::uint32_t elementBytes) const;

    /// The layout of java.lang.Object.
    InstanceLayout root() const;
    /// `fieldTypes` has the first character of each instance field's descriptor, in the order of the class file.
    InstanceLayout layOut(const InstanceLayout& superclass, std::span<const char> fieldTypes) const;
    /// What the static fields add to a class's mirror.
    Bytes staticsSize(std::span<const char> fieldTypes) const;
};

}  // namespace jvmlab::config
