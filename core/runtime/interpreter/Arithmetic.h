// Java's arithmetic, also where C++'s is not defined.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

// clang-format off
/// X(operation, the type of `a`, the result).
#define JVMLAB_UNARY_OPERATIONS(X) \
    X(Ineg, Uint, 0 - a) X(Lneg, Ulong, 0 - a) X(Fneg, float, -a) X(Dneg, double, -a) \
    X(I2l, Int, Long{a})                X(L2i, Long, static_cast<Int>(a)) \
    X(I2f, Int, static_cast<float>(a))  X(L2f, Long, static_cast<float>(a)) \
    X(I2d, Int, static_cast<double>(a)) X(L2d, Long, static_cast<double>(a)) \
    X(F2i, float, truncated<Int>(a))    X(D2i, double, truncated<Int>(a)) \
    X(F2l, float, truncated<Long>(a))   X(D2l, double, truncated<Long>(a)) \
    X(F2d, float, double{a})            X(D2f, double, static_cast<float>(a)) \
    X(I2b, Int, static_cast<std::int8_t>(a)) X(I2c, Int, static_cast<std::uint16_t>(a)) \
    X(I2s, Int, static_cast<std::int16_t>(a))

/// X(operation, the type of `a`, that of `b`, the result). Unsigned arithmetic wraps as Java's does.
#define JVMLAB_BINARY_OPERATIONS(X) \
    X(Iadd, Uint, Uint, a + b) X(Ladd, Ulong, Ulong, a + b) X(Fadd, float, float, a + b) X(Dadd, double, double, a + b) \
    X(Isub, Uint, Uint, a - b) X(Lsub, Ulong, Ulong, a - b) X(Fsub, float, float, a - b) X(Dsub, double, double, a - b) \
    X(Imul, Uint, Uint, a * b) X(Lmul, Ulong, Ulong, a * b) X(Fmul, float, float, a * b) X(Dmul, double, double, a * b) \
    X(Iand, Uint, Uint, a & b) X(Land, Ulong, Ulong, a & b) X(Ior, Uint, Uint, a | b)    X(Lor, Ulong, Ulong, a | b) \
    X(Ixor, Uint, Uint, a ^ b) X(Lxor, Ulong, Ulong, a ^ b) \
    X(Fdiv, float, float, a / b)               X(Ddiv, double, double, a / b) \
    X(Frem, float, float, std::fmod(a, b))     X(Drem, double, double, std::fmod(a, b)) \
    X(Ishl, Uint, Int, a << (b & 31))          X(Lshl, Ulong, Int, a << (b & 63)) \
    X(Ishr, Int, Int, a >> (b & 31))           X(Lshr, Long, Int, a >> (b & 63)) \
    X(Iushr, Uint, Int, a >> (b & 31))         X(Lushr, Ulong, Int, a >> (b & 63)) \
    X(Lcmp, Long, Long, compared(a, b, 0)) \
    X(Fcmpl, float, float, compared(a, b, -1))   X(Fcmpg, float, float, compared(a, b, 1)) \
    X(Dcmpl, double, double, compared(a, b, -1)) X(Dcmpg, double, double, compared(a, b, 1))

/// X(operation, the type of `a` and `b`, the result unless `b` is zero).
#define JVMLAB_DIVISIONS(X) \
    X(Idiv, Int, quotient(a, b))    X(Ldiv, Long, quotient(a, b)) \
    X(Irem, Int, remainderOf(a, b)) X(Lrem, Long, remainderOf(a, b))
// clang-format on

namespace jvmlab::runtime {

using Int = std::int32_t;
using Long = std::int64_t;
using Uint = std::uint32_t;
using Ulong = std::uint64_t;

/// The divisor is not zero. The least value over -1 is itself.
template <typename T>
T quotient(T dividend, T divisor) {
    return divisor == -1 ? static_cast<T>(0 - static_cast<std::make_unsigned_t<T>>(dividend)) : dividend / divisor;
}

template <typename T>
T remainderOf(T dividend, T divisor) {
    return divisor == -1 ? 0 : dividend % divisor;
}

/// NaN gives 0, and a value out of range gives the nearest in it.
template <typename Integer, typename Real>
Integer truncated(Real value) {
    using Limits = std::numeric_limits<Integer>;
    if (std::isnan(value)) return 0;
    if (value >= static_cast<Real>(Limits::max())) return Limits::max();
    return value <= static_cast<Real>(Limits::min()) ? Limits::min() : static_cast<Integer>(value);
}

template <typename T>
std::int32_t compared(T left, T right, std::int32_t ifUnordered) {
    if (left < right) return -1;
    if (left > right) return 1;
    return left == right ? 0 : ifUnordered;
}

}  // namespace jvmlab::runtime
