#include "base/Resources.h"

#include <gmock/gmock.h>

namespace jvmlab {

TEST(Resources, FindsAnEmbeddedFileWhole) {
    const std::string file(resources::find("profiles/stack.json").value());
    EXPECT_THAT(file, testing::AllOf(testing::StartsWith("{"), testing::EndsWith("}\n")));
}

TEST(Resources, APrefixOfAPathIsNoFile) {
    EXPECT_FALSE(resources::find("profiles/stack"));
    EXPECT_FALSE(resources::find("zzz"));
}

TEST(Resources, ListsOnlyThePathsUnderAPrefix) {
    EXPECT_THAT(resources::list("profiles/stack."), testing::ElementsAre("profiles/stack.json"));
}

}  // namespace jvmlab
