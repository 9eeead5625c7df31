#include "memory/PagePool.h"

#include <gtest/gtest.h>

namespace jvmlab::memory {
namespace {

TEST(PagePool, CountsOnlyThePagesThatAreWantedAfterTheirRelease) {
    constexpr std::size_t pageSize = 16384;
    PagePool pool(pageSize);
    pool.takeBack(pool.take());
    pool.takeBack(pool.take());
    EXPECT_EQ(pool.missedBytes(), 0U);

    pool.releaseOne();
    std::byte* const again = pool.take();
    std::byte* const more = pool.take();
    EXPECT_EQ(pool.missedBytes(), pageSize);
    pool.takeBack(again);
    pool.takeBack(more);
}

}  // namespace
}  // namespace jvmlab::memory
