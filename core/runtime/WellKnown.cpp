#include "runtime/WellKnown.h"

#include "config/VmConfig.h"

namespace jvmlab::runtime {

RuntimeTraits::RuntimeTraits(const config::VmConfig& config)
    : frameBytes(config.profile.number("stack.frameBytes")),
      unusableStackBytes(config.profile.number("stack.unusableBytes")),
      mirrorBytes(config.profile.number("runtime.mirrorBytes")),
      otherVirtualBytes(config.profile.number("runtime.otherVirtualBytes")),
      otherResidentBytes(config.profile.number("runtime.otherResidentBytes")),
      objectsInPermGen(config.profile.has("runtime.objectsInPermGen")),
      detailedMessages(config.profile.has("runtime.detailedMessages")),
      dynamicConcatenation(config.profile.has("runtime.dynamicConcatenation")),
      explainsMonitorState(config.profile.has("runtime.explainsMonitorState")),
      explainsNullPointers(config.flags.isOn("ShowCodeDetailsInExceptionMessages")),
      explicitGcDisabled(config.flags.isOn("DisableExplicitGC")),
      maxTraceDepth(config.flags.number("MaxJavaStackTraceDepth")),
      libraryFolders(config.profile.list("library.overlays")),
      classLoadLine(config.profile.text("runtime.classLoadLine")),
      classUnloadLine(config.profile.text("runtime.classUnloadLine")),
      noThreadMessage(config.profile.text("runtime.noThreadMessage")) {
    libraryFolders.emplace_back("base");
}

}  // namespace jvmlab::runtime
