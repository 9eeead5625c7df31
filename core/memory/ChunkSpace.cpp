#include "memory/ChunkSpace.h"

#include <algorithm>

namespace jvmlab::memory {

ChunkSpace::Taken ChunkSpace::take(Bytes size, Bytes allowance) {
    Taken taken;
    if (const auto free = takeFree(size)) {
        taken.chunk = *free;
    } else {
        taken = cut(rules_.mergesUpTo ? size.alignedUp(*rules_.mergesUpTo) : size, allowance);
        if (taken.shortage != Shortage::None) return taken;
    }
    Chunk& chunk = taken.chunk;
    while (rules_.mergesUpTo && chunk.size <= *rules_.mergesUpTo && chunk.size / 2 >= size) {
        chunk.size = chunk.size / 2;
        free_.emplace(chunk.size, chunk.address + chunk.size);
    }
    nodeAt(chunk.address)->second.inUse += chunk.size;
    return taken;
}

std::optional<Chunk> ChunkSpace::takeFree(Bytes size) {
    const auto found = free_.lower_bound({size, 0_B});
    if (found == free_.end()) return std::nullopt;
    const Chunk chunk{.address = found->second, .size = found->first};
    const bool splits = rules_.mergesUpTo && chunk.size <= *rules_.mergesUpTo;
    if (!splits && chunk.size >= size * 2) return std::nullopt;
    free_.erase(found);
    return chunk;
}

ChunkSpace::Taken ChunkSpace::cut(Bytes size, Bytes allowance) {
    const auto last = nodes_.empty() ? nodes_.end() : std::prev(nodes_.end());
    const bool fitsLast = last != nodes_.end() && last->second.top + size <= last->second.size;
    const Bytes nodeSize = rules_.nodeSize == 0_B ? 1024_GB : size.alignedUp(rules_.nodeSize);
    Node node = fitsLast ? last->second : Node{.size = nodeSize};

    // The last step before a limit may be a short one.
    const Bytes needed = std::max(node.top + size - node.committed, 0_B);
    Bytes growth = std::min(needed.alignedUp(rules_.commitStep), node.size - node.committed);
    if (rules_.limit) growth = std::min(growth, *rules_.limit - committed_);
    if (growth < needed) return {.shortage = Shortage::OfSpace};
    if (needed > 0_B && needed > allowance) return {.shortage = Shortage::OfAllowance};
    growth = std::max(std::min(growth, allowance), needed);

    const Bytes start = fitsLast ? last->first : std::exchange(nextNode_, nextNode_ + node.size);
    const Chunk chunk{.address = start + node.top, .size = size};
    node.top += size;
    node.committed += growth;
    committed_ += growth;
    nodes_[start] = node;
    return {.chunk = chunk};
}

void ChunkSpace::giveBack(Chunk chunk) {
    nodeAt(chunk.address)->second.inUse -= chunk.size;
    while (rules_.mergesUpTo && chunk.size < *rules_.mergesUpTo) {
        const Bytes buddy(chunk.address.count() ^ chunk.size.count());
        if (free_.erase({chunk.size, buddy}) == 0) break;
        chunk = {.address = std::min(chunk.address, buddy), .size = chunk.size * 2};
    }
    free_.emplace(chunk.size, chunk.address);
}

void ChunkSpace::uncommitEmptyNodes() {
    if (rules_.nodeSize == 0_B) return;
    std::erase_if(free_, [this](const auto& chunk) { return nodeAt(chunk.second)->second.inUse == 0_B; });
    std::erase_if(nodes_, [this](const auto& entry) {
        if (entry.second.inUse == 0_B) committed_ -= entry.second.committed;
        return entry.second.inUse == 0_B;
    });
}

}  // namespace jvmlab::memory
