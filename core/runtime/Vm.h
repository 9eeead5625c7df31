// One simulated JVM: all of its state, and the loop that runs it. It is a value, so a copy is a checkpoint. What it
// does is in free functions, a header for each job: Loading.h, Objects.h, Strings.h, Throwables.h, Threads.h, Frames.h.
//
// Any function that takes a mutable Vm may allocate, and so collect. A handle stays the same when its object moves, but
// an object that only C++ refers to is lost unless a Root holds it.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "config/VmConfig.h"
#include "gc/Heap.h"
#include "memory/CodeCache.h"
#include "memory/MethodArea.h"
#include "memory/NativeMemory.h"
#include "memory/StringTable.h"
#include "runtime/BootOptions.h"
#include "runtime/FileSystem.h"
#include "runtime/Listener.h"
#include "runtime/MachineLimit.h"
#include "runtime/MemoryPools.h"
#include "runtime/RecentCollections.h"
#include "runtime/ResidentMemory.h"
#include "runtime/WellKnown.h"
#include "runtime/ZlibStreams.h"
#include "runtime/classes/ClassTable.h"
#include "runtime/jit/Compilers.h"
#include "runtime/locks/LockTable.h"
#include "runtime/threads/Safepoints.h"
#include "runtime/threads/Scheduler.h"
#include "telemetry/Sample.h"

namespace jvmlab::runtime {

enum class StopReason {
    Limit,       ///< It has reached the moment that was asked for.
    Event,       ///< The listener asked.
    Allocation,  ///< See stopAfterAllocation().
    Breakpoint,  ///< The current thread is just before the line. The next run() goes on past it.
    NeedsInput,  ///< No thread can run, and one reads standard input. The clock stands still until it gets some.
    Stuck,       ///< No thread can ever run again. A real JVM would hang.
    Exited,
};

struct Breakpoint {
    std::string file;  ///< As in telemetry::SourcePosition.
    int line = 0;

    friend auto operator<=>(const Breakpoint&, const Breakpoint&) = default;
};

struct StandardInput {
    std::deque<char> pending;
    bool closed = false;
};

/// The OutOfMemoryErrors that are set aside at start-up. All of these are among the start-up roots.
struct SpareErrors {
    std::vector<Ref> traces;            ///< An int[] as large as the error, for each that has not been thrown.
    std::vector<Ref> freedWithFirst;    ///< What else the JVM lets go of when it throws the first.
    std::map<std::string, Ref> shared;  ///< By message.
};

class Vm final : private gc::Host {
public:
    /// Starts the JVM and reports EventKind::Start. Nothing of the program has been loaded yet.
    Vm(config::VmConfig config, BootOptions launch, FileSystem files, Listener* listener);

    /// Runs until `limit` at the latest. Throws Error, LimitExceeded among them, for what Java code cannot catch; the
    /// VM can then be read but not run.
    StopReason run(telemetry::Moment limit);
    telemetry::Moment moment() const { return scheduler_.moment; }
    VirtualTime now() const override { return scheduler_.now(); }
    std::optional<int> exitStatus() const { return exitStatus_; }
    telemetry::Sample sample() const;
    ResidentParts resident() const { return resident_.parts(*this); }
    /// Whether it has passed its container's limit. Nothing that it does from then on is heard.
    bool wasKilled() const { return killed_; }
    /// About what the VM takes on the host. It walks the long arrays.
    memory::HostCost hostCost() const;
    memory::HostBudget& hostBudget() const { return lease_.budget(); }
    /// Tells the budget of what it does not count by itself. The second then throws what HostBudget::check() throws.
    memory::HostCost leaseHostMemory();
    void checkHostMemory();
    /// The one list of roots, for the collectors and for whoever asks why an object is alive.
    void addRoots(gc::Scope scope, std::vector<Ref>& roots) const override;

    // Inputs, between runs. Giving the same ones at the same moments gives the same run.
    void giveInput(std::string_view bytes);
    void closeInput();
    /// System.gc(), from a native or from outside. False if a flag or the collector made it do nothing.
    bool explicitGc();
    /// The same from the current thread, which alone waits for a concurrent cycle.
    void explicitGcFromThread();
    void collect(telemetry::Cause cause);
    /// Whether some thread is waiting for standard input, even if others can run.
    bool wantsInput() const { return scheduler_.anySuspended(ThreadState::AwaitingInput); }

    // These change where run() returns and who hears of it, but never what the program does.
    void setListener(Listener* listener) { listener_ = listener; }
    void setBreakpoints(std::set<Breakpoint> breakpoints);
    const std::set<Breakpoint>& breakpoints() const { return breakpoints_; }
    /// Stops once, after the instruction that brings ObjectStore::created() to `count` or more. 0 cancels it.
    void stopAfterAllocation(std::uint64_t count) { watchedAllocation_ = count; }

    const config::VmConfig& config() const { return *config_; }
    const RuntimeTraits& traits() const { return traits_; }
    const BootOptions& launch() const { return *launch_; }
    WellKnown& known() { return known_; }
    const WellKnown& known() const { return known_; }
    /// Whether it is still running the library's start-up.
    bool booting() const { return booting_; }
    /// The last that the program met. From there on the run says nothing of what it would do on a real machine.
    std::optional<MachineLimit> limitMet() const { return limitMet_; }
    void meet(MachineLimit limit) { limitMet_ = limit; }

    memory::ObjectStore& store() override { return store_; }
    const memory::ObjectStore& store() const { return store_; }
    gc::Heap& heap() { return heap_; }
    const gc::Heap& heap() const { return heap_; }
    memory::MethodArea& methodArea() { return methodArea_; }
    const memory::MethodArea& methodArea() const { return methodArea_; }
    telemetry::MethodAreaUsage methodAreaUsage() const override;
    memory::StringTable& stringTable() { return stringTable_; }
    const memory::StringTable& stringTable() const { return stringTable_; }
    memory::NativeMemory& nativeMemory() { return nativeMemory_; }
    const memory::NativeMemory& nativeMemory() const { return nativeMemory_; }
    memory::CodeCache& codeCache() { return codeCache_; }
    const memory::CodeCache& codeCache() const { return codeCache_; }
    ClassTable& classes() { return classes_; }
    const ClassTable& classes() const { return classes_; }
    jit::Compilers& compilers() { return compilers_; }
    const jit::Compilers& compilers() const { return compilers_; }
    Scheduler& scheduler() { return scheduler_; }
    const Scheduler& scheduler() const { return scheduler_; }
    SafepointClock& safepoints() { return safepoints_; }
    LockTable& locks() { return locks_; }
    const LockTable& locks() const { return locks_; }
    /// The thread that runs, or that ran last.
    Thread& thread() { return scheduler_.current(); }
    const Thread& thread() const { return scheduler_.current(); }
    FileSystem& files() { return files_; }
    const FileSystem& files() const { return files_; }
    ZlibStreams& zlibStreams() { return zlibStreams_; }
    StandardInput& input() { return input_; }
    /// References that collections have found, oldest first, for the Reference Handler to take.
    std::deque<Ref>& pendingReferences() { return pendingReferences_; }
    const std::deque<Ref>& pendingReferences() const { return pendingReferences_; }

    /// The start-up filler and strings, which stand for what a real JVM keeps alive.
    const std::vector<Ref>& startupRoots() const { return *startupRoots_; }
    /// Adds one to them, or takes one out.
    void keepAlive(Ref object);
    void letGo(Ref object);
    SpareErrors& spareErrors() { return spareErrors_; }

    const telemetry::CollectionCounts& collectionCounts() const { return collectionCounts_; }
    PoolHistory& poolHistory() { return poolHistory_; }
    const RecentCollections& recentCollections() const { return recentCollections_; }

    // For natives and the rest of the runtime.
    gc::Host& gcHost() { return *this; }
    void print(Stream stream, std::string_view bytes);
    void notice(std::string_view sentence);
    void writeLog(std::string_view file, std::string_view text) override;
    /// Fills in the time, the thread and the source position.
    void report(telemetry::Event event);
    /// Null if nobody wants to hear the steps that are no events.
    Witness* witness() { return listener_ == nullptr || booting_ ? nullptr : listener_->witness(); }
    /// Prints HotSpot's warning, if the code cache has just become full for the first time.
    void announceFullCodeCache();
    /// Kills the process if it is over its container's limit. Returns wasKilled().
    bool enforceMemoryLimit();
    /// Ends the run at once, after what the JVM prints at exit.
    void halt(int status);
    /// The same with nothing printed, as when the process is ended from within.
    void terminate(int status);
    /// Makes run() return `reason` once the current instruction is complete.
    void requestStop(StopReason reason);
    /// Whether an allocation may skip Objects.h, which reports large and watched ones and makes some weightless.
    bool allocatesPlainly(const Thread& on) const { return watchedAllocation_ == 0 && !allocatesWeightless(on); }
    bool allocatesWeightless(const Thread& on) const { return booting_ || on.libraryInitializers > 0; }
    Bytes largeAllocation() const { return largeAllocation_; }
    void noteAllocation();
    /// The heap is given filler for the objects of these classes of the JDK, once the current instruction is complete.
    void oweHeapFor(const memory::ClassGroup& group);

private:
    friend class Root;

    void boot();
    bool owesHeap() const;
    void addOwedFiller();
    void loadWellKnown();
    bool passTime();
    bool killedBetweenTurns();
    void noteStack();
    void tell(telemetry::Event event);
    void addStartupStrings(std::vector<Ref>& roots);
    void fillHeap(std::vector<Ref>& roots);
    void pushMain();

    void sweepWeakTables(gc::Scope scope, const gc::Liveness& isLive) override;
    void dropSoftRoots() override;
    void addPendingReference(Ref reference) override;
    void chargePause(VirtualTime pause) override { scheduler_.charge(pause); }
    void chargeWork(VirtualTime time) override { scheduler_.chargeAlone(time); }
    bool isOfProgram(Ref object) const override;
    std::string threadName() const override;
    std::string dumpHeap() override;
    std::string classHistogram() override;
    std::int64_t threadCount() const override;
    telemetry::SafepointWait stopThreads() override { return reachSafepoint(*this); }
    void collectionStarted() override;
    void collectionEnded(const telemetry::Collection& collection) override;
    void reclaimedConcurrently(Bytes bytes) override { collectedBytes_ += bytes; }
    void phaseEnded(const telemetry::Collection& phase) override;

    std::shared_ptr<const config::VmConfig> config_;
    std::shared_ptr<const BootOptions> launch_;
    memory::HostBudget::Lease lease_;
    RuntimeTraits traits_;
    WellKnown known_;
    Listener* listener_;

    memory::ObjectStore store_;
    gc::Heap heap_;
    memory::MethodArea methodArea_;
    memory::StringTable stringTable_;
    memory::NativeMemory nativeMemory_;
    memory::CodeCache codeCache_;
    ClassTable classes_;
    jit::Compilers compilers_;
    Scheduler scheduler_;
    SafepointClock safepoints_;
    LockTable locks_{*config_};
    FileSystem files_;
    ZlibStreams zlibStreams_;
    StandardInput input_;

    std::shared_ptr<const std::vector<Ref>> startupRoots_;
    Bytes owedLive_;
    Bytes owedDead_;
    std::vector<Ref> softRoots_;  ///< Among the start-up roots.
    SpareErrors spareErrors_;
    std::vector<Ref> scopedRoots_;
    std::deque<Ref> pendingReferences_;
    std::vector<telemetry::Event> eventsOfCollection_;  ///< Held back until the heap can be read again.
    telemetry::CollectionCounts collectionCounts_;
    PoolHistory poolHistory_;
    RecentCollections recentCollections_;
    Bytes collectedBytes_;
    Bytes bytesBeforeCollection_;
    ResidentMemory resident_;
    Bytes largeAllocation_;

    std::set<Breakpoint> breakpoints_;
    std::uint64_t watchedAllocation_ = 0;
    std::optional<StopReason> requestedStop_;
    std::optional<int> exitStatus_;
    std::optional<MachineLimit> limitMet_;
    bool killed_ = false;
    bool booting_ = true;
};

/// Keeps an object alive while only C++ refers to it. Roots end in the reverse order of their making.
class Root {
public:
    Root(Vm& vm, Ref ref) : vm_(vm), ref_(ref) { vm_.scopedRoots_.push_back(ref); }
    Root(const Root&) = delete;
    Root& operator=(const Root&) = delete;
    ~Root() { vm_.scopedRoots_.pop_back(); }

    operator Ref() const { return ref_; }

private:
    Vm& vm_;
    Ref ref_;
};

}  // namespace jvmlab::runtime
