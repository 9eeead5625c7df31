// Makes counter files as HotSpot lays them out.
#pragma once

#include <cstdint>
#include <string>

namespace jvmlab::probe {

class CounterFile {
public:
    explicit CounterFile(bool littleEndian = true) : littleEndian_(littleEndian) {}

    CounterFile& number(const std::string& name, std::int64_t value) { return add(name, 'J', 0, encode(value, 8)); }
    CounterFile& text(const std::string& name, const std::string& value) {
        return add(name, 'B', static_cast<std::int64_t>(value.size()) + 3, value + std::string(3, '\0'));
    }

    std::string bytes() const {
        const std::string head{'\xCA', '\xFE', '\xC0', '\xC0', littleEndian_ ? '\1' : '\0', 2, 0, 1};
        return head + std::string(16, '\0') + encode(32, 4) + encode(count_, 4) + entries_;
    }

private:
    std::string encode(std::int64_t value, int size) const {
        std::string bytes;
        for (int at = 0; at < size; ++at) bytes += static_cast<char>(value >> 8 * (littleEndian_ ? at : size - 1 - at));
        return bytes;
    }

    CounterFile& add(const std::string& name, char type, std::int64_t elements, const std::string& data) {
        const auto dataOffset = static_cast<std::int64_t>(21 + name.size());
        entries_ += encode(dataOffset + static_cast<std::int64_t>(data.size()), 4) + encode(20, 4) +
                    encode(elements, 4) + type + std::string(3, '\0') + encode(dataOffset, 4) + name + '\0' + data;
        ++count_;
        return *this;
    }

    bool littleEndian_;
    std::string entries_;
    int count_ = 0;
};

}  // namespace jvmlab::probe
