#include "memory/ObjectStore.h"

#include <algorithm>
#include <array>
#include <bit>

namespace jvmlab::memory {
namespace {

constexpr std::uint64_t largestArenaArray = PagedBytes::pageSize;

/// Cells come in exact sizes up to 16 words, and then in eight sizes for each doubling.
std::uint32_t cellWords(std::uint64_t bytes) {
    const std::uint32_t words = (bytes + 3) / 4;
    if (words <= 16) return words;
    const std::uint32_t step = std::bit_floor(words) / 8;
    return (words + step - 1) & ~(step - 1);
}

}  // namespace

ObjectStore::ObjectStore(Bytes alignment) : shapes_(1), alignmentMask_(alignment.count() - 1) {
    records_.push({});  // The null handle.
    arena_.push(0);     // Offset 0 is the empty payload, and ends a free list.
}

ShapeId ObjectStore::addShape(Shape shape) {
    shapes_.push_back(std::move(shape));
    return static_cast<ShapeId>(shapes_.size() - 1);
}

std::uint64_t ObjectStore::payloadBytes(ShapeId id, std::int32_t length) const {
    const Shape& of = shape(id);
    return std::uint64_t{of.slots} * 4 + static_cast<std::uint64_t>(length) * of.hostElementBytes;
}

inline std::uint32_t ObjectStore::takeCell(std::uint32_t words) {
    if (words == 0) return 0;
    std::uint32_t cell = words < freeCells_.size() ? freeCells_[words] : 0;
    if (cell != 0) {
        freeCells_[words] = arena_[cell];
    } else {
        cell = arena_.size();
        arena_.extend(words);
    }
    std::memset(&arena_[cell], 0, words * sizeof(std::uint32_t));
    return cell;
}

Ref ObjectStore::create(ShapeId id, std::int32_t length, Space space, std::uint32_t address) {
    const std::uint64_t bytes = payloadBytes(id, length);
    const bool paged = length > 0 && bytes >= largestArenaArray;
    std::uint32_t payload = 0;
    if (!paged) {
        payload = takeCell(cellWords(bytes));
    } else if (freePaged_.empty()) {
        payload = paged_.size();
        paged_.emplace_back();
    } else {
        payload = freePaged_.back();
        freePaged_.pop_back();
    }
    if (freeHandles_.empty()) {
        freeHandles_.push(static_cast<Ref>(records_.size()));
        records_.extend(1);
    }
    const Ref ref = freeHandles_.pop();
    const std::uint16_t flags = paged ? Object::Paged : 0;
    (*this)[ref] = {id, payload, length, address, static_cast<std::uint32_t>(++created_), flags, space, 0};
    return ref;
}

void ObjectStore::destroy(Ref ref) {
    Object& object = (*this)[ref];
    if (object.is(Object::Paged)) {
        paged_[object.payload] = {};
        freePaged_.push_back(object.payload);
    } else if (object.payload != 0) {
        const std::uint32_t words = cellWords(payloadBytes(object.shape, object.length));
        if (words >= freeCells_.size()) freeCells_.resize(words + 1);
        arena_[object.payload] = std::exchange(freeCells_[words], object.payload);
    }
    object = {};
    freeHandles_.push(ref);
}

std::uint64_t ObjectStore::hostBytes() const {
    std::uint64_t total = records_.size() * sizeof(Object) + arena_.size() * sizeof(std::uint32_t);
    for (const PagedBytes& array : paged_) total += sizeof array + array.hostBytes();
    return total;
}

std::int32_t ObjectStore::writtenLength(const Object& array) const {
    if (!array.is(Object::Paged)) return array.length;
    return std::min<std::uint64_t>(array.length,
                                   paged_[array.payload].pageCount() * PagedBytes::pageSize / sizeof(Ref));
}

void ObjectStore::read(Ref ref, std::uint64_t offset, std::span<std::byte> into) const {
    const Object& object = (*this)[ref];
    if (object.is(Object::Paged)) return paged_[object.payload].read(offset, into);
    std::copy_n(arenaBytes(object) + offset, into.size(), into.begin());
}

void ObjectStore::write(Ref ref, std::uint64_t offset, std::span<const std::byte> from) {
    Object& object = (*this)[ref];
    if (shape(object.shape).kind != ShapeKind::PrimitiveArray) barrier(ref, object);
    if (object.is(Object::Paged)) return paged_[object.payload].write(offset, from);
    if (!from.empty()) std::memmove(arenaBytes(object) + offset, from.data(), from.size());
}

void ObjectStore::copyElements(Ref from, std::int32_t fromIndex, Ref to, std::int32_t toIndex, std::int32_t count) {
    const Object& source = (*this)[from];
    const std::uint64_t width = shape(source.shape).hostElementBytes;
    const std::uint64_t bytes = count * width;
    if (!source.is(Object::Paged)) return write(to, toIndex * width, {arenaBytes(source) + fromIndex * width, bytes});

    const bool backwards = from == to && toIndex > fromIndex;
    std::array<std::byte, PagedBytes::pageSize> buffer;
    for (std::uint64_t done = 0; done < bytes; done += buffer.size()) {
        const auto part = std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), bytes - done));
        const std::uint64_t offset = backwards ? bytes - done - part.size() : done;
        read(from, fromIndex * width + offset, part);
        write(to, toIndex * width + offset, part);
    }
}

void ObjectStore::copyPayload(Ref from, Ref to) {
    const Object& source = (*this)[from];
    if (source.length > 0) return copyElements(from, 0, to, 0, source.length);
    write(to, 0, {arenaBytes(source), payloadBytes(source.shape, 0)});
}

}  // namespace jvmlab::memory
