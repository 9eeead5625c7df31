// What a compiler has decided about one call, and why.
#pragma once

#include <cstdint>
#include <vector>

#include "base/Ids.h"

namespace jvmlab::runtime::jit {

/// In the order of the names in InliningLog.cpp.
enum class Verdict : std::uint8_t {
    Inlined,
    Accessor,
    Forced,
    Intrinsic,

    // The call stays.
    NeverRun,
    Unreached,  ///< The callee has run, but the profile never saw this call.
    Uninitialized,
    Virtual,
    Native,
    Disallowed,
    SwitchedOff,
    CompilationFull,
    TooDeep,
    TooRecursive,
    HasLoops,
    TooManySlots,
    TooLarge,
    HotTooLarge,
    CompiledLarge,
};

constexpr bool keepsCall(Verdict verdict) {
    return verdict >= Verdict::NeverRun;
}

struct Decision {
    struct Callee {
        MethodId method = MethodId::None;
        Verdict verdict = Verdict::NeverRun;
    };
    struct Receiver {
        ShapeId shape = ShapeId::None;
        std::uint32_t calls = 0;
    };

    /// One or two. They are inlined all or none. If the call has not been resolved, the one has no method.
    std::vector<Callee> callees{};
    std::vector<Receiver> receivers{};  ///< If the callees were chosen by the profile.
    std::uint32_t calls = 0;
};

}  // namespace jvmlab::runtime::jit
