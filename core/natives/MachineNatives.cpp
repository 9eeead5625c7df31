// What a program learns of its JVM and its machine: clocks, heap sizes, properties, and the profile's traits.
#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "base/WallClock.h"
#include "config/FlagTable.h"
#include "natives/Binding.h"
#include "runtime/classes/ClassLog.h"
#include "runtime/jit/Policy.h"
#include "runtime/loops/HotLoops.h"

namespace jvmlab::natives {
namespace {

std::int64_t uptimeMillis(Vm& vm) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(vm.now()).count();
}

/// What follows may be timed, so it runs at the pace of the frame that asks, and not of the one that began the turn.
void readClock(Vm& vm) {
    vm.scheduler().charge(vm.compilers().settings->clockReading);
    runtime::jit::setPace(vm);
    runtime::loops::expectTimedLoop(vm);
}

std::int64_t nanoTime(Vm& vm) {
    readClock(vm);
    // As on Linux, it counts from when the machine started.
    constexpr std::chrono::hours machineUptime{1};
    return (vm.now() + machineUptime).count();
}

template <Bytes (gc::Heap::*size)() const>
std::int64_t heapSize(Vm& vm) {
    return (vm.heap().*size)().count();
}

std::int32_t availableProcessors(Vm& vm) {
    return vm.config().processors;
}

void explicitGc(Vm& vm) {
    if (!vm.thread().resumed) vm.explicitGcFromThread();
}

void halt(Vm& vm, Ref /*runtime*/, std::int32_t status) {
    vm.halt(status);
}

template <std::size_t field>
void setStream(Vm& vm, Ref stream) {
    constexpr std::array names{"in", "out", "err"};
    const ClassId system = runtime::libraryClass(vm, "java/lang/System");
    vm.store().setField(vm.classes()[system].mirror, runtime::slotOf(vm, system, names[field]), stream);
}

Ref vmArguments(Vm& vm) {
    return newStringArray(vm, vm.config().arguments);
}

Ref systemProperties(Vm& vm) {
    const std::string home(runtime::FileSystem::workingDirectory);
    std::vector<std::string> pairs;
    const auto add = [&](const std::string& name, const std::string& value) {
        pairs.insert(pairs.end(), {name, value});
    };
    for (const char* trait : {"library.commonProperties", "library.properties"}) {
        for (const auto& each : vm.config().profile.value(trait).items()) add(each.key(), each.value());
    }
    const auto& versions = vm.config().profile.value("library.properties");
    add("java.runtime.version", versions.at("java.version"));
    add("java.vm.specification.version", versions.at("java.specification.version"));
    add("java.vm.info", std::string(vm.config().modeText()) + ", simulated by jvmlab");
    add("java.class.path", vm.launch().classPath);
    add("sun.java.command", vm.launch().mainClass);
    add("user.dir", home);
    add("user.home", home);
    for (const auto& [name, value] : vm.config().properties) add(name, value);
    return newStringArray(vm, pairs);
}

Ref givenProperty(Vm& vm, NonNull name) {
    const std::string* value = vm.config().property(runtime::textOf(vm, name));
    return value == nullptr ? Ref::Null : runtime::newString(vm, *value);
}

bool namesSecurityManager(Vm& vm) {
    return vm.config().property("java.security.manager") != nullptr;
}

Ref flagValue(Vm& vm, NonNull name) {
    const config::Flags& flags = vm.config().flags;
    const config::FlagSpec* spec = flags.table().find(runtime::textOf(vm, name));
    if (spec == nullptr || spec->isIgnored() || (!spec->unlockedBy().empty() && !flags.isOn(spec->unlockedBy())))
        return Ref::Null;
    return runtime::newString(vm, flags.text(spec->name));
}

std::int32_t originOfFlag(Vm& vm, NonNull name) {
    return static_cast<std::int32_t>(vm.config().flags.origin(runtime::textOf(vm, name)));
}

Ref manageableFlags(Vm& vm) {
    std::vector<std::string> names;
    for (const config::FlagSpec& spec : vm.config().flags.table().all()) {
        if (spec.kind.find("manageable") != std::string_view::npos) names.emplace_back(spec.name);
    }
    return newStringArray(vm, names);
}

std::int64_t memoryFigure(Vm& vm, std::int32_t which) {
    const config::VmConfig& config = vm.config();
    if (which == 0) return (config.memoryLimit > 0_B ? config.memoryLimit : config.machineMemory).count();
    return vm.sample()[which == 1 ? telemetry::Series::ProcessResident : telemetry::Series::ProcessVirtual];
}

bool traitIsOn(Vm& vm, NonNull name) {
    return vm.config().profile.has(runtime::textOf(vm, name));
}

std::int32_t traitNumber(Vm& vm, NonNull name) {
    return vm.config().profile.number(runtime::textOf(vm, name));
}

Ref traitText(Vm& vm, NonNull name) {
    const std::string text = vm.config().profile.text(runtime::textOf(vm, name));
    return text.empty() ? Ref::Null : runtime::newString(vm, text);
}

void meetLimit(Vm& vm, std::int32_t limit) {
    vm.meet(static_cast<runtime::MachineLimit>(std::clamp(limit, 0, static_cast<int>(runtime::MachineLimit::Library))));
}

void setUpAsJdk(Vm& vm, NonNull kind) {
    runtime::loadJdkClasses(vm, runtime::textOf(vm, kind));
}

}  // namespace

std::int64_t currentTimeMillis(Vm& vm) {
    readClock(vm);
    return wallClock(vm.now()).time_since_epoch().count();
}

void addMachineNatives(NativeTable& table) {
    addRows(table, "java/lang/System",
            {
                {"setIn0", bound<setStream<0>>},
                {"setOut0", bound<setStream<1>>},
                {"setErr0", bound<setStream<2>>},
                {"currentTimeMillis", bound<currentTimeMillis>},
                {"nanoTime", bound<nanoTime>},
            });
    addRows(table, "java/lang/Runtime",
            {
                {"totalMemory", bound<heapSize<&gc::Heap::totalMemory>>},
                {"freeMemory", bound<heapSize<&gc::Heap::freeMemory>>},
                {"maxMemory", bound<heapSize<&gc::Heap::maxMemory>>},
                {"availableProcessors", bound<availableProcessors>},
                {"gc", bound<explicitGc>},
                {"halt0", bound<halt>},
            });
    addRows(table, "jvmlab/vm/Machine",
            {
                {"arguments", bound<vmArguments>},
                {"properties", bound<systemProperties>},
                {"givenProperty", bound<givenProperty>},
                {"namesSecurityManager", bound<namesSecurityManager>},
                {"flag", bound<flagValue>},
                {"originOfFlag", bound<originOfFlag>},
                {"manageableFlags", bound<manageableFlags>},
                {"memory", bound<memoryFigure>},
                {"setUp", bound<setUpAsJdk>},
                {"deny", bound<meetLimit>},
                {"uptimeMillis", bound<uptimeMillis>},
            });
    addRows(table, "jvmlab/vm/Traits",
            {
                {"isOn", bound<traitIsOn>},
                {"number", bound<traitNumber>},
                {"text", bound<traitText>},
            });
}

}  // namespace jvmlab::natives
