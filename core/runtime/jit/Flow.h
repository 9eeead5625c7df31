// How control flows through one method, and which of its locals are still to be read at each instruction.
#pragma once

#include <cstdint>
#include <vector>

#include "classfile/Verifier.h"

namespace jvmlab::runtime::jit {

constexpr bool liesBetween(classfile::Opcode opcode, classfile::Opcode first, classfile::Opcode last) {
    return opcode >= first && opcode <= last;
}

/// These two take a general opcode. Iinc does both.
constexpr bool readsLocal(classfile::Opcode opcode) {
    return liesBetween(opcode, classfile::Opcode::Iload, classfile::Opcode::Aload) || opcode == classfile::Opcode::Iinc;
}
constexpr bool writesLocal(classfile::Opcode opcode) {
    return liesBetween(opcode, classfile::Opcode::Istore, classfile::Opcode::Astore) ||
           opcode == classfile::Opcode::Iinc;
}

/// Calls `visit(index)` for each instruction that a jump from `instruction` leads to.
template <typename Visitor>
void forEachJump(const classfile::Bytecode& bytecode, const classfile::Instruction& instruction, Visitor visit) {
    if (classfile::isBranch(instruction.general)) visit(instruction.operand);
    if (instruction.general == classfile::Opcode::Ret) visit(instruction.second);
    if (!classfile::isSwitch(instruction.general)) return;
    const classfile::SwitchTable& table = bytecode.switches[instruction.operand];
    for (const std::int32_t target : table.targets) visit(target);
    visit(table.defaultTarget);
}

class Flow {
public:
    explicit Flow(const classfile::Bytecode& bytecode);

    bool beginsBlock(std::size_t instruction) const { return beginsBlock_[instruction]; }
    bool beginsLoop(std::size_t instruction) const { return beginsLoop_[instruction]; }
    bool hasLoops() const { return hasLoops_; }

    /// The same flow with live(). With `keepsThis`, the first local never dies.
    Flow withLiveness(const classfile::VerifiedCode& code, std::uint16_t maxLocals, bool keepsThis) const;
    bool knowsLiveness() const { return knowsLiveness_; }
    /// The verifier's maps, in which a local is Unusable once no path reads it again.
    const classfile::FrameMaps& live() const { return live_; }

private:
    std::vector<bool> beginsBlock_;
    std::vector<bool> beginsLoop_;
    bool hasLoops_ = false;
    bool knowsLiveness_ = false;
    classfile::FrameMaps live_;
};

}  // namespace jvmlab::runtime::jit
