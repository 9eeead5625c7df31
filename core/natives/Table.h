#pragma once

#include "runtime/Launch.h"

namespace jvmlab::natives {

runtime::NativeTable table();

}  // namespace jvmlab::natives
