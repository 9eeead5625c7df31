#include <random>

#include "Resolve.h"

namespace jvmlab::config {

TEST(Geometry, GivesTheRealJdksMaximumAndTotalMemory) {
    const std::vector<std::tuple<int, std::string, std::int64_t, std::int64_t>> measured{
        {7, "", 3817865216, 257425408},
        {8, "", 3817865216, 257425408},
        {7, "-Xms10m -Xmx304m", 283639808, 11010048},
        {8, "-Xmx1m", 1572864, 1572864},
        {8, "-Xmx32m -Xmn32m -XX:+UseSerialGC", 30212096, 30212096},
        {17, "-Xmx32m -Xmn32m -XX:+UseSerialGC", 30670848, 30670848},
        {25, "-Xmx64m -Xms16m -Xmn32m -XX:+UseSerialGC", 63766528, 15138816},
        {11, "-Xms7m -Xmx29m -XX:+UseParallelGC -XX:MaxNewSize=38m", 21495808, 7864320},
        {8, "-Xmx40g -XX:+UseSerialGC", 41518039040, 259522560},
    };
    for (const auto& [jdk, flags, maxMemory, totalMemory] : measured) {
        const HeapGeometry heap = resolve(jdk, flags).geometry;
        EXPECT_EQ(heap.maxMemory().count(), maxMemory) << jdk << ' ' << flags;
        EXPECT_EQ((heap.initialHeap - heap.initialSurvivor).count(), totalMemory) << jdk << ' ' << flags;
    }
}

TEST(Geometry, TheDefaultHeapFollowsTheMachine) {
    EXPECT_EQ(resolve(8, "-XX:MaxRAM=32g").geometry.maxHeap, 8_GB);
    EXPECT_EQ(resolve(8, "-XX:MaxRAM=32g").geometry.initialHeap, 512_MB);
    EXPECT_EQ(resolve(17, "-XX:MaxRAM=100m").geometry.maxHeap, 50_MB);
}

TEST(Geometry, RegionSizeFollowsEachJdksRule) {
    EXPECT_EQ(resolve(11, "").geometry.regionSize, 1_MB);
    EXPECT_EQ(resolve(17, "").geometry.regionSize, 2_MB);
    EXPECT_EQ(resolve(11, "-XX:G1HeapRegionSize=3m").geometry.regionSize, 2_MB);
    EXPECT_EQ(resolve(17, "-XX:G1HeapRegionSize=3m").geometry.regionSize, 4_MB);
}

TEST(Geometry, AnyAcceptedSizesAreAlignedOrderedAndAddUp) {
    std::mt19937_64 random(7);
    int accepted = 0;
    for (int round = 0; round < 400; ++round) {
        std::string flags = random() % 2 == 0 ? "-XX:+UseSerialGC" : "-XX:+UseParallelGC";
        for (const char* size : {" -Xmx", " -Xms", " -Xmn", " -XX:NewSize=", " -XX:MaxNewSize="}) {
            if (random() % 3 == 0) flags += size + std::to_string(1 + (random() >> (32 + random() % 12)));
        }
        for (const char* ratio : {" -XX:NewRatio=", " -XX:SurvivorRatio=", " -XX:InitialSurvivorRatio="}) {
            if (random() % 3 == 0) flags += ratio + std::to_string(random() >> (random() % 64));
        }
        const int jdk = Profile::versions()[random() % Profile::versions().size()];
        SCOPED_TRACE(std::to_string(jdk) + ' ' + flags);
        try {
            const HeapGeometry heap = resolve(jdk, flags).geometry;
            ++accepted;
            EXPECT_EQ(heap.initialYoung + heap.initialOld, heap.initialHeap);
            EXPECT_EQ(heap.maxYoung + heap.maxOld, heap.maxHeap);
            EXPECT_TRUE(heap.minYoung <= heap.initialYoung && heap.initialYoung <= heap.maxYoung);
            EXPECT_TRUE(0_B < heap.minOld && heap.minOld <= heap.initialOld && heap.initialOld <= heap.maxOld);
            EXPECT_TRUE(heap.initialEden() >= heap.spaceAlignment && heap.initialSurvivor >= heap.spaceAlignment);
            EXPECT_EQ(heap.initialYoung.alignedDown(heap.generationAlignment), heap.initialYoung);
        } catch (const LaunchError& error) {
            EXPECT_STRNE(error.what(), "");
        }
    }
    EXPECT_GT(accepted, 200);
}

}  // namespace jvmlab::config
