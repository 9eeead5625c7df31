#include "runtime/loops/Counting.h"

#include <algorithm>
#include <utility>

namespace jvmlab::runtime::loops {
namespace {

struct Stride {
    Ulong amount;
    bool isLong;
};

std::optional<Stride> strideOf(const Trace& trace, const Trace::Carried& carried) {
    const auto step = std::ranges::find(trace.steps, carried.next, &Step::result);
    if (step == trace.steps.end() || step->a != carried.slot || trace.varies[step->b]) return std::nullopt;
    const Ulong amount = trace.values[step->b].bits;
    switch (step->kind) {
        case Step::Kind::Iadd: return Stride{amount, false};
        case Step::Kind::Isub: return Stride{0 - amount, false};
        case Step::Kind::Ladd: return Stride{amount, true};
        case Step::Kind::Lsub: return Stride{0 - amount, true};
        default: return std::nullopt;
    }
}

/// An int that starts at `first` and changes by `stride` in each turn.
struct Line {
    std::int64_t first;
    std::int64_t stride;
};

std::optional<Line> lineOf(const Trace& trace, Value value) {
    const Int first = trace.values[value].as<Int>();
    if (!trace.varies[value]) return Line{first, 0};
    const auto carried = std::ranges::find_if(
        trace.carried, [value](const Trace::Carried& each) { return each.slot == value || each.next == value; });
    const std::optional<Stride> stride = carried == trace.carried.end() ? std::nullopt : strideOf(trace, *carried);
    return stride ? std::optional(Line{first, static_cast<Int>(stride->amount)}) : std::nullopt;
}

/// Nothing if the step is no such comparison, or a counter would overflow before it fails.
std::optional<std::int64_t> turnsWhile(const Trace& trace, const Step& check) {
    const bool isLess = check.kind == Step::Kind::Less;
    const std::optional<Line> greater = lineOf(trace, isLess ? check.b : check.a);
    const std::optional<Line> lesser = lineOf(trace, isLess ? check.a : check.b);
    if (!greater || !lesser || (!isLess && check.kind != Step::Kind::AtLeast)) return std::nullopt;
    const std::int64_t loss = lesser->stride - greater->stride;
    if (loss <= 0 || (lesser->stride != 0 && greater->stride != 0)) return std::nullopt;
    const std::int64_t turns = (greater->first - lesser->first - (isLess ? 1 : 0)) / loss + 1;
    const auto fits = [turns](const Line& line) { return std::in_range<Int>(line.first + line.stride * turns); };
    return fits(*greater) && fits(*lesser) ? std::optional(turns) : std::nullopt;
}

}  // namespace

std::optional<Counting> asCounting(const Trace& trace) {
    Counting counting;
    for (const Trace::Carried& each : trace.carried) {
        const std::optional<Stride> stride = strideOf(trace, each);
        if (!stride && trace.varies[each.next]) return std::nullopt;
        counting.hasLongCounter |= stride && stride->isLong;
    }
    for (const Step& step : trace.steps) {
        if (std::ranges::count(trace.carried, step.result, &Trace::Carried::next) > 0) continue;
        const std::optional<std::int64_t> turns = turnsWhile(trace, step);
        if (!turns) return std::nullopt;
        counting.turns = std::min(*turns, counting.turns.value_or(*turns));
    }
    return counting;
}

void count(Trace& trace, std::int64_t turns) {
    if (turns == 0) return;
    for (const Trace::Carried& each : trace.carried) {
        Slot& slot = trace.values[each.slot];
        const std::optional<Stride> stride = strideOf(trace, each);
        const Ulong sum =
            stride ? slot.bits + stride->amount * static_cast<Ulong>(turns) : trace.values[each.next].bits;
        slot = !stride || stride->isLong ? Slot::of(sum) : Slot::of(static_cast<Uint>(sum));
    }
}

}  // namespace jvmlab::runtime::loops
