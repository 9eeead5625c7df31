// A thread in a loop that only reads, such as `while (!stop) {}` or `while (queue.poll() == null) {}`, does the same
// in every round until another thread writes. Running the rounds of a second would take the host ten.
#pragma once

namespace jvmlab::runtime {
class Vm;
}

namespace jvmlab::runtime::loops {

/// At the start of a turn: if every runnable thread is in such a loop, moves the clock on to when something else is
/// due.
void skipSpinning(Vm& vm);

}  // namespace jvmlab::runtime::loops
