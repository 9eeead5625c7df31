#include <algorithm>

#include "classfile/Descriptor.h"
#include "experiment/Inspect.h"
#include "experiment/tools/Hprof.h"
#include "experiment/tools/Session.h"

namespace jvmlab::experiment::tools {
namespace {

/// The options of -dump, such as "live,format=b,file=heap.hprof".
void dumpWithOptions(Session& session, std::string_view options) {
    bool liveOnly = false;
    std::string file;
    while (!options.empty()) {
        const std::string_view option = options.substr(0, options.find(','));
        options.remove_prefix(std::min(options.size(), option.size() + 1));
        if (option.starts_with("file=")) {
            file = option.substr(option.find('=') + 1);
        } else if (option == "live") {
            liveOnly = true;
        } else if (option != "format=b" && option != "all") {
            throw Error(fmt::format("The option {} of -dump is not modelled.", option));
        }
    }
    dumpHeapTo(session, file, liveOnly);
}

}  // namespace

void printHistogram(Session& session, bool liveOnly) {
    session.finishArguments();
    if (liveOnly) session.collect(Input::Kind::InspectHeap);
    const runtime::Vm& vm = session.vm();
    session.print("{}\n", session.profile().text("tools.histogramHeading"));
    telemetry::Tally total;
    int rank = 0;
    for (const HistogramRow& row : inspectHistogram(vm)) {
        std::string name = "<JVM start-up>";
        if (row.classId != ClassId::None) {
            name = classfile::externalName(vm.classes()[row.classId].name);
            if (const std::string module = moduleOf(vm, row.classId); !module.empty()) name += " (" + module + ')';
        }
        session.print("{:4}: {:13} {:14}  {}\n", ++rank, row.objects, row.bytes.count(), name);
        total.objects += row.objects;
        total.bytes += row.bytes;
    }
    session.print("Total {:13} {:14}\n", total.objects, total.bytes.count());
}

void dumpHeapTo(Session& session, const std::string& file, bool liveOnly) {
    session.finishArguments();
    if (file.empty()) throw Error("No dump file specified");
    std::error_code ignored;
    const std::filesystem::path path = std::filesystem::absolute(file, ignored);
    session.print("Dumping heap to {} ...\n", path.string());
    if (const std::string obstacle = obstacleToDump(path); !obstacle.empty()) throw Error(obstacle);
    if (liveOnly) session.collect(Input::Kind::DumpHeap);
    const std::uint64_t size = saveHprof(session.vm(), path);
    session.print(
        "{}\n", session.profile().has("tools.jmapReportsDumpSize") ? dumpCreatedLine(size) : "Heap dump file created");
}

void jmap(Session& session) {
    session.takePid();
    if (session.take("-histo") || session.take("-histo:all")) return printHistogram(session, false);
    if (session.take("-histo:live")) return printHistogram(session, true);
    if (const auto options = session.takeAfter("-dump:")) return dumpWithOptions(session, *options);
    if (!session.take("-heap")) throw Error("jmap is modelled with -heap, -histo[:live] and -dump.");
    if (!session.profile().has("tools.hasJhsdb")) return printHeapSummary(session);
    session.print(
        "Error: -heap option used\nCannot connect to core dump or remote debug server. Use jhsdb jmap instead\n");
    throw Error(fmt::format("On this JDK, type jhsdb jmap --heap --pid {}", simulatedPid));
}

void jhsdb(Session& session) {
    if (!session.profile().has("tools.hasJhsdb")) throw Error("This JDK has no jhsdb. Type jmap -heap.");
    const bool isJmap = session.take("jmap");
    session.take("--pid");
    session.takePid();
    if (isJmap && session.take("--heap")) return printHeapSummary(session);
    throw Error("jhsdb is modelled with jmap --heap.");
}

}  // namespace jvmlab::experiment::tools
