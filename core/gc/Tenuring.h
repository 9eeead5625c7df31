// When a survivor has lived long enough to be promoted.
#pragma once

#include "config/Flags.h"
#include "memory/Object.h"
#include "telemetry/Usage.h"

namespace jvmlab::gc {

/// No survivors yet, and the threshold at its maximum.
telemetry::Tenuring initialTenuring(const config::Flags& flags);

/// The first age at which the running total of survivors passes the desired size, or else the maximum.
int dynamicThreshold(const telemetry::Tenuring& tenuring);

/// Counts one more young collection survived. A header has four bits for the age, so it stops at 15.
inline void growOlder(memory::Object& object, Bytes size, telemetry::AgeTable& ages) {
    if (object.age + 1U < ages.size()) ++object.age;
    ages[object.age] += size;
}

}  // namespace jvmlab::gc
