#include "Targets.h"
#include "classfile/CallSite.h"
#include "classfile/Disassembler.h"
#include "classfile/Verifier.h"

namespace jvmlab::fuzz {

void tryClassFile(std::string_view bytes) {
    const auto file = classfile::parse(std::string(bytes));
    classfile::javap(*file, {.verbose = true, .privateMembers = true, .constants = true, .currentStyle = true});
    for (const classfile::Method& method : file->methods) classfile::verify(*file, method);
    for (std::size_t index = 1; index < file->constants.size(); ++index) {
        if (file->constants.tag(index) != classfile::Tag::InvokeDynamic) continue;
        const auto concatenation =
            index % 2 == 0 ? classfile::Concatenation::AtFinalSize : classfile::Concatenation::ThroughBuilder;
        const auto site = classfile::parse(classfile::spinCallSite(*file, index, "Site", concatenation));
        for (const classfile::Method& method : site->methods)
            classfile::verify(*site, method, classfile::Trust::CallSite);
    }
}

}  // namespace jvmlab::fuzz
