// Makes a plan, by running what is known of each value through the method and all that is inlined into it, until
// nothing changes. An object escapes when it gets anywhere that the compiler cannot follow.
#include <algorithm>
#include <deque>
#include <optional>

#include "classfile/Descriptor.h"
#include "runtime/jit/Inlining.h"
#include "runtime/jit/Plan.h"
#include "runtime/jit/Records.h"
#include "runtime/jit/Sites.h"

namespace jvmlab::runtime::jit {
namespace {

using classfile::Opcode;
using telemetry::Escape;

std::size_t slotsOfKinds(std::string_view kinds) {
    return kinds.size() + std::ranges::count(kinds, 'J') + std::ranges::count(kinds, 'D');
}

class Analysis {
public:
    Analysis(Vm& vm, int tier)
        : vm_(vm), settings_(*vm.compilers().settings), tier_(tier), sites_(settings_, plan_.allocations, pending_) {}

    Plan run(MethodId method, std::int32_t entry) {
        addPart({.method = method});
        const Method& root = vm_.classes()[method];
        enter({0, entry}, Values(root.maxLocals + root.verified->frames.stackDepth(entry)));
        while (!pending_.empty()) step(pending_.extract(pending_.begin()).value());
        finish();
        return std::move(plan_);
    }

private:
    /// The locals, and then the operands.
    using Values = std::vector<Value>;

    struct PartState {
        std::vector<Values> before;  ///< By instruction.
        std::optional<Value> result{};
        std::map<std::int32_t, Escape> keptCalls{};  ///< Those that are not inlined, and why.
        std::optional<std::int32_t> builder{};       ///< The site of the one whose natives it calls.
    };

    const Method& methodAt(Place at) const { return vm_.classes()[plan_.parts[at.part].method]; }

    std::uint32_t addPart(Plan::Part part) {
        const Method& method = vm_.classes()[part.method];
        const std::size_t count = method.verified->bytecode.instructions.size();
        liveFlowOf(vm_, part.method);
        part.reached.resize(count);
        plan_.bytecodeBytes += bytecodeBytesOf(method);
        plan_.parts.push_back(std::move(part));
        states_.push_back({std::vector<Values>(count)});
        return plan_.parts.size() - 1;
    }

    /// The second compiler leaves out a block that the profile has never seen run.
    void flowTo(Place to, const Values& values) {
        const MethodRecord& record = recordOf(vm_, plan_.parts[to.part].method);
        const bool prunes = tier_ == optimizedTier && isMature(settings_, record);
        if (prunes && record.flow->beginsBlock(to.instruction) && !record.profile[to.instruction].reached) return;
        enter(to, values);
    }

    void enter(Place at, Values values) {
        const Flow& flow = *recordOf(vm_, plan_.parts[at.part].method).flow;
        Values& known = states_[at.part].before[at.instruction];
        const bool isFirst = !plan_.parts[at.part].reached[at.instruction];
        plan_.parts[at.part].reached[at.instruction] = true;
        if (flow.beginsBlock(at.instruction)) {
            const auto live = flow.live().locals(at.instruction);
            for (std::size_t slot = 0; slot < values.size(); ++slot) {
                if (slot < live.size() && live[slot] == classfile::SlotKind::Unusable) {
                    values[slot] = {};
                } else if (!isFirst) {
                    values[slot] = sites_.merge(known[slot], values[slot], at, flow.beginsLoop(at.instruction));
                }
            }
        }
        if (isFirst || values != known) pending_.insert(at);
        known = std::move(values);
    }

    Value pop(std::size_t slots = 1) {
        const Value first = values_[values_.size() - slots];
        values_.resize(values_.size() - slots);
        return first;
    }

    void step(Place at) {
        const Method& method = methodAt(at);
        const classfile::Bytecode& bytecode = method.verified->bytecode;
        const classfile::Instruction& instruction = bytecode.instructions[at.instruction];
        values_ = states_[at.part].before[at.instruction];
        for (const classfile::Handler& handler : bytecode.handlers) {
            if (at.instruction < handler.start || at.instruction >= handler.end) continue;
            Values caught(values_.begin(), values_.begin() + method.maxLocals);
            caught.emplace_back();
            flowTo({at.part, handler.target}, caught);
        }
        if (!apply(at, instruction, vm_.classes().code[method.code + at.instruction])) return;

        // Whatever an instruction has pushed and `apply` has not is unknown.
        const bool keepsAllArms = classfile::isSwitch(instruction.general) && !settings_.prunesSwitches;
        const auto goOn = [&](std::int32_t next) {
            values_.resize(method.maxLocals + method.verified->frames.stackDepth(next));
            keepsAllArms ? enter({at.part, next}, values_) : flowTo({at.part, next}, values_);
        };
        forEachJump(bytecode, instruction, goOn);
        if (classfile::fallsThrough(instruction.general)) goOn(at.instruction + 1);
    }

    /// Pops the operands, and pushes the result if something is known of it. False if control does not go on.
    bool apply(Place at, const classfile::Instruction& instruction, const Operation& operation) {
        const Opcode opcode = instruction.general;
        if (opcode >= Opcode::Invokevirtual && opcode <= Opcode::Invokedynamic) return call(at, instruction, operation);
        if (opcode >= Opcode::Ireturn && opcode <= Opcode::Return) {
            leave(at, opcode == Opcode::Areturn || opcode == Opcode::Ireturn ? values_.back() : Value{});
            return false;
        }
        if (opcode == Opcode::Astore && isBuilder(values_.back())) moreThanChains_.insert(values_.back().number);
        if (opcode >= Opcode::Getstatic && opcode <= Opcode::Putfield) {
            accessField(at, instruction, operation);
        } else if (!moveValue(instruction) && !touchObject(at, instruction, operation)) {
            const std::string_view effect = classfile::infoOf(opcode).stackEffect;
            if (effect != "*") rearrange(effect);
        }
        return true;
    }

    void rearrange(std::string_view effect) {
        const std::size_t arrow = effect.find('>');
        const Values popped(values_.end() - static_cast<std::ptrdiff_t>(slotsOfKinds(effect.substr(0, arrow))),
                            values_.end());
        values_.resize(values_.size() - popped.size());
        for (const char slot : effect.substr(arrow + 1)) {
            if (slot >= 'a') values_.push_back(popped[slot - 'a']);
        }
    }

    bool moveValue(const classfile::Instruction& instruction) {
        switch (instruction.general) {
            case Opcode::Sipush: values_.push_back({Value::Constant, instruction.operand}); break;
            case Opcode::Iload:
            case Opcode::Aload: values_.push_back(Value(values_[instruction.operand])); break;
            case Opcode::Istore:
            case Opcode::Astore: values_[instruction.operand] = pop(); break;
            case Opcode::Fstore:
            case Opcode::Lstore:
            case Opcode::Dstore: values_[instruction.operand] = {}; return false;
            case Opcode::Iinc: {
                Value& local = values_[instruction.operand];
                local = {local.kind == Value::Constant ? Value::Counter : local.kind};
                break;
            }
            case Opcode::Checkcast: break;
            default: return false;
        }
        return true;
    }

    bool touchObject(Place at, const classfile::Instruction& instruction, const Operation& operation) {
        const Opcode opcode = instruction.general;
        if (opcode >= Opcode::Iaload && opcode <= Opcode::Saload) {
            const Value index = pop();
            const Value element = sites_.load(pop(), index, at);
            // A box from the cache is as good as a new one.
            const bool isCached = settings_.ignoresBoxCache && isBoxing(vm_, plan_.parts[at.part].method);
            if (opcode == Opcode::Aaload) values_.push_back(isCached ? Value{Value::Nothing} : element);
        } else if (opcode >= Opcode::Iastore && opcode <= Opcode::Sastore) {
            const Value value = pop(opcode == Opcode::Lastore || opcode == Opcode::Dastore ? 2 : 1);
            const Value index = pop();
            sites_.store(pop(), index, value, at);
        } else if (opcode >= Opcode::New && opcode <= Opcode::Anewarray) {
            allocate(at, operation, opcode == Opcode::New ? Value{Value::Constant} : pop());
        } else if (opcode == Opcode::Multianewarray) {
            pop(instruction.second);
        } else if (opcode == Opcode::Arraylength) {
            values_.back() = sites_.lengthOf(values_.back());
        } else if (opcode == Opcode::Athrow) {
            sites_.escape(pop(), Escape::Thrown, at);
        } else if (opcode == Opcode::Monitorenter) {
            lock(pop(), at);
        } else if (opcode == Opcode::IfAcmpeq || opcode == Opcode::IfAcmpne) {
            sites_.compare(pop(), at);
            sites_.compare(pop(), at);
        } else {
            return false;
        }
        return true;
    }

    void lock(Value object, Place at) {
        if (!settings_.eliminatesLocks) sites_.escape(object, Escape::LocksStay, at);
    }

    void allocate(Place at, const Operation& operation, Value length) {
        if (tier_ != optimizedTier || operation.op == Op::Unresolved) return;
        const auto shape = static_cast<ShapeId>(operation.a);
        const Value object = sites_.allocate(at, shape, length.number, isBoxing(vm_, plan_.parts[at.part].method));
        values_.push_back(object);
        const auto rule = [&](bool applies, Escape why) {
            if (applies) sites_.escape(object, why, at);
        };
        rule(!settings_.analysesEscapes, Escape::AnalysisOff);
        rule(operation.op == Op::NewFinalizable || vm_.store().shape(shape).strength != memory::Strength::Strong,
             Escape::Special);
        rule(length != Value{Value::Constant, plan_.allocations[object.number].length}, Escape::VariableLength);
        rule(length.number < 0 || length.number > settings_.longestReplacedArray, Escape::TooLong);
    }

    classfile::MemberRef memberAt(Place at, const classfile::Instruction& instruction) const {
        return vm_.classes()[methodAt(at).owner].file->constants.memberRef(instruction.operand);
    }

    void accessField(Place at, const classfile::Instruction& instruction, const Operation& operation) {
        const std::string_view type = memberAt(at, instruction).descriptor;
        const Value slot = operation.op == Op::Unresolved ? Value{} : Value{Value::Constant, operation.a};
        if (instruction.general == Opcode::Getstatic) return;
        if (instruction.general == Opcode::Getfield) {
            const Value holder = pop();
            if (classfile::isReference(type)) values_.push_back(sites_.load(holder, slot, at));
            return;
        }
        const Value value = pop(classfile::slotsOf(type));
        if (instruction.general == Opcode::Putstatic) return sites_.escape(value, Escape::StoredInStatic, at);
        const Value holder = pop();
        if (classfile::isReference(type)) sites_.store(holder, slot, value, at);
    }

    Values popArguments(Place at, const classfile::Instruction& instruction) {
        const bool isDynamic = instruction.general == Opcode::Invokedynamic;
        const std::string_view descriptor =
            isDynamic ? vm_.classes()[methodAt(at).owner].file->constants.dynamicRef(instruction.operand).descriptor
                      : memberAt(at, instruction).descriptor;
        const int slots =
            classfile::parameterSlots(descriptor) + (isDynamic || instruction.general == Opcode::Invokestatic ? 0 : 1);
        Values arguments(values_.end() - slots, values_.end());
        values_.resize(values_.size() - arguments.size());
        return arguments;
    }

    bool call(Place at, const classfile::Instruction& instruction, const Operation& operation) {
        const Values arguments = popArguments(at, instruction);
        const auto named = static_cast<MethodId>(operation.a);
        if (operation.op == Op::CallNothing) {
            noteDecision(at, {.callees = {{named, Verdict::Inlined}}});
            return true;
        }
        Inlining inlining{.whyNot = Escape::CalleeUnknown};
        if (states_[at.part].keptCalls.contains(at.instruction)) {
            inlining.whyNot = states_[at.part].keptCalls[at.instruction];
        } else if (operation.op == Op::Unresolved) {
            noteDecision(at, {.callees = {Decision::Callee{}}});
        } else {
            if (isIntrinsic(vm_, named)) return callIntrinsic(at, named, arguments);
            if (!arguments.empty() && isBuilder(arguments[0])) followConcatenation(at, named, arguments[0]);
            const ShapeId receiver = arguments.empty() ? ShapeId::None : sites_.shapeOf(arguments[0]);
            inlining = decideInlining(vm_, plan_, tier_, {at.part, at.instruction, receiver});
            noteDecision(at, inlining.decision);
        }
        if (inlining.targets.empty()) {
            states_[at.part].keptCalls.try_emplace(at.instruction, inlining.whyNot);
            plan_.parts[at.part].inlined.erase(at.instruction);
            plan_.cachesCalls |= operation.op == Op::CallVirtual;
            for (const Value argument : arguments) sites_.escape(argument, inlining.whyNot, at);
            return true;
        }
        if (inlining.assumption) plan_.assumptions.insert(*inlining.assumption);
        for (const MethodId target : inlining.targets) inlineAt(at, target);
        return runInlined(at, arguments);
    }

    void noteDecision(Place at, const Decision& decision) {
        if (settings_.printsInlining) plan_.parts[at.part].decisions[at.instruction] = decision;
    }

    bool isBuilder(Value value) const {
        if (value.kind != Value::Object) return false;
        const ClassId type = vm_.store().shape(plan_.allocations[value.number].shape).type;
        return vm_.classes()[vm_.classes()[type].super].name == "java/lang/AbstractStringBuilder";
    }

    bool callIntrinsic(Place at, MethodId method, const Values& arguments) {
        noteDecision(at, {.callees = {{method, Verdict::Intrinsic}}});
        if (!arguments.empty() && isBuilder(arguments[0])) states_[at.part].builder = arguments[0].number;
        for (const Value argument : arguments) {
            if (vm_.classes()[method].owner != vm_.known().object && !isBuilder(argument))
                sites_.escape(argument, Escape::CalleeNative, at);
        }
        return true;
    }

    /// OptimizeStringConcat leaves out the array of a builder that is in no variable, is given only strings, ints and
    /// chars, and ends as a string. Any other builder can be replaced too, but its array stays in the heap.
    void followConcatenation(Place at, MethodId called, Value builder) {
        if (at.part != plan_.allocations[builder.number].part) return;
        const classfile::Method& method = *vm_.classes()[called].info;
        const auto takes = [&method](std::string_view start) { return method.descriptor.starts_with(start); };
        const bool joins = method.name == "append" && (takes("(Ljava/lang/String;)") || takes("(I)") || takes("(C)"));
        if (method.name == "toString" && vm_.config().flags.isOn("OptimizeStringConcat")) {
            endAsStrings_.insert(builder.number);
        } else if (!joins && method.name != "<init>") {
            moreThanChains_.insert(builder.number);
        }
    }

    void inlineAt(Place at, MethodId target) {
        for (const std::uint32_t part : plan_.parts[at.part].inlined[at.instruction]) {
            if (plan_.parts[part].method == target) return;
        }
        const bool isGlue = vm_.classes()[vm_.classes()[target].owner].host != ClassId::None;
        const std::uint32_t part =
            addPart({target, at.part, at.instruction, plan_.parts[at.part].depth + (isGlue ? 0 : 1)});
        plan_.parts[at.part].inlined[at.instruction].push_back(part);
    }

    bool runInlined(Place at, Values arguments) {
        std::optional<Value> result;
        for (const std::uint32_t part : plan_.parts[at.part].inlined[at.instruction]) {
            const Method& callee = methodAt({part});
            if (callee.is(classfile::access::Synchronized) && !callee.is(classfile::access::Static)) {
                // The JDK's atomics update their field through a native of Unsafe, which needs the object's address.
                const bool updates = vm_.classes()[callee.owner].isAtomic && callee.info->name != "set";
                updates ? sites_.escape(arguments[0], Escape::CalleeNative, at) : lock(arguments[0], at);
            }
            arguments.resize(callee.maxLocals);
            enter({part, 0}, arguments);
            if (const std::optional<Value>& own = states_[part].result)
                result = sites_.merge(result.value_or(*own), *own, at, false);
        }
        if (result) values_.push_back(*result);
        return result.has_value();
    }

    void leave(Place at, Value value) {
        if (at.part == 0) return sites_.escape(value, Escape::Returned, at);
        const Plan::Part& part = plan_.parts[at.part];
        std::optional<Value>& result = states_[at.part].result;
        const Value merged = sites_.merge(result.value_or(value), value, at, false);
        if (std::exchange(result, merged) != merged) pending_.insert({part.caller, part.call});
    }

    void finish() {
        const bool mayReplace = recordOf(vm_, plan_.parts[0].method).mayReplace;
        for (std::int32_t site = 0; site < std::ssize(plan_.allocations); ++site) {
            const Plan::Allocation& allocation = plan_.allocations[site];
            plan_.allocations[site].leavesArray =
                isBuilder({Value::Object, site}) && (!endAsStrings_.contains(site) || moreThanChains_.contains(site));
            if (allocation.isReplaced() && !(settings_.eliminatesAllocations && mayReplace))
                plan_.allocations[site].escape = mayReplace ? Escape::ReplacementOff : Escape::Caught;
        }
        for (std::size_t index = 0; index < plan_.parts.size(); ++index) {
            Plan::Part& part = plan_.parts[index];
            const std::optional<std::int32_t> builder = states_[index].builder;
            part.concatenates = builder && !plan_.allocations[*builder].leavesArray;
            plan_.instructions += std::ranges::count(part.reached, true);
            const std::vector<Seen>& profile = recordOf(vm_, part.method).profile;
            for (std::int32_t at = 0; at < std::ssize(profile); ++at) {
                if (profile[at].threw) part.throwing.insert(at);
            }
        }
        plan_.frameBytes = frameBytesOf(vm_, plan_, tier_);
    }

    Vm& vm_;
    const Settings& settings_;
    int tier_;
    Plan plan_;
    std::deque<PartState> states_;
    std::set<Place> pending_;
    Sites sites_;
    /// The sites of builders.
    std::set<std::int32_t> endAsStrings_;
    std::set<std::int32_t> moreThanChains_;
    Values values_;  ///< Of the instruction in hand.
};

}  // namespace

Plan makePlan(Vm& vm, MethodId method, int tier, std::int32_t entry) {
    return Analysis(vm, tier).run(method, entry);
}

}  // namespace jvmlab::runtime::jit
