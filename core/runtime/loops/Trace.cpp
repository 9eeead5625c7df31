#include "runtime/loops/Trace.h"

#include <algorithm>

namespace jvmlab::runtime::loops {
namespace {

bool mayBeWritten(const Step& read, std::span<const Step> steps) {
    return std::ranges::any_of(steps, [&](const Step& each) {
        return each.writes() && each.isOfField() == read.isOfField() && (!read.isOfField() || each.b == read.b);
    });
}

// The results of the other steps stay as the rehearsal left them.
void keepWhatVaries(Trace& trace, std::span<const Step> all) {
    for (const Step& step : all) {
        const bool touchesWritten = step.writes() || (step.reads() && mayBeWritten(step, all));
        if (step.isVolatile && !touchesWritten) ++trace.extras.watches;
        if (!trace.varies[step.a] && !trace.varies[step.b] && !touchesWritten) continue;
        trace.varies[step.result] = true;
        trace.steps.push_back(step);
    }
}

void dropWhatIsDead(Trace& trace) {
    std::vector<bool> needed(trace.values.size());
    for (const Trace::Carried& each : trace.carried) needed[each.next] = true;
    for (std::size_t index = trace.steps.size(); index-- > 0;) {
        const Step& step = trace.steps[index];
        // A division fails only by its divisor.
        const bool isCheck = step.mayFail() && (step.kind >= Step::Kind::Equal || trace.varies[step.b]);
        if (!needed[step.result] && !isCheck && !step.writes()) continue;
        needed[step.result] = needed[step.a] = needed[step.b] = true;
        if (step.writes()) needed[step.c] = true;
    }
    std::erase_if(trace.steps, [&](const Step& step) { return !needed[step.result]; });
}

bool uses(const Step& step, Value value) {
    return step.a == value || step.b == value || (step.writes() && step.c == value);
}

/// A slot's next value can be computed straight into it, once the turn cannot fail and nothing wants either again.
bool computeInPlace(std::span<Step> steps, const Trace& trace, const Trace::Carried& carried) {
    const auto maker = std::ranges::find(steps, carried.next, &Step::result);
    const auto interferes = [&](const Step& later) {
        return later.mayFail() || uses(later, carried.slot) || uses(later, carried.next);
    };
    const auto shares = [&](const Trace::Carried& other) {
        return other.slot != carried.slot && (other.next == carried.slot || other.next == carried.next);
    };
    if (maker == steps.end() || std::any_of(maker + 1, steps.end(), interferes) ||
        std::ranges::any_of(trace.carried, shares)) {
        return false;
    }
    maker->result = carried.slot;
    return true;
}

/// The steps, and after them those that hand each slot its next value. All slots change at once, so one that another
/// takes its value from is set aside first.
std::vector<Step> wholeTurnOf(Trace& trace) {
    std::vector<Step> steps = trace.steps;
    std::vector<Step> setAside;
    std::vector<Step> last;
    for (const Trace::Carried& each : trace.carried) {
        Value from = each.next;
        if (std::ranges::count(trace.carried, from, &Trace::Carried::slot) > 0) {
            from = static_cast<Value>(trace.values.size());
            trace.values.emplace_back();
            setAside.push_back({Step::Kind::Copy, from, each.next, each.next});
        } else if (computeInPlace(steps, trace, each)) {
            continue;
        }
        last.push_back({Step::Kind::Copy, each.slot, from, from});
    }
    steps.insert(steps.end(), setAside.begin(), setAside.end());
    steps.insert(steps.end(), last.begin(), last.end());
    return steps;
}

}  // namespace

Trace::Trace(const Rehearsal& turn, std::span<const Value> live)
    : values(turn.values()), varies(values.size()), instructions(turn.instructions()), extras(turn.extras()) {
    for (const Value slot : live) {
        if (turn.slots()[slot] == slot) continue;
        carried.push_back({slot, turn.slots()[slot]});
        varies[slot] = true;
    }
    keepWhatVaries(*this, turn.steps());
    dropWhatIsDead(*this);
}

bool Trace::changesAnything() const {
    return !carried.empty() || std::ranges::any_of(steps, &Step::writes);
}

// As in the interpreter, each kind has its own jump to the next, which the processor predicts far better than one.
std::int64_t Trace::run(std::int64_t turns, memory::ObjectStore& store) {
    // NOLINTBEGIN(bugprone-macro-parentheses)
#define JVMLAB_LABEL(name, ...) &&name,
#define JVMLAB_READ_LABEL(name, ...) &&Read##name,
#define JVMLAB_WRITE_LABEL(name, ...) &&Write##name,
#define JVMLAB_CASE(name, ...)                                        \
    name:                                                             \
    if (!perform(Step::Kind::name, *step, slots, store)) goto failed; \
    if (++step == end) goto turned;                                   \
    goto* labels[static_cast<std::size_t>(step->kind)];
#define JVMLAB_READ_CASE(name, ...) JVMLAB_CASE(Read##name, )
#define JVMLAB_WRITE_CASE(name, ...) JVMLAB_CASE(Write##name, )
    // NOLINTEND(bugprone-macro-parentheses)
    static const void* const labels[] = {JVMLAB_STEP_KINDS(JVMLAB_LABEL, JVMLAB_READ_LABEL, JVMLAB_WRITE_LABEL)};

    const std::vector<Step> turn = wholeTurnOf(*this);
    const Step* const begin = turn.data();
    const Step* const end = begin + turn.size();
    const Step* step = nullptr;
    Slot* const slots = values.data();
    std::int64_t done = -1;
turned:
    if (++done == turns) return done;
    step = begin;
    goto* labels[static_cast<std::size_t>(step->kind)];

    JVMLAB_STEP_KINDS(JVMLAB_CASE, JVMLAB_READ_CASE, JVMLAB_WRITE_CASE)
failed:
    undo({begin, step}, slots, store);
    return done;
#undef JVMLAB_WRITE_CASE
#undef JVMLAB_READ_CASE
#undef JVMLAB_CASE
#undef JVMLAB_WRITE_LABEL
#undef JVMLAB_READ_LABEL
#undef JVMLAB_LABEL
}

void Trace::save(Slot* slots) const {
    for (const Carried& each : carried) slots[each.slot] = values[each.slot];
}

}  // namespace jvmlab::runtime::loops
