#include "memory/ClassCost.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

namespace jvmlab::memory {
namespace {

constexpr Bytes metadataWord = 8_B;
constexpr std::int64_t virtualMethodsOfObject = 5;
/// Later JDKs pack a field's numbers into as few bytes as they can, so the first fields of a class cost less.
constexpr std::uint32_t earlyFields = 32;

}  // namespace

Bytes ClassFootprint::total() const {
    return std::accumulate(pieces.begin(), pieces.end(), klass);
}

ClassCost::ClassCost(const config::Profile& profile) {
    const auto& costs = profile.value("metaspace.costs");
    const auto cost = [&](const char* part) { return Bytes(costs.at(part).get<std::int64_t>()); };
    klass_ = cost("klass");
    rest_ = cost("rest");
    array_ = cost("array");
    linking_ = cost("linking");
    constant_ = cost("constant");
    classReference_ = cost("classReference");
    memberReference_ = cost("memberReference");
    string_ = cost("string");
    field_ = cost("field");
    lateField_ = cost("lateField");
    method_ = cost("method");
    handler_ = cost("handler");
    line_ = cost("line");
    local_ = cost("local");
}

ClassFootprint ClassCost::of(const ClassMetrics& metrics) const {
    if (metrics.isArray) return {.klass = array_};

    // An itable has two words for each interface and one for each of its methods.
    const std::int64_t vtable = std::max<std::int64_t>(metrics.vtableLength - virtualMethodsOfObject, 0);
    const std::int64_t itable = metrics.isInterface ? 0 : 2 * metrics.itableInterfaces + metrics.itableMethods;
    ClassFootprint footprint{.klass = klass_ + metadataWord * (vtable + itable + metrics.referenceBlocks)};
    const auto add = [&](Bytes size) {
        if (size > 0_B) footprint.pieces.push_back(size.alignedUp(metadataWord));
    };
    add(rest_ + constant_ * metrics.constantPoolLength +
        classReference_ * std::max<std::int64_t>(metrics.classReferences - 2LL, 0));
    const std::uint32_t early = std::min(metrics.fields, earlyFields);
    add(field_ * early + lateField_ * (metrics.fields - early) +
        metadataWord * (metrics.interfaces + metrics.itableInterfaces));
    if (metrics.memberReferences + metrics.stringConstants > 0) {
        add(linking_ + memberReference_ * metrics.memberReferences + string_ * metrics.stringConstants);
    }
    for (const MethodMetrics& method : metrics.methods) add(of(method));
    return footprint;
}

Bytes ClassCost::of(const MethodMetrics& method) const {
    const Bytes tables = handler_ * method.handlers + line_ * method.lineEntries + local_ * method.localEntries +
                         2_B * method.checkedExceptions;
    const Bytes stackMap =
        method.stackMapBytes == 0 ? 0_B : (Bytes(method.stackMapBytes) + 4_B).alignedUp(metadataWord);
    const Bytes nativeEntries = method.isNative ? metadataWord * 2 : 0_B;
    return method_ - metadataWord + Bytes(method.bytecodeBytes) + tables + stackMap + nativeEntries;
}

}  // namespace jvmlab::memory
