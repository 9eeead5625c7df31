#include "runtime/jit/HoistedReads.h"

#include <algorithm>
#include <span>

#include "runtime/jit/Flow.h"

namespace jvmlab::runtime::jit {
namespace {

using Stretch = std::span<const classfile::Instruction>;

bool readsAField(const classfile::Instruction& instruction) {
    return instruction.general == classfile::Opcode::Getstatic || instruction.general == classfile::Opcode::Getfield;
}

bool writesAField(const classfile::Instruction& instruction) {
    return instruction.general == classfile::Opcode::Putstatic || instruction.general == classfile::Opcode::Putfield;
}

bool isLocalLoad(const classfile::Instruction& instruction) {
    return liesBetween(instruction.general, classfile::Opcode::Iload, classfile::Opcode::Aload);
}

class SpinLoop {
public:
    SpinLoop(const Vm& vm, const Class& owner) : classes_(vm.classes()), owner_(owner) {}

    /// Whether `test` gives the same answer in each round of `loop`, as far as the thread itself can tell.
    bool hasFixedTest(Stretch loop, Stretch test) const {
        using classfile::Opcode;
        const auto isQuiet = [this](const classfile::Instruction& each) {
            if (readsAField(each) || writesAField(each)) return isPlainField(fieldNamedBy(classes_, owner_, each));
            // Constants, locals, elements, arithmetic and branches.
            return each.general <= Opcode::Goto || each.general == Opcode::Ifnull || each.general == Opcode::Ifnonnull;
        };
        const auto isFixed = [&](const classfile::Instruction& read) {
            if (read.general <= Opcode::Ldc2W || liesBetween(read.general, Opcode::Lcmp, Opcode::Dcmpg)) return true;
            const auto changesIt = [&](const classfile::Instruction& each) { return changes(each, read); };
            return (isLocalLoad(read) || readsAField(read)) && std::ranges::none_of(loop, changesIt);
        };
        return std::ranges::any_of(test, readsAField) && std::ranges::all_of(loop, isQuiet) &&
               std::ranges::all_of(test, isFixed);
    }

private:
    classfile::MemberRef fieldOf(const classfile::Instruction& instruction) const {
        return owner_.file->constants.memberRef(instruction.operand);
    }

    bool changes(const classfile::Instruction& instruction, const classfile::Instruction& read) const {
        if (readsAField(read)) return writesAField(instruction) && fieldOf(instruction).name == fieldOf(read).name;
        return writesLocal(instruction.general) && instruction.operand == read.operand;
    }

    const ClassTable& classes_;
    const Class& owner_;
};

}  // namespace

std::optional<Field> fieldNamedBy(const ClassTable& classes, const Class& owner, const classfile::Instruction& access) {
    const classfile::MemberRef named = owner.file->constants.memberRef(access.operand);
    const ClassId holder = classes.known(owner.loader, named.className);
    return holder == ClassId::None ? std::nullopt : classes.findField(holder, named.name, named.descriptor);
}

bool isPlainField(const std::optional<Field>& field) {
    return field && !field->info->is(classfile::access::Volatile);
}

void hoistReads(const Vm& vm, MethodId method, Operation* code) {
    const Class& owner = vm.classes()[vm.classes()[method].owner];
    // The library's own waiting is no part of what is modelled.
    if (owner.isLibrary()) return;
    const Stretch all = vm.classes()[method].verified->bytecode.instructions;
    const auto branches = [](const classfile::Instruction& each) { return classfile::isBranch(each.general); };
    for (std::int32_t end = 0; end < std::ssize(all); ++end) {
        const std::int32_t head = all[end].operand;
        if (all[end].general != classfile::Opcode::Goto || head >= end) continue;
        const Stretch loop = all.subspan(head, end - head);
        const auto exit = std::ranges::find_if(loop, branches);
        if (exit == loop.end() || exit->general == classfile::Opcode::Goto) continue;
        const bool leaves = exit->operand > end || exit->operand < head;
        const auto length = static_cast<std::int32_t>(exit - loop.begin());
        if (leaves && SpinLoop(vm, owner).hasFixedTest(loop, loop.first(length))) code[end].a += length + 1;
    }
}

}  // namespace jvmlab::runtime::jit
