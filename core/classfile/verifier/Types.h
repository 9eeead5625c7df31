// The verifier's types. A reference's type is the set of classes that it may have, which is empty for null, so merging
// two is a union and needs no class hierarchy. Sets are numbered, so that a type is a small value.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "classfile/Verifier.h"

namespace jvmlab::classfile {

struct Type {
    enum class State : std::uint8_t { Ready, Uninitialized, UninitializedThis };

    SlotKind kind = SlotKind::Unusable;
    State state = State::Ready;
    /// A set of classes. For an uninitialized object, the index of its `new`; for a return address, where it leads.
    std::uint32_t id = 0;

    bool isInitializedReference() const { return kind == SlotKind::Reference && state == State::Ready; }
    bool isWide() const { return kind == SlotKind::Long || kind == SlotKind::Double; }
    friend bool operator==(const Type&, const Type&) = default;
};

inline constexpr Type nullType{SlotKind::Reference};
inline constexpr Type uninitializedThis{SlotKind::Reference, Type::State::UninitializedThis};

/// Counts the steps of one method's verification, and refuses the method when they pass a limit.
class WorkBudget {
public:
    void spend(std::size_t steps) {
        spent_ += steps;
        if (spent_ > limit) throw ClassError(ClassError::Kind::Verify, "Method is too complex for jvmlab to verify");
    }

private:
    /// About a tenth of a second. It also bounds memory, since each stored slot is a step.
    static constexpr std::size_t limit = 30'000'000;

    std::size_t spent_ = 0;
};

class TypeSystem {
public:
    /// With Trust::KindsOnly every initialized reference has the type of null, which fits any use.
    TypeSystem(Trust trust, WorkBudget& budget) : tracksClasses_(trust != Trust::KindsOnly), budget_(budget) {}

    /// `name` must outlive the type system.
    Type ofClass(std::string_view name);
    Type ofDescriptor(std::string_view descriptor);
    Type arrayOf(std::string_view elementDescriptor);
    /// What aaload reads from an array of references.
    Type elementOf(Type array);
    Type merge(Type a, Type b);

    /// Whether `type` is an array with one of these elements, where 'L' and '[' are the reference types.
    bool isArrayOf(Type type, std::string_view elements) const;
    /// Whether `type` may be assignable to the class; what depends on the hierarchy becomes a constraint.
    bool requireAssignable(Type type, std::string_view className, std::uint16_t pc);
    std::vector<Assignability> constraints() const;

private:
    using ClassSet = std::vector<std::string_view>;

    Type ofSet(ClassSet classes);
    bool requireSubtype(std::string_view from, std::string_view to, std::uint16_t pc);

    bool tracksClasses_;
    WorkBudget& budget_;
    std::vector<ClassSet> sets_{1};
    std::unordered_map<std::string_view, std::uint32_t> singleIds_;
    std::map<ClassSet, std::uint32_t> unionIds_;
    std::deque<std::string> arrayNames_;
    std::map<std::pair<std::string_view, std::string_view>, std::uint16_t> constraints_;
};

}  // namespace jvmlab::classfile
