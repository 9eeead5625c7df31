#include "memory/PagePool.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace jvmlab::memory {
namespace {

constexpr std::size_t slabSize = std::size_t{2} << 20;

#ifdef __linux__
bool isWholeSystemPages(std::size_t size) {
    return size % static_cast<std::size_t>(sysconf(_SC_PAGESIZE)) == 0;
}
void adviseHugePages(std::byte* slab) {
    madvise(slab, slabSize, MADV_HUGEPAGE);
}
void discard(std::byte* start, std::size_t size) {
    madvise(start, size, MADV_DONTNEED);
}
#else
bool isWholeSystemPages(std::size_t) {
    return false;
}
void adviseHugePages(std::byte*) {}
void discard(std::byte*, std::size_t) {}
#endif

std::byte* takeLast(std::vector<std::byte*>& pages) {
    std::byte* const page = pages.back();
    pages.pop_back();
    return page;
}

}  // namespace

PagePool::PagePool(std::size_t pageSize) : pageSize_(pageSize), usesSlabs_(isWholeSystemPages(pageSize)) {}

PagePool::~PagePool() {
    while (!usesSlabs_ && !spare_.empty()) releaseOne();
    for (std::byte* slab : slabs_) {
        discard(slab, slabSize);
        ::operator delete (slab, std::align_val_t{slabSize});
    }
}

std::byte* PagePool::take() {
    if (!spare_.empty()) return takeLast(spare_);
    if (released_ > missed_) ++missed_;
    if (!usesSlabs_) return new std::byte[pageSize_];
    if (untouched_.empty()) {
        auto* const slab = static_cast<std::byte*>(::operator new (slabSize, std::align_val_t{slabSize}));
        // A small run uses only a part of its first slab.
        if (!slabs_.empty()) adviseHugePages(slab);
        slabs_.push_back(slab);
        for (std::size_t count = slabSize / pageSize_; count-- > 0;) untouched_.push_back(slab + count * pageSize_);
    }
    return takeLast(untouched_);
}

void PagePool::releaseOne() {
    std::byte* const page = takeLast(spare_);
    ++released_;
    if (!usesSlabs_) {
        delete[] page;
        return;
    }
    discard(page, pageSize_);
    untouched_.push_back(page);
}

}  // namespace jvmlab::memory
