// What the VM knows of the class library and of its JDK profile, looked up once at start-up.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/Bytes.h"
#include "base/Ids.h"
#include "base/VirtualTime.h"

namespace jvmlab::config {
struct VmConfig;
}

namespace jvmlab::runtime {

/// The numbers are field slots.
struct WellKnown {
    ClassId object{};
    ClassId mirror{};
    ClassId string{};
    ClassId throwable{};
    ClassId byteArray{};
    ClassId charArray{};
    ClassId intArray{};

    std::uint32_t mirrorId = 0;
    std::uint32_t mirrorLoader = 0;
    std::uint32_t mirrorNext = 0;
    std::uint32_t loaderId = 0;
    std::uint32_t loaderFirstClass = 0;
    std::uint32_t threadId = 0;
    std::uint32_t threadName = 0;
    std::uint32_t threadParts = 0;
    std::uint32_t stringValue = 0;
    std::uint32_t stringCoder = 0;
    std::uint32_t stringHash = 0;
    std::uint32_t stringOffset = 0;
    std::uint32_t stringCount = 0;
    bool stringsHoldBytes = false;
    bool stringsHaveOffsets = false;  ///< JDK 6: a String may be a part of its array.
    std::uint32_t throwableMessage = 0;
    std::uint32_t throwableCause = 0;
    std::uint32_t throwableBacktrace = 0;
};

/// resources/profiles/runtime.json and stack.json say what each means.
struct RuntimeTraits {
    explicit RuntimeTraits(const config::VmConfig& config);

    Bytes frameBytes;
    Bytes unusableStackBytes;
    Bytes mirrorBytes;
    Bytes backtraceBytes;
    Bytes otherVirtualBytes;
    bool objectsInPermGen;
    bool detailedMessages;
    bool dynamicConcatenation;
    bool explainsMonitorState;
    bool explainsNullPointers;
    bool explicitGcDisabled;
    bool tracesLoading;  ///< These two by a flag, before unified logging.
    bool tracesUnloading;
    std::int64_t maxTraceDepth;
    std::vector<std::string> libraryFolders;    ///< In the order in which they are searched.
    std::vector<std::string> platformPackages;  ///< Such as "java/sql".
    bool hidesPlatformClasses;
    std::string noThreadMessage;
};

}  // namespace jvmlab::runtime
