// A loop of the second compiler's that only computes is run as a Trace: many turns at once, which take the time of what
// is left of them. The rest of the thread's turn is interpreted as ever, so breakpoints and steps still find the loop.
#pragma once

namespace jvmlab::runtime {
class Vm;
}

namespace jvmlab::runtime::loops {

/// At the start of a turn. If the thread is in such a loop, the compilers' next look is set for the loop's head.
void seekHotLoop(Vm& vm);
/// When the program reads the clock. A loop that it times may be over long before the next turn.
void expectTimedLoop(Vm& vm);
/// After each look.
void runHotLoop(Vm& vm);

}  // namespace jvmlab::runtime::loops
