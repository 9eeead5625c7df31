// Reading a thread's frames, for stack traces, the collector and the window. Depth 0 is the bottom frame.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "runtime/Vm.h"

namespace jvmlab::runtime {

/// A frame as it stands. The spans last until the VM runs again.
struct FrameView {
    MethodId method;
    std::int32_t instruction;  ///< In Method::verified: the next one, or in a caller the call.
    std::span<const Slot> locals;
    std::span<const classfile::SlotKind> localKinds;  ///< In compiled code, a dead local is Unusable.
    std::span<const Slot> operands;  ///< In a caller, without the arguments that became the callee's locals.
    std::span<const classfile::SlotKind> operandKinds;
};

FrameView viewFrame(const Vm& vm, const Thread& thread, std::size_t depth);
std::int32_t instructionOf(const Vm& vm, const Frame& frame);
/// Whether stack traces leave it out.
bool isHidden(const Vm& vm, MethodId method);
/// Whether it is the hidden method of a lambda's class that passes a call on.
bool callsLambda(const Vm& vm, MethodId id);
/// Appends the references in a thread's frames, monitors and replaced objects, and its java.lang.Thread.
void addThreadRoots(const Vm& vm, const Thread& thread, std::vector<Ref>& roots);

/// With its package's folders, such as "java/util/HashMap.java". Empty if the class file does not name one.
std::string sourceFileOf(const Class& type);
/// An instruction of -1, as in a native, has line 0. A method of an unloaded class has only its class's name.
telemetry::SourcePosition positionOf(const Vm& vm, MethodId method, std::int32_t instruction);
/// Of the innermost frame of the program's own code; empty if the thread has none.
telemetry::SourcePosition programPosition(const Vm& vm, const Thread& thread);

/// What HotSpot's interpreter would take for the frame: a fixed part, its locals, its monitors and its operands. A
/// compiled frame has its compilation's size, and an inlined one has none.
Bytes frameSize(const Vm& vm, const Thread& thread, std::size_t depth);
/// Of the frames below `depth`, without monitors, when the last one's operands end at the slot `top`.
Bytes stackBytesUpTo(const Vm& vm, const Thread& thread, std::size_t depth, std::uint32_t top);
/// Makes that cheap for all the frames that the thread has now.
void noteStackEnds(const Vm& vm, Thread& thread);
/// Of all its frames. It overflows past the stack's size less RuntimeTraits::unusableStackBytes.
Bytes stackUsed(const Vm& vm, const Thread& thread);
/// The number of frames that a stack trace would list, a native method's included. It visits each of them.
std::size_t visibleDepth(const Vm& vm, const Thread& thread);

}  // namespace jvmlab::runtime
