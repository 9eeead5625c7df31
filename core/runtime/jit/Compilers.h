// The model of HotSpot's compilers, which makes no machine code. Compiled code is a copy of a method's operations, and
// of those of the methods inlined into it, which the interpreter runs like any other. What differs is what it does to
// memory: its frames have other sizes and fewer roots, and some of its objects never reach the heap.
//
//     Policy.h          counts calls and loop turns, and asks for compilations
//     Plan.h            what one compilation decides: Inlining.h and EscapeAnalysis.cpp
//     Code.h            makes the copy, and discards it
//     Deoptimization.h  goes back to the interpreter when compiled code meets what it left out
//     Replaced.h        the objects that take no heap
//
// Counting, traps and guards are gates on single operations, so code that has none runs at full speed.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/Bytes.h"
#include "base/Ids.h"
#include "base/VirtualTime.h"
#include "memory/CodeCache.h"
#include "runtime/classes/Class.h"
#include "runtime/jit/Settings.h"

namespace jvmlab::runtime::jit {

class Flow;
struct Plan;

/// What the profile knows of one instruction.
struct Seen {
    std::uint32_t calls = 0;
    std::array<ShapeId, 2> receivers{};
    std::array<MethodId, 2> targets{};  ///< What the call ran for each of `receivers`.
    std::array<std::uint32_t, 2> receiverCalls{};
    bool moreReceivers = false;
    bool moreTargets = false;  ///< One of those further receivers ran another method than the first.
    bool reached = false;      ///< Of the first instruction of a block.
    bool threw = false;        ///< One of the exceptions that instructions throw by themselves.
};

/// One method's operations within one compilation: the compiled method's own, or an inlined one's.
struct Body {
    MethodId method = MethodId::None;
    std::uint32_t start = 0;  ///< In ClassTable::code.
    std::uint32_t compilation = 0;
    std::uint32_t part = 0;  ///< In Plan::parts; 0 unless it is inlined.
    BodyId other{};          ///< The next of those that are inlined at the same call, in a ring.
    int tier = interpretedTier;
    Bytes frameBytes;           ///< Zero if it is inlined, since its values lie in the compiled method's frame.
    bool guarded = false;       ///< Its compilation replaces objects.
    bool concatenates = false;  ///< See Plan::Part.
    /// These repeat what the Method says, for a quick call.
    bool locks = false;
    std::uint16_t maxLocals = 0;
    std::int32_t slots = 0;

    bool isInlined() const { return part != 0; }
};

struct Compilation {
    static constexpr std::int32_t wholeMethod = -1;

    MethodId method = MethodId::None;
    int tier = interpretedTier;
    std::int32_t loop = wholeMethod;  ///< For on-stack replacement, the instruction at which a frame enters it.
    Counts counts{};                  ///< When it was asked for.
    VirtualTime due{};
    std::shared_ptr<const Plan> plan{};
    BodyId body{};  ///< Once it is done.
    std::optional<memory::CodeBlob> blob{};
};

struct MethodRecord {
    MethodId method = MethodId::None;
    Counts counts{};
    Counts profiled{};            ///< The part of `counts` since the profile began.
    Counts profiledAtTrap{};      ///< What that was at the last deoptimization.
    std::vector<Seen> profile{};  ///< By instruction; empty until it begins.
    std::shared_ptr<const Flow> flow{};
    std::vector<std::uint32_t> compilations{};  ///< Those that are queued or in use.
    std::vector<BodyId> profilingBodies{};
    std::shared_ptr<const Plan> optimized{};  ///< The second compiler's latest.
    std::int64_t deoptimizations = 0;
    bool profiles = false;
    bool compilable = true;
    bool inlinable = true;
    bool forcedInline = false;
    bool mayReplace = true;  ///< False once a guard has caught one of its replaced objects leaving.
};

struct Compilers {
    explicit Compilers(const config::VmConfig& config) : settings(std::make_shared<const Settings>(config)) {}

    const Body& operator[](BodyId id) const { return bodies[indexOf(id)]; }

    std::shared_ptr<const Settings> settings;
    /// Index 0 of these three stands for none. A reference into `records` lasts.
    std::deque<MethodRecord> records{1};
    std::vector<Body> bodies{1};
    std::vector<Compilation> compilations{1};
    /// Of the first and the second compiler, which each have one thread.
    std::array<std::deque<std::uint32_t>, 2> queues;
    VirtualTime timeSpent{};
    /// The moment at which a turn is next broken into, to see to the compilers.
    std::uint64_t nextLook = UINT64_MAX;
    /// The classes whose literals must be made at that look.
    std::vector<ClassId> awaitingLiterals;
    /// By class, the compilations that have assumed something of its subclasses. Some may have been discarded.
    std::map<ClassId, std::set<std::uint32_t>> dependents;

    /// What PrintCompilation has shown of the JVM's start-up: the last number, and each method with its tier.
    std::int64_t numberedAtStartup = 0;
    std::set<std::pair<std::string, int>> compiledAtStartup;
    bool awaitsDisassembler = false;  ///< PrintAssembly has yet to find that there is none.

    std::vector<Ref> replaced;  ///< With those that have died since the last sweep.
    std::size_t sweepAt = 0;
    /// The exceptions that have no stack trace, by class.
    std::map<std::string, Ref, std::less<>> preallocated;
};

}  // namespace jvmlab::runtime::jit
