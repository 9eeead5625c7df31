#include <gmock/gmock.h>

#include "Samples.h"

namespace jvmlab::classfile {
namespace {

Bytecode decodeBytes(std::initializer_list<unsigned char> values) {
    const std::string bytes(values.begin(), values.end());
    return decode({.bytes = bytes});
}

TEST(Decoder, GivesShortAndWideFormsTheirOperands) {
    const Bytecode code = decodeBytes({0x02, 0x2c, 0x10, 0xfb, 0xc4, 0x84, 0x01, 0x00, 0xfc, 0x18});
    const auto described = [&](std::size_t index) {
        const Instruction& instruction = code.instructions.at(index);
        return std::tuple(instruction.general, instruction.operand, instruction.second);
    };
    EXPECT_EQ(described(0), std::tuple(Opcode::Sipush, -1, 0));
    EXPECT_EQ(described(1), std::tuple(Opcode::Aload, 2, 0));
    EXPECT_EQ(described(2), std::tuple(Opcode::Sipush, -5, 0));
    EXPECT_EQ(described(3), std::tuple(Opcode::Iinc, 256, -1000));
    EXPECT_EQ(code.indexAt(4), 3);
    EXPECT_EQ(code.indexAt(5), std::nullopt);
}

TEST(Decoder, RefusesWhatIsNoInstruction) {
    EXPECT_EQ(faultOf([] { decodeBytes({0xca}); }), "VerifyError: Bad instruction");
    EXPECT_EQ(faultOf([] { decodeBytes({0xc4, 0x00}); }), "VerifyError: Bad wide instruction");
    EXPECT_EQ(faultOf([] { decodeBytes({0x11, 0x00}); }), "VerifyError: Code stops in the middle of an instruction");
    EXPECT_EQ(faultOf([] { decodeBytes({0xa7, 0x00, 0x01}); }), "VerifyError: Illegal target of jump or branch");
}

TEST(SwitchTable, FindsDenseAndSparseKeys) {
    const SwitchTable table{{INT32_MIN, -1, 0, INT32_MAX}, {1, 2, 3, 4}, 9};
    EXPECT_EQ(table.targetFor(INT32_MIN), 1);
    EXPECT_EQ(table.targetFor(INT32_MIN + 1), 9);
    EXPECT_EQ(table.targetFor(0), 3);
    EXPECT_EQ(table.targetFor(INT32_MAX), 4);
}

TEST(Opcodes, EachHasASentence) {
    for (int code = 0; code < opcodeCount; ++code)
        EXPECT_THAT(std::string(explain(static_cast<Opcode>(code))), testing::EndsWith("."));
    EXPECT_EQ(explain(Opcode::Lload2), "Pushes the long in local variable 2.");
    EXPECT_EQ(explain(Opcode::IfIcmpge), "Pops two ints and jumps if the lower is at least the top one.");
    EXPECT_EQ(explain(Opcode::Iand), "Pops two ints and pushes their bitwise and.");
}

}  // namespace
}  // namespace jvmlab::classfile
