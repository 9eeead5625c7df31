#include "runtime/classes/Definition.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "classfile/Descriptor.h"
#include "classfile/ModifiedUtf8.h"
#include "runtime/Witness.h"
#include "runtime/classes/ClassLog.h"
#include "runtime/classes/Loading.h"
#include "runtime/classes/Metrics.h"
#include "runtime/jit/Deoptimization.h"
#include "runtime/objects/Objects.h"
#include "runtime/objects/Strings.h"
#include "runtime/objects/Throwables.h"

namespace jvmlab::runtime {
namespace {

std::uint64_t referenceArgumentsOf(const classfile::Method& method) {
    std::uint64_t bits = method.is(classfile::access::Static) ? 0 : 1;
    for (const std::string_view type : classfile::splitMethodDescriptor(method.descriptor).parameters)
        bits = bits << classfile::slotsOf(type) | (classfile::isReference(type) ? 1 : 0);
    return bits;
}

constexpr std::size_t deepestHierarchy = 1000;

/// Lists a class among those being defined for as long as it lives.
class Defining {
public:
    Defining(Vm& vm, std::string_view name) : names_(vm.classes().defining) {
        if (std::ranges::find(names_, name) != names_.end()) raise(vm, "java/lang/ClassCircularityError", name);
        if (names_.size() >= deepestHierarchy) raiseStackOverflow(vm);
        names_.emplace_back(name);
    }
    Defining(const Defining&) = delete;
    Defining& operator=(const Defining&) = delete;
    ~Defining() { names_.pop_back(); }

private:
    std::vector<std::string>& names_;
};

ClassId loadSupertype(Vm& vm, const Class& type, std::string_view name, bool asInterface) {
    const ClassId id = loadClass(vm, type.loader, name);
    const Class& super = vm.classes()[id];
    const auto refuse = [&](std::string_view error, std::string_view relation) {
        raise(vm, error, fmt::format("class {} {} {}", classfile::externalName(type.name), relation, typeName(vm, id)));
    };
    if (!super.file || super.isInterface() != asInterface) {
        refuse("java/lang/IncompatibleClassChangeError",
               asInterface ? "can not implement what is not an interface:" : "has an interface as its super class:");
    }
    if (super.file->is(classfile::access::Final)) refuse("java/lang/VerifyError", "cannot inherit from final class");
    if (super.isLibrary() && !type.isLibrary() && !super.file->is(classfile::access::Public)) {
        refuse("java/lang/IllegalAccessError", "cannot access its supertype");
    }
    return id;
}

void loadSupertypes(Vm& vm, Class& type) {
    const Defining defining(vm, type.name);
    if (!type.file->superName.empty()) {
        type.super = loadSupertype(vm, type, type.file->superName, false);
        type.allInterfaces = vm.classes()[type.super].allInterfaces;
    }
    const auto implement = [&](ClassId id) {
        if (std::ranges::find(type.allInterfaces, id) == type.allInterfaces.end()) type.allInterfaces.push_back(id);
    };
    for (const std::string_view name : type.file->interfaces) {
        const ClassId direct = loadSupertype(vm, type, name, true);
        type.interfaces.push_back(direct);
        std::ranges::for_each(vm.classes()[direct].allInterfaces, implement);
        implement(direct);
    }
}

/// Gives the static or the instance fields their slots at the end of `shape`, and returns their types.
std::vector<char> addSlots(Class& type, bool statics, memory::Shape& shape) {
    std::vector<char> types;
    for (Field& field : type.fields) {
        if (field.isStatic() != statics) continue;
        field.slot = shape.slots;
        shape.slots += classfile::slotsOf(field.info->descriptor);
        types.push_back(field.info->descriptor[0]);
        if (classfile::isReference(field.info->descriptor)) shape.referenceSlots.push_back(field.slot);
    }
    return types;
}

/// The collectors treat the referent of these classes, and of their subclasses, apart from other fields.
void markReferenceClass(const Class& type, memory::Shape& shape) {
    using memory::Strength;
    static const std::map<std::string_view, Strength> strengths{
        {"java/lang/ref/SoftReference", Strength::Soft},       {"java/lang/ref/WeakReference", Strength::Weak},
        {"java/lang/ref/FinalReference", Strength::Final},     {"java/lang/ref/Finalizer", Strength::Final},
        {"java/lang/ref/PhantomReference", Strength::Phantom}, {"sun/misc/Cleaner", Strength::Cleaner},
    };
    if (!type.isLibrary()) return;
    for (const Field& field : type.fields) {
        if (type.name == "java/lang/ref/Reference" && field.info->name == "referent") shape.referentSlot = field.slot;
        if (type.name == "java/lang/ref/SoftReference" && field.info->name == "timestamp") {
            shape.timestampSlot = field.slot;
        }
    }
    if (const auto found = strengths.find(type.name); found != strengths.end()) {
        shape.strength = found->second;
        std::erase(shape.referenceSlots, shape.referentSlot);
    }
}

/// Where the JDK's class has more fields than the library's, or padding, instances take that room too.
std::size_t furtherWordsOf(const Vm& vm, const Class& type) {
    return vm.config().profile.value("retention.furtherBytes").value(type.name, std::size_t{0}) / 8;
}

memory::Shape layOutInstances(const Vm& vm, Class& type) {
    const config::ObjectLayout& rules = vm.config().layout;
    const bool isRoot = type.super == ClassId::None;
    memory::Shape shape = isRoot ? memory::Shape{} : vm.store().shape(vm.classes()[type.super].shape);
    std::vector<char> types = addSlots(type, false, shape);
    if (type.isLibrary()) types.insert(types.end(), furtherWordsOf(vm, type), 'J');
    type.layout = isRoot ? rules.root() : rules.layOut(vm.classes()[type.super].layout, types);
    auto offset = type.layout.offsets.begin();
    for (Field& field : type.fields) {
        if (!field.isStatic()) field.offset = *offset++;
    }
    shape.baseBytes = type.layout.size.count();
    shape.holder = Ref::Null;
    markReferenceClass(type, shape);
    return shape;
}

/// HotSpot registers an object for finalization only if its finalize() does more than return.
bool isFinalizable(const ClassTable& classes, const Class& type) {
    const classfile::Method* own = type.file->findMethod("finalize", "()V");
    if (own == nullptr || own->is(classfile::access::Static)) {
        return type.super != ClassId::None && classes[type.super].finalizable;
    }
    return !own->code || own->code->bytes.size() > 1;
}

Ref allocateMirror(Vm& vm, Class& type, bool charged) {
    memory::Shape shape = vm.store().shape(vm.classes()[vm.known().mirror].shape);
    const std::vector<char> statics = addSlots(type, true, shape);
    shape.baseBytes = (vm.traits().mirrorBytes + vm.config().layout.staticsSize(statics)).count();
    type.firstLiteralSlot = shape.slots;
    for (std::size_t index = 1; type.file && index < type.file->constants.size(); ++index) {
        if (type.file->constants.tag(index) == classfile::Tag::String) shape.referenceSlots.push_back(shape.slots++);
    }
    const ShapeId id = vm.store().addShape(std::move(shape));
    if (!charged) return allocateWeightless(vm, id);
    return vm.traits().objectsInPermGen ? allocatePermanent(vm, id) : allocate(vm, id);
}

void storeConstantValue(Vm& vm, Ref mirror, const classfile::ConstantPool& constants, const Field& field) {
    const std::uint16_t index = field.info->constantValue;
    memory::ObjectStore& store = vm.store();
    switch (constants.tag(index)) {
        case classfile::Tag::Integer: return store.setField(mirror, field.slot, constants.intValue(index));
        case classfile::Tag::Float: return store.setField(mirror, field.slot, constants.floatValue(index));
        case classfile::Tag::Long: return store.setField(mirror, field.slot, constants.longValue(index));
        case classfile::Tag::Double: return store.setField(mirror, field.slot, constants.doubleValue(index));
        default: break;
    }
    store.setField(mirror, field.slot, internLiteral(vm, classfile::decodeModifiedUtf8(constants.string(index))));
}

/// A mirror keeps its loader alive, and the loader all of its mirrors.
void attachMirror(Vm& vm, ClassId id, Ref mirror) {
    const WellKnown& known = vm.known();
    memory::ObjectStore& store = vm.store();
    Class& type = vm.classes()[id];
    type.mirror = mirror;
    const Ref loader = vm.classes()[type.loader].object;
    store.setField(mirror, known.mirrorId, id);
    store.setField(mirror, known.mirrorLoader, loader);
    if (isPermanent(type.loader)) {
        vm.classes().permanentMirrors.push_back(mirror);
    } else {
        store.setField(mirror, known.mirrorNext, store.field<Ref>(loader, known.loaderFirstClass));
        store.setField(loader, known.loaderFirstClass, mirror);
        store.shape(type.shape).holder = mirror;
    }
    for (const Field& field : std::vector(type.fields)) {
        if (field.info->constantValue != 0) storeConstantValue(vm, mirror, vm.classes()[id].file->constants, field);
    }
}

/// All that can fail comes before the class is in the table.
ClassId publish(Vm& vm, Class type, memory::Shape shape, bool charged) {
    ClassTable& classes = vm.classes();
    const Root loader(vm, classes[type.loader].object);
    memory::ClassMetrics metrics = metricsOf(classes, type);
    metrics.isHidden = classes[type.loader].patron != ClassId::None;
    type.vtableLength = metrics.vtableLength;
    charged = charged && !type.isLibrary();
    if (charged) {
        placeInMethodArea(vm, [&](int attempt) {
            const Bytes before = vm.methodArea().usage().used;
            memory::MetadataAnswer answer = vm.methodArea().tryDefine(type.loader, metrics, attempt);
            type.metadata = vm.methodArea().usage().used - before;
            return answer;
        });
    }
    const Ref mirror = vm.known().mirror != ClassId::None ? allocateMirror(vm, type, charged) : Ref::Null;

    const auto id = static_cast<ClassId>(classes.classes.size());
    shape.type = id;
    type.shape = vm.store().addShape(std::move(shape));
    type.firstMethod = static_cast<MethodId>(classes.methods.size());
    for (Field& field : type.fields) field.owner = id;
    for (std::size_t index = 0; index < type.methodCount(); ++index) {
        const classfile::Method& info = type.file->methods[index];
        classes.methods.push_back({
            .owner = id,
            .argumentSlots = info.argumentSlots,
            .resultSlots = static_cast<std::uint16_t>(classfile::slotsOf(classfile::resultOf(info.descriptor))),
            .maxLocals = info.code ? info.code->maxLocals : info.argumentSlots,
            .maxStack = info.code ? info.code->maxStack : std::uint16_t{0},
            .referenceArguments = referenceArgumentsOf(info),
            .info = &info,
        });
    }
    if (type.file) classes.fileBytes += type.file->bytes.size();
    classes[type.loader].defined.push_back(id);
    // A primitive type's name must not hide a class that is called the same.
    classes[type.loader].known.emplace(type.primitive != 0 ? "." + type.name : type.name, id);
    classes.classes.push_back(std::move(type));
    if (mirror != Ref::Null) attachMirror(vm, id, mirror);
    return id;
}

/// What the library loads for its own ends, inside a call that was measured whole, is not charged on top.
void chargeAsJdkClass(Vm& vm, ClassId id) {
    const ClassTable& classes = vm.classes();
    if (vm.booting() || !classes[id].isLibrary()) return;
    const auto& frames = vm.thread().frames;
    for (std::size_t depth = frames.size(); depth-- > 0;) {
        const Class& caller = classes[classes[frames[depth].method].owner];
        if (!caller.isLibrary()) break;
        if (vm.methodArea().jdkClasses().coversItsCalls(caller.name)) return;
    }
    loadJdkClasses(vm, classes[id].name);
}

void announce(Vm& vm, ClassId id, const ClassOrigin& origin) {
    if (!origin.charged || vm.classes()[id].isLibrary()) return;
    if (origin.source.starts_with("file:") && vm.classes()[id].name.find('/') != std::string::npos)
        loadJdkClassesForPackage(vm);
    logLoaded(vm, id, origin.source);
    vm.report({.kind = telemetry::EventKind::ClassLoad, .subject = typeName(vm, id)});
}

}  // namespace

ClassId addClass(Vm& vm, std::shared_ptr<const classfile::ClassFile> file, const ClassOrigin& origin) {
    std::string name(file->name);
    Class type{.name = std::move(name),
               .file = std::move(file),
               .loader = origin.loader,
               .host = origin.host,
               .lambdaName = origin.lambdaName};
    type.ofPlatform = origin.ofPlatform;
    type.hidden = origin.host != ClassId::None || (type.isLibrary() && type.name.starts_with("jvmlab/vm/"));
    type.isAtomic = type.name.starts_with("java/util/concurrent/atomic/");
    loadSupertypes(vm, type);
    for (const classfile::Field& field : type.file->fields) type.fields.push_back({.info = &field});
    type.finalizable = isFinalizable(vm.classes(), type);
    memory::Shape shape = layOutInstances(vm, type);
    const ClassId id = publish(vm, std::move(type), std::move(shape), origin.charged);
    chargeAsJdkClass(vm, id);
    announce(vm, id, origin);
    jit::noteLoadedClass(vm, id);
    if (Witness* witness = vm.witness()) witness->onClassStep(vm, id, ClassStep::Loaded);
    return id;
}

ClassId addArrayClass(Vm& vm, ClassId element, std::string name) {
    const std::vector<ClassId> interfaces{libraryClass(vm, "java/lang/Cloneable"),
                                          libraryClass(vm, "java/io/Serializable")};
    const config::ObjectLayout& rules = vm.config().layout;
    const bool ofReferences = vm.classes()[element].primitive == 0;
    memory::Shape shape{.kind = ofReferences ? memory::ShapeKind::ReferenceArray : memory::ShapeKind::PrimitiveArray};
    shape.elementBytes = rules.bytesOf(name[1]);
    shape.hostElementBytes = ofReferences ? sizeof(Ref) : shape.elementBytes;
    shape.baseBytes = rules.arrayHeaderBytes(shape.elementBytes);
    Class type{.name = std::move(name),
               .loader = vm.classes()[element].loader,
               .state = ClassState::Initialized,
               .ofPlatform = vm.classes()[element].ofPlatform,
               .super = vm.known().object,
               .interfaces = interfaces,
               .allInterfaces = interfaces,
               .element = element};
    const ClassId id = publish(vm, std::move(type), std::move(shape), true);
    return vm.classes()[element].array = id;
}

ClassId addPrimitiveClass(Vm& vm, char descriptor, std::string name) {
    return publish(vm, {.name = std::move(name), .state = ClassState::Initialized, .primitive = descriptor}, {}, false);
}

void addFirstMirrors(Vm& vm) {
    std::vector<std::pair<ClassId, Ref>> mirrors;
    for (const ClassId id : vm.classes()[LoaderId::Bootstrap].defined) {
        mirrors.emplace_back(id, allocateMirror(vm, vm.classes()[id], false));
    }
    for (const auto& [id, mirror] : mirrors) attachMirror(vm, id, mirror);
}

}  // namespace jvmlab::runtime
