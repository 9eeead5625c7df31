// The engine names its things by typed indices and never by host pointers, so a copy of its state is a checkpoint.
#pragma once

#include <cstdint>
#include <type_traits>

namespace jvmlab {

/// A Java reference. It names an object for life, wherever collections move it; a dead object's handle is reused.
enum class Ref : std::uint32_t { Null = 0 };

enum class ShapeId : std::uint32_t { None = 0 };
enum class ClassId : std::uint32_t { None = 0 };
enum class MethodId : std::uint32_t { None = 0 };
enum class LoaderId : std::uint32_t { Bootstrap = 0, Application = 1 };
enum class ThreadId : std::uint32_t { Main = 0 };

template <typename Id>
constexpr std::underlying_type_t<Id> indexOf(Id id) {
    return static_cast<std::underlying_type_t<Id>>(id);
}

}  // namespace jvmlab
