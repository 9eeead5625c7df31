#include "runtime/threads/Reordering.h"

#include <utility>

#include "runtime/jit/HoistedReads.h"
#include "runtime/threads/Frames.h"

namespace jvmlab::runtime {
namespace {

/// It is a prime, so that each of the threads of a round has its turn.
constexpr std::uint64_t startsPerReordering = 9973;
constexpr std::uint64_t momentsWatched = 200'000;
constexpr std::uint8_t turnsOfDelay = 8;

/// The write that the top frame is about to make, if it is a plain one of the program's and a plain read follows.
std::optional<DelayedWrite> writeBeforeRead(const Vm& vm, const Thread& thread) {
    const Frame& frame = thread.frames.back();
    const Method& method = vm.classes()[frame.method];
    const Class& owner = vm.classes()[method.owner];
    const Operation* const write = &vm.classes().code[frame.position];
    if (owner.isLibrary() || (write->op != Op::PutStatic && write->op != Op::PutField)) return std::nullopt;
    const Operation* read = write + 1;
    while (read->op == Op::Load) ++read;
    if ((read->op != Op::GetStatic && read->op != Op::GetField) || read->a == write->a) return std::nullopt;
    const auto isPlain = [&](const Operation* access) {
        const auto index = instructionOf(vm, frame) + (access - write);
        return jit::isPlainField(jit::fieldNamedBy(vm.classes(), owner, method.verified->bytecode.instructions[index]));
    };
    const Ref holder = write->op == Op::PutStatic ? static_cast<Ref>(write->b) : thread.slots[thread.top - 2].as<Ref>();
    if (holder == Ref::Null || vm.store().isReplaced(holder) || !isPlain(write) || !isPlain(read)) return std::nullopt;
    return DelayedWrite{.holder = holder,
                        .slot = write->a,
                        .value = vm.store().field<std::int32_t>(holder, write->a),
                        .first = frame.position,
                        .last = frame.position + static_cast<std::uint32_t>(read - write)};
}

void exchangeValue(Vm& vm, DelayedWrite& write) {
    const auto held = vm.store().field<std::int32_t>(write.holder, write.slot);
    vm.store().setField(write.holder, write.slot, std::exchange(write.value, held));
}

}  // namespace

void considerForReordering(Vm& vm, Thread& thread) {
    if (vm.scheduler().threadsAdded() % startsPerReordering == 0) thread.watchedUntil = vm.moment() + momentsWatched;
}

bool delayWrite(Vm& vm) {
    Thread& thread = vm.thread();
    std::optional<DelayedWrite>& write = thread.delayedWrite;
    const std::uint32_t position = thread.frames.back().position;
    if (!write || position <= write->first || position > write->last + 1) {
        write = writeBeforeRead(vm, thread);
        return false;
    }
    if (position <= write->last) return false;
    exchangeValue(vm, *write);
    write->isHidden = true;
    thread.watchedUntil = 0;
    thread.turnsToMiss = turnsOfDelay;
    vm.scheduler().endTurn();
    return true;
}

// One that is not hidden yet may have been seen by now.
void finishDelayedWrite(Vm& vm) {
    std::optional<DelayedWrite> write = std::exchange(vm.thread().delayedWrite, std::nullopt);
    if (write && write->isHidden) exchangeValue(vm, *write);
}

}  // namespace jvmlab::runtime
