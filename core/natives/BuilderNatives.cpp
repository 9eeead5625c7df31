// java.lang.AbstractStringBuilder: the array behind StringBuilder and StringBuffer, and how it grows.
#include <algorithm>
#include <charconv>

#include "natives/Text.h"

namespace jvmlab::natives {
namespace {

/// The library grows an array no further than this unless it must, since a VM may refuse the longest ones.
constexpr std::int64_t longestByChoice = INT32_MAX - 8;

Text replaceArray(Vm& vm, Ref builder, std::int64_t capacity, bool latin1Suffices) {
    const Text old = builderText(vm, builder);
    Text text = newText(vm, capacity, latin1Suffices && (old.latin1 || old.array == Ref::Null));
    text.length = std::min(old.length, text.capacity);
    if (text.length > 0) copyText(vm, old, 0, text, 0, text.length);
    attachText(vm, builder, text);
    return text;
}

/// A full array is replaced by one of twice its capacity plus two, or of the length needed if that is more.
Text withRoom(Vm& vm, Ref builder, const Text& text, std::int64_t needed, bool latin1Suffices) {
    if (needed <= text.capacity)
        return text.latin1 && !latin1Suffices ? replaceArray(vm, builder, text.capacity, false) : text;
    const std::int64_t doubled = std::min(2 * std::int64_t{text.capacity} + 2, longestByChoice);
    return replaceArray(vm, builder, std::max(needed, doubled), latin1Suffices);
}

/// Adds `count` characters to the builder's count. They go at the length of the result.
Text extend(Vm& vm, Ref builder, std::int32_t count, bool latin1Suffices) {
    const Text before = builderText(vm, builder);
    const Text text = withRoom(vm, builder, before, std::int64_t{before.length} + count, latin1Suffices);
    vm.store().setField(builder, numberSlot(vm), text.length + count);
    return text;
}

void resizeBuilder(Vm& vm, Ref builder, std::int32_t capacity) {
    replaceArray(vm, builder, capacity, true);
}

void ensureCapacity(Vm& vm, Ref builder, std::int32_t minimum) {
    withRoom(vm, builder, builderText(vm, builder), minimum, true);
}

void splice(Vm& vm, Ref builder, std::int32_t begin, std::int32_t end, std::int32_t newCount) {
    const Text before = builderText(vm, builder);
    checkRange(vm, begin, std::int64_t{end} - begin, before.length);
    checkRange(vm, 0, newCount, INT32_MAX);
    const std::int32_t rest = before.length - end;
    const Text text = withRoom(vm, builder, before, std::int64_t{begin} + newCount + rest, true);
    copyText(vm, text, end, text, begin + newCount, rest);
    vm.store().setField(builder, numberSlot(vm), begin + newCount + rest);
}

void addChar(Vm& vm, Ref builder, char16_t unit) {
    const Text text = extend(vm, builder, 1, unit <= lastLatin1);
    text.set(vm.store(), text.length, unit);
}

void addAscii(Vm& vm, Ref builder, std::string_view ascii) {
    const Text text = extend(vm, builder, ascii.size(), true);
    for (std::size_t index = 0; index < ascii.size(); ++index) text.set(vm.store(), text.length + index, ascii[index]);
}

void addNumber(Vm& vm, Ref builder, std::int64_t number) {
    std::array<char, 20> digits{};
    addAscii(vm, builder, {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr});
}

void addRun(Vm& vm, Ref builder, Text from, std::int32_t offset, std::int32_t count) {
    const Text text = extend(vm, builder, count, fitsLatin1(vm, from, offset, count));
    copyText(vm, from, offset, text, text.length, count);
}

void addString(Vm& vm, Ref builder, Ref string) {
    if (string == Ref::Null) return addAscii(vm, builder, "null");
    const Text from = stringText(vm, string);
    addRun(vm, builder, from, 0, from.length);
}

void addPart(Vm& vm, Ref builder, NonNull source, std::int32_t offset, std::int32_t count) {
    const Text from = anyText(vm, source);
    checkRange(vm, offset, count, from.length);
    addRun(vm, builder, from, offset, count);
}

std::int32_t builderCapacity(Vm& vm, Ref builder) {
    return builderText(vm, builder).capacity;
}

char16_t builderCharAt(Vm& vm, Ref builder, std::int32_t index) {
    const Text text = builderText(vm, builder);
    checkIndex(vm, text, index, "library.builderIndexMessage");
    return text.at(vm.store(), index);
}

void setCharAt(Vm& vm, Ref builder, std::int32_t index, char16_t unit) {
    const Text text = builderText(vm, builder);
    checkIndex(vm, text, index, "library.builderIndexMessage");
    withRoom(vm, builder, text, 0, unit <= lastLatin1).set(vm.store(), index, unit);
}

}  // namespace

void addBuilderNatives(NativeTable& table) {
    addRows(table, "java/lang/AbstractStringBuilder",
            {
                {"resize", bound<resizeBuilder>},
                {"ensureCapacity", bound<ensureCapacity>},
                {"splice", bound<splice>},
                {"add(C)V", bound<addChar>},
                {"add(J)V", bound<addNumber>},
                {"add(Ljava/lang/String;)V", bound<addString>},
                {"addPart", bound<addPart>},
                {"capacity", bound<builderCapacity>},
                {"charAt", bound<builderCharAt>},
                {"setCharAt", bound<setCharAt>},
            });
}

}  // namespace jvmlab::natives
