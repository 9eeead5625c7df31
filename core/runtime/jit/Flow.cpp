#include "runtime/jit/Flow.h"

#include <algorithm>
#include <span>

#include "memory/HostBudget.h"

namespace jvmlab::runtime::jit {
namespace {

/// For each instruction, one bit for each local that some path from there reads before it writes it.
class LiveBits {
public:
    LiveBits(const classfile::Bytecode& bytecode, std::uint16_t maxLocals)
        : bytecode_(bytecode), words_(maxLocals / 64 + 1), bits_(bytecode.instructions.size() * words_), row_(words_) {
        for (bool changed = true; changed; memory::HostBudget::current().check()) {
            changed = false;
            for (auto index = std::ssize(bytecode.instructions); index-- > 0;) changed |= update(index);
        }
    }

    bool has(std::size_t instruction, std::size_t local) const {
        return (bits_[instruction * words_ + local / 64] >> local % 64 & 1) != 0;
    }

private:
    void join(std::size_t successor) {
        for (std::size_t word = 0; word < words_; ++word) row_[word] |= bits_[successor * words_ + word];
    }

    bool update(std::ptrdiff_t index) {
        using classfile::Opcode;
        const classfile::Instruction& instruction = bytecode_.instructions[index];
        const Opcode opcode = instruction.general;
        std::ranges::fill(row_, 0);
        forEachJump(bytecode_, instruction, [this](std::int32_t target) { join(target); });
        if (classfile::fallsThrough(opcode) && index + 1 < std::ssize(bytecode_.instructions)) join(index + 1);

        const bool reads = readsLocal(opcode);
        const bool writes = liesBetween(opcode, Opcode::Istore, Opcode::Astore);
        // Code that nothing reaches is not verified, and may name any local.
        if (const auto local = static_cast<std::size_t>(instruction.operand);
            (reads || writes) && local / 64 < words_) {
            const std::uint64_t bit = std::uint64_t{1} << local % 64;
            row_[local / 64] = reads ? row_[local / 64] | bit : row_[local / 64] & ~bit;
        }
        for (const classfile::Handler& handler : bytecode_.handlers) {
            if (index >= handler.start && index < handler.end) join(handler.target);
        }
        const auto known = std::span(bits_).subspan(index * words_, words_);
        if (std::ranges::equal(row_, known)) return false;
        std::ranges::copy(row_, known.begin());
        return true;
    }

    const classfile::Bytecode& bytecode_;
    std::size_t words_;
    std::vector<std::uint64_t> bits_;
    std::vector<std::uint64_t> row_;
};

}  // namespace

Flow::Flow(const classfile::Bytecode& bytecode)
    : beginsBlock_(bytecode.instructions.size() + 1), beginsLoop_(bytecode.instructions.size()) {
    beginsBlock_[0] = true;
    for (const classfile::Handler& handler : bytecode.handlers) beginsBlock_[handler.target] = true;
    for (std::int32_t index = 0; index < std::ssize(bytecode.instructions); ++index) {
        forEachJump(bytecode, bytecode.instructions[index], [&](std::int32_t target) {
            beginsBlock_[target] = beginsBlock_[index + 1] = true;
            if (target <= index) beginsLoop_[target] = hasLoops_ = true;
        });
    }
}

Flow Flow::withLiveness(const classfile::VerifiedCode& code, std::uint16_t maxLocals, bool keepsThis) const {
    using classfile::SlotKind;
    const LiveBits bits(code.bytecode, maxLocals);
    Flow flow = *this;
    flow.knowsLiveness_ = true;
    flow.live_ = classfile::FrameMaps(code.bytecode.instructions.size(), maxLocals);
    std::vector<SlotKind> kinds;
    for (std::size_t index = 0; index < code.bytecode.instructions.size(); ++index) {
        if (!code.frames.isReachable(index)) continue;
        const std::span<const SlotKind> locals = code.frames.locals(index);
        kinds.assign(locals.begin(), locals.end());
        for (std::size_t local = keepsThis ? 1 : 0; local < kinds.size(); ++local) {
            if (!bits.has(index, locals[local] == SlotKind::SecondHalf ? local - 1 : local))
                kinds[local] = SlotKind::Unusable;
        }
        flow.live_.record(index, kinds);
    }
    return flow;
}

}  // namespace jvmlab::runtime::jit
