// VisualVM opens a dump only if it finds the system properties in System.props, laid out as a Hashtable, and it learns
// the size of a reference from one of them. jvmlab's library makes its properties only when a program asks, so a dump
// gets a table of its own, of objects that are not in the heap.
#pragma once

#include <functional>
#include <string>

#include "experiment/tools/HprofStream.h"

namespace jvmlab::experiment::tools {

class HprofProperties {
public:
    static constexpr std::string_view systemField = "props";
    /// Of the table. Its other objects follow it, and all lie below those of the heap.
    static constexpr std::uint64_t id = 0x1000;

    /// Declares its classes and names, so it must be made before the heap is written.
    HprofProperties(const runtime::Vm& vm, HprofStream& out, std::function<std::uint64_t(ClassId)> idOfClass);

    void write();

private:
    std::uint64_t newId() { return lastId_ += 8; }
    void writeClasses();
    std::uint64_t writeString(const std::string& text);

    const runtime::Vm& vm_;
    HprofStream& out_;
    std::function<std::uint64_t(ClassId)> idOfClass_;
    std::uint64_t lastId_ = id;
    std::uint64_t entryClass_ = newId();
    std::uint64_t arrayClass_ = newId();
};

}  // namespace jvmlab::experiment::tools
