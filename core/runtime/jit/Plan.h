// What one compilation decides, from the bytecode and the profile as they are when it is asked for.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "base/Bytes.h"
#include "base/Ids.h"
#include "runtime/jit/Verdict.h"
#include "telemetry/Escape.h"

namespace jvmlab::runtime {
class Vm;
}

namespace jvmlab::runtime::jit {

struct Plan {
    /// The compiled method, or one that is inlined at one call.
    struct Part {
        MethodId method = MethodId::None;
        std::uint32_t caller = 0;
        std::int32_t call = 0;  ///< The instruction in the caller.
        std::int64_t depth = 0;
        /// By instruction. The second compiler leaves the rest out, and a trap stands there.
        std::vector<bool> reached{};
        std::map<std::int32_t, std::vector<std::uint32_t>> inlined{};  ///< The parts, by call.
        std::set<std::int32_t> throwing{};                             ///< See Seen::threw.
        std::map<std::int32_t, Decision> decisions{};                  ///< By call. Kept only for PrintInlining.
        bool concatenates = false;  ///< It works on a builder whose array is left out.
    };

    struct Allocation {
        std::uint32_t part = 0;
        std::int32_t instruction = 0;
        ShapeId shape = ShapeId::None;
        std::int32_t length = 0;  ///< Of an array, if it is a constant.
        telemetry::Escape escape = telemetry::Escape::None;
        /// The instruction that makes it escape.
        std::uint32_t escapePart = 0;
        std::int32_t escapeInstruction = 0;
        bool leavesArray = false;  ///< It is a builder, and its array is in the heap even if it is not.

        bool isReplaced() const { return escape == telemetry::Escape::None; }
    };

    /// A virtual call was inlined because every class that had been loaded would run this one method for it.
    struct Assumption {
        MethodId named = MethodId::None;
        MethodId target = MethodId::None;

        friend auto operator<=>(const Assumption&, const Assumption&) = default;
    };

    std::vector<Part> parts;  ///< The first is the compiled method, and a caller comes before its callees.
    std::vector<Allocation> allocations;
    std::set<Assumption> assumptions;  ///< Only about the program's own classes.
    std::int64_t bytecodeBytes = 0;
    std::int64_t instructions = 0;  ///< Those reached.
    Bytes frameBytes;
    bool cachesCalls = false;  ///< It has a virtual call that is not inlined, and so remembers a receiver.
};

/// `entry` is the instruction at which the code is entered. Only the second compiler's plan has allocations.
Plan makePlan(Vm& vm, MethodId method, int tier, std::int32_t entry);

/// What the compiled method's frame takes: a fixed part, room for operands, and the most values and monitors that last
/// over any call.
Bytes frameBytesOf(const Vm& vm, const Plan& plan, int tier);

}  // namespace jvmlab::runtime::jit
