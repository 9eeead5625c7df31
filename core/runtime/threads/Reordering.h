// A processor lets a read overtake an earlier write to another place: the write waits in a buffer, where no other
// thread sees it. It takes two threads at the same instant to show that, so a real program must try thousands of times.
// Here one thread in thousands is watched as it begins, and its first such write waits while the others take turns.
#pragma once

#include "runtime/Vm.h"

namespace jvmlab::runtime {

/// For each thread that the program starts.
void considerForReordering(Vm& vm, Thread& thread);
/// Before each instruction of a thread that is watched. True if that has ended its turn.
bool delayWrite(Vm& vm);
/// At the start of each turn.
void finishDelayedWrite(Vm& vm);

}  // namespace jvmlab::runtime
