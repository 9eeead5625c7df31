// The names that HotSpot's MXBeans give to the memory pools and the collectors.
#pragma once

#include <array>
#include <string_view>

#include "runtime/Vm.h"

namespace jvmlab::natives {

struct BeanNames {
    std::array<const char*, 4> pools;  ///< The last is the permanent generation.
    std::array<const char*, 2> collectors;
};

inline BeanNames beanNames(const runtime::Vm& vm) {
    switch (vm.config().collector) {
        case config::Collector::Serial:
            return {{"Eden Space", "Survivor Space", "Tenured Gen", "Perm Gen"}, {"Copy", "MarkSweepCompact"}};
        case config::Collector::Parallel:
            return {{"PS Eden Space", "PS Survivor Space", "PS Old Gen", "PS Perm Gen"},
                    {"PS Scavenge", "PS MarkSweep"}};
        default:
            return {{"G1 Eden Space", "G1 Survivor Space", "G1 Old Gen", "G1 Perm Gen"},
                    {"G1 Young Generation", "G1 Old Generation"}};
    }
}

}  // namespace jvmlab::natives
