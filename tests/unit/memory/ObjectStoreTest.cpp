#include "memory/ObjectStore.h"

#include <gmock/gmock.h>

#include <numeric>
#include <random>

namespace jvmlab::memory {
namespace {

class ObjectStoreTest : public testing::Test {
protected:
    Ref make(ShapeId shape, std::int32_t length = 0) { return store.create(shape, length, Space::Eden, 0); }

    ObjectStore store;
    ShapeId node = store.addShape({.baseBytes = 24, .slots = 3, .referenceSlots = {2}});
    ShapeId ints =
        store.addShape({.kind = ShapeKind::PrimitiveArray, .elementBytes = 4, .hostElementBytes = 4, .baseBytes = 16});
    ShapeId references =
        store.addShape({.kind = ShapeKind::ReferenceArray, .elementBytes = 4, .hostElementBytes = 4, .baseBytes = 16});
};

TEST_F(ObjectStoreTest, AnArrayTakesItsHeaderAndElementsRoundedUp) {
    EXPECT_EQ(store.sizeOf(make(ints, 3)), 32_B);
}

TEST_F(ObjectStoreTest, AReusedHandleIsZeroedAndHasANewSerial) {
    const Ref first = make(node);
    const std::uint32_t serial = store[first].serial;
    store.setField<std::int64_t>(first, 0, -1);
    store.destroy(first);
    const Ref second = make(node);
    EXPECT_EQ(second, first);
    EXPECT_NE(store[second].serial, serial);
    EXPECT_EQ(store.field<std::int64_t>(second, 0), 0);
}

TEST_F(ObjectStoreTest, AHugeArrayCostsTheHostOnlyWhatIsWritten) {
    const Ref array = make(ints, 250'000'000);
    store.setElement<std::int32_t>(array, 1000, 7);
    EXPECT_EQ(store.element<std::int32_t>(array, 1000), 7);
    EXPECT_EQ(store.element<std::int32_t>(array, 249'999'999), 0);
    EXPECT_LT(store.hostBytes(), 2 * PagedBytes::pageSize);
}

TEST_F(ObjectStoreTest, WritingToACopyLeavesTheOriginalAsItWas) {
    const Ref small = make(ints, 4);
    const Ref large = make(ints, 100'000);
    for (const Ref array : {small, large}) store.setElement<std::int32_t>(array, 3, 1);
    ObjectStore copy = store;
    for (const Ref array : {small, large}) {
        copy.setElement<std::int32_t>(array, 3, 2);
        EXPECT_EQ(store.element<std::int32_t>(array, 3), 1);
    }
}

TEST_F(ObjectStoreTest, TheBarrierRecordsAWatchedObjectOnceWhicheverWayItIsWritten) {
    const Ref holder = make(node);
    const Ref stored = make(references, 2);
    const Ref copied = make(references, 2);
    for (const Ref each : {holder, stored, copied}) store[each].set(Object::Watched);
    store.setField<std::int32_t>(holder, 0, 1);
    EXPECT_THAT(store.remembered(), testing::IsEmpty());

    store.setField(holder, 2, stored);
    store.setField(holder, 2, copied);
    store.setElement(stored, 0, holder);
    store.copyElements(stored, 0, copied, 0, 2);
    EXPECT_THAT(store.remembered(), testing::ElementsAre(holder, stored, copied));
}

TEST_F(ObjectStoreTest, OverlappingCopiesActAsIfThroughATemporary) {
    std::mt19937 random(1);
    for (const std::int32_t length : {100, 30'000}) {
        std::vector<std::int32_t> model(length);
        std::iota(model.begin(), model.end(), 0);
        const Ref array = make(ints, length);
        store.write(array, 0, std::as_bytes(std::span(model)));
        for (int round = 0; round < 20; ++round) {
            const std::int32_t count = random() % length;
            const std::int32_t from = random() % (length - count);
            const std::int32_t to = random() % (length - count);
            store.copyElements(array, from, array, to, count);
            std::memmove(&model[to], &model[from], count * sizeof model[0]);
        }
        std::vector<std::int32_t> actual(length);
        store.read(array, 0, std::as_writable_bytes(std::span(actual)));
        EXPECT_EQ(actual, model);
    }
}

TEST(PagedBytesTest, FilledPagesShareTheirMemoryUntilOneIsWritten) {
    PagedBytes bytes;
    constexpr std::uint64_t page = PagedBytes::pageSize;
    bytes.fill(5, 1000 * page, std::byte{7});
    bytes.store<std::uint8_t>(2 * page, 9);
    EXPECT_EQ(bytes.load<std::uint8_t>(4), 0);
    EXPECT_EQ(bytes.load<std::uint8_t>(2 * page), 9);
    EXPECT_EQ(bytes.load<std::uint8_t>(3 * page), 7);
    EXPECT_EQ(bytes.load<std::uint8_t>(1000 * page + 5), 0);
    EXPECT_LT(bytes.hostBytes(), 5 * page);
}

}  // namespace
}  // namespace jvmlab::memory
