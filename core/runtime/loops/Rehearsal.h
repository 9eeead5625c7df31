// Runs a thread ahead on a copy of its top frames, and writes down each thing that it computes as a Step. It stops at
// whatever it could not take back: an allocation in the heap, a stored reference, most natives, an exception, a wait.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "runtime/Vm.h"
#include "runtime/loops/Step.h"

namespace jvmlab::runtime::loops {

/// What takes time in a loop, but is no step.
struct Extras {
    std::int64_t calls = 0;        ///< Those that are not inlined.
    VirtualTime locking{};         ///< Of objects in the heap.
    std::int64_t fences = 0;       ///< Volatile writes.
    std::uint64_t fencedLine = 0;  ///< The cache line of the last of them.
    /// Looks at what only another thread can change, such as a volatile flag. None runs meanwhile.
    std::int64_t watches = 0;
};

class Rehearsal {
public:
    enum class Purpose : std::uint8_t {
        Reading,  ///< It stops at any write or allocation.
        Finding,  ///< Only the way that it takes is wanted. What it writes is undone when it ends.
        Trace,    ///< Its steps will stand for the thread's own. It undoes them too.
    };
    /// The least is in the outermost loop.
    struct Place {
        std::size_t depth = 0;
        std::uint32_t position = 0;

        friend auto operator<=>(const Place&, const Place&) = default;
    };

    /// The first values are those of the copied slots, in their order.
    Rehearsal(Vm& vm, const Thread& thread, std::size_t framesCopied, Purpose purpose);
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;
    ~Rehearsal() { undo(steps_, values_.data(), vm_.store()); }

    /// Goes on until it has jumped backwards. False if it stopped, or had run `mostInstructions` in all, before that.
    bool reachLoopHead(int mostInstructions);

    Place place() const { return {calls_.size(), calls_.back().position}; }
    int instructions() const { return instructions_; }
    const Extras& extras() const { return extras_; }
    bool holdsLock() const { return !locked_.empty(); }
    const std::vector<Step>& steps() const { return steps_; }
    const std::vector<Slot>& values() const { return values_; }
    /// What each slot holds now.
    const std::vector<Value>& slots() const { return slots_; }
    /// Whether it is a replaced object that the rehearsal made. Such a one has no handle.
    bool isImagined(Value value) const { return imagined_.contains(value); }
    /// The positions of the frames and the bits of the slots.
    std::vector<std::uint64_t> state() const;

private:
    using Kind = Step::Kind;
    struct Call {
        MethodId method;
        std::uint32_t start;
        std::uint32_t position;
        std::size_t base;
        bool returnsPlainly;
        bool unlocks = false;
    };
    struct Imagined {
        ShapeId shape;
        Int length;
        std::map<Int, Value> contents;
    };

    Value add(Slot value);
    Value constant(Slot value);
    template <typename T>
    Value constant(T value) {
        return constant(Slot::of(value));
    }
    std::optional<Value> take(Step step);
    bool check(Kind kind, Value left, Value right) { return take({kind, 0, left, right}).has_value(); }
    Int fix(Value value);
    ShapeId fixShapeOf(Value object);
    Value lengthOf(Value array);

    Value pop(int width = 1);
    bool push(std::optional<Value> value, int width = 1);
    bool advance(std::int32_t distance = 1);
    Value& local(std::int32_t slot) { return slots_[calls_.back().base + slot]; }
    bool duplicate(int count, int under);

    bool compute(Kind kind, int firstWidth, int secondWidth, int resultWidth);
    bool branch(const Operation& operation, Op first, Value right);
    bool switchOn(const Operation& operation);
    bool testType(const Operation& operation);
    bool imagine(const Operation& operation);

    // RehearsedMemory.cpp
    std::optional<Field> currentField() const;
    void noteFence(Value holder);
    bool readField(Value holder, Int slot, int width);
    bool writeField(const Operation& operation);
    bool readElement(Kind kind, int width);
    bool writeElement(Op op, Kind kind, int width);

    // RehearsedCalls.cpp
    bool call(const Operation& operation);
    bool enter(const Operation& call, MethodId id, std::uint32_t start);
    bool leave(int width);
    bool callNative(const Method& method);
    bool lock(Value object);
    bool unlock(Value object);
    bool passes(const Operation& operation) const;

    bool step();

    Vm& vm_;
    const Thread& thread_;
    Purpose purpose_;
    std::vector<Call> calls_;
    std::vector<Value> slots_;
    std::vector<Slot> values_;
    std::vector<Value> constants_;
    std::map<Value, Imagined> imagined_;
    std::vector<Step> steps_;
    int instructions_ = 0;
    Extras extras_;
    std::vector<Value> locked_;
    bool jumpedBack_ = false;
};

}  // namespace jvmlab::runtime::loops
