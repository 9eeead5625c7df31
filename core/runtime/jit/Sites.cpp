#include "runtime/jit/Sites.h"

#include <algorithm>
#include <utility>

namespace jvmlab::runtime::jit {
namespace {

using telemetry::Escape;

/// A loop over an array of up to this many elements is unrolled whole.
constexpr std::int32_t longestUnrolled = 8;

bool isCounted(Value value) {
    return value.kind == Value::Constant || value.kind == Value::Counter;
}

}  // namespace

Value Sites::allocate(Place at, ShapeId shape, std::int32_t length, bool isBox) {
    const auto [found, isNew] = numbers_.try_emplace(at, static_cast<std::int32_t>(sites_.size()));
    if (isNew) {
        sites_.push_back({.isBox = isBox});
        allocations_.push_back({at.part, at.instruction, shape, length});
    }
    return {Value::Object, found->second};
}

void Sites::escape(Value value, Escape why, Place at) {
    if (!isReplaced(value)) return;
    Plan::Allocation& allocation = allocations_[value.number];
    allocation.escape = why;
    allocation.escapePart = at.part;
    allocation.escapeInstruction = at.instruction;
    blur(value.number, at);
    for (const std::int32_t partner : sites_[value.number].partners) escape({Value::Object, partner}, why, at);
}

/// A box may have come from the cache instead, so which object it is cannot be worked out.
void Sites::compare(Value value, Place at) {
    if (value.kind == Value::Object && sites_[value.number].isBox && !settings_.replacesMerged)
        escape(value, Escape::Compared, at);
}

void Sites::blur(std::int32_t number, Place at) {
    Site& site = sites_[number];
    if (std::exchange(site.isBlurred, true)) return;
    pending_.insert(site.loads.begin(), site.loads.end());
    for (const auto& [key, held] : site.fields) escape(held, Escape::StoredInObject, at);
}

bool Sites::survivesMerge(Value value, Value other, bool inLoop) const {
    if (!isReplaced(value)) return false;
    const bool bothBoxes = other.kind == Value::Object && sites_[value.number].isBox && sites_[other.number].isBox;
    return (bothBoxes && settings_.replacesMergedBoxes) ||
           (settings_.replacesMerged && !inLoop && allocations_[value.number].length == 0);
}

Value Sites::merge(Value known, Value other, Place at, bool inLoop) {
    if (known == other || other.kind == Value::Nothing) return known;
    if (known.kind == Value::Nothing) return other;
    if (isCounted(known) && isCounted(other))
        return {inLoop || known.kind != other.kind ? Value::Counter : Value::Unknown};

    Value merged;
    for (const auto& [value, partner] : {std::pair(other, known), std::pair(known, other)}) {
        if (!survivesMerge(value, partner, inLoop)) {
            escape(value, Escape::Merged, at);
            continue;
        }
        merged = value;
        sites_[value.number].isMerged = true;
        if (partner.kind == Value::Object) sites_[value.number].partners.insert(partner.number);
        blur(value.number, at);
    }
    return merged;
}

bool Sites::follows(Value holder, Value key, Place at) {
    if (holder.kind != Value::Object) return false;
    if (key.kind == Value::Counter && settings_.unrollsFirst && allocations_[holder.number].length <= longestUnrolled) {
        blur(holder.number, at);
    } else if (key.kind != Value::Constant) {
        escape(holder, Escape::VariableIndex, at);
    }
    return !sites_[holder.number].isBlurred;
}

Value Sites::load(Value holder, Value key, Place at) {
    if (holder.kind == Value::Nothing) return holder;
    if (!follows(holder, key, at)) return {};
    Site& site = sites_[holder.number];
    site.loads.insert(at);
    const auto found = site.fields.find(key.number);
    return found == site.fields.end() ? Value{Value::Nothing} : found->second;
}

void Sites::store(Value holder, Value key, Value value, Place at) {
    if (!follows(holder, key, at)) return escape(value, Escape::StoredInObject, at);
    if (value.kind == Value::Object && value.number > holder.number && !settings_.replacesYoungerContents)
        escape(value, Escape::Nested, at);
    Site& site = sites_[holder.number];
    Value& held = site.fields.try_emplace(key.number, Value{Value::Nothing}).first->second;
    // A field may be written on any turn of a loop, and only objects are followed through it.
    const Value merged = merge(held, isCounted(value) ? Value{} : value, at, true);
    if (std::exchange(held, merged) != merged) pending_.insert(site.loads.begin(), site.loads.end());
}

ShapeId Sites::shapeOf(Value value) const {
    if (value.kind != Value::Object) return ShapeId::None;
    const Site& site = sites_[value.number];
    return site.isMerged && !site.isBox ? ShapeId::None : allocations_[value.number].shape;
}

Value Sites::lengthOf(Value value) const {
    return isReplaced(value) && !sites_[value.number].isMerged
               ? Value{Value::Constant, allocations_[value.number].length}
               : Value{};
}

}  // namespace jvmlab::runtime::jit
