#include "runtime/jit/Code.h"

#include <algorithm>
#include <span>
#include <utility>

#include "runtime/interpreter/Translation.h"
#include "runtime/jit/CompilationLog.h"
#include "runtime/jit/EmptyLoops.h"
#include "runtime/jit/HoistedReads.h"
#include "runtime/jit/Inlining.h"
#include "runtime/jit/InliningLog.h"
#include "runtime/jit/Plan.h"
#include "runtime/jit/Policy.h"
#include "runtime/jit/Records.h"

namespace jvmlab::runtime::jit {
namespace {

std::uint32_t copyOperations(Vm& vm, MethodId id) {
    FlatArray<Operation>& code = vm.classes().code;
    const Method& method = vm.classes()[id];
    const std::size_t count = method.verified->bytecode.instructions.size();
    Operation* const copy = code.extend(count);
    std::copy_n(&code[method.code], count, copy);
    for (Operation& operation : std::span(copy, count)) {
        operation.setGate(Operation::Count, false);
        if ((operation.gates & Operation::ClassInitialized) != 0 &&
            vm.classes()[static_cast<ClassId>(operation.c)].state == ClassState::Initialized) {
            operation.setGate(Operation::ClassInitialized, false);
        }
    }
    return code.size() - count;
}

void inlineCalls(Vm& vm, const Plan::Part& part, std::uint32_t start, std::uint32_t firstBody) {
    for (const auto& [call, callees] : part.inlined) {
        for (std::size_t index = 0; index < callees.size(); ++index)
            vm.compilers().bodies[firstBody + callees[index]].other =
                BodyId{firstBody + callees[(index + 1) % callees.size()]};
        Operation& operation = vm.classes().code[start + call];
        operation.b = 0;
        operation.c = static_cast<std::int32_t>(firstBody + callees.front());
        operation.become(operation.op == Op::CallStatic   ? Op::InlinedStatic
                         : operation.op == Op::CallDirect ? Op::InlinedDirect
                                                          : Op::InlinedVirtual);
    }
}

BodyId addBodies(Vm& vm, std::uint32_t number, const Plan& plan, int tier) {
    std::vector<Body>& bodies = vm.compilers().bodies;
    const auto first = static_cast<std::uint32_t>(bodies.size());
    const bool replaces = std::ranges::any_of(plan.allocations, &Plan::Allocation::isReplaced);
    for (std::uint32_t index = 0; index < plan.parts.size(); ++index) {
        const MethodId id = plan.parts[index].method;
        const Method& method = vm.classes()[id];
        bodies.push_back({.method = id,
                          .start = copyOperations(vm, id),
                          .compilation = number,
                          .part = index,
                          .tier = tier,
                          .frameBytes = index == 0 ? plan.frameBytes : 0_B,
                          .guarded = replaces,
                          .concatenates = plan.parts[index].concatenates,
                          .locks = method.is(classfile::access::Synchronized),
                          .maxLocals = method.maxLocals,
                          .slots = method.maxLocals + method.maxStack});
    }
    for (const Plan::Allocation& allocation : plan.allocations) {
        if (!allocation.isReplaced()) continue;
        Operation& operation = vm.classes().code[bodies[first + allocation.part].start + allocation.instruction];
        operation.b = allocation.length;
        operation.become(operation.op == Op::New ? Op::NewReplaced : Op::NewArrayReplaced);
    }
    for (std::uint32_t index = 0; index < plan.parts.size(); ++index) {
        const Plan::Part& part = plan.parts[index];
        const Body& body = bodies[first + index];
        inlineCalls(vm, part, body.start, first);
        if (tier == optimizedTier) {
            removeEmptyLoops(vm.classes()[part.method].verified->bytecode, &vm.classes().code[body.start]);
            hoistReads(vm, part.method, &vm.classes().code[body.start]);
        }
        for (std::int32_t at = 0; tier == optimizedTier && at < std::ssize(part.reached); ++at) {
            vm.classes().code[body.start + at].setGate(Operation::Trap, !part.reached[at]);
            placeGuard(vm, body, at);
        }
        fuseAll(vm, part.method, body.start);
        if (tier != profilingTier || vm.compilers().settings->topTier != optimizedTier) continue;
        recordOf(vm, part.method).profilingBodies.push_back(BodyId{first + index});
        beginProfile(vm, part.method);
    }
    return BodyId{first};
}

void releaseCode(Vm& vm, std::uint32_t number) {
    const std::optional<memory::CodeBlob> blob = std::exchange(vm.compilers().compilations[number].blob, {});
    const bool wasDisabled = vm.codeCache().compilerDisabled();
    if (blob) vm.codeCache().release(*blob);
    if (!wasDisabled || vm.codeCache().compilerDisabled()) return;
    for (MethodRecord& record : vm.compilers().records) {
        if (vm.classes()[record.method].info != nullptr) placeCounters(vm, record);
    }
}

}  // namespace

void install(Vm& vm, std::uint32_t number) {
    const Compilation compilation = vm.compilers().compilations[number];
    const Plan& plan = *compilation.plan;
    const auto isUnloaded = [&vm](const Plan::Part& part) { return vm.classes()[part.method].info == nullptr; };
    if (isUnloaded(plan.parts.front())) return;
    MethodRecord& record = recordOf(vm, compilation.method);
    std::optional<memory::CodeBlob>& blob = vm.compilers().compilations[number].blob;
    if (std::ranges::none_of(plan.parts, isUnloaded) && !vm.codeCache().compilerDisabled())
        blob = vm.codeCache().allocate(compilation.tier, Bytes(plan.bytecodeBytes));
    if (!blob) {
        vm.announceFullCodeCache();
        std::erase(record.compilations, number);
        return placeCounters(vm, record);
    }

    const BodyId body = addBodies(vm, number, plan, compilation.tier);
    vm.compilers().compilations[number].body = body;
    for (const Plan::Assumption& each : plan.assumptions)
        vm.compilers().dependents[vm.classes()[each.named].owner].insert(number);
    vm.safepoints().hasCachesToClean |= plan.cachesCalls;
    printCompilation(vm, number, compilation.due, "");
    const bool printsLate =
        compilation.tier == optimizedTier && vm.config().profile.has("compilers.printsInliningLast");
    if (!printsLate) printInlining(vm, plan, compilation.tier);
    if (compilation.tier == optimizedTier) record.optimized = compilation.plan;
    const bool isWhole = compilation.loop == Compilation::wholeMethod;
    for (const std::uint32_t older : std::vector(record.compilations)) {
        const Compilation& other = vm.compilers().compilations[older];
        if (other.loop == compilation.loop && supersedes(compilation.tier, other.tier) &&
            other.body != BodyId::Interpreted)
            discard(vm, older, compilation.due, isWhole ? "not used" : "OSR invalidation of lower level");
    }
    if (printsLate) printInlining(vm, plan, compilation.tier);
    if (Method& method = vm.classes()[compilation.method];
        isWhole && supersedes(compilation.tier, vm.compilers()[method.entryBody].tier)) {
        method.entry = vm.compilers()[body].start;
        method.entryBody = body;
    }
    placeCounters(vm, record);
}

void discard(Vm& vm, std::uint32_t number, VirtualTime time, std::string_view why) {
    const Compilation& compilation = vm.compilers().compilations[number];
    MethodRecord& record = recordOf(vm, compilation.method);
    if (std::erase(record.compilations, number) == 0) return;
    printCompilation(vm, number, time, why);
    releaseCode(vm, number);
    if (Method& method = vm.classes()[compilation.method]; method.entryBody == compilation.body) {
        method.entry = method.code;
        method.entryBody = BodyId::Interpreted;
    }
}

void forgetUnloaded(Vm& vm) {
    for (MethodRecord& record : vm.compilers().records) {
        if (record.method == MethodId::None || vm.classes()[record.method].info != nullptr) continue;
        for (const std::uint32_t number : record.compilations) releaseCode(vm, number);
        record = {};
    }
}

void placeGuard(Vm& vm, const Body& body, std::int32_t instruction) {
    if (!body.guarded) return;
    Operation& operation = vm.classes().code[body.start + instruction];
    const classfile::Opcode opcode = vm.classes()[body.method].verified->bytecode.instructions[instruction].general;
    bool leaves = operation.op == Op::PutFieldReference || operation.op == Op::PutStaticReference ||
                  operation.op == Op::Aastore || operation.op == Op::Athrow ||
                  (opcode == classfile::Opcode::Areturn && !body.isInlined());
    if (isCall(operation.op)) {
        const auto callee = static_cast<MethodId>(operation.a);
        leaves = vm.classes()[callee].referenceArguments != 0 && !isIntrinsic(vm, callee);
    }
    operation.setGate(Operation::Guard, leaves);
}

}  // namespace jvmlab::runtime::jit
