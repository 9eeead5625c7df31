// One of metaspace's two address ranges, which hands out chunks. Memory is committed in steps as chunks are cut from
// the top of a node, and a node is given back only when no chunk in it is in use, so one live loader pins its node.
//
//     node  | chunk | free chunk | chunk |  committed, not yet cut  |   reserved   |
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/Bytes.h"

namespace jvmlab::memory {

struct Chunk {
    Bytes address;
    Bytes size;
};

class ChunkSpace {
public:
    struct Rules {
        Bytes commitStep;
        Bytes nodeSize;                   ///< Zero if the space is one node that is never given back.
        std::optional<Bytes> mergesUpTo;  ///< A power of two. Without it, a free chunk keeps its size.
        std::optional<Bytes> limit;       ///< Of what may be committed.
    };

    enum class Shortage : std::uint8_t { None, OfAllowance, OfSpace };
    struct Taken {
        Chunk chunk;
        Shortage shortage = Shortage::None;
    };

    explicit ChunkSpace(const Rules& rules) : rules_(rules) {}

    /// Commits at most `allowance` more. A size within `mergesUpTo` is a power of two.
    Taken take(Bytes size, Bytes allowance);
    void giveBack(Chunk chunk);
    void uncommitEmptyNodes();

    Bytes committed() const { return committed_; }
    const Rules& rules() const { return rules_; }

private:
    struct Node {
        Bytes size;
        Bytes top;
        Bytes committed;
        Bytes inUse;
    };
    using Nodes = std::map<Bytes, Node>;

    std::optional<Chunk> takeFree(Bytes size);
    Taken cut(Bytes size, Bytes allowance);
    Nodes::iterator nodeAt(Bytes address) { return std::prev(nodes_.upper_bound(address)); }

    Rules rules_;
    Nodes nodes_;                             ///< By address.
    std::set<std::pair<Bytes, Bytes>> free_;  ///< Size, then address.
    Bytes committed_;
    Bytes nextNode_;
};

}  // namespace jvmlab::memory
