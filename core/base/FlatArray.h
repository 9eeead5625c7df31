// A vector for the engine's very large tables of plain values. It grows by realloc, which remaps a large block
// and does not copy it, so the host never holds a table twice.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

namespace jvmlab {

template <typename T>
class FlatArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    FlatArray() = default;
    FlatArray(const FlatArray& other) { std::copy(other.begin(), other.end(), extend(other.size_)); }
    FlatArray(FlatArray&& other) noexcept { swap(other); }
    FlatArray& operator=(FlatArray other) noexcept {
        swap(other);
        return *this;
    }
    ~FlatArray() { std::free(items_); }

    void swap(FlatArray& other) noexcept {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T& back() { return items_[size_ - 1]; }
    const T& back() const { return items_[size_ - 1]; }
    T* begin() { return items_; }
    T* end() { return items_ + size_; }
    const T* begin() const { return items_; }
    const T* end() const { return items_ + size_; }

    /// Adds `count` items that are not initialized, and returns the first.
    T* extend(std::size_t count) {
        if (size_ + count > capacity_) grow(size_ + count);
        return items_ + std::exchange(size_, size_ + count);
    }
    void push(T item) { *extend(1) = item; }
    T pop() { return items_[--size_]; }
    void truncate(std::size_t size) { size_ = size; }

private:
    void grow(std::size_t needed) {
        const std::size_t capacity = std::max(needed, capacity_ * 2);
        void* grown = std::realloc(static_cast<void*>(items_), capacity * sizeof(T));
        if (grown == nullptr) throw std::bad_alloc();
        items_ = static_cast<T*>(grown);
        capacity_ = capacity;
    }

    T* items_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace jvmlab
