#include "runtime/jit/InliningLog.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "runtime/jit/Records.h"
#include "runtime/objects/Objects.h"

namespace jvmlab::runtime::jit {
namespace {

/// The keys of the traits compilers.firstVerdicts and secondVerdicts.
constexpr std::array verdictNames{
    "inlined",  "accessor",     "forced",     "intrinsic",   "neverRun",        "unreached", "uninitialized",
    "virtual",  "native",       "disallowed", "switchedOff", "compilationFull", "tooDeep",   "tooRecursive",
    "hasLoops", "tooManySlots", "tooLarge",   "hotTooLarge", "compiledLarge",
};
static_assert(verdictNames.size() == static_cast<std::size_t>(Verdict::CompiledLarge) + 1);

class InliningLog {
public:
    InliningLog(const Vm& vm, const Plan& plan, int tier)
        : vm_(vm),
          profile_(vm.config().profile),
          plan_(plan),
          words_(profile_.value(tier == optimizedTier ? "compilers.secondVerdicts" : "compilers.firstVerdicts")),
          margin_(vm.compilers().settings->tiered ? 30 : 28) {}

    std::string text() {
        addCalls(plan_.parts.front(), 0);
        return std::move(text_);
    }

private:
    void addCalls(const Plan::Part& part, std::size_t depth) {
        for (const auto& [at, decision] : part.decisions) {
            const classfile::Instruction& call = vm_.classes()[part.method].verified->bytecode.instructions[at];
            for (const Decision::Callee& callee : decision.callees) {
                const bool isSecond = &callee != &decision.callees.front();
                if (!words_.contains(verdictNames[static_cast<std::size_t>(callee.verdict)])) continue;
                if (isSecond && profile_.has("compilers.joinsLinesOfCall")) {
                    join(describe(callee.method) + wordsFor(callee.verdict));
                } else {
                    addLine(part, call, callee, depth);
                }
            }
            addReceivers(part, decision, depth);
            if (const auto inlined = part.inlined.find(at); inlined != part.inlined.end()) {
                for (const std::uint32_t index : inlined->second) addCalls(plan_.parts[index], depth + 1);
            }
        }
    }

    void addLine(const Plan::Part& part, const classfile::Instruction& call, const Decision::Callee& callee,
                 std::size_t depth) {
        constexpr std::size_t marksColumn = 14;
        const bool isKnown = callee.method != MethodId::None && vm_.classes()[callee.method].info != nullptr;
        text_ +=
            fmt::format("{:{}}{:{}}@ {}  {}{}\n", "", marksColumn, isKnown ? marksOf(callee.method) : "",
                        margin_ - marksColumn + 2 * depth, call.pc,
                        isKnown ? describe(callee.method) : describeUnresolved(part, call), wordsFor(callee.verdict));
    }

    void addReceivers(const Plan::Part& part, const Decision& decision, std::size_t depth) {
        for (auto each = decision.receivers.rbegin(); each != decision.receivers.rend(); ++each) {
            const std::string share = fmt::format(" \\-> TypeProfile ({}/{} counts) = {}", each->calls, decision.calls,
                                                  vm_.classes()[vm_.store().shape(each->shape).type].name);
            if (profile_.has("compilers.joinsLinesOfCall")) {
                join(describe(part.method) + "   " + share);
            } else {
                text_ += fmt::format("{:{}}{}\n", "", margin_ + 2 * depth, share);
            }
        }
    }

    void join(const std::string& more) { text_.insert(text_.size() - 1, "   callee changed to " + more); }

    /// Whether it is synchronized, has exception handlers, and enters monitors.
    std::string marksOf(MethodId id) const {
        const Method& method = vm_.classes()[id];
        const auto enters = [](const classfile::Instruction& each) {
            return each.general == classfile::Opcode::Monitorenter;
        };
        const bool hasCode = method.verified != nullptr;
        return {method.is(classfile::access::Synchronized) ? 's' : ' ',
                hasCode && !method.verified->bytecode.handlers.empty() ? '!' : ' ',
                hasCode && std::ranges::any_of(method.verified->bytecode.instructions, enters) ? 'm' : ' '};
    }

    std::string describe(MethodId id) const {
        const Method& method = vm_.classes()[id];
        return fmt::format(" {} ({} bytes)", compiledNameOf(vm_, id), method.info->code ? bytecodeBytesOf(method) : 0);
    }

    /// A call that has never run has only the names in its constant.
    std::string describeUnresolved(const Plan::Part& part, const classfile::Instruction& call) const {
        const ClassTable& classes = vm_.classes();
        const Class& caller = classes[classes[part.method].owner];
        if (call.general == classfile::Opcode::Invokedynamic)
            return "java/lang/invoke/MethodHandle::invokeBasic (not loaded)";
        const classfile::MemberRef named = caller.file->constants.memberRef(call.operand);
        for (ClassId id = classes.known(caller.loader, named.className); id != ClassId::None; id = classes[id].super) {
            const Class& type = classes[id];
            if (const classfile::Method* found =
                    type.file ? type.file->findMethod(named.name, named.descriptor) : nullptr)
                return describe(type.method(found - type.file->methods.data()));
        }
        return fmt::format("{}::{} (not loaded)", named.className, named.name);
    }

    std::string wordsFor(Verdict verdict) const {
        const std::string words = words_.at(verdictNames[static_cast<std::size_t>(verdict)]);
        if (words.empty()) return "";
        return "   " + (keepsCall(verdict) ? profile_.text("compilers.refusalPrefix") : "") + words;
    }

    const Vm& vm_;
    const config::Profile& profile_;
    const Plan& plan_;
    const nlohmann::json& words_;
    std::size_t margin_;
    std::string text_;
};

}  // namespace

void printInlining(Vm& vm, const Plan& plan, int tier) {
    if (!vm.compilers().settings->printsInlining) return;
    if (const std::string text = InliningLog(vm, plan, tier).text(); !text.empty()) vm.print(Stream::Output, text);
}

}  // namespace jvmlab::runtime::jit
