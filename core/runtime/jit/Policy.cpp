#include "runtime/jit/Policy.h"

#include <algorithm>
#include <utility>

#include "runtime/classes/Resolution.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/interpreter/Translation.h"
#include "runtime/jit/Code.h"
#include "runtime/jit/Inlining.h"
#include "runtime/jit/Plan.h"
#include "runtime/jit/Records.h"
#include "runtime/threads/Frames.h"

namespace jvmlab::runtime::jit {
namespace {

constexpr std::int32_t wholeMethod = Compilation::wholeMethod;
/// The first compiler takes less than a few turns, and a recursion gets the deeper the sooner its code is there.
constexpr std::uint64_t instructionsPerLook = 1000;

const Settings& settingsOf(const Vm& vm) {
    return *vm.compilers().settings;
}

template <typename Predicate>
bool hasCompilation(const Vm& vm, const MethodRecord& record, Predicate predicate) {
    return std::ranges::any_of(record.compilations,
                               [&](std::uint32_t number) { return predicate(vm.compilers().compilations[number]); });
}

/// Tier 3 is only a step on the way, unless the flags stop there.
bool isFinal(const Vm& vm, int tier) {
    return tier == plainTier || tier == settingsOf(vm).topTier;
}

bool mayCompile(const Vm& vm, const MethodRecord& record) {
    return record.compilable && !vm.codeCache().compilerDisabled();
}

bool countsCalls(const Vm& vm, const MethodRecord& record) {
    return mayCompile(vm, record) && !hasCompilation(vm, record, [&](const Compilation& each) {
               return each.loop == wholeMethod && isFinal(vm, each.tier);
           });
}

bool countsTurns(const Vm& vm, const MethodRecord& record) {
    if (!settingsOf(vm).replacesOnStack) return countsCalls(vm, record);
    return mayCompile(vm, record) && !hasCompilation(vm, record, [&](const Compilation& each) {
               return each.loop != wholeMethod && each.body == BodyId::Interpreted && isFinal(vm, each.tier);
           });
}

bool profilesCalls(const Vm& vm, const MethodRecord& record) {
    return record.profiles && mayCompile(vm, record) &&
           !hasCompilation(vm, record, [](const Compilation& each) { return each.tier == optimizedTier; });
}

bool needsCounter(const Vm& vm, const MethodRecord& record, std::int32_t instruction) {
    using classfile::Opcode;
    if (record.flow->beginsLoop(instruction) && countsTurns(vm, record)) return true;
    if (!record.profiles) return false;
    if (record.flow->beginsBlock(instruction) && !record.profile[instruction].reached) return true;
    const Opcode opcode = vm.classes()[record.method].verified->bytecode.instructions[instruction].general;
    return opcode >= Opcode::Invokevirtual && opcode <= Opcode::Invokedynamic && profilesCalls(vm, record);
}

/// An accessor, or a method that returns a constant, has nothing to profile.
bool isTrivial(const Settings& settings, const Method& method) {
    using classfile::Opcode;
    const auto& code = method.verified->bytecode.instructions;
    const bool isSetter = code.size() == 4 && code[0].general == Opcode::Aload && code[1].general >= Opcode::Iload &&
                          code[1].general <= Opcode::Aload && code[2].general == Opcode::Putfield;
    return isGetter(method) || (code.size() == 2 && code[0].general <= Opcode::Ldc2W) ||
           (isSetter && settings.settersAreTrivial);
}

/// The first compiler finds that out of other methods as it compiles them.
bool hasNothingToProfile(const Method& method) {
    using classfile::Opcode;
    const auto isProfiled = [](const classfile::Instruction& each) {
        return classfile::isBranch(each.general) || classfile::isSwitch(each.general) ||
               (each.general >= Opcode::Invokevirtual && each.general <= Opcode::Invokedynamic) ||
               each.general == Opcode::Checkcast || each.general == Opcode::Instanceof ||
               each.general == Opcode::Aastore;
    };
    return std::ranges::none_of(method.verified->bytecode.instructions, isProfiled);
}

/// A compiler takes the hottest of what waits. That is a loop that is running, before any whole method.
void enqueue(Vm& vm, std::uint32_t number, VirtualTime duration) {
    std::vector<Compilation>& all = vm.compilers().compilations;
    std::deque<std::uint32_t>& queue = vm.compilers().queues[all[number].tier == optimizedTier ? 1 : 0];
    auto place = queue.end();
    if (all[number].loop != wholeMethod && !queue.empty())
        place = std::find_if(queue.begin() + 1, queue.end(),
                             [&](std::uint32_t each) { return all[each].loop == wholeMethod; });
    if (place != queue.begin()) all[number].due = std::max(vm.now(), all[*(place - 1)].due) + duration;
    std::for_each(place, queue.end(), [&](std::uint32_t each) { all[each].due += duration; });
    queue.insert(place, number);
}

/// Storing a local or copying an operand makes no code, so such an instruction counts a fifth.
std::int64_t bytesToCompile(const Vm& vm, const Plan& plan) {
    using enum classfile::Opcode;
    std::int64_t moves = 0;
    for (const Plan::Part& part : plan.parts) {
        const auto& code = vm.classes()[part.method].verified->bytecode.instructions;
        for (std::size_t at = 0; at + 1 < code.size(); ++at) {
            const classfile::Opcode opcode = code[at].general;
            if (liesBetween(opcode, Istore, Astore) || opcode == Dup2) moves += code[at + 1].pc - code[at].pc;
        }
    }
    return plan.bytecodeBytes - moves * 4 / 5;
}

void request(Vm& vm, MethodRecord& record, int tier, std::int32_t loop) {
    const auto covers = [&](const Compilation& each) { return each.loop == loop && !supersedes(tier, each.tier); };
    if (hasCompilation(vm, record, covers)) return;
    Compilers& compilers = vm.compilers();
    const auto plan = std::make_shared<const Plan>(makePlan(vm, record.method, tier, std::max(loop, 0)));
    const CompilerCosts& costs = settingsOf(vm).costsOf(tier);
    const VirtualTime duration = costs.perMethod + costs.perByte * bytesToCompile(vm, *plan);
    const auto number = static_cast<std::uint32_t>(compilers.compilations.size());
    compilers.compilations.push_back({record.method, tier, loop, record.counts, vm.now() + duration, plan});
    compilers.timeSpent += duration;
    record.compilations.push_back(number);
    if (const ClassId owner = vm.classes()[record.method].owner;
        tier == optimizedTier && !vm.classes()[owner].isLibrary() && !vm.classes()[owner].hidden) {
        compilers.awaitingLiterals.push_back(owner);
    }
    compilers.nextLook = vm.scheduler().deadline = 0;
    if (settingsOf(vm).blocks) {
        vm.scheduler().charge(duration);
        install(vm, number);
    } else {
        enqueue(vm, number, duration);
        placeCounters(vm, record);
    }
}

int firstTierOf(const Vm& vm, const MethodRecord& record) {
    return isTrivial(settingsOf(vm), vm.classes()[record.method]) ? plainTier
                                                                  : std::min(settingsOf(vm).topTier, profilingTier);
}

/// Asks for the tier after `tier` if the counts have reached its thresholds. The interpreter's next is the first
/// compiler; without tiers it begins to profile instead, and then goes on to the second.
void consider(Vm& vm, MethodRecord& record, int tier, std::int32_t loop) {
    const Settings& settings = settingsOf(vm);
    const bool isFirstStep = settings.tiered ? tier == interpretedTier : !record.profiles;
    const Thresholds& thresholds = isFirstStep ? settings.first : settings.second;
    const Counts counts = isFirstStep ? record.counts : record.profiled - record.profiledAtTrap;
    const bool isLoop = loop != wholeMethod;
    // A method that needs no profile does not wait for the thresholds.
    if (settings.tiered && !isLoop && counts.calls % thresholds.lookEvery.calls == 0) {
        const Method& method = vm.classes()[record.method];
        if (isFirstStep && isTrivial(settings, method)) return request(vm, record, plainTier, wholeMethod);
        if (tier == profilingTier && hasNothingToProfile(method)) {
            const bool isShort = bytecodeBytesOf(method) < settings.unprofiledTrivialBytes;
            return request(vm, record, isShort ? plainTier : optimizedTier, wholeMethod);
        }
    }
    if (isLoop ? counts.turns % thresholds.lookEvery.turns != 0 || counts.turns < thresholds.turns
               : counts.calls % thresholds.lookEvery.calls != 0 || !thresholds.admitMethod(counts)) {
        return;
    }
    if (isFirstStep && !settings.tiered) return beginProfile(vm, record.method);
    const int next = isFirstStep ? firstTierOf(vm, record) : optimizedTier;
    // A method that has waited for the first compiler until twice its threshold is profiled by the interpreter.
    const bool isOverdue = next == profilingTier && settings.topTier == optimizedTier && !record.profiles &&
                           !record.compilations.empty() && thresholds.admitMethod({counts.calls / 2, counts.turns / 2});
    if (isOverdue) beginProfile(vm, record.method);
    if (!isLoop || settings.replacesOnStack) request(vm, record, next, loop);
    if (isLoop && isFirstStep) request(vm, record, next, wholeMethod);
}

void count(MethodRecord& record, std::int64_t Counts::*what) {
    ++(record.counts.*what);
    if (record.profiles) ++(record.profiled.*what);
}

/// On-stack replacement: a frame that is in a loop goes on in the best code that there is for it.
bool enterCompiledLoop(Vm& vm, const MethodRecord& record, std::int32_t loop) {
    Frame& frame = vm.thread().frames.back();
    const BodyId before = frame.body;
    for (const std::uint32_t number : record.compilations) {
        const Compilation& compilation = vm.compilers().compilations[number];
        if (compilation.loop == loop && vm.compilers()[compilation.body].tier > vm.compilers()[frame.body].tier)
            frame.body = compilation.body;
    }
    if (frame.body == before) return false;
    frame.position = vm.compilers()[frame.body].start + loop;
    setPace(vm);
    return true;
}

void profileCall(Vm& vm, Seen& seen, Operation call) {
    if (seen.calls < UINT32_MAX) ++seen.calls;
    if (call.op == Op::CallVirtual || call.op == Op::InlinedVirtual) noteReceiver(vm, call);
    // The first compiler goes on counting a method that it has inlined.
    if (isInlinedCall(call.op)) countCall(vm, static_cast<MethodId>(call.a));
}

/// The interpreter's quick call looks for an overflow as if the frame were interpreted.
bool onlyPushesFrame(const Vm& vm, const Method& method) {
    if (method.is(classfile::access::Synchronized)) return false;
    return method.entryBody == BodyId::Interpreted ||
           vm.compilers()[method.entryBody].frameBytes <=
               sizeOfFrames(vm.traits().frameBytes, 1, method.maxLocals + method.maxStack);
}

}  // namespace

void watch(Vm& vm, MethodId method) {
    if (settingsOf(vm).enabled()) placeCounters(vm, addRecord(vm, method));
}

/// A gate that is no longer needed takes itself away.
void placeCounters(Vm& vm, MethodRecord& record) {
    Method& method = vm.classes()[record.method];
    method.plain = onlyPushesFrame(vm, method) && !countsCalls(vm, record);
    for (std::int32_t at = 0; at < std::ssize(method.verified->bytecode.instructions); ++at) {
        if (!needsCounter(vm, record, at)) continue;
        setGate(vm, record.method, method.code, at, Operation::Count, true);
        for (const BodyId body : record.profilingBodies)
            setGate(vm, record.method, vm.compilers()[body].start, at, Operation::Count, true);
    }
}

void beginProfile(Vm& vm, MethodId method) {
    MethodRecord& record = recordOf(vm, method);
    record.profiles = true;
    seenAt(vm, method, 0).reached = true;
    placeCounters(vm, record);
}

bool isCounted(const Vm& vm, MethodId method) {
    return vm.classes()[method].record != 0 && countsCalls(vm, recordOf(vm, method));
}

BodyId countCall(Vm& vm, MethodId id) {
    Method& method = vm.classes()[id];
    MethodRecord& record = recordOf(vm, id);
    if (method.record == 0 || !countsCalls(vm, record)) {
        method.plain = onlyPushesFrame(vm, method);
        return method.entryBody;
    }
    count(record, &Counts::calls);
    const Settings& settings = settingsOf(vm);
    const int tier = vm.compilers()[method.entryBody].tier;
    if (settings.atFirstCall) {
        const bool isFirstStep = settings.tiered && tier == interpretedTier;
        request(vm, record, isFirstStep ? firstTierOf(vm, record) : optimizedTier, wholeMethod);
    } else {
        consider(vm, record, tier, wholeMethod);
    }
    return method.entryBody;
}

bool passCounter(Vm& vm) {
    const Frame frame = vm.thread().frames.back();
    const std::int32_t at = instructionOf(vm, frame);
    const Operation operation = vm.classes().code[frame.position];
    const std::size_t codeBefore = vm.classes().code.size();
    MethodRecord& record = recordOf(vm, frame.method);
    if (record.profiles) record.profile[at].reached = true;
    if (record.flow->beginsLoop(at) && countsTurns(vm, record)) {
        if (enterCompiledLoop(vm, record, at)) return false;
        count(record, &Counts::turns);
        consider(vm, record, vm.compilers()[frame.body].tier, at);
    }
    if ((isCall(operation.op) || isInlinedCall(operation.op)) && profilesCalls(vm, record))
        profileCall(vm, record.profile[at], operation);
    if (!needsCounter(vm, record, at)) setGate(vm, frame.method, frame.position - at, at, Operation::Count, false);
    return vm.classes().code.size() == codeBefore;
}

void noteReceiver(Vm& vm, const Operation& call) {
    const Thread& thread = vm.thread();
    const Frame& frame = thread.frames.back();
    Seen& seen = seenAt(vm, frame.method, instructionOf(vm, frame));
    const ShapeId shape = vm.store().shapeIdOf(thread.slots[thread.top - call.argumentSlots].as<Ref>());
    if (shape == ShapeId::None) return;
    if (const auto known = std::ranges::find(seen.receivers, shape); known != seen.receivers.end()) {
        ++seen.receiverCalls[known - seen.receivers.begin()];
        return;
    }
    const MethodId target = vm.classes().select(vm.store().shape(shape).type, static_cast<MethodId>(call.a));
    const auto row = std::ranges::find(seen.receivers, ShapeId::None) - seen.receivers.begin();
    if (row < std::ssize(seen.receivers)) {
        seen.receivers[row] = shape;
        seen.targets[row] = target;
        seen.receiverCalls[row] = 1;
    } else {
        seen.moreReceivers = true;
        seen.moreTargets |= target != seen.targets[0];
    }
}

void beginTurn(Vm& vm) {
    if (!settingsOf(vm).enabled()) return;
    auto& [first, second] = vm.compilers().queues;
    const auto dueOf = [&vm](const std::deque<std::uint32_t>& queue) {
        return queue.empty() ? VirtualTime::max() : vm.compilers().compilations[queue.front()].due;
    };
    while (std::min(dueOf(first), dueOf(second)) <= vm.now()) {
        std::deque<std::uint32_t>& queue = dueOf(first) <= dueOf(second) ? first : second;
        const std::uint32_t number = queue.front();
        queue.pop_front();
        install(vm, number);
    }
    setPace(vm);
}

void look(Vm& vm) {
    Compilers& compilers = vm.compilers();
    // The second compiler cannot allocate, so the thread that asks for it makes every literal of the method's class.
    for (const ClassId type : std::exchange(compilers.awaitingLiterals, {})) resolveLiterals(vm, type);
    beginTurn(vm);
    compilers.nextLook = compilers.queues[0].empty() ? UINT64_MAX : vm.moment() + instructionsPerLook;
}

/// One frame stands for the whole turn, so calls and returns need not keep the time.
void setPace(Vm& vm) {
    if (!settingsOf(vm).enabled()) return;
    const FlatArray<Frame>& frames = vm.thread().frames;
    const int tier = frames.empty() ? interpretedTier : vm.compilers()[frames.back().body].tier;
    vm.scheduler().setPace(settingsOf(vm).picosecondsPerInstruction[tier]);
}

}  // namespace jvmlab::runtime::jit
