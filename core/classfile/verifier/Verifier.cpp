#include "classfile/Verifier.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "classfile/Version.h"
#include "classfile/verifier/Subroutines.h"
#include "classfile/verifier/Transfer.h"

namespace jvmlab::classfile {
namespace {

std::string verifyMessage(std::string_view reason, const ClassFile& owner, const Method& method,
                          const Instruction* at) {
    const std::string place = at == nullptr ? "" : fmt::format(" @{}: {}", at->pc, infoOf(at->opcode).mnemonic);
    return fmt::format("{}\nException Details:\n  Location:\n    {}.{}{}{}\n", reason, owner.name, method.name,
                       method.descriptor, place);
}

/// Runs types through the code until nothing changes. Frames are kept only where control can join.
class TypeFlow {
public:
    TypeFlow(const ClassFile& owner, const Method& method, const Code& code, Trust trust)
        : owner_(owner),
          code_(code),
          types_(trust, budget_),
          transfer_(owner, method, code, result_.bytecode, trust, types_, budget_) {}

    VerifiedCode run() {
        result_.bytecode = decode(code_);
        copySubroutines(result_.bytecode, budget_);
        result_.frames = FrameMaps(result_.bytecode.instructions.size(), code_.maxLocals);
        findJoins();
        findCaughtTypes();
        transfer_.enterMethod();
        flowTo(0, transfer_.frame());
        while (!pending_.empty()) runBlock(pending_.extract(pending_.begin()).value());
        result_.constraints = types_.constraints();
        return std::move(result_);
    }

    const Instruction* current() const { return current_; }

private:
    template <typename Visitor>
    void forEachTarget(const Instruction& instruction, Visitor visit) {
        if (isBranch(instruction.general)) visit(instruction.operand);
        if (instruction.general == Opcode::Ret) visit(instruction.second);
        if (isSwitch(instruction.general)) {
            const SwitchTable& table = result_.bytecode.switches[instruction.operand];
            std::ranges::for_each(table.targets, visit);
            visit(table.defaultTarget);
        }
    }

    void findJoins() {
        joinAt_.assign(result_.bytecode.instructions.size(), noJoin);
        const auto mark = [this](std::int32_t index) {
            if (joinAt_[index] != noJoin) return;
            joinAt_[index] = static_cast<std::int32_t>(joins_.size());
            joins_.emplace_back();
        };
        mark(0);
        for (const Handler& handler : result_.bytecode.handlers) mark(handler.target);
        for (const Instruction& instruction : result_.bytecode.instructions) {
            const bool isSubroutine = instruction.general == Opcode::Jsr || instruction.general == Opcode::Ret;
            if (isSubroutine && owner_.majorVersion >= version::Java7) refuseCode("Bad instruction");
            forEachTarget(instruction, mark);
        }
    }

    void findCaughtTypes() {
        constexpr std::string_view throwable = "java/lang/Throwable";
        for (const Handler& handler : result_.bytecode.handlers) {
            const Type type =
                types_.ofClass(handler.catchType == 0 ? throwable : owner_.constants.className(handler.catchType));
            if (code_.maxStack == 0) refuseCode("Operand stack overflow");
            if (!types_.requireAssignable(type, throwable, result_.bytecode.instructions[handler.target].pc)) {
                refuseCode("Catch type is not a subclass of Throwable");
            }
            caughtTypes_.push_back(type);
        }
    }

    void runBlock(std::int32_t index) {
        const std::vector<Instruction>& instructions = result_.bytecode.instructions;
        TypeFrame& frame = transfer_.frame();
        frame = joins_[joinAt_[index]].frame;
        while (true) {
            current_ = &instructions[index];
            record(index, frame);
            flowToHandlers(index, frame);
            transfer_.apply(index);
            forEachTarget(*current_, [&](std::int32_t target) { flowTo(target, frame); });
            if (!fallsThrough(current_->general)) return;
            if (++index == std::ssize(instructions)) refuseCode("Control flow falls through code end");
            if (joinAt_[index] != noJoin) return flowTo(index, frame);
        }
    }

    /// A later visit overwrites this one, so the last, which has the final types, stands.
    void record(std::int32_t index, const TypeFrame& frame) {
        budget_.spend(frame.slots.size() + 1);
        kinds_.resize(frame.slots.size());
        std::ranges::transform(frame.slots, kinds_.begin(), &Type::kind);
        result_.frames.record(index, kinds_);
    }

    void flowToHandlers(std::int32_t index, const TypeFrame& frame) {
        const std::vector<Handler>& handlers = result_.bytecode.handlers;
        budget_.spend(handlers.size());
        for (std::size_t i = 0; i < handlers.size(); ++i) {
            if (index < handlers[i].start || index >= handlers[i].end) continue;
            thrown_.slots.assign(frame.slots.begin(), frame.slots.begin() + code_.maxLocals);
            thrown_.slots.push_back(caughtTypes_[i]);
            thrown_.mustInitializeThis = frame.mustInitializeThis;
            flowTo(handlers[i].target, thrown_);
        }
    }

    void flowTo(std::int32_t target, const TypeFrame& frame) {
        budget_.spend(frame.slots.size() + 1);
        Join& join = joins_[joinAt_[target]];
        if (join.isReached && !mergeInto(join.frame, frame)) return;
        if (!join.isReached) join = {true, frame};
        pending_.insert(target);
    }

    /// Returns whether `known` changed.
    bool mergeInto(TypeFrame& known, const TypeFrame& frame) {
        if (known.slots.size() != frame.slots.size()) refuseCode("Inconsistent stack height");
        bool changed = frame.mustInitializeThis && !known.mustInitializeThis;
        known.mustInitializeThis |= frame.mustInitializeThis;
        for (std::size_t slot = 0; slot < known.slots.size(); ++slot) {
            if (known.slots[slot] == frame.slots[slot]) continue;
            Type merged = types_.merge(known.slots[slot], frame.slots[slot]);
            if (merged.kind == SlotKind::Unusable && slot >= code_.maxLocals) refuseCode("Mismatched stack types");
            changed |= merged != known.slots[slot];
            known.slots[slot] = merged;
        }
        // A long that met a double is lost, and its second half with it.
        for (std::size_t slot = 1; slot < code_.maxLocals; ++slot) {
            if (known.slots[slot].kind == SlotKind::SecondHalf && !known.slots[slot - 1].isWide())
                known.slots[slot] = {};
        }
        return changed;
    }

    struct Join {
        bool isReached = false;
        TypeFrame frame;
    };

    static constexpr std::int32_t noJoin = -1;

    const ClassFile& owner_;
    const Code& code_;
    VerifiedCode result_;
    WorkBudget budget_;
    TypeSystem types_;
    Transfer transfer_;
    const Instruction* current_ = nullptr;
    std::vector<std::int32_t> joinAt_;
    std::vector<Join> joins_;
    std::set<std::int32_t> pending_;
    std::vector<Type> caughtTypes_;
    TypeFrame thrown_;
    std::vector<SlotKind> kinds_;
};

}  // namespace

void FrameMaps::record(std::size_t instruction, std::span<const SlotKind> slots) {
    const auto place = [this](std::span<const SlotKind> run, std::initializer_list<std::uint32_t> candidates) {
        for (const std::uint32_t offset : candidates) {
            if (offset + run.size() <= kinds_.size() && std::equal(run.begin(), run.end(), kinds_.begin() + offset))
                return offset;
        }
        kinds_.insert(kinds_.end(), run.begin(), run.end());
        return static_cast<std::uint32_t>(kinds_.size() - run.size());
    };
    const Row before = rows_[instruction == 0 ? 0 : instruction - 1];
    Row& row = rows_[instruction];
    row.locals = place(slots.first(maxLocals_), {before.locals, row.locals});
    row.stack = place(slots.subspan(maxLocals_), {before.stack, row.stack});
    row.depth = slots.size() - maxLocals_;
    row.reachable = true;
}

VerifiedCode verify(const ClassFile& owner, const Method& method, Trust trust) {
    if (!method.code) return {};
    TypeFlow flow(owner, method, *method.code, trust);
    try {
        return flow.run();
    } catch (const ClassError& error) {
        if (error.kind() != ClassError::Kind::Verify) throw;
        throw ClassError(error.kind(), verifyMessage(error.what(), owner, method, flow.current()));
    }
}

ClassError violationOf(const Assignability& constraint, const ClassFile& owner, const Method& method) {
    const Bytecode bytecode = method.code ? decode(*method.code) : Bytecode{};
    const auto index = bytecode.indexAt(constraint.pc);
    const Instruction* at = index ? &bytecode.instructions[*index] : nullptr;
    const bool isReturn = at != nullptr && at->opcode == Opcode::Areturn;
    return {ClassError::Kind::Verify,
            verifyMessage(isReturn ? "Bad return type" : "Bad type on operand stack", owner, method, at) +
                fmt::format("  Reason:\n    Type '{}' is not assignable to '{}'\n", constraint.from, constraint.to)};
}

}  // namespace jvmlab::classfile
