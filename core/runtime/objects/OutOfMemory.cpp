// A JVM with a full heap cannot make an error, so HotSpot makes a few at start-up, each with room for a short trace.
// One that has been thrown and dropped is garbage, and that is the room in which a `finally` block prints its count.
// When they are used up, there is one shared error for each message, with no trace.
#include <fmt/format.h>

#include <algorithm>

#include "classfile/ModifiedUtf8.h"
#include "runtime/classes/Loading.h"
#include "runtime/objects/JdkFrames.h"
#include "runtime/objects/Objects.h"
#include "runtime/objects/Strings.h"
#include "runtime/objects/Throwables.h"
#include "runtime/threads/Frames.h"

namespace jvmlab::runtime {
namespace {

using telemetry::Area;

constexpr std::size_t framesOfSpareError = 32;

bool isMetadata(Area area) {
    return area == Area::PermGen || area == Area::Metaspace || area == Area::ClassSpace;
}

/// HotSpot fills in a spare error's trace without hiding the frames of lambdas' classes. The visible frames below
/// `below` start at `at` in the trace.
void showLambdaFrames(const Vm& vm, std::vector<std::int32_t>& trace, std::size_t at, std::size_t below) {
    const auto& frames = vm.thread().frames;
    for (std::size_t depth = std::min(below, frames.size()); depth-- > 0 && at < 2 * framesOfSpareError;) {
        const MethodId id = frames[depth].method;
        const bool forwards = callsLambda(vm, id);
        if (forwards && at <= trace.size())
            trace.insert(trace.begin() + static_cast<std::ptrdiff_t>(at), {static_cast<std::int32_t>(id), 0});
        if (forwards || !isHidden(vm, id)) at += 2;
    }
}

std::vector<std::int32_t> traceOfError(const Vm& vm, Area area, ClassId wanted) {
    std::string_view name = isMetadata(area) ? "metadata" : area == Area::Direct ? "direct" : "";
    if (area == Area::Native) name = "native";
    if (wanted != ClassId::None)
        name = vm.classes()[wanted].isArray() ? std::string_view("[") : vm.classes()[wanted].name;
    const std::optional<JdkFrames> jdk = findJdkFrames(vm, name, wanted != ClassId::None);

    std::vector<std::int32_t> trace;
    if (jdk) {
        for (const std::int32_t frame : jdk->frames) trace.insert(trace.end(), {frame, 0});
    } else {
        trace = backtraceOf(vm, vm.thread(), {.below = 0});
    }
    const std::size_t above = trace.size();
    const std::size_t below = jdk ? jdk->depth : SIZE_MAX;
    std::ranges::copy(backtraceOf(vm, vm.thread(), {.withNative = false, .below = below}), std::back_inserter(trace));
    if (isWithin(area, Area::Heap) || isMetadata(area)) showLambdaFrames(vm, trace, above, below);
    trace.resize(std::min<std::size_t>(trace.size(), 2 * vm.traits().maxTraceDepth));
    return trace;
}

Ref newWeightlessTrace(Vm& vm, std::size_t length) {
    return allocateWeightless(vm, vm.classes()[vm.known().intArray].shape, static_cast<std::int32_t>(length));
}

Ref newError(Vm& vm, std::string_view message, Ref backtrace) {
    const Ref error = allocateWeightless(vm, vm.classes()[libraryClass(vm, "java/lang/OutOfMemoryError")].shape);
    if (!message.empty()) {
        const Ref string = newWeightlessString(vm, classfile::decodeModifiedUtf8(message));
        vm.store().setField(error, vm.known().throwableMessage, string);
    }
    vm.store().setField(error, vm.known().throwableBacktrace, backtrace);
    return error;
}

/// No constructor has run, so it takes neither a cause nor suppressed throwables.
Ref newSpareError(Vm& vm, std::string_view message, Ref backtrace) {
    const Ref error = newError(vm, message, backtrace);
    const ClassId throwable = vm.known().throwable;
    const ClassId throwables = arrayClassOf(vm, throwable);
    vm.store().setField(error, vm.known().throwableCause, error);
    vm.store().setField(error, slotOf(vm, throwable, "suppressed"),
                        allocateWeightless(vm, vm.classes()[throwables].shape));
    return error;
}

Ref takeSpareError(Vm& vm, Area area, const std::string& message, ClassId wanted) {
    SpareErrors& spare = vm.spareErrors();
    if (spare.traces.empty()) {
        if (!spare.shared.contains(message)) {
            const Ref error = newSpareError(vm, message, newWeightlessTrace(vm, 0));
            spare.shared.emplace(message, error);
            vm.keepAlive(error);
        }
        return spare.shared.at(message);
    }
    for (const Ref array : std::exchange(spare.freedWithFirst, {})) vm.letGo(array);
    const Ref backtrace = spare.traces.back();
    spare.traces.pop_back();
    vm.letGo(backtrace);
    std::vector<std::int32_t> trace = traceOfError(vm, area, wanted);
    trace.resize(2 * framesOfSpareError);
    vm.store().write(backtrace, 0, std::as_bytes(std::span(trace)));
    return newSpareError(vm, message, backtrace);
}

}  // namespace

void raiseOutOfMemory(Vm& vm, Area area, std::string_view message, Bytes requested, ClassId wanted) {
    const std::string text(message);
    vm.report({.kind = telemetry::EventKind::OutOfMemory,
               .area = area,
               .bytes = requested,
               .count = area == Area::Native ? vm.config().machineMemory.count() : 0,
               .subject = text});
    if (!vm.booting() && (isWithin(area, Area::Heap) || isMetadata(area))) {
        if (vm.config().flags.isOn("ExitOnOutOfMemoryError")) {
            vm.print(Stream::Output, fmt::format("Terminating due to java.lang.OutOfMemoryError: {}\n", text));
            vm.terminate(3);
        }
        throw Thrown{takeSpareError(vm, area, text, wanted), isWithin(area, Area::Heap)};
    }
    const std::vector<std::int32_t> trace = traceOfError(vm, area, wanted);
    const Ref backtrace = newWeightlessTrace(vm, trace.size());
    vm.store().write(backtrace, 0, std::as_bytes(std::span(trace)));
    throw Thrown{newError(vm, text, backtrace)};
}

}  // namespace jvmlab::runtime
