// The allocations of one compilation while it is being analysed: what each one's fields hold, and whether it escapes.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "runtime/jit/Plan.h"
#include "runtime/jit/Settings.h"

namespace jvmlab::runtime::jit {

/// An instruction of a part. The order is that in which the analysis goes on: callees first, and then forwards.
struct Place {
    std::uint32_t part = 0;
    std::int32_t instruction = 0;

    friend bool operator==(const Place&, const Place&) = default;
    friend bool operator<(const Place& a, const Place& b) {
        return a.part != b.part ? a.part > b.part : a.instruction < b.instruction;
    }
};

/// What the analysis knows of a slot or a field.
struct Value {
    enum Kind : std::uint8_t {
        Nothing,  ///< No value has got here yet.
        Constant,
        Counter,  ///< An int that a loop steps on from a constant.
        Object,   ///< What the site `number` has made.
        Unknown,
    };

    Kind kind = Unknown;
    std::int32_t number = 0;

    friend bool operator==(const Value&, const Value&) = default;
};

class Sites {
public:
    /// Instructions that must be looked at again are added to `pending`.
    Sites(const Settings& settings, std::vector<Plan::Allocation>& allocations, std::set<Place>& pending)
        : settings_(settings), allocations_(allocations), pending_(pending) {}

    /// The same value each time for one place.
    Value allocate(Place at, ShapeId shape, std::int32_t length, bool isBox);
    /// These do nothing unless the value is an Object.
    void escape(Value value, telemetry::Escape why, Place at);
    void compare(Value value, Place at);
    /// Where two paths meet.
    Value merge(Value known, Value other, Place at, bool inLoop);

    /// `key` is a field's slot or an element's index.
    Value load(Value holder, Value key, Place at);
    void store(Value holder, Value key, Value value, Place at);
    /// None, and Unknown, unless the value can only be one site's object.
    ShapeId shapeOf(Value value) const;
    Value lengthOf(Value value) const;

private:
    struct Site {
        std::map<std::int32_t, Value> fields{};
        std::set<Place> loads{};
        std::set<std::int32_t> partners{};  ///< Those that it is merged with, whose fate it shares.
        bool isBox = false;
        bool isBlurred = false;  ///< It is no longer known what its fields hold.
        bool isMerged = false;
    };

    bool isReplaced(Value value) const {
        return value.kind == Value::Object && allocations_[value.number].isReplaced();
    }
    bool survivesMerge(Value value, Value other, bool inLoop) const;
    /// Whether the field or element is known. If not, the holder is blurred or escapes.
    bool follows(Value holder, Value key, Place at);
    void blur(std::int32_t site, Place at);

    const Settings& settings_;
    std::vector<Plan::Allocation>& allocations_;
    std::set<Place>& pending_;
    std::vector<Site> sites_;
    std::map<Place, std::int32_t> numbers_;
};

}  // namespace jvmlab::runtime::jit
