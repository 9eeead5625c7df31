#include "experiment/run/Stepper.h"

#include <algorithm>

#include "experiment/inspection/Inspect.h"
#include "runtime/threads/Frames.h"

namespace jvmlab::experiment {
namespace {

const runtime::Frame& topFrameOf(const runtime::Thread& thread) {
    return thread.frames[thread.frames.size() - 1];
}

int nextPc(const runtime::Vm& vm) {
    const runtime::Frame& frame = topFrameOf(vm.thread());
    return vm.classes()[frame.method].verified->bytecode.instructions[runtime::instructionOf(vm, frame)].pc;
}

const classfile::Code& runningCode(const runtime::Vm& vm) {
    return *vm.classes()[topFrameOf(vm.thread()).method].info->code;  // NOLINT(bugprone-unchecked-optional-access)
}

bool isAtLineStart(const runtime::Vm& vm) {
    const auto& lines = runningCode(vm).lineNumbers;
    return std::ranges::find(lines, nextPc(vm), &classfile::LineNumber::startPc) != lines.end();
}

}  // namespace

Stepper::Stepper(Goal goal, const runtime::Vm& vm)
    : goal_(goal),
      moment_(vm.moment()),
      created_(vm.store().created()),
      thread_(vm.thread().lastingId()),
      fromProgram_(programDepth(vm, vm.thread()).has_value()),
      fromSystemThread_(vm.thread().isSystem && vm.thread().state == runtime::ThreadState::Runnable &&
                        thread_ != ThreadId::Main),
      depth_(vm.thread().frames.size()) {
    if (depth_ == 0 || !singleSteps()) return;
    frame_ = topFrameOf(vm.thread());
    line_ = runningCode(vm).lineAt(nextPc(vm));
}

// The launcher, the library's initializers and the JVM's own threads are passed over, unless the step began in one.
bool Stepper::isVisible(const runtime::Vm& vm) const {
    const runtime::Thread& thread = vm.thread();
    if (thread.frames.empty() || thread.state != runtime::ThreadState::Runnable) return false;
    if (vm.scheduler().isAhead()) return false;
    if (thread.libraryInitializers > 0 || runtime::isHidden(vm, topFrameOf(thread).method)) return false;
    return (fromSystemThread_ && thread.id == thread_) || programDepth(vm, thread);
}

// A jump backwards counts as a new line, or a loop on one line would never stop.
bool Stepper::leftLine(const runtime::Vm& vm) {
    const runtime::Frame& frame = topFrameOf(vm.thread());
    const bool jumpedBack = frame.position < std::exchange(frame_.position, frame.position);
    return frame.method != frame_.method || jumpedBack || runningCode(vm).lineAt(nextPc(vm)) != line_;
}

bool Stepper::hasAllocated(const runtime::Vm& vm) {
    const bool grew = vm.store().created() > std::exchange(created_, vm.store().created());
    return grew && vm.thread().libraryInitializers == 0 && programDepth(vm, vm.thread());
}

bool Stepper::isReached(const runtime::Vm& vm, const Progress& progress) {
    switch (goal_) {
        case Goal::End: return false;
        case Goal::Sample: return progress.sampled;
        case Goal::Event: return progress.eventMatters;
        case Goal::Collection: return progress.collected;
        case Goal::Allocation: return hasAllocated(vm);
        default: break;
    }
    const runtime::Thread& origin = vm.scheduler()[thread_];
    const bool hasEnded = origin.frames.empty() || origin.lastingId() != thread_;
    const bool anywhere = goal_ == Goal::Bytecode || !(fromProgram_ || fromSystemThread_) || hasEnded;
    if (anywhere) return hasMoved(vm) && isVisible(vm);

    const std::size_t depth = origin.frames.size();
    const bool tooDeep = (goal_ == Goal::LineOver && depth > depth_) || (goal_ == Goal::LineOut && depth >= depth_);
    if (vm.thread().lastingId() != thread_ || tooDeep || !isVisible(vm)) return false;
    return depth != depth_ || leftLine(vm);
}

bool Stepper::isPlaceBefore(const runtime::Vm& earlier) {
    if (goal_ == Goal::Allocation) return hasAllocated(earlier) && hasMoved(earlier);
    if (!hasMoved(earlier) || !isVisible(earlier)) return false;
    if (goal_ == Goal::Bytecode) return true;
    const runtime::Thread& thread = earlier.thread();
    if (!fromProgram_ && !fromSystemThread_) {
        return programDepth(earlier, thread) == thread.frames.size() - 1 && isAtLineStart(earlier);
    }
    if (thread.lastingId() != thread_) return false;
    if (goal_ == Goal::LineOut) return thread.frames.size() < depth_;
    return (goal_ == Goal::LineInto || thread.frames.size() <= depth_) && isAtLineStart(earlier);
}

}  // namespace jvmlab::experiment
