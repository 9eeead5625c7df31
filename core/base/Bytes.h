// A size in the simulated machine. It is a type of its own, so that it cannot be mixed with a count or a host size.
#pragma once

#include <compare>
#include <cstdint>

namespace jvmlab {

class Bytes {
public:
    constexpr Bytes() = default;
    constexpr explicit Bytes(std::int64_t count) : count_(count) {}

    constexpr std::int64_t count() const { return count_; }
    /// Whole units, rounded down as HotSpot's logs do.
    constexpr std::int64_t kilobytes() const { return count_ >> 10; }
    constexpr std::int64_t megabytes() const { return count_ >> 20; }

    constexpr Bytes alignedDown(Bytes unit) const { return Bytes(count_ / unit.count_ * unit.count_); }
    constexpr Bytes alignedUp(Bytes unit) const { return Bytes(count_ + unit.count_ - 1).alignedDown(unit); }
    constexpr Bytes scaled(double factor) const {
        return Bytes(static_cast<std::int64_t>(static_cast<double>(count_) * factor));
    }

    constexpr Bytes& operator+=(Bytes other) { return *this = *this + other; }
    constexpr Bytes& operator-=(Bytes other) { return *this = *this - other; }
    friend constexpr Bytes operator+(Bytes a, Bytes b) { return Bytes(a.count_ + b.count_); }
    friend constexpr Bytes operator-(Bytes a, Bytes b) { return Bytes(a.count_ - b.count_); }
    friend constexpr Bytes operator*(Bytes a, std::int64_t times) { return Bytes(a.count_ * times); }
    friend constexpr Bytes operator/(Bytes a, std::int64_t parts) { return Bytes(a.count_ / parts); }
    friend constexpr std::int64_t operator/(Bytes a, Bytes b) { return a.count_ / b.count_; }
    friend constexpr std::strong_ordering operator<=>(Bytes, Bytes) = default;

private:
    std::int64_t count_ = 0;
};

constexpr Bytes operator""_B(unsigned long long count) {
    return Bytes(static_cast<std::int64_t>(count));
}
constexpr Bytes operator""_KB(unsigned long long count) {
    return Bytes(static_cast<std::int64_t>(count << 10));
}
constexpr Bytes operator""_MB(unsigned long long count) {
    return Bytes(static_cast<std::int64_t>(count << 20));
}
constexpr Bytes operator""_GB(unsigned long long count) {
    return Bytes(static_cast<std::int64_t>(count << 30));
}

}  // namespace jvmlab
