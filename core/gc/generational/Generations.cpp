#include "gc/generational/Generations.h"

#include <algorithm>

#include "gc/Tenuring.h"

namespace jvmlab::gc {

Generations::Generations(const config::VmConfig& config, Bytes oldUnit)
    : geometry(config.geometry),
      minGrowth(config.flags.size("MinHeapDeltaBytes").alignedUp(geometry.spaceAlignment)),
      youngCommitted(geometry.initialYoung),
      tenuring(initialTenuring(config.flags)),
      oldUnit_(oldUnit) {
    const bool youngFirst = config.collector == config::Collector::Serial;
    eden = {memory::Space::Eden, youngFirst ? 0_B : geometry.maxOld, geometry.initialEden()};
    from = {memory::Space::Survivor, eden.end(), geometry.initialSurvivor};
    to = {memory::Space::Survivor, from.end(), geometry.initialSurvivor};
    old = {memory::Space::Old, youngFirst ? geometry.maxYoung : 0_B, geometry.initialOld};
    if (!youngFirst) std::swap(from, to);
}

Placement Generations::takeOldGrowing(Bytes size) {
    if (size > old.free()) resizeOld(old.capacity + std::max(size, minGrowth));
    return old.take(size);
}

void Generations::resizeOld(Bytes capacity) {
    old.capacity = std::min(std::max({capacity, old.used, geometry.minOld}).alignedUp(oldUnit_), geometry.maxOld);
}

telemetry::HeapUsage Generations::usage() const {
    const Bytes mostEden = std::max(geometry.maxYoung - from.capacity - to.capacity, eden.capacity);
    const Bytes mostSurvivor = std::max({geometry.maxSurvivor, from.capacity, to.capacity});
    return {.eden = {eden.used, eden.capacity, mostEden},
            .from = {from.used, from.capacity, mostSurvivor},
            .to = {to.used, to.capacity, mostSurvivor},
            .old = {old.used, old.capacity, geometry.maxOld},
            .edenObjects = eden.used,
            .reserved = geometry.maxHeap};
}

telemetry::HeapMap Generations::map() const {
    return {eden.start, from.start, to.start, old.start, youngCommitted};
}

std::optional<Tlab> GenerationalCollector::takeTlab(Bytes least, Bytes wanted) {
    const Bytes size = std::min(wanted, spaces_.eden.free());
    if (size < least) return std::nullopt;
    const Bytes start = spaces_.eden.take(size).offset;
    return Tlab{start, start + size};
}

std::vector<Placement> GenerationalCollector::placeArchive(const std::vector<Bytes>& pieces) {
    std::vector<Placement> placements;
    for (const Bytes size : pieces) {
        const Placement placement = spaces_.takeOldGrowing(size);
        if (!placement) break;
        placements.push_back(placement);
    }
    return placements;
}

void GenerationalCollector::adopt(Ref ref, memory::Space space) {
    (space == memory::Space::Old ? spaces_.old : spaces_.from).objects.push(ref);
}

}  // namespace jvmlab::gc
