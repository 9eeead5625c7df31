#include "classfile/verifier/Subroutines.h"

#include <algorithm>
#include <map>

#include "classfile/verifier/Transfer.h"

namespace jvmlab::classfile {
namespace {

class SubroutineCopier {
public:
    SubroutineCopier(Bytecode& bytecode, WorkBudget& budget)
        : original_(bytecode), result_(bytecode), budget_(budget) {}

    void run() {
        calls_.push_back({noCaller, 0, 0, {}});
        for (const auto& [index, unused] : reachableFrom(0)) calls_[0].copies[index] = index;
        for (std::size_t call = 0; call < calls_.size(); ++call) {
            if (call > 0) appendCopy(call);
            for (const auto& [index, copy] : std::map(calls_[call].copies)) {
                if (original_.instructions[index].general == Opcode::Jsr) addCall(call, index, copy);
            }
        }
    }

private:
    /// One call of a subroutine. Call 0 is the method itself, whose instructions stay where they are.
    struct Call {
        std::size_t caller;
        std::int32_t entry;  ///< In the original code.
        std::int32_t jsr;    ///< In the result.
        std::map<std::int32_t, std::int32_t> copies;
    };

    static constexpr std::size_t noCaller = -1;
    static constexpr std::size_t stepsPerCopy = 100;

    /// Where the instruction is for this call. One that a caller has too is a way out of the subroutine.
    std::optional<std::int32_t> copyOf(std::size_t call, std::int32_t index) {
        for (; call != noCaller; call = calls_[call].caller) {
            budget_.spend(1);
            if (const auto found = calls_[call].copies.find(index); found != calls_[call].copies.end())
                return found->second;
        }
        return std::nullopt;
    }

    static bool continues(Opcode general) { return fallsThrough(general) || general == Opcode::Jsr; }

    /// What the call can reach without entering another subroutine or returning to a caller's code.
    std::map<std::int32_t, std::int32_t> reachableFrom(std::size_t call) {
        std::map<std::int32_t, std::int32_t> reached;
        for (std::vector<std::int32_t> pending{calls_[call].entry}; !pending.empty();) {
            const std::int32_t index = pending.back();
            pending.pop_back();
            if (index == std::ssize(original_.instructions)) refuseCode("Falling off the end of the code");
            if (copyOf(calls_[call].caller, index) || !reached.try_emplace(index).second) continue;
            const Instruction& instruction = original_.instructions[index];
            if (continues(instruction.general)) pending.push_back(index + 1);
            if (isBranch(instruction.general) && instruction.general != Opcode::Jsr)
                pending.push_back(instruction.operand);
            if (isSwitch(instruction.general)) {
                const SwitchTable& table = original_.switches[instruction.operand];
                budget_.spend(table.targets.size());
                pending.insert(pending.end(), table.targets.begin(), table.targets.end());
                pending.push_back(table.defaultTarget);
            }
            budget_.spend(stepsPerCopy + original_.handlers.size());
            for (const Handler& handler : original_.handlers) {
                if (index >= handler.start && index < handler.end) pending.push_back(handler.target);
            }
        }
        return reached;
    }

    void addCall(std::size_t caller, std::int32_t index, std::int32_t jsr) {
        const std::int32_t entry = original_.instructions[index].operand;
        for (std::size_t call = caller; call != 0; call = calls_[call].caller) {
            if (calls_[call].entry == entry) refuseCode("Recursive call to jsr entry");
        }
        budget_.spend(stepsPerCopy);
        calls_.push_back({caller, entry, jsr, {}});
    }

    void appendCopy(std::size_t call) {
        auto copies = reachableFrom(call);
        const auto leavesAfter = [&](std::int32_t index) {
            return continues(original_.instructions[index].general) && !copies.contains(index + 1);
        };
        auto next = static_cast<std::int32_t>(result_.instructions.size());
        for (auto& [index, copy] : copies) {
            copy = next;
            next += leavesAfter(index) ? 2 : 1;
        }
        calls_[call].copies = copies;

        const auto retarget = [&](std::int32_t& target) { target = copyOf(call, target).value_or(0); };
        for (const auto& [index, copy] : copies) {
            Instruction instruction = original_.instructions[index];
            if (isBranch(instruction.general)) retarget(instruction.operand);
            if (instruction.general == Opcode::Ret) instruction.second = returnPoint(call, instruction.operand);
            if (isSwitch(instruction.general)) {
                SwitchTable& table = result_.switches.emplace_back(original_.switches[instruction.operand]);
                instruction.operand = static_cast<std::int32_t>(result_.switches.size() - 1);
                retarget(table.defaultTarget);
                std::ranges::for_each(table.targets, retarget);
            }
            result_.instructions.push_back(instruction);
            if (leavesAfter(index)) {
                retarget(result_.instructions
                             .emplace_back(Instruction{instruction.pc, Opcode::Goto, Opcode::Goto, index + 1})
                             .operand);
            }
        }
        retarget(result_.instructions[calls_[call].jsr].operand = calls_[call].entry);

        for (Handler handler : original_.handlers) {
            const auto first = copies.lower_bound(handler.start);
            const auto last = copies.lower_bound(handler.end);
            if (first == last) continue;
            retarget(handler.target);
            result_.handlers.push_back({first->second, std::prev(last)->second + 1, handler.target, handler.catchType});
        }
        budget_.spend(original_.handlers.size());
    }

    /// A ret may leave several subroutines at once: it belongs to the one that begins by storing into its local.
    std::int32_t returnPoint(std::size_t innermost, std::int32_t slot) const {
        for (std::size_t call = innermost; call != 0; call = calls_[call].caller) {
            const Instruction& first = original_.instructions[calls_[call].entry];
            if (first.general == Opcode::Astore && first.operand == slot) return calls_[call].jsr + 1;
        }
        return calls_[innermost].jsr + 1;
    }

    const Bytecode original_;
    Bytecode& result_;
    WorkBudget& budget_;
    std::vector<Call> calls_;
};

}  // namespace

void copySubroutines(Bytecode& bytecode, WorkBudget& budget) {
    if (std::ranges::find(bytecode.instructions, Opcode::Jsr, &Instruction::general) == bytecode.instructions.end())
        return;
    SubroutineCopier(bytecode, budget).run();
}

}  // namespace jvmlab::classfile
