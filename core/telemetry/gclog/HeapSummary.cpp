// The summary of the heap. Each of its lines is a template in the JDK's profile, filled from one space.
#include <fmt/format.h>

#include "telemetry/gclog/LogFormat.h"

namespace jvmlab::telemetry {
namespace {

class SummaryWriter {
public:
    SummaryWriter(const config::VmConfig& config, const MappedHeap& state)
        : config_(config), state_(state), base_(heapBase(config)) {}

    std::vector<std::string> write() {
        if (config_.collector == config::Collector::G1) {
            writeRegions();
        } else {
            writeGenerations();
        }
        if (config_.flags.exists("MaxPermSize") && config_.flags.size("MaxPermSize") > 0_B) {
            writePermanentGeneration();
        } else {
            writeMetaspace();
        }
        return std::move(lines_);
    }

private:
    std::vector<std::string> templates(std::string_view part) const {
        return config_.profile.list(fmt::format("gclog.summary{}{}", nameOf(config_.collector), part));
    }

    std::string address(Bytes offset) const { return fmt::format("0x{:016x}", base_ + offset.count()); }

    /// `extent` is the committed address range, which for the young generation holds both survivor spaces.
    void writeSpace(const std::string& form, const Usage& usage, Bytes start, Bytes extent) {
        const Bytes card = 512_B;
        const std::int64_t percent = usage.committed > 0_B ? usage.used * 100 / usage.committed : 0;
        lines_.push_back(fmt::format(
            fmt::runtime(form), fmt::arg("total", usage.committed.kilobytes()),
            fmt::arg("used", usage.used.kilobytes()), fmt::arg("reserved", usage.max.kilobytes()),
            fmt::arg("percent", percent), fmt::arg("start", address(start)),
            fmt::arg("top", address(start + usage.used)), fmt::arg("card", address(start + usage.used.alignedUp(card))),
            fmt::arg("end", address(start + extent)), fmt::arg("limit", address(start + usage.max))));
    }
    void writeSpace(const std::string& form, const Usage& usage, Bytes start) {
        writeSpace(form, usage, start, usage.committed);
    }

    void writeGenerations() {
        const HeapUsage& heap = state_.heap;
        const HeapMap& map = state_.map;
        const std::vector<std::string> young = templates("Young");
        writeSpace(young[0], {heap.youngUsed(), heap.youngCapacity(), config_.geometry.maxYoung}, map.young,
                   map.youngCommitted);
        writeSpace(young[1], heap.eden, map.young);
        writeSpace(young[2], heap.from, map.from);
        writeSpace(young[3], heap.to, map.to);
        for (const std::string& form : templates("Old")) writeSpace(form, heap.old, map.old);
    }

    void writeRegions() {
        const HeapUsage& heap = state_.heap;
        writeSpace(templates("")[0], {heap.used(), heap.capacity(), heap.reserved}, 0_B);
        const std::int64_t size = config_.geometry.regionSize.kilobytes();
        const int survivors = state_.regions.survivor;
        const int young = state_.regions.eden + survivors;
        lines_.push_back(fmt::format("  region size {}K, {} young ({}K), {} survivors ({}K)", size, young, young * size,
                                     survivors, survivors * size));
    }

    void writePermanentGeneration() {
        for (const std::string& form : templates("Permanent")) {
            writeSpace(form, state_.methodArea.all, state_.heap.reserved);
        }
    }

    void writeMetaspace() {
        const MethodAreaUsage& area = state_.methodArea;
        writeMetaspace(" Metaspace      ", area.all, area.capacity, area.reserved);
        if (area.classSpaceReserved == 0_B) return;
        writeMetaspace("  class space   ", area.classSpace, area.classSpaceCapacity, area.classSpaceReserved);
    }

    void writeMetaspace(std::string_view name, const Usage& usage, Bytes capacity, Bytes reserved) {
        lines_.push_back(fmt::format(
            fmt::runtime(config_.profile.text("gclog.summaryMetaspace")), fmt::arg("name", name),
            fmt::arg("used", usage.used.kilobytes()), fmt::arg("capacity", capacity.kilobytes()),
            fmt::arg("committed", usage.committed.kilobytes()), fmt::arg("reserved", reserved.kilobytes())));
    }

    const config::VmConfig& config_;
    const MappedHeap& state_;
    std::uint64_t base_;
    std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> heapSummary(const config::VmConfig& config, const MappedHeap& heap) {
    return SummaryWriter(config, heap).write();
}

}  // namespace jvmlab::telemetry
