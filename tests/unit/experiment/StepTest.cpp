#include "Support.h"

namespace jvmlab::experiment {
namespace {

FrameView topFrame(const Experiment& run) {
    return run.snapshot({.threads = true, .bytecode = true})
        ->threads.value_or(std::vector<ThreadView>())
        .at(0)
        .frames.at(0);
}

int lineOf(const Experiment& run) {
    return run.snapshot()->innermost.line;
}

class Stepping : public testing::Test {
protected:
    int line(const std::string& mark) const { return marked(setup_, mark).line; }

    const experiment::Setup setup_ = setupFor("Walk.java");
};

TEST_F(Stepping, TheFirstStepGoesToTheFirstLineOfMain) {
    Experiment run(setup_);
    EXPECT_EQ(advanceTo(run, Goal::LineOver), Pause::Goal);
    EXPECT_EQ(lineOf(run), line("call"));
}

TEST_F(Stepping, ByBytecodeShowsTheOperandStackAndNamedLocals) {
    Experiment run = runTo(setup_, "sum");
    std::vector<std::string> stacks;
    for (int step = 0; step < 4; ++step) {
        advanceTo(run, Goal::Bytecode);
        std::string& stack = stacks.emplace_back();
        for (const ValueView& operand : topFrame(run).operands) stack += operand.text + ' ';
    }
    EXPECT_THAT(stacks, testing::ElementsAre("40 ", "40 2 ", "42 ", ""));
    const FrameView frame = topFrame(run);
    EXPECT_EQ(frame.locals.at(2).name, "a");
    EXPECT_EQ(frame.locals.at(2).text, "42");
    EXPECT_EQ(frame.code.at(2).mnemonic, "iadd");

    run.stepBack(Goal::Bytecode);
    EXPECT_EQ(topFrame(run).operands.at(0).text, "42");
}

TEST_F(Stepping, IntoOverAndOutFollowCalls) {
    Experiment run = runTo(setup_, "call");
    advanceTo(run, Goal::LineInto);
    EXPECT_EQ(lineOf(run), line("sum"));
    advanceTo(run, Goal::LineOut);
    EXPECT_EQ(lineOf(run), line("call"));
    advanceTo(run, Goal::LineOver);
    advanceTo(run, Goal::LineOver);
    EXPECT_EQ(lineOf(run), line("second"));

    run.stepBack(Goal::LineOver);
    EXPECT_EQ(lineOf(run), line("allocation"));
    run.stepBack(Goal::LineInto);
    EXPECT_EQ(lineOf(run), line("result"));
}

TEST_F(Stepping, CanEnterTheClassLibraryWhoseSourceIsThere) {
    Experiment run = runTo(setup_, "built");
    advanceTo(run, Goal::LineInto);
    const auto snapshot = run.snapshot();
    EXPECT_EQ(snapshot->innermost.file, "java/lang/System.java");
    EXPECT_EQ(snapshot->position.line, line("built"));
    EXPECT_THAT(std::string(setup_.program->findSource(snapshot->innermost.file).value_or("")),
                testing::HasSubstr("class System"));
}

TEST_F(Stepping, GoesToTheNextAllocationAndCollection) {
    Experiment run = runTo(setup_, "second");
    advanceTo(run, Goal::Allocation);
    EXPECT_EQ(topFrame(run).operands.back().text, "Walk$Node");
    EXPECT_EQ(advanceTo(run, Goal::Collection), Pause::Goal);
    EXPECT_EQ(run.snapshot()->position.line, line("built"));
}

TEST_F(Stepping, ARemovedBreakpointDoesNotSwallowTheNext) {
    Experiment run = runTo(setup_, "allocation");
    run.setBreakpoints({marked(setup_, "second")});
    EXPECT_EQ(advanceTo(run, Goal::End), Pause::Breakpoint);
    EXPECT_EQ(lineOf(run), line("second"));
}

}  // namespace
}  // namespace jvmlab::experiment
