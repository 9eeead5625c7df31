// What HotSpot's metadata for a class takes, from the counts of its parts and the profile's measured cost of each.
#pragma once

#include <cstdint>
#include <vector>

#include "base/Bytes.h"
#include "config/Profile.h"
#include "memory/ClassMetrics.h"

namespace jvmlab::memory {

struct ClassFootprint {
    Bytes klass;  ///< With its vtable and itable. It alone goes in the class space.
    /// The constant pool, its cache, the field table and each method: each must lie within one chunk.
    std::vector<Bytes> pieces;

    Bytes total() const;
};

class ClassCost {
public:
    explicit ClassCost(const config::Profile& profile);

    ClassFootprint of(const ClassMetrics& metrics) const;

private:
    Bytes of(const MethodMetrics& method) const;

    Bytes klass_, rest_, array_, linking_;
    Bytes constant_, classReference_, memberReference_, string_, field_, lateField_;
    Bytes method_, handler_, line_, local_;
};

}  // namespace jvmlab::memory
