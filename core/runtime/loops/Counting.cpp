#include "runtime/loops/Counting.h"

#include <algorithm>
#include <tuple>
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

/// A number that starts at `first` and changes by `stride` in each turn.
struct Line {
    Long first;
    Long stride;
    bool isLong;
};

const Step* makerOf(const Trace& trace, Value value, Step::Kind kind) {
    const auto step = std::ranges::find(trace.steps, value, &Step::result);
    return step != trace.steps.end() && step->kind == kind ? &*step : nullptr;
}

/// A long must be small enough for sums of such to fit.
std::optional<Line> lineOf(const Trace& trace, Value value, bool isLong) {
    constexpr Long largest = Long{1} << 60;
    if (const Step* widening = makerOf(trace, value, Step::Kind::I2l)) return lineOf(trace, widening->a, false);
    const auto carried = std::ranges::find_if(
        trace.carried, [value](const Trace::Carried& each) { return each.slot == value || each.next == value; });
    std::optional<Stride> stride = Stride{0, isLong};
    if (trace.varies[value]) stride = carried == trace.carried.end() ? std::nullopt : strideOf(trace, *carried);
    if (!stride) return std::nullopt;
    const auto signedOf = [isLong](Ulong bits) { return isLong ? static_cast<Long>(bits) : static_cast<Int>(bits); };
    const Line line{signedOf(trace.values[value].bits), signedOf(stride->amount), isLong};
    const auto isSmall = [](Long number) { return number > -largest && number < largest; };
    return isSmall(line.first) && isSmall(line.stride) ? std::optional(line) : std::nullopt;
}

/// Nothing if the step is no such comparison, or a counter would overflow before it fails.
std::optional<std::int64_t> turnsWhile(const Trace& trace, const Step& check, Counting& counting) {
    const bool isLess = check.kind == Step::Kind::Less;
    if (!isLess && check.kind != Step::Kind::AtLeast) return std::nullopt;
    Value left = check.a;
    Value right = check.b;
    // Two longs are compared first, and the outcome then with zero.
    const auto isZero = [&](Value value) { return !trace.varies[value] && trace.values[value].as<Int>() == 0; };
    const Step* longs = makerOf(trace, isZero(left) ? right : left, Step::Kind::Lcmp);
    if (longs != nullptr) {
        if (!isZero(left) && !isZero(right)) return std::nullopt;
        std::tie(left, right) = isZero(left) ? std::pair(longs->b, longs->a) : std::pair(longs->a, longs->b);
        counting.hasLong = true;
    }
    const std::optional<Line> greater = lineOf(trace, isLess ? right : left, longs != nullptr);
    const std::optional<Line> lesser = lineOf(trace, isLess ? left : right, longs != nullptr);
    if (!greater || !lesser) return std::nullopt;
    const Long loss = lesser->stride - greater->stride;
    if (loss <= 0 || (lesser->stride != 0 && greater->stride != 0)) return std::nullopt;
    const Long turns = (greater->first - lesser->first - (isLess ? 1 : 0)) / loss + 1;
    const auto fits = [turns](const Line& line) {
        return line.isLong || std::in_range<Int>(line.first + line.stride * turns);
    };
    return fits(*greater) && fits(*lesser) ? std::optional(turns) : std::nullopt;
}

}  // namespace

std::optional<Counting> asCounting(const Trace& trace) {
    Counting counting;
    for (const Trace::Carried& each : trace.carried) {
        const std::optional<Stride> stride = strideOf(trace, each);
        if (!stride && trace.varies[each.next]) return std::nullopt;
        counting.hasLong |= stride && stride->isLong;
    }
    for (const Step& step : trace.steps) {
        if (!step.mayFail() && !step.writes()) continue;
        const std::optional<std::int64_t> turns = turnsWhile(trace, step, counting);
        if (!turns) return std::nullopt;
        counting.turns = std::min(*turns, counting.turns.value_or(*turns));
    }
    return counting;
}

std::optional<std::int64_t> turnsToBound(const Trace& trace) {
    std::optional<std::int64_t> least;
    for (const Step& step : trace.steps) {
        Counting counting;
        const std::optional<std::int64_t> turns = turnsWhile(trace, step, counting);
        if (turns && !counting.hasLong) least = std::min(*turns, least.value_or(*turns));
    }
    return least;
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
