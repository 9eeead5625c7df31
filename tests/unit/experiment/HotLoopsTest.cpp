#include <random>
#include <sstream>

#include "Support.h"

namespace jvmlab::experiment {
namespace {

Setup loopingSetup(const std::string& what) {
    Setup setup = setupFor("Looping.java");
    setup.arguments = {what};
    return setup;
}

struct Looped {
    std::int64_t sum = 0;
    std::int64_t milliseconds = 0;
    Moment moments = 0;
};

Looped loopedBy(Experiment& run) {
    run.runToEnd();
    Looped looped{.moments = run.moment()};
    std::istringstream(run.snapshot()->console.text()) >> looped.sum >> looped.milliseconds;
    return looped;
}

std::string localsOf(const Experiment& run) {
    std::string text = std::to_string(run.snapshot()->now.time.count());
    for (const ThreadView& thread : run.snapshot({.threads = true})->threads.value_or(std::vector<ThreadView>())) {
        for (const FrameView& frame : thread.frames) {
            for (const ValueView& local : frame.locals) text += ' ' + (local.isDead ? "" : local.text);
        }
    }
    return text;
}

TEST(HotLoops, ALoopOfDeadAllocationsIsRemoved) {
    Experiment run(loopingSetup("drop"));
    const Looped looped = loopedBy(run);
    EXPECT_LT(looped.milliseconds, 20);
    EXPECT_LT(looped.moments, 20'000'000U);
}

TEST(HotLoops, UnderXintEveryTurnTakesItsTime) {
    experiment::Setup setup = loopingSetup("add");
    setup.flags = {"-Xint"};
    Experiment run(setup);
    const Looped looped = loopedBy(run);
    // Three million turns of twenty instructions, at 2 ns each.
    EXPECT_GE(looped.moments, 60'000'000U);
    EXPECT_GE(looped.milliseconds, 120);
}

TEST(HotLoops, AThreadThatCountsWhileAnotherSleepsTakesItsTimeButLittleWork) {
    Experiment run(loopingSetup("count"));
    const Looped looped = loopedBy(run);
    EXPECT_THAT(looped.milliseconds, testing::AllOf(testing::Ge(5000), testing::Lt(5050)));
    EXPECT_THAT(looped.sum, testing::AllOf(testing::Gt(2'000'000'000), testing::Lt(20'000'000'000)));
    EXPECT_LT(looped.moments, 50'000'000U);
}

TEST(HotLoops, ACollectionWaitsForACountedLoopWhoseTimeIsCountedOnce) {
    experiment::Setup setup = loopingSetup("stall");
    Experiment run(setup);
    const Looped looped = loopedBy(run);
    std::vector<telemetry::Event> waits;
    const auto snapshot = run.snapshot();
    for (const telemetry::Event& event : snapshot->history.events()) {
        if (event.kind == telemetry::EventKind::SafepointWait) waits.push_back(event);
    }
    ASSERT_EQ(waits.size(), 1U);
    EXPECT_EQ(waits[0].subject, "adder");
    EXPECT_GT(waits[0].count, 10);

    setup.flags = {"-XX:+UseCountedLoopSafepoints"};
    Experiment polled(setup);
    const Looped sooner = loopedBy(polled);
    EXPECT_NE(sooner.sum, looped.sum);
    EXPECT_LT(sooner.milliseconds + 10, looped.milliseconds);
    EXPECT_LT(std::chrono::abs(polled.snapshot()->now.time - snapshot->now.time), std::chrono::milliseconds(5));
}

TEST(HotLoops, PausesBreakpointsAndRewindingChangeNothing) {
    const experiment::Setup setup = loopingSetup("add");
    std::mt19937 random(1);
    Experiment played(setup);
    std::map<Moment, std::string> states;
    do {
        played.setBreakpoints(random() % 2 == 0 ? std::vector{marked(setup, "adds")} : std::vector<Breakpoint>());
        played.advance(1 + random() % 300'000);
        states[played.moment()] = localsOf(played);
    } while (!played.ending());
    Experiment straight(setup);
    const Looped looped = loopedBy(straight);
    EXPECT_EQ(looped.sum, 8'999'995'500'000'500'000);
    EXPECT_EQ(looped.moments, played.moment());
    for (int jump = 0; jump < 12; ++jump) {
        const auto& [moment, state] = *std::next(states.begin(), static_cast<int>(random() % states.size()));
        straight.seek(moment);
        EXPECT_EQ(localsOf(straight), state);
    }
}

TEST(HotLoops, AStepAlwaysReachesAnotherInstruction) {
    Experiment run(loopingSetup("add"));
    const auto nextPc = [&run] {
        return run.snapshot({.threads = true})->threads.value_or(std::vector<ThreadView>()).at(0).frames.at(0).pc;
    };
    run.advance(6'000'000);
    for (int tries = 0; tries < 5; ++tries) {
        run.aim(Goal::End);
        run.advance(123'457);
        ASSERT_EQ(advanceTo(run, Goal::Bytecode), Pause::Goal);
        const int before = nextPc();
        ASSERT_EQ(advanceTo(run, Goal::Bytecode), Pause::Goal);
        EXPECT_NE(nextPc(), before);
    }
}

}  // namespace
}  // namespace jvmlab::experiment
