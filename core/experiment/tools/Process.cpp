// jps, jinfo and jcmd: the tools that ask about the process as a whole.
#include <fmt/format.h>

#include <algorithm>

#include "config/FlagListing.h"
#include "config/FlagTable.h"
#include "experiment/tools/Session.h"

namespace jvmlab::experiment::tools {
namespace {

void printChangedFlags(Session& session) {
    // Asking the JVM for a GC log of the window's own is no flag of the user's.
    const config::VmConfig given = config::VmConfig::resolve(session.profile().jdk(), session.vm().config().arguments);
    session.print("{} \n", fmt::join(config::changedFlags(given.flags), " "));
}

void printOneFlag(Session& session, const std::string& name) {
    if (name.find_first_of("=+") != std::string::npos || name.starts_with('-')) {
        throw Error("Changing a flag of a running JVM is not modelled.");
    }
    const config::Flags& flags = session.vm().config().flags;
    if (flags.table().find(name) == nullptr) throw Error(fmt::format("no such flag '{}'", name));
    const std::string value = flags.text(name);
    if (value == "true" || value == "false") return session.print("-XX:{}{}\n", value == "true" ? '+' : '-', name);
    session.print("-XX:{}={}\n", name, value);
}

struct DiagnosticCommand {
    std::string_view name;
    void (*run)(Session&);
};

void listDiagnosticCommands(Session& session);

constexpr DiagnosticCommand diagnosticCommands[] = {
    {"GC.class_histogram", [](Session& session) { printHistogram(session, !session.take("-all")); }},
    {"GC.heap_dump",
     [](Session& session) {
         const std::string file = session.takeOperand().value_or("");
         dumpHeapTo(session, file, !session.take("-all"));
     }},
    {"Thread.print", printThreadDump},
    {"VM.flags", printChangedFlags},
    {"VM.native_memory", printNativeMemory},
    {"VM.uptime",
     [](Session& session) { session.print("{:.3f} s\n", std::chrono::duration<double>(session.vm().now()).count()); }},
    {"help", listDiagnosticCommands},
};

void listDiagnosticCommands(Session& session) {
    session.print("The following commands are available:\n");
    for (const DiagnosticCommand& command : diagnosticCommands) session.print("{}\n", command.name);
}

}  // namespace

void printAttachment(Session& session) {
    session.print("Attaching to process ID {}, please wait...\nDebugger attached successfully.\n", simulatedPid);
    session.print("Server compiler detected.\nJVM version is {}\n",
                  systemProperty(session.profile(), "java.vm.version"));
}

void jps(Session& session) {
    std::string options;
    while (const auto letters = session.takeAfter("-")) options += *letters;
    session.finishArguments();
    if (options.find_first_not_of("qlmvV") != std::string::npos) throw Error("jps takes -q, -l, -m and -v.");
    const auto has = [&](char letter) { return options.find(letter) != std::string::npos; };
    const runtime::Vm& vm = session.vm();
    if (has('q')) return session.print("{}\n", simulatedPid);
    const std::string& mainClass = vm.launch().mainClass;
    const std::string command = has('m') ? javaCommand(vm) : mainClass;
    session.print("{} {}", simulatedPid, command.substr(has('l') ? 0 : mainClass.rfind('.') + 1));
    if (has('v') && !vm.config().arguments.empty()) session.print(" {}", fmt::join(vm.config().arguments, " "));
    session.print("\n");
}

void jinfo(Session& session) {
    if (session.take("-flag")) {
        const std::string name = session.takeOperand().value_or("");
        session.takePid();
        session.finishArguments();
        return printOneFlag(session, name);
    }
    if (!session.take("-flags")) throw Error("jinfo is modelled with -flags and -flag NAME.");
    session.takePid();
    session.finishArguments();
    const std::string style = session.profile().text("tools.jinfoStyle");
    const auto commandLine = fmt::to_string(fmt::join(session.vm().config().arguments, " "));
    if (style != "flags") printAttachment(session);
    if (style == "commandLine") return session.print("\n{}\n", commandLine);
    session.print("{}", style == "both" ? "Non-default VM flags: " : "VM Flags:\n");
    printChangedFlags(session);
    if (style == "both") session.print("Command line:  {}\n", commandLine);
}

void jcmd(Session& session) {
    session.take("-l");
    session.takePid();
    const std::optional<std::string> name = session.takeOperand();
    if (!name) return session.print("{} {}\n", simulatedPid, javaCommand(session.vm()));
    const DiagnosticCommand* command = std::ranges::find(diagnosticCommands, *name, &DiagnosticCommand::name);
    if (command == std::end(diagnosticCommands))
        throw Error(fmt::format("The command {} is not modelled. Type jcmd help for those that are.", *name));
    session.print("{}:\n", simulatedPid);
    command->run(session);
    session.finishArguments();
}

}  // namespace jvmlab::experiment::tools
