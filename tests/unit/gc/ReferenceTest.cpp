#include <gmock/gmock.h>

#include "FakeVm.h"

namespace jvmlab::gc {
namespace {

using memory::Strength;

class References : public testing::TestWithParam<const char*> {
protected:
    static std::string flags() { return std::string("-Xms64m -Xmx64m -XX:+Use") + GetParam() + "GC"; }

    FakeVm vm{11, flags()};
};

TEST_P(References, WeakOneIsClearedByAYoungCollectionOnlyIfItsReferentIsDead) {
    const Ref live = vm.keep(vm.allocate(vm.node));
    const Ref toLive = vm.reference(Strength::Weak, live);
    const Ref toDead = vm.reference(Strength::Weak, vm.allocate(vm.node));
    vm.fillEden();
    EXPECT_EQ(vm.referentOf(toLive), live);
    EXPECT_EQ(vm.referentOf(toDead), Ref::Null);
    EXPECT_THAT(vm.pending, testing::ElementsAre(toDead));
    EXPECT_EQ(vm.collections[0].references.weak, 1U);
}

TEST_P(References, SoftOneLastsASecondForEachFreeMegabyte) {
    const Ref soft = vm.reference(Strength::Soft, vm.allocate(vm.node));
    for (const auto& [seconds, kept] : {std::pair{50, true}, {20, false}}) {
        vm.clock += std::chrono::seconds(seconds);
        vm.collectFully();
        vm.collectFully();
        EXPECT_EQ(vm.referentOf(soft) != Ref::Null, kept);
    }
}

TEST_P(References, SoftOneIsClearedBeforeMemoryRunsOut) {
    const Ref soft = vm.reference(Strength::Soft, vm.block(36_MB));
    EXPECT_NE(vm.block(36_MB), Ref::Null);
    EXPECT_EQ(vm.referentOf(soft), Ref::Null);
}

TEST_P(References, FinalizerRevivesItsObjectAfterWeakAndBeforePhantom) {
    const Ref object = vm.allocate(vm.node);
    const Ref finalizer = vm.reference(Strength::Final, object);
    const Ref weak = vm.reference(Strength::Weak, object);
    const Ref phantom = vm.reference(Strength::Phantom, object);
    vm.collectFully();
    EXPECT_THAT(vm.pending, testing::ElementsAre(weak, finalizer));
    EXPECT_EQ(vm.referentOf(finalizer), object);

    vm.objects.setField(finalizer, 0, Ref::Null);
    vm.collectFully();
    EXPECT_THAT(vm.pending, testing::ElementsAre(weak, finalizer, phantom));
    EXPECT_EQ(vm.spaceOf(object), memory::Space::None);
}

TEST_P(References, OnJdk7APhantomKeepsItsReferentButACleanerDoesNot) {
    FakeVm old(7, flags());
    const Ref phantom = old.reference(Strength::Phantom, old.allocate(old.node));
    const Ref cleaner = old.reference(Strength::Cleaner, old.allocate(old.node));
    old.collectFully();
    old.collectFully();
    EXPECT_THAT(old.pending, testing::ElementsAre(phantom, cleaner));
    EXPECT_NE(old.referentOf(phantom), Ref::Null);
    EXPECT_EQ(old.referentOf(cleaner), Ref::Null);
}

INSTANTIATE_TEST_SUITE_P(EveryCollector, References, testing::Values("Serial", "Parallel", "G1"),
                         [](const auto& info) { return std::string(info.param); });

}  // namespace
}  // namespace jvmlab::gc
