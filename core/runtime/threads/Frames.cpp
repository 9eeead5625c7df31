#include "runtime/threads/Frames.h"

#include <algorithm>

#include "classfile/Descriptor.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/jit/Deoptimization.h"
#include "runtime/jit/Replaced.h"

namespace jvmlab::runtime {
namespace {

void addReferences(std::span<const Slot> slots, std::span<const classfile::SlotKind> kinds, std::vector<Ref>& roots) {
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        if (kinds[index] == classfile::SlotKind::Reference) roots.push_back(slots[index].as<Ref>());
    }
}

std::size_t launcherFrames(const Vm& vm, const Thread& thread) {
    std::size_t count = 0;
    while (count < thread.frames.size() && isHidden(vm, thread.frames[count].method)) ++count;
    return count;
}

Bytes bytesOfMonitors(const Thread& thread, std::size_t depth) {
    return monitorBytes * (std::ranges::upper_bound(thread.monitors, depth + 1, {}, &HeldMonitor::depth) -
                           std::ranges::lower_bound(thread.monitors, depth + 1, {}, &HeldMonitor::depth));
}

/// A frame and its operands, up to the slot `top`.
Bytes bytesOfFrame(const Vm& vm, const Thread& thread, std::size_t depth, std::uint32_t top) {
    const Frame& frame = thread.frames[depth];
    if (frame.body == BodyId::Interpreted) return sizeOfFrames(vm.traits().frameBytes, 1, top - frame.base);
    // A compiled frame's size includes its monitors, which Thread::frameRoom counts too.
    return vm.compilers()[frame.body].frameBytes - bytesOfMonitors(thread, depth);
}

/// The depth of the highest frame below `depth` that knows where those below it end.
std::size_t highestKnown(const Thread& thread, std::size_t depth) {
    while (--depth > 0 && thread.frames[depth].stackEnd == 0) continue;
    return depth;
}

}  // namespace

std::int32_t instructionOf(const Vm& vm, const Frame& frame) {
    const bool isInterpreted = frame.body == BodyId::Interpreted;
    return static_cast<std::int32_t>(
        frame.position - (isInterpreted ? vm.classes()[frame.method].code : vm.compilers()[frame.body].start));
}

FrameView viewFrame(const Vm& vm, const Thread& thread, std::size_t depth) {
    const Frame& frame = thread.frames[depth];
    const Method& method = vm.classes()[frame.method];
    const std::int32_t instruction = instructionOf(vm, frame);
    const Slot* const locals = thread.slots.begin() + frame.base;
    auto operandKinds = method.verified->frames.stack(instruction);
    if (depth + 1 < thread.frames.size()) {
        const std::size_t held = thread.frames[depth + 1].base - frame.base - method.maxLocals;
        operandKinds = operandKinds.first(std::min(held, operandKinds.size()));
    }
    const auto localKinds =
        frame.body == BodyId::Interpreted ? method.verified->frames.locals(instruction) : jit::liveLocalsOf(vm, frame);
    return {frame.method,
            instruction,
            {locals, method.maxLocals},
            localKinds,
            {locals + method.maxLocals, operandKinds.size()},
            operandKinds};
}

bool isHidden(const Vm& vm, MethodId method) {
    return vm.classes()[vm.classes()[method].owner].hidden;
}

bool callsLambda(const Vm& vm, MethodId id) {
    const Method& method = vm.classes()[id];
    return !vm.classes()[method.owner].lambdaName.empty() && !method.is(classfile::access::Static) &&
           method.info->name != "<init>";
}

void addThreadRoots(const Vm& vm, const Thread& thread, std::vector<Ref>& roots) {
    const std::size_t first = roots.size();
    roots.push_back(thread.object);
    if (thread.delayedWrite) roots.push_back(thread.delayedWrite->holder);
    for (const HeldMonitor& held : thread.monitors) roots.push_back(held.object);
    for (std::size_t depth = 0; depth < thread.frames.size(); ++depth) {
        const FrameView frame = viewFrame(vm, thread, depth);
        addReferences(frame.locals, frame.localKinds, roots);
        addReferences(frame.operands, frame.operandKinds, roots);
        const Class& owner = vm.classes()[vm.classes()[frame.method].owner];
        if (!isPermanent(owner.loader)) roots.push_back(owner.mirror);
    }
    if (!vm.compilers().replaced.empty()) jit::openReplaced(vm.store(), roots, first);
}

std::string sourceFileOf(const Class& type) {
    if (!type.file || type.file->sourceFile.empty()) return "";
    return type.name.substr(0, type.name.rfind('/') + 1).append(type.file->sourceFile);
}

telemetry::SourcePosition positionOf(const Vm& vm, MethodId id, std::int32_t instruction) {
    const Method& method = vm.classes()[id];
    const Class& owner = vm.classes()[method.owner];
    telemetry::SourcePosition position{.className = classfile::externalName(owner.name)};
    if (method.info == nullptr) return position;
    position.method = method.info->name;
    position.file = sourceFileOf(owner);
    if (instruction >= 0) {
        position.line = std::max(0, method.info->code->lineAt(method.verified->bytecode.instructions[instruction].pc));
    }
    return position;
}

telemetry::SourcePosition programPosition(const Vm& vm, const Thread& thread) {
    for (std::size_t depth = thread.frames.size(); depth-- > 0;) {
        const Frame& frame = thread.frames[depth];
        const Class& owner = vm.classes()[vm.classes()[frame.method].owner];
        if (!owner.isLibrary() && !owner.hidden) return positionOf(vm, frame.method, instructionOf(vm, frame));
    }
    return {};
}

Bytes frameSize(const Vm& vm, const Thread& thread, std::size_t depth) {
    if (const BodyId body = thread.frames[depth].body; body != BodyId::Interpreted)
        return vm.compilers()[body].frameBytes;
    const FrameView frame = viewFrame(vm, thread, depth);
    return sizeOfFrames(vm.traits().frameBytes, 1, frame.locals.size() + frame.operands.size()) +
           bytesOfMonitors(thread, depth);
}

Bytes stackBytesUpTo(const Vm& vm, const Thread& thread, std::size_t depth, std::uint32_t top) {
    if (depth == 0 || !vm.compilers().settings->enabled()) return sizeOfFrames(vm.traits().frameBytes, depth, top);
    std::size_t at = highestKnown(thread, depth);
    Bytes bytes = 8_B * thread.frames[at].stackEnd;
    for (; at < depth; ++at) bytes += bytesOfFrame(vm, thread, at, at + 1 < depth ? thread.frames[at + 1].base : top);
    return bytes;
}

void noteStackEnds(const Vm& vm, Thread& thread) {
    if (thread.frames.empty() || !vm.compilers().settings->enabled()) return;
    for (std::size_t at = highestKnown(thread, thread.frames.size()) + 1; at < thread.frames.size(); ++at)
        thread.frames[at].stackEnd = stackBytesUpTo(vm, thread, at, thread.frames[at].base).count() / 8;
}

Bytes stackUsed(const Vm& vm, const Thread& thread) {
    const std::size_t first = launcherFrames(vm, thread);
    if (first == thread.frames.size()) return 0_B;
    return stackBytesUpTo(vm, thread, thread.frames.size(), thread.top) -
           stackBytesUpTo(vm, thread, first, thread.frames[first].base) + monitorBytes * std::ssize(thread.monitors);
}

std::size_t visibleDepth(const Vm& vm, const Thread& thread) {
    const auto shown = [&](const Frame& frame) { return !isHidden(vm, frame.method); };
    const bool inNative = thread.inNative != MethodId::None && !isHidden(vm, thread.inNative);
    return std::count_if(thread.frames.begin(), thread.frames.end(), shown) + (inNative ? 1 : 0);
}

}  // namespace jvmlab::runtime
