#include "runtime/classes/ClassLog.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "config/ProfileTable.h"
#include "runtime/classes/Loading.h"
#include "runtime/objects/Objects.h"

namespace jvmlab::runtime {
namespace {

constexpr std::string_view loadTags = "class,load";
constexpr std::string_view unloadTags = "class,unload";
/// To load, link and initialize one. Twelve first uses on JDK 8 to 25 took 45 to 300 µs for each of their classes.
constexpr VirtualTime timePerJdkClass = std::chrono::microseconds(100);
/// A first use that loads this many classes makes a real JVM compile some of the JDK's own methods.
constexpr std::int64_t jdkClassesThatGetCompiled = 30;

bool logsLoading(const Vm& vm) {
    return vm.traits().tracesLoading || vm.heap().logs(loadTags);
}

void writeClassLine(Vm& vm, std::string_view tags, const std::string& text) {
    vm.heap().logs(tags) ? vm.heap().logLine(vm.gcHost(), tags, text) : vm.writeLog("", text + '\n');
}

void writeLoadLine(Vm& vm, std::string_view name, std::string_view source) {
    writeClassLine(vm, loadTags,
                   fmt::format(fmt::runtime(vm.config().profile.text("runtime.classLoadLine")), fmt::arg("name", name),
                               fmt::arg("source", source)));
}

/// Each cell has entries between bars: a rank in the order of loading, a name, and the source unless it is the usual.
/// The ranks in `order` come in that order. A dash for a name says that the source is opened.
void listJdkClasses(Vm& vm, const std::vector<std::string_view>& cells, const std::vector<std::int64_t>& order = {}) {
    std::vector<std::pair<std::int64_t, std::string_view>> entries;
    for (std::string_view cell : cells) {
        while (!cell.empty()) {
            std::string_view entry = config::takeUntil(cell, '|');
            const std::int64_t rank = config::numberIn(config::takeUntil(entry, ' '));
            entries.emplace_back(rank, entry);
        }
    }
    std::ranges::sort(entries);
    std::ranges::stable_sort(entries, {}, [&](const auto& entry) { return std::ranges::find(order, entry.first); });
    const std::string usualSource = vm.config().profile.text("startup.classSource");
    for (auto [rank, entry] : entries) {
        const std::string_view name = config::takeUntil(entry, ' ');
        if (name == "-") {
            writeClassLine(vm, loadTags, fmt::format("[Opened {}]", entry));
        } else {
            writeLoadLine(vm, name, entry.empty() ? std::string_view(usualSource) : entry);
        }
    }
}

std::vector<std::int64_t> orderOfLoading(const Vm& vm, std::string_view use) {
    std::vector<std::int64_t> ranks;
    config::forEachRow("order.tsv", vm.config().profile, [&](const config::ProfileRow& row) {
        if (!row.holds || row.cells[0] != use) return;
        for (std::string_view rest = row.cells[1]; !rest.empty();)
            ranks.push_back(config::numberIn(config::takeUntil(rest, ' ')));
    });
    return ranks;
}

bool mainHasPackage(const Vm& vm) {
    return vm.launch().mainClass.find_first_of("./") != std::string::npos;
}

}  // namespace

void loadJdkClasses(Vm& vm, std::string_view use) {
    const memory::ClassGroup group = vm.methodArea().addJdkClasses(use);
    vm.oweHeapFor(group);
    if (!vm.booting()) vm.scheduler().charge(timePerJdkClass * group.classes);
    vm.safepoints().hasCachesToClean |= group.classes >= jdkClassesThatGetCompiled;
    if (group.classes > 0 && logsLoading(vm)) listJdkClasses(vm, group.names, orderOfLoading(vm, use));
}

void loadJdkClassesForPackage(Vm& vm) {
    constexpr std::string_view use = "package";
    if (!mainHasPackage(vm)) return loadJdkClasses(vm, use);
    // They were listed among those of the start.
    vm.methodArea().addJdkClasses(use);
}

void logJdkClassesAt(Vm& vm, std::string_view phase) {
    if (!logsLoading(vm)) return;
    const std::string opening = vm.config().profile.text("runtime.classLogOpening");
    if (phase == "start" && !opening.empty()) writeClassLine(vm, loadTags, opening);
    const std::string measured = fmt::format("{}{}", phase, mainHasPackage(vm) ? " in a package" : "");
    config::forEachRow("loaded.tsv", vm.config().profile, [&](const config::ProfileRow& row) {
        if (row.holds && row.cells[0] == measured) listJdkClasses(vm, {row.cells[1]});
    });
}

void logLoaded(Vm& vm, ClassId type, std::string_view source) {
    if (!logsLoading(vm)) return;
    const std::string name = typeName(vm, type);
    writeLoadLine(vm, name, source);
    std::string mainClass = vm.launch().mainClass;
    std::ranges::replace(mainClass, '/', '.');
    if (name == mainClass && vm.classes()[type].loader == LoaderId::Application) logJdkClassesAt(vm, "launch");
}

void logUnloaded(Vm& vm, ClassId type) {
    if (!vm.traits().tracesUnloading && !vm.heap().logs(unloadTags)) return;
    writeClassLine(vm, unloadTags,
                   fmt::format(fmt::runtime(vm.config().profile.text("runtime.classUnloadLine")),
                               fmt::arg("name", typeName(vm, type)),
                               fmt::arg("address", vm.heap().addressOf(vm.store()[vm.classes()[type].mirror]))));
}

}  // namespace jvmlab::runtime
