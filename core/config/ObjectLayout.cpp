#include "config/ObjectLayout.h"

#include <algorithm>
#include <numeric>

namespace jvmlab::config {
namespace {

constexpr std::uint32_t wordBytes = 8;

bool isReferenceType(char type) {
    return type == 'L' || type == '[';
}

std::uint32_t alignOffset(std::uint32_t offset, std::uint32_t unit) {
    return (offset + unit - 1) / unit * unit;
}

/// Takes the smallest gap that holds the field at its natural alignment, or else the end.
std::uint32_t placeField(InstanceLayout& layout, std::uint32_t bytes, bool mayFillGap) {
    auto best = layout.gaps.end();
    for (auto gap = layout.gaps.begin(); mayFillGap && gap != layout.gaps.end(); ++gap) {
        const bool holds = alignOffset(gap->offset, bytes) + bytes <= gap->offset + gap->bytes;
        if (holds && (best == layout.gaps.end() || gap->bytes <= best->bytes)) best = gap;
    }
    FieldGap room{layout.end, alignOffset(layout.end, bytes) + bytes - layout.end};
    if (best == layout.gaps.end()) {
        layout.end += room.bytes;
    } else {
        room = *best;
        layout.gaps.erase(best);
    }
    const std::uint32_t offset = alignOffset(room.offset, bytes);
    const std::uint32_t after = room.offset + room.bytes - offset - bytes;
    if (offset > room.offset) layout.gaps.push_back({room.offset, offset - room.offset});
    if (after > 0) layout.gaps.push_back({offset + bytes, after});
    return offset;
}

}  // namespace

std::uint32_t ObjectLayout::bytesOf(char type) const {
    switch (type) {
        case 'Z':
        case 'B': return 1;
        case 'C':
        case 'S': return 2;
        case 'I':
        case 'F': return 4;
        case 'J':
        case 'D': return 8;
        default: return referenceBytes;
    }
}

std::uint32_t ObjectLayout::arrayHeaderBytes(std::uint32_t elementBytes) const {
    return alignOffset(headerBytes + sizeof(std::int32_t), wordAlignedElements ? wordBytes : elementBytes);
}

InstanceLayout ObjectLayout::root() const {
    return {.end = headerBytes, .size = Bytes(headerBytes).alignedUp(alignment)};
}

InstanceLayout ObjectLayout::layOut(const InstanceLayout& superclass, std::span<const char> fieldTypes) const {
    InstanceLayout layout = superclass;
    layout.offsets.assign(fieldTypes.size(), 0);
    if (packing == FieldPacking::AfterSuperclass) {
        layout.gaps.clear();
        layout.end = alignOffset(layout.end, referenceBytes);
    }

    const bool referencesFirst = packing == FieldPacking::FillGapsJoinReferences && superclass.endsWithReference;
    const auto rank = [&](std::size_t field) {
        if (isReferenceType(fieldTypes[field])) return referencesFirst ? wordBytes + 1 : 0;
        return bytesOf(fieldTypes[field]);
    };
    std::vector<std::size_t> order(fieldTypes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), rank);

    for (const std::size_t field : order) {
        const bool isReference = isReferenceType(fieldTypes[field]);
        const std::uint32_t endBefore = layout.end;
        layout.offsets[field] = placeField(layout, bytesOf(fieldTypes[field]), !(isReference && referencesFirst));
        if (layout.end != endBefore) layout.endsWithReference = isReference;
    }
    layout.size = Bytes(layout.end).alignedUp(alignment);
    return layout;
}

Bytes ObjectLayout::staticsSize(std::span<const char> fieldTypes) const {
    std::int64_t total = 0;
    for (const char type : fieldTypes) total += bytesOf(type);
    return Bytes(total).alignedUp(alignment);
}

}  // namespace jvmlab::config
