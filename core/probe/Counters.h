// The performance counters that every HotSpot keeps in a memory-mapped file, hsperfdata_USER/PID, and that jstat reads.
//
//     | magic | byte order | version | ready | ... | first entry | entry count |    the prologue, 32 bytes
//     | length | name offset | vector length | type | ... | data offset | name | data |    each entry
//
// The file is read and never mapped, so one that is cut short under the reader gives an error and not a crash.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/Error.h"

namespace jvmlab::probe {

/// The JVM has made its file and is still filling it in. Try again shortly.
class NotReady : public Error {
public:
    using Error::Error;
};

class Counters {
public:
    /// These throw Error, with what is wrong in the user's terms.
    static Counters parse(std::string_view bytes);
    static Counters read(const std::filesystem::path& file);

    std::optional<std::int64_t> number(std::string_view name) const;
    /// Empty if there is no such counter.
    std::string text(std::string_view name) const;

private:
    std::map<std::string, std::int64_t, std::less<>> numbers_;
    std::map<std::string, std::string, std::less<>> texts_;
};

}  // namespace jvmlab::probe
