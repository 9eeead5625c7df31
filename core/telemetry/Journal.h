// A list that grows at its end and is cheap to copy: full chunks are immutable and shared between the copies. It lets
// the engine hand its records to the window on every frame, and keep them in every checkpoint.
#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace jvmlab::telemetry {

template <typename T>
class Journal {
public:
    class Iterator {
    public:
        Iterator(const Journal& journal, std::size_t index) : journal_(&journal), index_(index) {}
        const T& operator*() const { return (*journal_)[index_]; }
        Iterator& operator++() {
            ++index_;
            return *this;
        }
        friend bool operator==(const Iterator&, const Iterator&) = default;

    private:
        const Journal* journal_;
        std::size_t index_;
    };

    std::size_t size() const { return sealed() + tail_.size(); }
    bool empty() const { return size() == 0; }
    const T& operator[](std::size_t index) const {
        return index < sealed() ? (*(*chunks_)[index / chunkSize])[index % chunkSize] : tail_[index - sealed()];
    }
    const T& back() const { return (*this)[size() - 1]; }
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, size()}; }

    /// How many items have left the front. An item's index plus this never changes.
    std::size_t dropped() const { return dropped_; }

    void push(T item) {
        if (tail_.size() == chunkSize) {
            Chunks chunks = *chunks_;
            chunks.push_back(std::make_shared<const std::vector<T>>(std::exchange(tail_, {})));
            chunks_ = std::make_shared<const Chunks>(std::move(chunks));
        }
        tail_.push_back(std::move(item));
    }
    /// The last item, which no copy shares.
    T& last() { return tail_.back(); }

    /// Drops whole chunks from the front, for as long as `count` items remain.
    void keepLast(std::size_t count) {
        while (!chunks_->empty() && size() >= count + chunkSize) {
            chunks_ = std::make_shared<const Chunks>(chunks_->begin() + 1, chunks_->end());
            dropped_ += chunkSize;
        }
    }

private:
    static constexpr std::size_t chunkSize = 64;
    using Chunks = std::vector<std::shared_ptr<const std::vector<T>>>;

    std::size_t sealed() const { return chunks_->size() * chunkSize; }

    std::shared_ptr<const Chunks> chunks_ = std::make_shared<const Chunks>();
    std::vector<T> tail_;
    std::size_t dropped_ = 0;
};

}  // namespace jvmlab::telemetry
