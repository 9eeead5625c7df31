#include "runtime/jit/Inlining.h"

#include <algorithm>
#include <optional>

#include "runtime/jit/Records.h"

namespace jvmlab::runtime::jit {
namespace {

using telemetry::Escape;

/// A compilation stops inlining at this many bytes of bytecode.
constexpr std::int64_t mostInlinedBytes = 8000;
/// Roughly what the second compiler makes of one instruction, for InlineSmallCode.
constexpr std::int64_t machineBytesPerInstruction = 5;
constexpr std::size_t mostClassesSearched = 2000;

Escape escapeOf(Verdict verdict) {
    switch (verdict) {
        case Verdict::NeverRun:
        case Verdict::Unreached:
        case Verdict::Uninitialized: return Escape::CalleeUnknown;
        case Verdict::Virtual: return Escape::CalleeVaries;
        case Verdict::Native: return Escape::CalleeNative;
        case Verdict::Disallowed:
        case Verdict::SwitchedOff: return Escape::CalleeForbidden;
        case Verdict::TooDeep:
        case Verdict::TooRecursive: return Escape::CalleeTooDeep;
        default: return Escape::CalleeTooLarge;
    }
}

class Inliner {
public:
    Inliner(Vm& vm, const Plan& plan, int tier, const CallSite& site)
        : vm_(vm),
          settings_(*vm.compilers().settings),
          plan_(plan),
          site_(site),
          part_(plan.parts[site.part]),
          caller_(recordOf(vm, part_.method)),
          optimizes_(tier == optimizedTier),
          limits_(optimizes_ ? settings_.secondInlining : settings_.firstInlining),
          seen_(caller_.profile.empty() ? Seen{} : caller_.profile[site.instruction]) {}

    Inlining decide() const {
        Inlining inlining{.decision = findCallees()};
        std::vector<Decision::Callee>& callees = inlining.decision.callees;
        for (const Decision::Callee& callee : callees) {
            if (keepsCall(callee.verdict)) {
                inlining.whyNot = escapeOf(callee.verdict);
                inlining.targets.clear();
                callees = {Decision::Callee(callee)};
                break;
            }
            inlining.targets.push_back(callee.method);
        }
        if (inlining.targets.size() == 1) inlining.assumption = assumptionFor(inlining.targets.front());
        return inlining;
    }

private:
    const Operation& operation() const {
        return vm_.classes().code[vm_.classes()[part_.method].code + site_.instruction];
    }

    std::optional<Plan::Assumption> assumptionFor(MethodId target) const {
        if (operation().op != Op::CallVirtual || site_.receiver != ShapeId::None) return std::nullopt;
        const auto named = static_cast<MethodId>(operation().a);
        if (vm_.classes()[vm_.classes()[named].owner].isLibrary() || !alwaysSelects(named, target)) return std::nullopt;
        return Plan::Assumption{named, target};
    }

    Decision::Callee judged(MethodId target) const { return {target, verdictOn(target)}; }

    /// A virtual call is inlined for the one or two classes that it has met, or for any number that share one method.
    Decision findCallees() const {
        const Operation& call = operation();
        const auto named = static_cast<MethodId>(call.a);
        const auto kept = [named](Verdict why) { return Decision{.callees = {{named, why}}}; };
        const auto only = [this](MethodId target) { return Decision{.callees = {judged(target)}}; };
        if ((call.gates & Operation::ClassInitialized) != 0 && !isInitialized(named))
            return kept(Verdict::Uninitialized);
        if (call.op != Op::CallVirtual) return only(named);
        if (!optimizes_) return isNeverOverridden(named) ? only(named) : kept(Verdict::Virtual);
        if (site_.receiver != ShapeId::None)
            return only(vm_.classes().select(vm_.store().shape(site_.receiver).type, named));

        const auto [first, second] = seen_.targets;
        if (first == MethodId::None || caller_.deoptimizations >= settings_.trapLimit) return kept(Verdict::NeverRun);
        const bool hasOneTarget = !seen_.moreTargets && (second == MethodId::None || second == first);
        if (!hasOneTarget && (seen_.moreReceivers || !settings_.inlinesTwoReceivers)) return kept(Verdict::Virtual);
        Decision decision = only(first);
        if (!hasOneTarget) decision.callees.push_back(judged(second));
        if (settings_.printsInlining && !isNeverOverridden(named)) noteReceivers(decision);
        return decision;
    }

    void noteReceivers(Decision& decision) const {
        for (std::size_t row = 0; row < seen_.receivers.size(); ++row) {
            if (seen_.receivers[row] != ShapeId::None)
                decision.receivers.push_back({seen_.receivers[row], seen_.receiverCalls[row]});
        }
        decision.calls = std::max(seen_.calls, seen_.receiverCalls[0] + seen_.receiverCalls[1]);
    }

    bool isNeverOverridden(MethodId method) const { return alwaysSelects(method, method); }

    /// By the classes that are loaded now. A subclass comes after its superclass.
    bool alwaysSelects(MethodId method, MethodId target) const {
        ClassTable& classes = vm_.classes();
        const ClassId owner = classes[method].owner;
        if (classes[owner].isInterface() || classes.classes.size() - indexOf(owner) > mostClassesSearched) return false;
        for (std::uint32_t index = indexOf(owner); index < classes.classes.size(); ++index) {
            if (contradicts(vm_, ClassId{index}, {method, target})) return false;
        }
        return true;
    }

    bool isInitialized(MethodId method) const {
        return vm_.classes()[vm_.classes()[method].owner].state == ClassState::Initialized;
    }

    Verdict verdictOn(MethodId target) const {
        const Method& callee = vm_.classes()[target];
        if (callee.info != nullptr && callee.is(classfile::access::Native)) return Verdict::Native;
        if (callee.record == 0) return Verdict::NeverRun;
        const MethodRecord& record = recordOf(vm_, target);
        if (!record.inlinable) return Verdict::Disallowed;
        if (!settings_.inlines) return Verdict::SwitchedOff;
        const Verdict inlined = record.forcedInline ? Verdict::Forced
                                : isGetter(callee)  ? Verdict::Accessor
                                                    : Verdict::Inlined;
        if (std::ranges::count(inlinedHere(), target) > 0) return inlined;
        if (plan_.bytecodeBytes + bytecodeBytesOf(callee) > mostInlinedBytes) return Verdict::CompilationFull;

        // What stands for an invokedynamic is always inlined.
        const bool isGlue = vm_.classes()[callee.owner].host != ClassId::None;
        if (timesInChain(target) > limits_.recursion) return Verdict::TooRecursive;
        if (!isGlue && part_.depth >= limits_.depth) return Verdict::TooDeep;
        std::optional<Verdict> objection;
        if (!isGlue && !record.forcedInline)
            objection = optimizes_ ? objectionOfSecond(callee, record) : objectionOfFirst(record.method);
        // A frame can only change its code in a loop of the compiled method itself.
        return objection.value_or(!optimizes_ && record.flow->hasLoops() ? Verdict::HasLoops : inlined);
    }

    std::vector<MethodId> inlinedHere() const {
        std::vector<MethodId> methods;
        if (const auto found = part_.inlined.find(site_.instruction); found != part_.inlined.end()) {
            for (const std::uint32_t part : found->second) methods.push_back(plan_.parts[part].method);
        }
        return methods;
    }

    std::int64_t timesInChain(MethodId method) const {
        std::int64_t times = plan_.parts[0].method == method ? 1 : 0;
        for (std::uint32_t part = site_.part; part != 0; part = plan_.parts[part].caller)
            times += plan_.parts[part].method == method ? 1 : 0;
        return times;
    }

    /// The first compiler's limit shrinks by a tenth at each level.
    std::optional<Verdict> objectionOfFirst(MethodId id) const {
        const Method& callee = vm_.classes()[id];
        std::int64_t limit = limits_.bytes;
        for (std::int64_t level = 0; level < part_.depth; ++level)
            limit = std::max(limit - (limit + 9) / 10, limits_.trivialBytes);
        if (bytecodeBytesOf(callee) > limit) return Verdict::TooLarge;
        const bool hasManySlots =
            settings_.firstInliningSlots > 0 &&
            callee.maxStack + callee.maxLocals - callee.argumentSlots >= settings_.firstInliningSlots;
        return hasManySlots && timesInChain(id) == 0 ? std::optional(Verdict::TooManySlots) : std::nullopt;
    }

    std::optional<Verdict> objectionOfSecond(const Method& callee, const MethodRecord& record) const {
        if (bytecodeBytesOf(callee) <= limits_.trivialBytes) return std::nullopt;
        const bool constructs = settings_.analysesEscapes && callee.info->name == "<init>";
        if (!constructs && seen_.calls == 0 && isMature(settings_, caller_)) return Verdict::Unreached;
        const bool isHot = constructs || isBoxing(vm_, record.method) || isCalledOften();
        const bool isCompiledLarge =
            record.optimized && record.optimized->instructions * machineBytesPerInstruction > settings_.smallCode;
        if (isCompiledLarge) return Verdict::CompiledLarge;
        if (bytecodeBytesOf(callee) <= (isHot ? limits_.hotBytes : limits_.bytes)) return std::nullopt;
        return isHot ? Verdict::HotTooLarge : Verdict::TooLarge;
    }

    bool isCalledOften() const {
        const double share = seen_.calls / static_cast<double>(std::max<std::int64_t>(caller_.profiled.calls, 1));
        return share >= settings_.hotCallShare || (settings_.hotCallCount > 0 && seen_.calls >= settings_.hotCallCount);
    }

    Vm& vm_;
    const Settings& settings_;
    const Plan& plan_;
    const CallSite& site_;
    const Plan::Part& part_;
    const MethodRecord& caller_;
    bool optimizes_;
    const InliningLimits& limits_;
    Seen seen_;
};

}  // namespace

Inlining decideInlining(Vm& vm, const Plan& plan, int tier, const CallSite& site) {
    return Inliner(vm, plan, tier, site).decide();
}

bool contradicts(Vm& vm, ClassId type, const Plan::Assumption& assumption) {
    ClassTable& classes = vm.classes();
    if (!classes.isSubtype(type, classes[assumption.named].owner)) return false;
    const MethodId selected = classes.select(type, assumption.named);
    return selected != assumption.target && (selected == MethodId::None || classes[selected].info == nullptr ||
                                             !classes[selected].is(classfile::access::Abstract));
}

bool isGetter(const Method& method) {
    using classfile::Opcode;
    const auto& code = method.verified->bytecode.instructions;
    return code.size() == 3 && code[0].general == Opcode::Aload && code[1].general == Opcode::Getfield;
}

bool isBoxing(const Vm& vm, MethodId id) {
    const Method& method = vm.classes()[id];
    const std::string& owner = vm.classes()[method.owner].name;
    const std::string_view descriptor = method.info->descriptor;
    return method.info->name == "valueOf" && owner.starts_with("java/lang/") && owner != "java/lang/String" &&
           descriptor[2] == ')';
}

bool isIntrinsic(const Vm& vm, MethodId id) {
    const Method& method = vm.classes()[id];
    if (!method.is(classfile::access::Native)) return false;
    return (method.owner == vm.known().object && method.info->name == "getClass") ||
           (method.owner == vm.known().string && method.info->name == "copyFrom") ||
           vm.classes()[method.owner].name == "java/lang/AbstractStringBuilder";
}

}  // namespace jvmlab::runtime::jit
