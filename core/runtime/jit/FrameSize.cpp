#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "classfile/CallSite.h"
#include "classfile/Descriptor.h"
#include "runtime/Vm.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/jit/Plan.h"
#include "runtime/jit/Records.h"

namespace jvmlab::runtime::jit {
namespace {

constexpr Bytes frameAlignment = 16_B;
constexpr std::int64_t leastOperands = 4;

/// No register outlasts a call, so each value that is needed after it lies in the frame.
std::int64_t spilledBytes(std::span<const classfile::SlotKind> kinds) {
    using classfile::SlotKind;
    std::int64_t bytes = 0;
    for (const SlotKind kind : kinds) {
        if (kind == SlotKind::Reference) {
            bytes += 8;
        } else if (kind != SlotKind::Unusable) {
            bytes += 4;
        }
    }
    return bytes;
}

std::int64_t spilledAt(const Vm& vm, MethodId id, std::int32_t call) {
    const Method& method = vm.classes()[id];
    const auto operands = method.verified->frames.stack(call);
    const std::size_t arguments = vm.classes().code[method.code + call].argumentSlots;
    return spilledBytes(recordOf(vm, id).flow->live().locals(call)) +
           spilledBytes(operands.first(operands.size() - arguments));
}

/// Between calls, what the registers cannot hold lies there too.
std::int64_t crowdedOutAt(const Vm& vm, MethodId id, std::int32_t at, std::int64_t registers) {
    using classfile::SlotKind;
    const auto isValue = [](SlotKind kind) { return kind != SlotKind::Unusable && kind != SlotKind::SecondHalf; };
    const std::int64_t values = std::ranges::count_if(recordOf(vm, id).flow->live().locals(at), isValue) +
                                std::ranges::count_if(vm.classes()[id].verified->frames.stack(at), isValue);
    return 8 * std::max<std::int64_t>(values - registers, 0);
}

/// Room for the method's own lock, and for its deepest nest of synchronized blocks.
std::int64_t monitorBytesOf(const Method& method, const CompilerCosts& costs) {
    // A block has two exits, of which the second is its exception handler's.
    std::int64_t exitsToCome = 0;
    std::int64_t deepest = 0;
    for (const classfile::Instruction& instruction : method.verified->bytecode.instructions) {
        if (instruction.general == classfile::Opcode::Monitorenter) exitsToCome += 2;
        if (instruction.general == classfile::Opcode::Monitorexit && exitsToCome > 0) --exitsToCome;
        deepest = std::max(deepest, (exitsToCome + 1) / 2);
    }
    const std::int64_t own = method.is(classfile::access::Static) ? costs.frameBytesPerClassLock : monitorBytes.count();
    return (method.is(classfile::access::Synchronized) ? own : 0) + deepest * costs.frameBytesPerBlock;
}

/// Nothing unless the program makes the call, and it has been measured.
std::optional<std::int64_t> measuredBytesAt(const Vm& vm, const CompilerCosts& costs, const Plan::Part& part,
                                            std::int32_t call) {
    const Method& caller = vm.classes()[part.method];
    if (costs.libraryFrames.empty() || vm.classes()[caller.owner].isLibrary()) return std::nullopt;
    const Method& callee = vm.classes()[static_cast<MethodId>(vm.classes().code[caller.code + call].a)];
    const classfile::Instruction& instruction = caller.verified->bytecode.instructions[call];
    const bool concatenates = instruction.general == classfile::Opcode::Invokedynamic &&
                              classfile::kindOfSite(*vm.classes()[caller.owner].file, instruction.operand) ==
                                  classfile::SiteKind::Concatenation;
    const std::string name = concatenates ? "+"
                                          : fmt::format("{}.{}{}", vm.classes()[callee.owner].name, callee.info->name,
                                                        callee.info->descriptor);
    const auto row = std::ranges::find_if(costs.libraryFrames,
                                          [&name](const LibraryFrame& each) { return name.starts_with(each.callee); });
    if (row == costs.libraryFrames.end()) return std::nullopt;
    // In a method that is itself inlined, a site was seen to add nothing.
    if (concatenates && part.depth > 0) return 0;
    return row->bytes +
           row->bytesPerArgument * std::ssize(classfile::splitMethodDescriptor(callee.info->descriptor).parameters);
}

}  // namespace

Bytes frameBytesOf(const Vm& vm, const Plan& plan, int tier) {
    const CompilerCosts& costs = vm.compilers().settings->costsOf(tier);
    // Empty for the parts that a measured call stands for.
    std::vector<std::optional<std::int64_t>> ofCallers(plan.parts.size());
    // The first compiler keeps room for the operands of its deepest chain of inlined methods, and one more for each.
    std::vector<std::int64_t> operands(plan.parts.size());
    std::int64_t most = 0;
    std::int64_t measured = 0;
    for (std::size_t index = 0; index < plan.parts.size(); ++index) {
        const Plan::Part& part = plan.parts[index];
        const Method& method = vm.classes()[part.method];
        std::int64_t held = 0;
        if (index > 0) {
            const Plan::Part& caller = plan.parts[part.caller];
            const std::optional<std::int64_t> below = ofCallers[part.caller];
            if (!below || measuredBytesAt(vm, costs, caller, part.call)) continue;
            held = *below + spilledAt(vm, caller.method, part.call);
            operands[index] = operands[part.caller];
        }
        operands[index] += method.maxStack + 1;
        held += monitorBytesOf(method, costs);
        ofCallers[index] = held;
        most = std::max(most, index == 0 ? held : 0);
        for (std::int32_t at = 0; at < std::ssize(part.reached); ++at) {
            if (!part.reached[at]) continue;
            most = std::max(most, crowdedOutAt(vm, part.method, at, costs.registers));
            if (!isCall(vm.classes().code[method.code + at].op)) continue;
            const std::optional<std::int64_t> bytes = measuredBytesAt(vm, costs, part, at);
            measured += bytes.value_or(0);
            if (bytes || !part.inlined.contains(at)) most = std::max(most, held + spilledAt(vm, part.method, at));
        }
    }
    const std::int64_t ofOperands = costs.frameBytesPerOperand * std::max(std::ranges::max(operands), leastOperands);
    return Bytes(costs.frameBytes + ofOperands + most + measured).alignedUp(frameAlignment);
}

}  // namespace jvmlab::runtime::jit
