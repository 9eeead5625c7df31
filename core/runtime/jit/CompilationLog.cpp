#include "runtime/jit/CompilationLog.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "config/ProfileTable.h"
#include "runtime/jit/Records.h"

namespace jvmlab::runtime::jit {
namespace {

void printLine(Vm& vm, VirtualTime time, std::int64_t number, std::string_view marks, std::string_view tier,
               std::string_view rest) {
    const Settings& settings = *vm.compilers().settings;
    vm.print(
        Stream::Output,
        fmt::format("{:{}} {:4} {} {}      {}\n", std::chrono::duration_cast<std::chrono::milliseconds>(time).count(),
                    settings.timeWidth, number, marks, settings.tiered ? fmt::format("{} ", tier) : "", rest));
}

void lookForDisassembler(Vm& vm) {
    if (!std::exchange(vm.compilers().awaitsDisassembler, false)) return;
    vm.print(Stream::Output, vm.config().profile.text("compilers.noDisassembler"));
}

}  // namespace

void printStartupCompilations(Vm& vm) {
    Compilers& compilers = vm.compilers();
    const Settings& settings = *compilers.settings;
    compilers.awaitsDisassembler = vm.config().flags.isOn("PrintAssembly");
    if (!settings.enabled()) return;
    const auto isChoosy = [](const config::CompileCommand& command) {
        return command.kind == config::CompileCommand::Kind::CompileOnly;
    };
    if (std::ranges::any_of(settings.commands, isChoosy)) return;
    if (settings.tiered || settings.atFirstCall) lookForDisassembler(vm);
    if (!settings.prints || settings.atFirstCall) return;
    const int mode = !settings.tiered ? 0 : settings.topTier == plainTier ? plainTier : optimizedTier;
    config::forEachRow("compiled.tsv", vm.config().profile, [&](const config::ProfileRow& row) {
        const auto [ofMode, place, number, measuredMarks, tier, rest] = row.first<6>();
        if (!row.holds || config::numberIn(ofMode) != mode) return;
        std::string marks(measuredMarks);
        std::ranges::replace(marks, '-', ' ');
        if (!settings.blocks) std::ranges::replace(marks, 'b', ' ');
        printLine(vm, {}, config::numberIn(number), marks, tier, rest);
        compilers.numberedAtStartup = std::max(compilers.numberedAtStartup, config::numberIn(number));
        compilers.compiledAtStartup.emplace(rest.substr(0, rest.find(' ')), config::numberIn(tier));
    });
}

void printCompilation(Vm& vm, std::uint32_t number, VirtualTime time, std::string_view whyDiscarded) {
    const Compilers& compilers = vm.compilers();
    const Settings& settings = *compilers.settings;
    lookForDisassembler(vm);
    if (!settings.prints) return;
    const Compilation& compilation = compilers.compilations[number];
    const Method& method = vm.classes()[compilation.method];
    const classfile::Bytecode& bytecode = method.verified->bytecode;
    const bool isNew = whyDiscarded.empty();
    const bool onStack = compilation.loop != Compilation::wholeMethod;
    std::string name = compiledNameOf(vm, compilation.method);
    if (!onStack && compilers.compiledAtStartup.contains({name, compilation.tier})) return;
    if (onStack) {
        name += fmt::format(" @ {}",
                            isNew || settings.printsLoopOfDiscarded ? bytecode.instructions[compilation.loop].pc : -2);
    }
    std::string ending = isNew ? "" : "   made not entrant";
    if (!isNew && settings.printsWhyDiscarded) ending += fmt::format(": {}", whyDiscarded);
    const std::string marks{onStack ? '%' : ' ', method.is(classfile::access::Synchronized) ? 's' : ' ',
                            bytecode.handlers.empty() ? ' ' : '!', isNew && settings.blocks ? 'b' : ' ', ' '};
    printLine(vm, time, compilers.numberedAtStartup + number, marks, std::to_string(compilation.tier),
              fmt::format("{} ({} bytes){}", name, bytecodeBytesOf(method), ending));
}

}  // namespace jvmlab::runtime::jit
