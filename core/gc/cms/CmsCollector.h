// -XX:+UseConcMarkSweepGC. The young generation is Serial's, collected by ParNew. Old is marked and swept beside the
// program, and nothing in it moves:
//
//     initial mark | mark | preclean | abortable preclean | remark | sweep | reset
//       a pause                                             a pause
//
// If old has no room or no hole for what must enter it, a full pause ends the cycle and compacts the heap.
#pragma once

#include "gc/cms/CmsLog.h"
#include "gc/cms/CmsThread.h"
#include "gc/cms/OldMarking.h"
#include "gc/cms/Sweep.h"
#include "gc/concurrent/ConcurrentPhase.h"
#include "gc/generational/SerialCollector.h"

namespace jvmlab::gc {

class CmsCollector final : public SerialCollector {
public:
    explicit CmsCollector(const config::VmConfig& config);

    std::unique_ptr<Collector> clone() const override { return std::make_unique<CmsCollector>(*this); }
    std::optional<Tlab> takeTlab(Bytes least, Bytes wanted) override;
    Placement allocate(Bytes size) override;
    void collect(Safepoint& safepoint, telemetry::Cause cause) override;
    bool owesCycle() const override { return thread_.isRequested() || (cycle_ && cycle_->wasRequested); }
    bool racesExit() const override { return cycle_.has_value(); }
    VirtualTime concurrentWorkDue() const override { return cycle_ ? cycle_->due : thread_.due(); }
    void workConcurrently(Safepoint& safepoint) override;
    telemetry::HeapLayout layout() const override;
    std::vector<const ConcurrentMarking*> markings() const override;

private:
    enum class Step : std::uint8_t { Mark, Preclean, AbortablePreclean, Sweep, Reset };

    struct Settings {
        explicit Settings(const config::VmConfig& config);

        bool explicitGcIsConcurrent;
        bool unloadsClasses;
        bool explicitGcUnloadsClasses;
        bool alwaysCleansStringTable;
        bool hasPermanentGeneration;
        Bytes metaspaceStep;
        bool precleans;
        Bytes edenWorthWaitingFor;
        std::int64_t remarkAtEdenPercent;
        std::int64_t samplingRatio;
        VirtualTime longestPreclean;
        VirtualTime precleanSleep;
        bool scavengesBeforeRemark;
        bool compacts;
        std::int64_t fullsBeforeCompaction;
        VirtualTime leastPhase;
        VirtualTime perObjectSwept;
        VirtualTime resetTime;
    };

    struct Cycle {
        telemetry::MarkingCycle number;
        Bytes oldUsedAtStart;
        bool wasRequested = false;
        Scope scope;
        Step step = Step::Mark;
        ConcurrentPhase phase;
        bool isInPhase = true;  ///< Not so in the remark.
        VirtualTime due{};
        VirtualTime busy{};  ///< In this phase.
        std::optional<OldMarking> marking{};
        std::optional<Sweep> sweep{};
        /// Eden has been seen nearly empty, so the remark can be timed by how full it is.
        bool watchesEden = false;
        Bytes edenLastSeen{};
    };

    std::optional<telemetry::Reason> collectYoung(Safepoint& safepoint, const Pause::Plan& plan) override;
    void collectFull(Safepoint& safepoint, const Pause::Plan& plan, bool escalated, Bytes oldCapacityAtStart) override;
    void collectOld(Pause& pause, Bytes capacityAtStart) override;
    bool collectYoungIfSafe(Safepoint& safepoint, telemetry::Cause cause);
    bool metaspaceCanGrow(const telemetry::MethodAreaUsage& usage) const;
    bool mustCompact(const telemetry::Collection& full) const;
    void growOld(bool toLimit);
    Scope scopeOf(bool wasRequested) const;

    // CmsCycle.cpp
    void beginCycle(Safepoint& safepoint, telemetry::Reason reason);
    ConcurrentPhase::Plan planOf(Step step, std::uint32_t id) const;
    void enter(Safepoint& safepoint, Cycle& cycle, Step step);
    bool workSlice(Safepoint& safepoint, Cycle& cycle);
    bool isTimeToRemark(const Cycle& cycle) const;
    void endPhase(Safepoint& safepoint, Cycle& cycle);
    void remark(Safepoint& safepoint, Cycle& cycle);
    std::string cutCycleShort(Safepoint& safepoint, Cycle& cycle, telemetry::Cause cause);

    Settings settings_;
    CmsLog log_;
    CmsThread thread_;
    std::optional<Cycle> cycle_;
    std::optional<Sweep> unfinishedSweep_;  ///< Of a cycle that the full pause under way has ended.
    std::int64_t fullsSinceCycle_ = 0;
    bool metaspaceWasCollected_ = false;
};

}  // namespace jvmlab::gc
