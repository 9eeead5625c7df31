#include <gmock/gmock.h>

#include "Samples.h"

namespace jvmlab::classfile {
namespace {

using enum Opcode;

std::string faultOfCode(std::initializer_list<Opcode> opcodes, const TestMethod& method = {}) {
    return faultOf([&] {
        method.verified([&](CodeWriter& code) {
            for (const Opcode opcode : opcodes) code.op(opcode);
        });
    });
}

TEST(Verifier, GivesEachSlotItsKindBeforeEachInstruction) {
    const FrameMaps frames = TestMethod{"(JLjava/lang/Object;)V"}
                                 .verified([](CodeWriter& code) { code.op(Aload2).op(Lload0).op(Return).op(Nop); })
                                 .frames;
    using enum SlotKind;
    EXPECT_TRUE(std::ranges::equal(frames.locals(0), std::array{Long, SecondHalf, Reference, Unusable}));
    EXPECT_TRUE(std::ranges::equal(frames.stack(2), std::array{Reference, Long, SecondHalf}));
    EXPECT_EQ(frames.stackDepth(1), 1);
    EXPECT_FALSE(frames.isReachable(3));
}

TEST(Verifier, ALocalStaysARootUntilItsSlotIsReused) {
    const FrameMaps frames =
        TestMethod{}
            .verified([](CodeWriter& code) { code.pushString("big").op(Astore0).op(Iconst0).op(Istore0).op(Return); })
            .frames;
    EXPECT_EQ(frames.locals(3)[0], SlotKind::Reference);
    EXPECT_EQ(frames.locals(4)[0], SlotKind::Int);
}

TEST(Verifier, ALocalOfALoopsBodyIsNoRootAtItsHead) {
    const FrameMaps frames = TestMethod{}
                                 .verified([](CodeWriter& code) {
                                     const auto head = code.newLabel();
                                     code.bind(head).pushString("big").op(Astore0).branch(Goto, head);
                                 })
                                 .frames;
    EXPECT_EQ(frames.locals(0)[0], SlotKind::Unusable);
    EXPECT_EQ(frames.locals(2)[0], SlotKind::Reference);
}

TEST(Verifier, RefusesUnsafeCode) {
    EXPECT_EQ(faultOfCode({Pop, Return}), "VerifyError: Operand stack underflow");
    EXPECT_EQ(faultOfCode({Lconst0, Lconst0, Iconst0}), "VerifyError: Operand stack overflow");
    EXPECT_EQ(faultOfCode({Iconst1, Arraylength}), "VerifyError: Bad type on operand stack");
    EXPECT_EQ(faultOfCode({Aload0, Iconst0, Laload}, {"([I)V"}), "VerifyError: Bad type on operand stack in laload");
    EXPECT_EQ(faultOfCode({Aload0}), "VerifyError: Bad local variable type");
    EXPECT_EQ(faultOfCode({Lconst0, Lstore3}), "VerifyError: Illegal local variable number");
    EXPECT_EQ(faultOfCode({Nop}), "VerifyError: Control flow falls through code end");
    EXPECT_EQ(faultOfCode({Fconst0, Freturn}, {"()I"}), "VerifyError: Bad return type");
}

TEST(Verifier, NeverSplitsALong) {
    EXPECT_EQ(faultOfCode({Iconst0, Lconst0, Pop2, Pop, Return}), "");
    EXPECT_EQ(faultOfCode({Lconst0, Iconst0, DupX2, Return}), "");
    EXPECT_EQ(faultOfCode({Lconst0, Pop, Return}), "VerifyError: Bad type on operand stack");
    EXPECT_EQ(faultOfCode({Lconst0, Swap, Return}), "VerifyError: Bad type on operand stack");
    EXPECT_EQ(faultOfCode({Lconst0, DupX1, Return}), "VerifyError: Bad type on operand stack");
    EXPECT_EQ(faultOfCode({Iconst0, Istore1, Lload0}, {"(J)V"}), "VerifyError: Bad local variable type");
}

TEST(Verifier, RefusesAnObjectBeforeItsConstructor) {
    const TestMethod constructor{"()V", "<init>"};
    EXPECT_EQ(faultOfCode({Return}, constructor), "VerifyError: Constructor must call super() or this() before return");
    EXPECT_EQ(faultOfCode({Aload0, Athrow}, constructor), "VerifyError: Bad type on operand stack");
    const auto constructedAs = [](const char* className) {
        return faultOf([&] {
            TestMethod{"()LA;"}.verified([&](CodeWriter& code) {
                code.withClass(New, "A").op(Dup).withMember(Invokespecial, className, "<init>", "()V").op(Areturn);
            });
        });
    };
    EXPECT_EQ(constructedAs("A"), "");
    EXPECT_EQ(constructedAs("B"), "VerifyError: Call to wrong <init> method");
}

TEST(Verifier, HandsBackAConstraintForEachClassThatMeetsAtAJoin) {
    const auto constraints = TestMethod{"(I[LA;[LB;)[LBase;"}
                                 .verified([](CodeWriter& code) {
                                     const auto other = code.newLabel();
                                     const auto join = code.newLabel();
                                     code.op(Iload0)
                                         .branch(Ifeq, other)
                                         .op(Aload1)
                                         .branch(Goto, join)
                                         .bind(other)
                                         .op(Aload2)
                                         .bind(join)
                                         .op(Areturn);
                                 })
                                 .constraints;
    ASSERT_EQ(constraints.size(), 2U);
    EXPECT_EQ(constraints[0].from + ' ' + constraints[0].to, "A Base");
    EXPECT_EQ(constraints[1].from + ' ' + constraints[1].to, "B Base");
}

TEST(Verifier, AHandlerSeesOnlyTheLocalsThatAllOfItsRangeHas) {
    const FrameMaps frames =
        TestMethod{"(LA;LA;)V"}
            .verified([](CodeWriter& code) {
                const auto start = code.newLabel();
                const auto handler = code.newLabel();
                code.bind(start).op(Iconst0).op(Istore1).op(Return).bind(handler).op(Athrow).addHandler(start, handler,
                                                                                                        handler);
            })
            .frames;
    EXPECT_EQ(frames.locals(3)[0], SlotKind::Reference);
    EXPECT_EQ(frames.locals(3)[1], SlotKind::Unusable);
    EXPECT_EQ(frames.stackDepth(3), 1);
}

TEST(Verifier, EachCallOfASubroutineHasItsOwnRoots) {
    const auto write = [](CodeWriter& code) {
        const auto subroutine = code.newLabel();
        code.op(Iconst0).op(Istore0).branch(Jsr, subroutine);
        code.pushString("kept").op(Astore0).branch(Jsr, subroutine).op(Aload0).op(Areturn);
        code.bind(subroutine).op(Astore1).op(Ret, 1);
    };
    const VerifiedCode result = TestMethod{"()Ljava/lang/String;", "run", version::Java4}.verified(write);
    const std::vector<Instruction>& instructions = result.bytecode.instructions;
    EXPECT_EQ(result.frames.locals(instructions[2].operand)[0], SlotKind::Int);
    EXPECT_EQ(result.frames.locals(instructions[5].operand)[0], SlotKind::Reference);
    EXPECT_EQ(instructions[instructions[5].operand + 1].second, 6);
    EXPECT_EQ(faultOf([&] { TestMethod{"()Ljava/lang/String;"}.verified(write); }), "VerifyError: Bad instruction");
}

TEST(Verifier, RefusesAMethodWhoseFramesWouldBeHuge) {
    ClassWriter out("Test");
    CodeWriter code(out, 0, 0xffff);
    for (int i = 0; i < 60'000; ++i) code.op(Nop);
    out.addMethod(access::Static, "run", "()V", code.op(Return));
    const auto file = parse(out.bytes());
    EXPECT_EQ(faultOf([&] { verify(*file, file->methods.front()); }),
              "VerifyError: Method is too complex for jvmlab to verify");
}

}  // namespace
}  // namespace jvmlab::classfile
