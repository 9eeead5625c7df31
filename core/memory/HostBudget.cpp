#include "memory/HostBudget.h"

#include <utility>

#include "host/ThreadEnd.h"

namespace jvmlab::memory {
namespace {

/// A large eden empties more than this at each collection, and earns the right to keep it by wanting it back.
constexpr std::uint64_t mostSpareBytes = std::uint64_t{128} << 20;

thread_local HostBudget* budgetInScope = nullptr;

}  // namespace

HostBudget::Scope::Scope(HostBudget& budget) : outer_(std::exchange(budgetInScope, &budget)) {}

HostBudget::Scope::~Scope() {
    budgetInScope = outer_;
}

HostBudget::Lease::Lease(std::shared_ptr<HostBudget> budget, std::uint64_t bytes) : budget_(std::move(budget)) {
    resize(bytes);
}

HostBudget::Lease& HostBudget::Lease::operator=(Lease other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(bytes_, other.bytes_);
    return *this;
}

void HostBudget::Lease::resize(std::uint64_t bytes) {
    budget_->used_ += bytes - std::exchange(bytes_, bytes);
}

HostBudget& HostBudget::current() {
    if (budgetInScope != nullptr) return *budgetInScope;
    thread_local HostBudget* const unlimited = [] {
        const auto made = std::make_shared<HostBudget>();
        host::keepUntilThreadEnds(made);
        return made.get();
    }();
    return *unlimited;
}

HostBudget::Page HostBudget::takePage(std::size_t size) {
    used_ += size;
    PagePool& pool = pools_.try_emplace(size, size).first->second;
    if (pool.spareBytes() == 0) makeRoom();
    return {pool.take(), [self = shared_from_this(), size](std::byte* freed) { self->takeBack(freed, size); }};
}

void HostBudget::takeBack(std::byte* page, std::size_t size) {
    used_ -= size;
    PagePool& pool = pools_.at(size);
    pool.takeBack(page);
    if (pool.spareBytes() > mostSpareBytes + pool.missedBytes()) pool.releaseOne();
}

bool HostBudget::makeRoom() {
    while (used_ > limit_ && giveUpSomething && giveUpSomething()) {
    }
    std::uint64_t held = used_;
    for (auto& [size, pool] : pools_) {
        while (held + pool.spareBytes() > limit_ && pool.spareBytes() > 0) pool.releaseOne();
        held += pool.spareBytes();
    }
    return used_ <= limit_;
}

HostBudget::Lease HostBudget::reserve(std::uint64_t bytes) {
    Lease lease(shared_from_this(), bytes);
    check();
    return lease;
}

void HostBudget::checkWanted() const {
    if (isCancelled && isCancelled()) throw Cancelled();
}

void HostBudget::check() {
    checkWanted();
    if (!makeRoom()) throw HostMemoryExceeded();
}

}  // namespace jvmlab::memory
