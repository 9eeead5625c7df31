#pragma once

#include <cstdint>

namespace jvmlab::telemetry {

/// Why the second compiler leaves an allocation in the heap.
enum class Escape : std::uint8_t {
    None,  ///< It does not: the object is replaced by its fields.
    AnalysisOff,
    ReplacementOff,
    LocksStay,
    Special,  ///< The JVM itself must know of it: it has a finalizer, or is a Reference.
    StoredInStatic,
    StoredInObject,
    Returned,
    Thrown,
    Merged,  ///< One variable holds either it or something else.
    Nested,  ///< This JDK does not replace an object that an older one holds.
    Compared,
    VariableLength,
    TooLong,
    VariableIndex,
    Caught,  ///< A guard saw one of the method's replaced objects leave.

    // It is passed to a method that is not inlined, and this is why.
    CalleeNative,
    CalleeTooLarge,
    CalleeTooDeep,
    CalleeUnknown,
    CalleeVaries,
    CalleeForbidden,
};

}  // namespace jvmlab::telemetry
