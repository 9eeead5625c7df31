#include "experiment/Checkpoints.h"

#include <cmath>
#include <limits>

namespace jvmlab::experiment {
namespace {

constexpr std::size_t checkpointLimit = 48;
constexpr std::uint64_t checkpointBytesLimit = std::uint64_t{384} << 20;
constexpr std::chrono::milliseconds shortestReplay{40};
/// A run works at least this many times as long as a copy takes before it makes another.
constexpr int workPerCopy = 8;

}  // namespace

void Checkpoints::add(const Run& run) {
    sinceLast_ = {};
    if (entries_.contains(run.moment())) return;
    const std::uint64_t bytes = run.vm().hostBytes();
    if (!entries_.empty() && bytes > checkpointBytesLimit / 2) return;
    const Clock::time_point start = Clock::now();
    entries_.emplace(run.moment(), Entry{run, bytes});
    hostBytes_ += bytes;
    while (entries_.size() > 2 && (entries_.size() > checkpointLimit || hostBytes_ > checkpointBytesLimit)) {
        thinAround(run.moment());
    }
    copyTime_ = Clock::now() - start;
}

void Checkpoints::worked(const Run& run, Clock::duration time) {
    sinceLast_ += time;
    if (!run.ending() && sinceLast_ >= shortestReplay && sinceLast_ >= copyTime_ * workPerCopy) add(run);
}

void Checkpoints::dropAfter(Moment moment) {
    for (auto entry = entries_.upper_bound(moment); entry != entries_.end(); entry = entries_.erase(entry)) {
        hostBytes_ -= entry->second.hostBytes;
    }
}

const Run& Checkpoints::before(Moment moment) const {
    return std::prev(entries_.upper_bound(moment))->second.run;
}

const Run* Checkpoints::beforeObject(std::uint64_t count) const {
    for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
        if (entry->second.run.vm().store().created() < count) return &entry->second.run;
    }
    return nullptr;
}

// Drops the one whose loss leaves the smallest gap for its distance from `moment`.
void Checkpoints::thinAround(Moment moment) {
    auto cheapest = entries_.end();
    double leastLoss = std::numeric_limits<double>::infinity();
    for (auto entry = std::next(entries_.begin()); entry != entries_.end(); ++entry) {
        if (entry->first == moment) continue;
        const Moment next = std::next(entry) == entries_.end() ? entry->first : std::next(entry)->first;
        const double distance = std::abs(static_cast<double>(entry->first) - static_cast<double>(moment));
        const double loss = static_cast<double>(next - std::prev(entry)->first) / std::sqrt(distance + 1);
        if (loss < leastLoss) std::tie(leastLoss, cheapest) = std::pair(loss, entry);
    }
    hostBytes_ -= cheapest->second.hostBytes;
    entries_.erase(cheapest);
}

}  // namespace jvmlab::experiment
