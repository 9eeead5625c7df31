// jvmlab.vm.Concat, which measures a concatenation's parts and then writes them into a string of just that size.
#include "natives/Text.h"

namespace jvmlab::natives {
namespace {

/// A measure is a count of characters, with this bit set once one of them needs two bytes.
constexpr std::int64_t wideBit = std::int64_t{1} << 62;

std::int64_t measureText(Vm& vm, std::int64_t measure, NonNull string) {
    const Text text = stringText(vm, string);
    return (measure + text.length) | (text.latin1 ? 0 : wideBit);
}

std::int64_t measureNumber(Vm& /*vm*/, std::int64_t measure, std::int64_t number) {
    return measure + std::ssize(std::to_string(number));
}

std::int64_t measureChar(Vm& /*vm*/, std::int64_t measure, char16_t unit) {
    return (measure + 1) | (unit <= lastLatin1 ? 0 : wideBit);
}

Ref allocateMeasured(Vm& vm, std::int64_t measure) {
    return newStringOf(vm, newText(vm, measure & ~wideBit, (measure & wideBit) == 0));
}

Text roomIn(Vm& vm, Ref target, std::int32_t index, std::int64_t count) {
    const Text text = stringText(vm, target);
    checkRange(vm, index, count, text.length);
    return text;
}

std::int32_t writeText(Vm& vm, std::int32_t index, NonNull target, NonNull string) {
    const Text part = stringText(vm, string);
    copyText(vm, part, 0, roomIn(vm, target, index, part.length), index, part.length);
    return index + part.length;
}

std::int32_t writeNumber(Vm& vm, std::int32_t index, NonNull target, std::int64_t number) {
    const std::string digits = std::to_string(number);
    const Text text = roomIn(vm, target, index, std::ssize(digits));
    for (const char digit : digits) text.set(vm.store(), index++, digit);
    return index;
}

std::int32_t writeChar(Vm& vm, std::int32_t index, NonNull target, char16_t unit) {
    roomIn(vm, target, index, 1).set(vm.store(), index, unit);
    return index + 1;
}

}  // namespace

void addConcatNatives(NativeTable& table) {
    addRows(table, "jvmlab/vm/Concat",
            {
                {"measure(JLjava/lang/String;)J", bound<measureText>},
                {"measure(JJ)J", bound<measureNumber>},
                {"measure(JC)J", bound<measureChar>},
                {"allocate", bound<allocateMeasured>},
                {"write(ILjava/lang/String;Ljava/lang/String;)I", bound<writeText>},
                {"write(ILjava/lang/String;J)I", bound<writeNumber>},
                {"write(ILjava/lang/String;C)I", bound<writeChar>},
            });
}

}  // namespace jvmlab::natives
