// Holds every Java object on the host: a record for each handle, small payloads in one arena, and large arrays as
// pages. It knows nothing of generations. A collector decides where an object lives and when it dies, and the
// store gives it the one write barrier that sees every reference store.
#pragma once

#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "base/FlatArray.h"
#include "memory/Object.h"
#include "memory/PagedBytes.h"

namespace jvmlab::memory {

class ObjectStore {
public:
    explicit ObjectStore(Bytes alignment = 8_B);

    ShapeId addShape(Shape shape);
    Shape& shape(ShapeId id) { return shapes_[indexOf(id)]; }
    const Shape& shape(ShapeId id) const { return shapes_[indexOf(id)]; }
    const Shape& shapeOf(Ref ref) const { return shape((*this)[ref].shape); }

    Bytes alignment() const { return Bytes(alignmentMask_ + 1); }
    Bytes sizeOf(ShapeId id, std::int32_t length) const {
        const Shape& of = shape(id);
        return Bytes((of.baseBytes + std::int64_t{length} * of.elementBytes + alignmentMask_) & ~alignmentMask_);
    }
    Bytes sizeOf(Ref ref) const {
        const Object& object = (*this)[ref];
        return object.is(Object::Weightless) ? 0_B : sizeOf(object.shape, object.length);
    }

    /// A zeroed object. It invalidates every Object& and payload pointer.
    Ref create(ShapeId id, std::int32_t length, Space space, std::uint32_t address);
    void destroy(Ref ref);

    Object& operator[](Ref ref) { return records_[indexOf(ref)]; }
    const Object& operator[](Ref ref) const { return records_[indexOf(ref)]; }
    /// Every handle in use is below this.
    std::uint32_t handleLimit() const { return records_.size(); }
    std::uint32_t objectCount() const { return records_.size() - 1 - freeHandles_.size(); }
    /// How many objects were ever created; the latest one's serial is its low half.
    std::uint64_t created() const { return created_; }
    /// Walks the large arrays, so it is not for every instruction.
    std::uint64_t hostBytes() const;

    /// T is std::int32_t, float, Ref, or std::int64_t or double over two slots.
    template <typename T>
    T field(Ref ref, std::uint32_t slot) const {
        T value;
        std::memcpy(&value, &arena_[(*this)[ref].payload + slot], sizeof value);
        return value;
    }
    template <typename T>
    void setField(Ref ref, std::uint32_t slot, T value) {
        Object& object = (*this)[ref];
        if constexpr (std::is_same_v<T, Ref>) barrier(ref, object);
        std::memcpy(&arena_[object.payload + slot], &value, sizeof value);
    }

    /// T has the element's host width. The caller has checked the index.
    template <typename T>
    T element(Ref array, std::int32_t index) const {
        const Object& object = (*this)[array];
        if (object.is(Object::Paged)) return paged_[object.payload].load<T>(index * sizeof(T));
        T value;
        std::memcpy(&value, arenaBytes(object) + index * sizeof(T), sizeof value);
        return value;
    }
    template <typename T>
    void setElement(Ref array, std::int32_t index, T value) {
        Object& object = (*this)[array];
        if constexpr (std::is_same_v<T, Ref>) barrier(array, object);
        if (object.is(Object::Paged)) return paged_[object.payload].store(index * sizeof(T), value);
        std::memcpy(arenaBytes(object) + index * sizeof(T), &value, sizeof value);
    }

    /// Bulk access to a payload; the offset is in host bytes. Writing passes the barrier.
    void read(Ref ref, std::uint64_t offset, std::span<std::byte> into) const;
    void write(Ref ref, std::uint64_t offset, std::span<const std::byte> from);
    /// Copies between two arrays of one element width, which may be the same array.
    void copyElements(Ref from, std::int32_t fromIndex, Ref to, std::int32_t toIndex, std::int32_t count);
    /// Copies all fields or elements to an object of the same shape and length.
    void copyPayload(Ref from, Ref to);

    /// Calls `visit(Ref)` for each non-null reference in an object, but for a Reference's referent.
    template <typename Visitor>
    void forEachReference(Ref ref, Visitor&& visit) const {
        const Object& object = (*this)[ref];
        const Shape& of = shape(object.shape);
        if (of.kind == ShapeKind::ReferenceArray) {
            const std::int32_t length = writtenLength(object);
            for (std::int32_t index = 0; index < length; ++index) {
                if (const Ref target = element<Ref>(ref, index); target != Ref::Null) visit(target);
            }
            return;
        }
        for (const std::uint32_t slot : of.referenceSlots) {
            if (const Ref target{arena_[object.payload + slot]}; target != Ref::Null) visit(target);
        }
    }

    /// The objects that were Watched and have had a reference stored in them. The collector empties or refills it.
    std::vector<Ref>& remembered() { return remembered_; }

private:
    void barrier(Ref ref, Object& object) {
        if (object.is(Object::Watched)) [[unlikely]] {
            object.clear(Object::Watched);
            remembered_.push_back(ref);
        }
    }
    std::byte* arenaBytes(const Object& object) { return reinterpret_cast<std::byte*>(&arena_[object.payload]); }
    const std::byte* arenaBytes(const Object& object) const {
        return reinterpret_cast<const std::byte*>(&arena_[object.payload]);
    }
    std::int32_t writtenLength(const Object& array) const;
    std::uint64_t payloadBytes(ShapeId id, std::int32_t length) const;
    std::uint32_t takeCell(std::uint32_t words);

    FlatArray<Object> records_;
    FlatArray<std::uint32_t> arena_;
    std::vector<Shape> shapes_;
    std::vector<PagedBytes> paged_;
    FlatArray<Ref> freeHandles_;
    std::vector<std::uint32_t> freeCells_;  ///< By size in words: the head of a list threaded through the arena.
    std::vector<std::uint32_t> freePaged_;
    std::vector<Ref> remembered_;
    std::int64_t alignmentMask_;
    std::uint64_t created_ = 0;
};

}  // namespace jvmlab::memory
