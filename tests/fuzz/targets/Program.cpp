#include "Targets.h"
#include "classfile/ClassFile.h"
#include "classfile/Descriptor.h"
#include "experiment/Experiment.h"

namespace jvmlab::fuzz {

void tryProgram(std::string_view bytes) {
    constexpr experiment::Moment instructions = 50'000;
    const auto file = classfile::parse(std::string(bytes));
    experiment::Program program{.mainClass = classfile::externalName(file->name)};
    program.classes.emplace(file->name, bytes);
    experiment::Experiment run(
        {.program = std::make_shared<const experiment::Program>(std::move(program)), .flags = {"-Xmx8m"}},
        {.interactive = false});
    const experiment::Moment end = run.moment() + instructions;
    while (run.moment() < end && run.advance(instructions) < experiment::Pause::Input) {
    }
}

}  // namespace jvmlab::fuzz
