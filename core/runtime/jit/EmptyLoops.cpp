#include "runtime/jit/EmptyLoops.h"

#include <optional>
#include <vector>

#include "runtime/jit/Flow.h"

namespace jvmlab::runtime::jit {
namespace {

using classfile::Instruction;
using classfile::Opcode;

/// It errs towards yes: any instruction may go on to the next, and any handler may run.
bool mayRead(const classfile::Bytecode& bytecode, std::int32_t from, std::int32_t slot) {
    std::vector<bool> seen(bytecode.instructions.size());
    std::vector<std::int32_t> pending{from};
    for (const classfile::Handler& handler : bytecode.handlers) pending.push_back(handler.target);
    while (!pending.empty()) {
        const std::int32_t at = pending.back();
        pending.pop_back();
        if (at >= std::ssize(seen) || seen[at]) continue;
        seen[at] = true;
        const Instruction& instruction = bytecode.instructions[at];
        if (instruction.operand == slot) {
            if (readsLocal(instruction.general)) return true;
            if (writesLocal(instruction.general)) continue;
        }
        pending.push_back(at + 1);
        forEachJump(bytecode, instruction, [&pending](std::int32_t target) { pending.push_back(target); });
    }
    return false;
}

/// Whether it touches only locals and operands, and cannot throw.
bool onlyComputes(const Instruction& instruction, const Instruction& before, const Operation& operation) {
    switch (instruction.general) {
        case Opcode::Idiv:
        case Opcode::Irem: return before.general == Opcode::Sipush && before.operand != 0;
        case Opcode::Ldiv:
        case Opcode::Lrem: return false;
        case Opcode::Newarray: return operation.op == Op::NewArrayReplaced;
        default:
            return liesBetween(instruction.general, Opcode::AconstNull, Opcode::Aload) ||
                   writesLocal(instruction.general) || liesBetween(instruction.general, Opcode::Pop, Opcode::Dcmpg);
    }
}

/// Where it counts, if `head` begins `for (; i < n; i++)`: load the counter, load the bound, compare, and at the end
/// count and go back.
std::optional<std::int32_t> stepOfCountedLoop(const classfile::Bytecode& bytecode, std::int32_t head) {
    const Instruction* const loop = &bytecode.instructions[head];
    const bool hasFixedBound = loop[1].general == Opcode::Iload
                                   ? loop[1].operand != loop[0].operand
                                   : loop[1].general == Opcode::Sipush || loop[1].general == Opcode::Ldc;
    if (loop[0].general != Opcode::Iload || !hasFixedBound || loop[2].general != Opcode::IfIcmpge) return std::nullopt;
    const std::int32_t step = loop[2].operand - 2;
    if (step < head + 3) return std::nullopt;
    const Instruction* const end = &bytecode.instructions[step];
    const bool counts = end[0].general == Opcode::Iinc && end[0].operand == loop[0].operand && end[0].second == 1 &&
                        end[1].general == Opcode::Goto && end[1].operand == head;
    return counts ? std::optional(step) : std::nullopt;
}

bool leavesNothing(const classfile::Bytecode& bytecode, const Operation* code, std::int32_t head, std::int32_t step) {
    const std::vector<Instruction>& all = bytecode.instructions;
    for (std::int32_t at = head + 3; at < step; ++at) {
        if (!onlyComputes(all[at], all[at - 1], code[at])) return false;
    }
    for (std::int32_t at = head + 3; at < step; ++at) {
        if (!writesLocal(all[at].general)) continue;
        const std::int32_t slot = all[at].operand;
        const bool steers =
            slot == all[head].operand || (readsLocal(all[head + 1].general) && slot == all[head + 1].operand);
        if (steers || mayRead(bytecode, step + 2, slot)) return false;
    }
    return !mayRead(bytecode, step + 2, all[head].operand);
}

}  // namespace

void removeEmptyLoops(const classfile::Bytecode& bytecode, Operation* code) {
    for (std::int32_t head = 0; head + 2 < std::ssize(bytecode.instructions); ++head) {
        const std::optional<std::int32_t> step = stepOfCountedLoop(bytecode, head);
        if (!step || !leavesNothing(bytecode, code, head, *step)) continue;
        code[*step].a = 2;
        code[*step].become(Op::Goto);
    }
}

}  // namespace jvmlab::runtime::jit
