#pragma once

#include <cstdint>

/// Class file versions, by the Java release that brought them.
namespace jvmlab::classfile::version {

enum : std::uint16_t {
    Java1 = 45,
    Java4 = 48,
    Java5 = 49,
    Java6 = 50,
    Java7 = 51,
    Java8 = 52,
    Java9 = 53,
    Java11 = 55,
    Java12 = 56,
    Java16 = 60,
    Java17 = 61,
    Java25 = 69,
};

}
