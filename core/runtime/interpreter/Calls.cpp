#include "runtime/interpreter/Calls.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>

#include "classfile/Descriptor.h"
#include "runtime/NativeCall.h"
#include "runtime/classes/Loading.h"
#include "runtime/interpreter/Translation.h"
#include "runtime/jit/Policy.h"
#include "runtime/objects/Failures.h"
#include "runtime/objects/Throwables.h"
#include "runtime/threads/Frames.h"
#include "runtime/threads/Threads.h"

namespace jvmlab::runtime {
namespace {

void reserveSlots(Thread& thread, std::size_t end) {
    if (end <= thread.slots.size()) return;
    const std::size_t more = std::max(end - thread.slots.size(), thread.slots.size());
    std::fill_n(thread.slots.extend(more), more, Slot{});
}

void pushFrame(Vm& vm, Thread& thread, MethodId id, std::uint32_t base, std::uint32_t flags, BodyId body) {
    const Method& method = vm.classes()[id];
    thread.top = base + method.maxLocals;
    thread.frames.push({id, body == BodyId::Interpreted ? method.code : vm.compilers()[body].start, base, flags, body});
}

/// Makes ready to push a frame at `base`, taking the method's monitor if it has one. False if that must wait.
bool admit(Vm& vm, MethodId id, std::uint32_t base, Ref monitor, BodyId body) {
    Thread& thread = vm.thread();
    const Method& method = vm.classes()[id];
    const Bytes own = body == BodyId::Interpreted ? sizeOfFrames(vm.traits().frameBytes, 1, method.maxLocals)
                                                  : vm.compilers()[body].frameBytes;
    noteStackEnds(vm, thread);
    // HotSpot's interpreter builds a frame before it tests the stack, and compiled code tests first.
    if (own > 0_B && stackBytesUpTo(vm, thread, thread.frames.size(), base) + own > thread.frameRoom)
        raiseStackOverflow(vm, body == BodyId::Interpreted ? id : MethodId::None);
    reserveSlots(thread, base + method.maxLocals + method.maxStack);
    return monitor == Ref::Null || acquireMonitor(vm, monitor);
}

/// Enters a method that has bytecode. If `arguments` is not empty, they first replace what lies at `base`.
bool enter(Vm& vm, MethodId id, std::uint32_t base, std::span<const Slot> arguments,
           std::optional<BodyId> inlined = {}) {
    Thread& thread = vm.thread();
    if (vm.classes()[id].is(classfile::access::Abstract)) raiseAbstractMethod(vm, id);
    translate(vm, id);
    const BodyId body = inlined ? *inlined : jit::countCall(vm, id);
    const Method& method = vm.classes()[id];
    Ref monitor = Ref::Null;
    if (method.is(classfile::access::Synchronized)) {
        monitor = method.is(classfile::access::Static)
                      ? vm.classes()[method.owner].mirror
                      : (arguments.empty() ? thread.slots[base] : arguments[0]).as<Ref>();
    }
    if (!admit(vm, id, base, monitor, body)) return false;
    std::ranges::copy(arguments, thread.slots.begin() + base);
    pushFrame(vm, thread, id, base, monitor != Ref::Null ? std::uint32_t{Frame::Synchronized} : 0, body);
    if (monitor != Ref::Null) recordMonitor(thread, monitor);
    return true;
}

NativeFunction bindNative(Vm& vm, MethodId id) {
    Method& method = vm.classes()[id];
    if (method.native != nullptr) return method.native;
    const Class& owner = vm.classes()[method.owner];
    const NativeTable& table = vm.launch().natives;
    const std::string name = fmt::format("{}.{}", owner.name, method.info->name);
    auto found = table.find(name + std::string(method.info->descriptor));
    if (found == table.end()) found = table.find(name);
    if (found == table.end() || !owner.isLibrary()) raiseUnsatisfiedLink(vm, id);
    return method.native = found->second;
}

void callNative(Vm& vm, MethodId id) {
    Thread& thread = vm.thread();
    const std::uint32_t top = thread.top;
    const std::uint32_t base = top - vm.classes()[id].argumentSlots;
    const std::uint32_t resultSlots = vm.classes()[id].resultSlots;
    const std::size_t caller = thread.frames.size() - 1;
    thread.inNative = id;
    NativeCall call(vm, thread, base);
    const NativeFunction bound = vm.classes()[id].native;
    (bound != nullptr ? bound : bindNative(vm, id))(call);

    thread.resumed = thread.state != ThreadState::Runnable;
    if (thread.resumed) {
        thread.top = top;
        return passBreakpointOnRetry(vm);
    }
    thread.inNative = MethodId::None;
    if (call.madeTailCall()) return;
    if (resultSlots > 0) thread.slots[base] = call.result();
    thread.top = base + resultSlots;
    ++thread.frames[caller].position;
}

}  // namespace

void invoke(Vm& vm, MethodId id) {
    const Method& method = vm.classes()[id];
    if (method.native != nullptr || method.is(classfile::access::Native)) return callNative(vm, id);
    if (!enter(vm, id, vm.thread().top - method.argumentSlots, {})) passBreakpointOnRetry(vm);
}

void invokeInlined(Vm& vm, BodyId body) {
    const MethodId id = vm.compilers()[body].method;
    if (!enter(vm, id, vm.thread().top - vm.classes()[id].argumentSlots, {}, body)) passBreakpointOnRetry(vm);
}

Ref NativeCall::nonNull(std::uint32_t slot) const {
    const Ref ref = argument<Ref>(slot);
    if (ref == Ref::Null) raiseNullPointer(vm);
    return ref;
}

void NativeCall::tailCall(MethodId id, std::span<const Slot> arguments) {
    const classfile::Method& info = *vm.classes()[id].info;
    if (!info.is(classfile::access::Native)) {
        madeTailCall_ = enter(vm, id, frameBase_, arguments);
        return;
    }
    // The first native's arguments stay where they are, in case this one has to be run again.
    std::list<Root> roots;
    std::size_t slot = 0;
    if (!info.is(classfile::access::Static)) roots.emplace_back(vm, arguments[slot++].as<Ref>());
    for (const std::string_view type : classfile::splitMethodDescriptor(info.descriptor).parameters) {
        if (classfile::isReference(type)) roots.emplace_back(vm, arguments[slot].as<Ref>());
        slot += classfile::slotsOf(type);
    }
    base_ = thread.top;
    thread.top += arguments.size();
    reserveSlots(thread, thread.top);
    std::ranges::copy(arguments, thread.slots.begin() + base_);
    thread.inNative = id;
    bindNative(vm, id)(*this);
}

void popFrame(Vm& vm) {
    exitMonitorsOfFrame(vm);
    vm.thread().frames.pop();
}

void returnFromFrame(Vm& vm) {
    Thread& thread = vm.thread();
    const Frame frame = thread.frames.back();
    popFrame(vm);
    if (thread.frames.empty()) return endThread(vm);

    Frame& caller = thread.frames.back();
    if ((frame.flags & Frame::Upcall) != 0) {
        const Method& method = vm.classes()[caller.method];
        thread.top = caller.base + method.maxLocals + method.verified->frames.stackDepth(instructionOf(vm, caller));
        return;
    }
    const std::uint32_t resultSlots = vm.classes()[frame.method].resultSlots;
    if (resultSlots > 0) thread.slots[frame.base] = thread.slots[thread.top - resultSlots];
    thread.top = frame.base + resultSlots;
    ++caller.position;
}

void pushUpcall(Vm& vm, Thread& thread, std::string_view className, std::string_view name,
                std::initializer_list<Ref> arguments) {
    const Class& owner = vm.classes()[libraryClass(vm, fmt::format("jvmlab/vm/{}", className))];
    const auto& declared = owner.file->methods;
    const auto found = std::ranges::find_if(declared, [&](const classfile::Method& each) {
        return each.name == name && each.argumentSlots == arguments.size();
    });
    if (found == declared.end()) throw std::logic_error(fmt::format("The library has no {}.{}", className, name));
    const MethodId id = owner.method(found - declared.begin());
    translate(vm, id);

    const std::uint32_t base = thread.top;
    reserveSlots(thread, base + vm.classes()[id].maxLocals + vm.classes()[id].maxStack);
    std::ranges::transform(arguments, thread.slots.begin() + base, Slot::of<Ref>);
    if (thread.frames.empty()) {
        // The launcher's frame stands for HotSpot's native ones, which are already taken off the stack.
        const Bytes own = sizeOfFrames(vm.traits().frameBytes, 1, vm.classes()[id].maxLocals);
        thread.frameRoom = thread.stackSize - vm.traits().unusableStackBytes + own;
    }
    pushFrame(vm, thread, id, base, Frame::Upcall, BodyId::Interpreted);
}

void abandonFor(Vm& vm, std::string_view className, std::string_view name, std::initializer_list<Ref> arguments) {
    passBreakpointOnRetry(vm);
    pushUpcall(vm, vm.thread(), className, name, arguments);
    throw Abandoned{};
}

void passBreakpointOnRetry(Vm& vm) {
    Thread& thread = vm.thread();
    if (thread.frames.empty()) return;
    Frame& frame = thread.frames.back();
    if ((vm.classes().code[frame.position].gates & Operation::Breakpoint) != 0) frame.flags |= Frame::PassBreakpoint;
}

void forgetPassedBreakpoints(const Vm& vm, Thread& thread) {
    for (Frame& frame : thread.frames) {
        if ((vm.classes().code[frame.position].gates & Operation::Breakpoint) == 0)
            frame.flags &= ~Frame::PassBreakpoint;
    }
}

}  // namespace jvmlab::runtime
