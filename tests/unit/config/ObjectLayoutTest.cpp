// The expected offsets are from Unsafe.objectFieldOffset on the real JDKs.
#include "Resolve.h"

namespace jvmlab::config {
namespace {

/// Each word of `chain` is one class's field types, the superclass first.
std::vector<std::uint32_t> offsetsIn(int jdk, const std::string& chain) {
    const ObjectLayout layout = resolve(jdk, "").layout;
    InstanceLayout instance = layout.root();
    std::vector<std::uint32_t> offsets;
    for (const std::string& fields : wordsOf(chain)) {
        instance = layout.layOut(instance, fields);
        offsets.insert(offsets.end(), instance.offsets.begin(), instance.offsets.end());
    }
    return offsets;
}

}  // namespace

TEST(ObjectLayout, Jdk8StartsEachClassAfterItsSuperclass) {
    EXPECT_THAT(offsetsIn(8, "JLB ILB"), testing::ElementsAre(16, 24, 12, 28, 36, 32));
}

TEST(ObjectLayout, Jdk17FillsTheSuperclasssGaps) {
    EXPECT_THAT(offsetsIn(17, "JLB ILB"), testing::ElementsAre(16, 24, 12, 28, 32, 13));
}

TEST(ObjectLayout, Jdk25KeepsReferencesNextToTheSuperclasss) {
    EXPECT_THAT(offsetsIn(25, "JLB ILB"), testing::ElementsAre(16, 24, 12, 32, 28, 13));
}

TEST(ObjectLayout, HeadersFollowTheCompressionFlags) {
    EXPECT_EQ(resolve(8, "").layout.arrayHeaderBytes(1), 16);
    EXPECT_EQ(resolve(8, "-XX:-UseCompressedOops").layout.arrayHeaderBytes(1), 24);
    EXPECT_EQ(resolve(8, "-Xmx32g").layout.referenceBytes, 8);
    EXPECT_EQ(resolve(8, "-Xmx32g -XX:ObjectAlignmentInBytes=16").layout.referenceBytes, 4);
    EXPECT_EQ(resolve(17, "-XX:-UseCompressedOops").layout.headerBytes, 12);
    EXPECT_EQ(resolve(25, "-XX:+UseCompactObjectHeaders").layout.arrayHeaderBytes(4), 12);
}

}  // namespace jvmlab::config
