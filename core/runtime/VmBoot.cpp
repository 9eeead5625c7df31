// Start-up. The library starts weightless, and a real JVM's measured footprint is then put in its place.
#include <algorithm>

#include "gc/Filler.h"
#include "runtime/Vm.h"
#include "runtime/classes/ClassLog.h"
#include "runtime/classes/Definition.h"
#include "runtime/classes/Loading.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/jit/CompilationLog.h"
#include "runtime/jit/Policy.h"
#include "runtime/locks/LockStates.h"
#include "runtime/objects/Objects.h"
#include "runtime/objects/Strings.h"

namespace jvmlab::runtime {
namespace {

std::shared_ptr<const BootOptions> withOwnNatives(BootOptions launch) {
    addInitializerNatives(launch.natives);
    return std::make_shared<const BootOptions>(std::move(launch));
}

}  // namespace

Vm::Vm(config::VmConfig config, BootOptions launch, FileSystem files, Listener* listener)
    : config_(std::make_shared<const config::VmConfig>(std::move(config))),
      launch_(withOwnNatives(std::move(launch))),
      lease_(launch_->budget),
      traits_(*config_),
      listener_(listener),
      store_(config_->layout.alignment),
      heap_(*config_),
      methodArea_(*config_),
      stringTable_(*config_),
      nativeMemory_(*config_),
      codeCache_(*config_),
      compilers_(*config_),
      files_(std::move(files)),
      resident_(*config_),
      largeAllocation_(std::clamp(heap_.usage().pools.front().usage.committed / 16, 64_KB, 1_MB)) {
    const memory::HostBudget::Scope scope(hostBudget());
    heap_.logStart(*this);
    boot();
    logJdkClassesAt(*this, "start");
    jit::printStartupCompilations(*this);
    report({.kind = telemetry::EventKind::Start});
}

void Vm::boot() {
    Thread& main = scheduler_.add(config_->mainStackSize);
    scheduler_.startTurn();
    loadWellKnown();
    std::vector<Ref> roots;
    addStartupStrings(roots);

    pushUpcall(*this, main, "Launcher", "boot", {});
    try {
        initializeClass(*this, libraryClass(*this, "jvmlab/vm/Launcher"));
    } catch (const Abandoned&) {
        // Its initializer now lies on top of boot(), and runs first.
    }
    run(UINT64_MAX);
    pushMain();

    fillHeap(roots);
    heap_.describeStrings(*this, classes_[known_.string].shape, known_.stringValue, known_.stringHash);
    startupRoots_ = std::make_shared<const std::vector<Ref>>(std::move(roots));
    store_.forEachObject([this](Ref ref) { store_.edit(ref).set(memory::Object::Startup); });
    scheduler_.moment = 0;
    scheduler_.charge(-now());
    tendLocks(*this);
    startSafepointClock(*this);
    scheduler_.wake(ThreadId::Main);
    scheduler_.startTurn();
    booting_ = false;
    for (std::uint32_t index = 1; index < classes_.methods.size(); ++index) {
        if (classes_.methods[index].code != 0) jit::watch(*this, static_cast<MethodId>(index));
    }
}

void Vm::fillHeap(std::vector<Ref>& roots) {
    const config::Profile& profile = config_->profile;
    const std::int64_t traced = profile.number("errors.withTrace");
    const Bytes errorBytes(profile.number("errors.bytes"));
    const Bytes furtherBytes(profile.number("errors.freedWithFirstBytes"));
    const Bytes spareBytes = errorBytes * traced + furtherBytes;
    gc::Heap::StartupObjects filler = heap_.addStartupFiller(*this, classes_[known_.byteArray].shape, spareBytes);
    std::ranges::copy(filler.roots, std::back_inserter(roots));
    softRoots_ = std::move(filler.soft);

    const ShapeId ints = classes_[known_.intArray].shape;
    const auto setAside = [&](Bytes size, std::vector<Ref>& into) {
        const auto length = static_cast<std::int32_t>((size.count() - store_.shape(ints).baseBytes) / 4);
        const Ref array = heap_.allocateAtStartup(*this, ints, length);
        into.push_back(array != Ref::Null ? array : allocateWeightless(*this, ints, length));
        roots.push_back(into.back());
    };
    for (std::int64_t count = 0; count < traced; ++count) setAside(errorBytes, spareErrors_.traces);
    if (furtherBytes > 0_B) setAside(furtherBytes, spareErrors_.freedWithFirst);
}

void Vm::keepAlive(Ref object) {
    std::vector<Ref> roots = *startupRoots_;
    roots.push_back(object);
    startupRoots_ = std::make_shared<const std::vector<Ref>>(std::move(roots));
}

void Vm::letGo(Ref object) {
    std::vector<Ref> roots = *startupRoots_;
    std::erase(roots, object);
    startupRoots_ = std::make_shared<const std::vector<Ref>>(std::move(roots));
}

void Vm::oweHeapFor(const memory::ClassGroup& group) {
    owedLive_ += group.liveHeap;
    owedDead_ += group.deadHeap;
    if (owesHeap()) scheduler_.deadline = 0;
}

/// A little can wait for more. What printing needs in a full heap is the library's own business.
bool Vm::owesHeap() const {
    return owedLive_ + owedDead_ >= 16_KB;
}

/// It can start a collection, but where the heap is full it is left out.
void Vm::addOwedFiller() {
    const gc::Filler filler{store_, classes_[known_.byteArray].shape};
    const auto allocate = [&](std::int32_t length) {
        return heap_.allocate(gcHost(), thread().id, filler.byteArray, length);
    };
    filler.add(std::exchange(owedDead_, 0_B), allocate, nullptr);
    // A collection on the way may replace the start-up roots, so the new pieces join them only at the end.
    const auto first = std::ssize(scopedRoots_);
    filler.add(std::exchange(owedLive_, 0_B), allocate, &scopedRoots_);
    std::vector<Ref> roots = *startupRoots_;
    roots.insert(roots.end(), scopedRoots_.begin() + first, scopedRoots_.end());
    scopedRoots_.resize(first);
    startupRoots_ = std::make_shared<const std::vector<Ref>>(std::move(roots));
}

void Vm::loadWellKnown() {
    const auto slot = [&](ClassId type, std::string_view field) { return slotOf(*this, type, field); };
    known_.object = libraryClass(*this, "java/lang/Object");
    known_.string = libraryClass(*this, "java/lang/String");
    known_.stringValue = slot(known_.string, "value");
    known_.stringsHoldBytes = classes_.findField(known_.string, "value", "[B").has_value();
    if (known_.stringsHoldBytes) known_.stringCoder = slot(known_.string, "coder");
    known_.stringHash = slot(known_.string, "hash");
    known_.stringsHaveOffsets = classes_.findField(known_.string, "offset").has_value();
    if (known_.stringsHaveOffsets) {
        known_.stringOffset = slot(known_.string, "offset");
        known_.stringCount = slot(known_.string, "count");
    }
    known_.byteArray = libraryClass(*this, "[B");
    known_.charArray = libraryClass(*this, "[C");
    known_.intArray = libraryClass(*this, "[I");

    known_.mirror = libraryClass(*this, "java/lang/Class");
    known_.mirrorId = slot(known_.mirror, "id");
    known_.mirrorLoader = slot(known_.mirror, "classLoader");
    known_.mirrorNext = slot(known_.mirror, "nextInLoader");
    addFirstMirrors(*this);

    const ClassId loader = libraryClass(*this, "java/lang/ClassLoader");
    known_.loaderId = slot(loader, "id");
    known_.loaderFirstClass = slot(loader, "firstClass");
    const ClassId threadClass = libraryClass(*this, "java/lang/Thread");
    known_.threadId = slot(threadClass, "id");
    known_.threadName = slot(threadClass, "name");
    known_.threadParts = slot(threadClass, "parts");
    // A real JVM always has these, and VisualVM finds no retained size in a heap dump that lacks one.
    for (const char* strength : {"Soft", "Weak", "Final", "Phantom"}) {
        libraryClass(*this, std::string("java/lang/ref/") + strength + "Reference");
    }
    known_.throwable = libraryClass(*this, "java/lang/Throwable");
    known_.throwableMessage = slot(known_.throwable, "detailMessage");
    known_.throwableCause = slot(known_.throwable, "cause");
    known_.throwableBacktrace = slot(known_.throwable, "backtrace");
}

void Vm::addStartupStrings(std::vector<Ref>& roots) {
    for (const auto& [text, shared] : memory::startupStrings(*config_)) {
        if (!shared) {
            roots.push_back(internLiteral(*this, text));
            continue;
        }
        roots.push_back(newString(*this, text));
        stringTable_.addShared(hashOf(text), roots.back());
    }
}

void Vm::pushMain() {
    const auto count = static_cast<std::int32_t>(launch_->arguments.size());
    const Ref arguments = newArray(*this, arrayClassOf(*this, known_.string), count);
    for (std::int32_t index = 0; index < count; ++index) {
        store_.setElement(arguments, index, newString(*this, launch_->arguments[index]));
    }
    pushUpcall(*this, scheduler_[ThreadId::Main], "Launcher", "main",
               {newString(*this, launch_->mainClass), arguments});
}

}  // namespace jvmlab::runtime
