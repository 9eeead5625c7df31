#include "experiment/tools/Hprof.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/WallClock.h"
#include "classfile/Descriptor.h"
#include "experiment/inspection/Reachability.h"
#include "experiment/tools/HprofProperties.h"
#include "experiment/tools/HprofStream.h"
#include "experiment/tools/StackTrace.h"
#include "runtime/objects/Objects.h"
#include "runtime/threads/Frames.h"

namespace jvmlab::experiment::tools {
namespace {

/// The name under which a class shows what its mirror holds beside its statics, such as its resolved literals.
constexpr std::string_view heldByClass = "<resolved_references>";

class HprofWriter {
public:
    HprofWriter(const runtime::Vm& vm, const ByteSink& sink)
        : vm_(vm),
          store_(vm.store()),
          out_(sink, wallClock(vm.now()).time_since_epoch().count()),
          threads_(liveThreads(vm)) {}

    std::uint64_t write() {
        std::vector<ClassId> classes;
        for (std::uint32_t index = 1; index < vm_.classes().classes.size(); ++index) {
            if (isDumped(ClassId{index})) classes.push_back(ClassId{index});
        }
        out_.text(heldByClass);
        for (const ClassId type : classes) declareClass(type);
        writeJdkSymbols();
        HprofProperties properties(vm_, out_, [this](ClassId type) { return idOf(type); });
        out_.record(HprofStream::Tag::Trace, HprofFields().u4(emptyTrace).u4(0).u4(0).bytes);
        for (const runtime::Thread* thread : threads_) writeTrace(*thread);

        for (const ClassId type : classes) writeClass(type);
        properties.write();
        store_.forEachObject([this](Ref object) { writeObject(object); });
        writeRoots();
        return out_.finish();
    }

private:
    static constexpr std::uint64_t firstId = 0x7'0000'0000;

    bool isDumped(ClassId id) const {
        const runtime::Class& type = vm_.classes()[id];
        return id != ClassId::None && type.primitive == 0 && type.state != runtime::ClassState::Unloaded;
    }

    /// Garbage may refer to what has gone already, and then reads as null.
    std::uint64_t idOf(Ref object) const {
        const bool exists =
            store_.exists(object) && !store_.isReplaced(object) && isDumped(runtime::classOf(vm_, object));
        return exists ? firstId + 8 * std::uint64_t{indexOf(object)} : 0;
    }

    std::uint64_t idOf(ClassId id) const {
        if (id == ClassId::None) return 0;
        const Ref mirror = vm_.classes()[id].mirror;
        return firstId +
               8 * (mirror != Ref::Null ? indexOf(mirror) : std::uint64_t{store_.handleLimit()} + indexOf(id));
    }

    static std::uint32_t serialOf(const runtime::Thread& thread) { return indexOf(thread.id) + 1; }

    void declareClass(ClassId id) {
        const runtime::Class& type = vm_.classes()[id];
        for (const runtime::Field& field : type.fields) out_.text(field.info->name);
        out_.declareClass(indexOf(id), idOf(id), type.name);
    }

    /// HotSpot dumps its whole symbol table, which is most of a small heap's dump. Nothing refers to these stand-ins.
    void writeJdkSymbols() {
        constexpr std::int64_t recordBytes = 4096;
        constexpr std::size_t headBytes = 17;
        const std::int64_t bytes = vm_.config().profile.number("symbols.bytesInHeapDump") +
                                   vm_.methodArea().jdkClasses().loaded().symbolBytes.count();
        for (std::int64_t index = 0; index < bytes / recordBytes; ++index)
            out_.text(fmt::format("{:<{}}", fmt::format("Stands for symbols of the JDK, {}", index),
                                  recordBytes - headBytes));
    }

    void writeTrace(const runtime::Thread& thread) {
        constexpr std::int32_t nativeLine = -3;
        const std::vector<TraceFrame> frames = traceOf(vm_, thread);
        HprofFields trace;
        trace.u4(emptyTrace + serialOf(thread)).u4(serialOf(thread)).u4(frames.size());
        for (const TraceFrame& frame : frames) {
            const runtime::Method& method = vm_.classes()[frame.method];
            HprofFields fields;
            fields.id(++frameCount_);
            for (const auto text :
                 {method.info->name, method.info->descriptor, vm_.classes()[method.owner].file->sourceFile})
                fields.id(out_.text(text));
            out_.record(HprofStream::Tag::Frame,
                        fields.u4(indexOf(method.owner)).u4(frame.isNative ? nativeLine : frame.position.line).bytes);
            trace.id(frameCount_);
        }
        out_.record(HprofStream::Tag::Trace, trace.bytes);
    }

    void addValue(HprofFields& fields, Ref holder, const runtime::Field& field) const {
        const int bytes = basicTypeOf(field.info->descriptor[0]).bytes;
        if (holder == Ref::Null) {
            fields.number(0, bytes);
        } else if (classfile::isReference(field.info->descriptor)) {
            fields.id(idOf(store_.field<Ref>(holder, field.slot)));
        } else {
            fields.number(bytes == 8 ? store_.field<std::int64_t>(holder, field.slot)
                                     : store_.field<std::int32_t>(holder, field.slot),
                          bytes);
        }
    }

    /// In the order of a dump: the class's own fields, and then its superclass's.
    template <typename Visitor>
    void forEachInstanceField(ClassId id, Visitor visit) const {
        for (; id != ClassId::None; id = vm_.classes()[id].super) {
            for (const runtime::Field& field : vm_.classes()[id].fields) {
                if (!field.isStatic()) visit(field);
            }
        }
    }

    void writeClass(ClassId id) {
        const runtime::Class& type = vm_.classes()[id];
        std::vector<std::uint32_t> otherSlots;
        if (type.mirror != Ref::Null) otherSlots = store_.shapeOf(type.mirror).referenceSlots;
        HprofFields statics;
        HprofFields instanceFields;
        std::size_t staticCount = 0;
        const bool isSystem = type.isLibrary() && type.name == "java/lang/System";
        std::size_t instanceCount = 0;
        for (const runtime::Field& field : type.fields) {
            if (isSystem && field.info->name == HprofProperties::systemField) continue;
            ++(field.isStatic() ? staticCount : instanceCount);
            (field.isStatic() ? statics : instanceFields)
                .id(out_.text(field.info->name))
                .u1(basicTypeOf(field.info->descriptor[0]).code);
            if (!field.isStatic()) continue;
            addValue(statics, type.mirror, field);
            std::erase(otherSlots, field.slot);
        }
        if (isSystem) {
            statics.id(out_.text(HprofProperties::systemField)).u1(basicTypeOf('L').code).id(HprofProperties::id);
            ++staticCount;
        }
        for (const std::uint32_t slot : otherSlots) {
            const std::uint64_t held = idOf(store_.field<Ref>(type.mirror, slot));
            if (held == 0 || slot == vm_.known().mirrorLoader || staticCount == 0xffff) continue;
            statics.id(out_.text(heldByClass)).u1(basicTypeOf('L').code).id(held);
            ++staticCount;
        }
        std::uint32_t instanceBytes = 0;
        forEachInstanceField(
            id, [&](const runtime::Field& field) { instanceBytes += basicTypeOf(field.info->descriptor[0]).bytes; });

        HprofFields fields =
            HprofStream::classHead(idOf(id), idOf(type.super), idOf(vm_.classes()[type.loader].object), instanceBytes);
        fields.u2(staticCount).bytes += statics.bytes;
        fields.u2(instanceCount).bytes += instanceFields.bytes;
        out_.subRecord(fields);
    }

    void writeObject(Ref object) {
        if (idOf(object) == 0) return;
        const ClassId type = runtime::classOf(vm_, object);
        if (store_.shapeOf(object).kind != memory::ShapeKind::Instance) return writeArray(object, type);
        if (type == vm_.known().mirror && isDumped(runtime::classOfMirror(vm_, object))) return;
        HprofFields values;
        forEachInstanceField(type, [&](const runtime::Field& field) { addValue(values, object, field); });
        out_.instance(idOf(object), idOf(type), values);
    }

    /// An array too large for a record is cut short, as HotSpot does.
    void writeArray(Ref array, ClassId type) {
        constexpr std::int64_t elementsPerPiece = 1 << 16;
        constexpr std::uint64_t headRoom = 32;
        const bool holdsReferences = store_.shapeOf(array).kind == memory::ShapeKind::ReferenceArray;
        const BasicType element = basicTypeOf(vm_.classes()[type].name[1]);
        const auto length =
            std::min<std::int64_t>(store_.lengthOf(array), (HprofStream::maxSubRecord - headRoom) / element.bytes);
        HprofFields head;
        head.u1(holdsReferences ? ObjectArrayDump : PrimitiveArrayDump).id(idOf(array)).u4(emptyTrace).u4(length);
        out_.beginSubRecord(holdsReferences ? head.id(idOf(type)) : head.u1(element.code), length * element.bytes);
        for (std::int64_t first = 0; first < length; first += elementsPerPiece) {
            const std::int64_t count = std::min(elementsPerPiece, length - first);
            out_.continueSubRecord(holdsReferences ? references(array, first, count)
                                                   : primitives(array, first, count, element.bytes));
        }
    }

    std::string references(Ref array, std::int64_t first, std::int64_t count) const {
        HprofFields ids;
        for (std::int64_t index = first; index < first + count; ++index)
            ids.id(idOf(store_.element<Ref>(array, index)));
        return std::move(ids.bytes);
    }

    std::string primitives(Ref array, std::int64_t first, std::int64_t count, int width) const {
        std::string bytes(count * width, '\0');
        store_.read(array, first * width, std::as_writable_bytes(std::span(bytes)));
        if (std::endian::native == std::endian::little && width > 1) {
            for (auto element = bytes.begin(); element != bytes.end(); element += width)
                std::reverse(element, element + width);
        }
        return bytes;
    }

    void writeThreadRoots(const runtime::Thread& thread) {
        out_.subRecord(HprofFields()
                           .u1(RootThread)
                           .id(idOf(thread.object))
                           .u4(serialOf(thread))
                           .u4(emptyTrace + serialOf(thread)));
        noteRoot(thread.object);
        std::uint32_t position = 0;
        for (const TraceFrame& frame : traceOf(vm_, thread)) {
            const auto add = [&](std::span<const runtime::Slot> slots, std::span<const classfile::SlotKind> kinds) {
                for (std::size_t i = 0; i < std::min(slots.size(), kinds.size()); ++i) {
                    if (kinds[i] != classfile::SlotKind::Reference || idOf(slots[i].as<Ref>()) == 0) continue;
                    noteRoot(slots[i].as<Ref>());
                    out_.subRecord(
                        HprofFields().u1(RootJavaFrame).id(idOf(slots[i].as<Ref>())).u4(serialOf(thread)).u4(position));
                }
            };
            if (!frame.isNative) {
                const runtime::FrameView view = runtime::viewFrame(vm_, thread, frame.depth);
                add(view.locals, view.localKinds);
                add(view.operands, view.operandKinds);
            }
            ++position;
        }
    }

    /// Whether it was not yet a root.
    bool noteRoot(Ref object) {
        if (idOf(object) == 0 || isRoot_[indexOf(object)]) return false;
        return isRoot_[indexOf(object)] = true;
    }

    void writeRoots() {
        isRoot_.assign(store_.handleLimit(), false);
        for (const runtime::Thread* thread : threads_) writeThreadRoots(*thread);
        for (const Ref root : strongRoots(vm_)) {
            if (!noteRoot(root)) continue;
            const bool isClass =
                runtime::classOf(vm_, root) == vm_.known().mirror && isDumped(runtime::classOfMirror(vm_, root));
            out_.subRecord(HprofFields().u1(isClass ? RootStickyClass : RootUnknown).id(idOf(root)));
        }
    }

    const runtime::Vm& vm_;
    const memory::ObjectStore& store_;
    HprofStream out_;
    std::vector<const runtime::Thread*> threads_;
    std::vector<bool> isRoot_;
    std::uint64_t frameCount_ = 0;
};

}  // namespace

std::uint64_t writeHprof(const runtime::Vm& vm, const ByteSink& sink) {
    return HprofWriter(vm, sink).write();
}

}  // namespace jvmlab::experiment::tools
