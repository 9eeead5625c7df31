// The host's memory for pages of one size. Each young collection frees pages that are wanted again at once, and the
// system is slow to clear fresh ones, so freed pages are kept until they are released. On Linux pages are cut from
// slabs that the system can map as huge pages, which spares most page faults and misses in the translation cache.
#pragma once

#include <cstddef>
#include <vector>

namespace jvmlab::memory {

class PagePool {
public:
    explicit PagePool(std::size_t pageSize);
    PagePool(const PagePool&) = delete;
    PagePool& operator=(const PagePool&) = delete;
    ~PagePool();

    /// Its bytes are not initialized.
    std::byte* take();
    void takeBack(std::byte* page) { spare_.push_back(page); }

    std::size_t spareBytes() const { return spare_.size() * pageSize_; }
    /// Of the pages that were released, these were wanted again.
    std::size_t missedBytes() const { return missed_ * pageSize_; }
    /// Gives one spare page's memory back to the system.
    void releaseOne();

private:
    std::size_t pageSize_;
    bool usesSlabs_ = false;
    std::size_t released_ = 0;
    std::size_t missed_ = 0;
    std::vector<std::byte*> spare_;
    std::vector<std::byte*> untouched_;  ///< Places in slabs that take none of the host's memory.
    std::vector<std::byte*> slabs_;
};

}  // namespace jvmlab::memory
