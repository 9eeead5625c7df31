#include "runtime/WellKnown.h"

#include <algorithm>

#include "config/VmConfig.h"

namespace jvmlab::runtime {
namespace {

std::int64_t maxTraceDepthOf(const config::VmConfig& config) {
    const std::int64_t depth = config.flags.number("MaxJavaStackTraceDepth");
    const bool unlimited = depth < 0 || (depth == 0 && config.profile.has("stack.zeroTraceDepthIsUnlimited"));
    return unlimited ? INT32_MAX : std::min<std::int64_t>(depth, INT32_MAX);
}

bool leavesOutExtensions(const config::VmConfig& config) {
    const std::string* folders = config.property("java.ext.dirs");
    return folders != nullptr && folders->find("lib/ext") == std::string::npos &&
           folders->find("lib\\ext") == std::string::npos;
}

}  // namespace

RuntimeTraits::RuntimeTraits(const config::VmConfig& config)
    : frameBytes(config.profile.number("stack.frameBytes")),
      unusableStackBytes(config.profile.number("stack.unusableBytes")),
      mirrorBytes(config.profile.number("runtime.mirrorBytes")),
      backtraceBytes(config.profile.number("retention.backtraceBytes")),
      otherVirtualBytes(config.profile.number("runtime.otherVirtualBytes")),
      objectsInPermGen(config.profile.has("runtime.objectsInPermGen")),
      detailedMessages(config.profile.has("runtime.detailedMessages")),
      dynamicConcatenation(config.profile.has("runtime.dynamicConcatenation")),
      explainsMonitorState(config.profile.has("runtime.explainsMonitorState")),
      explainsNullPointers(config.flags.isOn("ShowCodeDetailsInExceptionMessages")),
      explicitGcDisabled(config.flags.isOn("DisableExplicitGC")),
      tracesLoading(config.flags.isOn("TraceClassLoading")),
      tracesUnloading(config.flags.isOn("TraceClassUnloading")),
      maxTraceDepth(maxTraceDepthOf(config)),
      libraryFolders(config.profile.list("library.overlays")),
      platformPackages(config.profile.list("loaders.platformPackages")),
      hidesPlatformClasses(leavesOutExtensions(config)),
      noThreadMessage(config.profile.text("runtime.noThreadMessage")) {
    libraryFolders.emplace_back("base");
}

}  // namespace jvmlab::runtime
