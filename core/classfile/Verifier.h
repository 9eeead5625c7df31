// One type-flow pass both verifies a method and tells what every slot of its frame holds at every instruction, which
// gives the collector its exact roots. Types are inferred, so no StackMapTable is needed, and the maps are those of
// HotSpot's interpreter: a local stays a root after its block has ended, until its slot is reused or control meets a
// path on which it holds no reference.
//
// No class is loaded. Where paths meet, a reference has the set of its possible classes, and a use that depends on the
// class hierarchy is handed back as a constraint for the linker to check.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "classfile/ClassFile.h"
#include "classfile/Instruction.h"

namespace jvmlab::classfile {

/// A long or a double is its kind in the lower slot, and SecondHalf in the next.
enum class SlotKind : std::uint8_t { Unusable, Int, Float, Long, Double, Reference, SecondHalf, ReturnAddress };

/// The frame just before each instruction runs, by instruction index. Dead code has no slots.
class FrameMaps {
public:
    FrameMaps() = default;
    FrameMaps(std::size_t instructionCount, std::uint16_t maxLocals) : rows_(instructionCount), maxLocals_(maxLocals) {}

    bool isReachable(std::size_t instruction) const { return rows_[instruction].reachable; }
    /// In slots.
    int stackDepth(std::size_t instruction) const { return rows_[instruction].depth; }
    std::span<const SlotKind> locals(std::size_t instruction) const {
        const Row& row = rows_[instruction];
        return {kinds_.data() + row.locals, row.reachable ? maxLocals_ : std::size_t{0}};
    }
    /// From the bottom of the operand stack to its top.
    std::span<const SlotKind> stack(std::size_t instruction) const {
        return {kinds_.data() + rows_[instruction].stack, rows_[instruction].depth};
    }

    /// `slots` is the locals and then the stack. Runs of kinds are shared with the instruction before.
    void record(std::size_t instruction, std::span<const SlotKind> slots);

private:
    struct Row {
        std::uint32_t locals = 0;
        std::uint32_t stack = 0;
        std::uint16_t depth = 0;
        bool reachable = false;
    };

    std::vector<Row> rows_;
    std::vector<SlotKind> kinds_;
    std::size_t maxLocals_ = 0;
};

/// The method is safe only if class `from` is a subclass of `to`, or `to` is an interface. Neither is an array, they
/// differ, and `to` is not Object. HotSpot loads `to` first, and `from` only if `to` is no interface.
struct Assignability {
    std::string from;
    std::string to;
    std::uint16_t pc;
};

struct VerifiedCode {
    /// Each call of a subroutine has its own copy of it, appended with the original pcs, so that its roots are exact
    /// too. So Jsr pushes one slot of no meaning and jumps, and Ret jumps to its `second`.
    Bytecode bytecode;
    FrameMaps frames;
    std::vector<Assignability> constraints;
};

enum class Trust {
    None,       ///< A program's class.
    CallSite,   ///< A program's call site (CallSite.h): it may use invokespecial on its host's behalf.
    KindsOnly,  ///< The class library: all references are alike, and there are no constraints.
};

/// `method` must have code. Throws ClassError, also for a method too complex to verify quickly.
VerifiedCode verify(const ClassFile& owner, const Method& method, Trust trust = Trust::None);

/// The VerifyError for a constraint of `method` that does not hold.
ClassError violationOf(const Assignability& constraint, const ClassFile& owner, const Method& method);

}  // namespace jvmlab::classfile
