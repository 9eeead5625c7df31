// A method's code as a vector of instructions of one size. Decoding removes what only saves bytes in a class file:
// `wide`, the short forms with an implied operand, relative offsets and padding. Every target is an instruction index.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "classfile/ClassFile.h"
#include "classfile/Opcodes.h"

namespace jvmlab::classfile {

/// | general opcode                | operand                       | second                               |
/// | ----------------------------- | ----------------------------- | ------------------------------------ |
/// | Sipush                        | the int                       |                                      |
/// | Lconst0, Fconst0, Dconst0     | the value: 0, 1 or 2          |                                      |
/// | loads and stores              | slot                          |                                      |
/// | Iinc                          | slot                          | increment                            |
/// | branches, Goto, Jsr           | target                        |                                      |
/// | Ret                           | slot                          | once verified, where it returns to   |
/// | Tableswitch, Lookupswitch     | index in `Bytecode::switches` |                                      |
/// | Newarray                      | see newarrayElement           |                                      |
/// | those that name a constant    | constant pool index           | dimensions; invokeinterface's count  |
struct Instruction {
    std::uint16_t pc = 0;
    Opcode opcode = Opcode::Nop;  ///< As written, but never Wide.
    /// What to execute: Iload for iload_0 and so on; Sipush for iconst_N and bipush; Lconst0, Fconst0 and Dconst0 for
    /// their families; Ldc for ldc_w (Ldc2W stays); Goto and Jsr for their far forms. Otherwise `opcode`.
    Opcode general = Opcode::Nop;
    std::int32_t operand = 0;
    std::int32_t second = 0;
};

struct SwitchTable {
    std::vector<std::int32_t> keys;  ///< Ascending; consecutive for a tableswitch. A lookupswitch may have none.
    std::vector<std::int32_t> targets;
    std::int32_t defaultTarget = 0;

    std::int32_t targetFor(std::int32_t key) const;
};

/// An ExceptionHandler in instruction indices.
struct Handler {
    std::int32_t start;
    std::int32_t end;  ///< Exclusive.
    std::int32_t target;
    std::uint16_t catchType;
};

struct Bytecode {
    std::vector<Instruction> instructions;
    std::vector<SwitchTable> switches;
    std::vector<Handler> handlers;  ///< In the order in which they are tried.

    /// The first instruction that starts at `pc`.
    std::optional<std::int32_t> indexAt(int pc) const;
};

/// Whether the operand is a target.
bool isBranch(Opcode general);
bool isSwitch(Opcode general);
/// Whether the next instruction can run straight after this one.
bool fallsThrough(Opcode general);

/// Throws ClassError for an unknown opcode, a cut-off instruction, or a target that is no instruction's start.
Bytecode decode(const Code& code);

}  // namespace jvmlab::classfile
