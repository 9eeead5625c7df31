#include "runtime/classes/Loading.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/Resources.h"
#include "classfile/CallSite.h"
#include "classfile/Descriptor.h"
#include "gc/Filler.h"
#include "runtime/classes/ClassLog.h"
#include "runtime/classes/Definition.h"
#include "runtime/interpreter/Calls.h"
#include "runtime/objects/Failures.h"
#include "runtime/objects/Objects.h"
#include "runtime/objects/Strings.h"
#include "runtime/objects/Throwables.h"

namespace jvmlab::runtime {
namespace {

constexpr std::size_t mostDimensions = 255;

ClassId parseAndAdd(Vm& vm, std::string bytes, std::string_view expectedName, const ClassOrigin& origin) {
    auto file = asLinkageError(
        vm, [&] { return classfile::parse(std::move(bytes), expectedName.empty() ? "<Unknown>" : expectedName); });
    const std::string_view name = file->name;
    if (!expectedName.empty() && name != expectedName) {
        raise(vm, "java/lang/NoClassDefFoundError", fmt::format("{} (wrong name: {})", expectedName, name));
    }
    if (origin.loader != LoaderId::Bootstrap && !origin.ofPlatform && name.starts_with("java/")) {
        raise(vm, "java/lang/SecurityException",
              "Prohibited package name: " + classfile::externalName(name.substr(0, name.rfind('/'))));
    }
    if (vm.classes().known(origin.loader, name) != ClassId::None) raiseDefinedTwice(vm, origin.loader, name);
    return addClass(vm, std::move(file), origin);
}

/// It ends in the class's identity hash or in its address in the class space, which differ from JVM to JVM.
std::string nameOfLambda(const Vm& vm, ClassId host, std::size_t number) {
    const config::Profile& profile = vm.config().profile;
    const std::int64_t address = profile.number("runtime.firstLambdaAddress") +
                                 profile.number("runtime.lambdaAddressStep") * static_cast<std::int64_t>(number - 1);
    return fmt::format(fmt::runtime(profile.text("runtime.lambdaName")), fmt::arg("host", typeName(vm, host)),
                       fmt::arg("number", number), fmt::arg("address", address),
                       fmt::arg("hash", mixedHash(static_cast<std::uint64_t>(address))));
}

/// HotSpot asks the application loader in Java, which allocates. So a thread may take a TLAB only to resolve a name.
void addGarbageOfDelegation(Vm& vm) {
    const Bytes size(vm.config().profile.number("runtime.delegationBytes"));
    if (vm.booting() || size == 0_B) return;
    const ClassId bytes = vm.known().byteArray;
    const gc::Filler filler{vm.store(), vm.classes()[bytes].shape, size};
    filler.add(
        size, [&](std::int32_t length) { return newArray(vm, bytes, length); }, nullptr);
}

bool isOfPlatform(const Vm& vm, std::string_view name) {
    return std::ranges::count(vm.traits().platformPackages, name.substr(0, name.rfind('/'))) > 0;
}

void unloadClass(Vm& vm, ClassId id) {
    ClassTable& classes = vm.classes();
    Class& type = classes[id];
    if (type.file) logUnloaded(vm, id);
    if (type.file) classes.fileBytes -= type.file->bytes.size();
    for (std::size_t index = 0; index < type.methodCount(); ++index) classes[type.method(index)] = {.owner = id};
    vm.store().shape(type.shape).holder = Ref::Null;
    // The name stays, for stack traces and the records of collections.
    type = {.name = std::move(type.name), .loader = type.loader, .state = ClassState::Unloaded, .shape = type.shape};
}

}  // namespace

std::optional<std::string_view> libraryClassFile(const Vm& vm, std::string_view name) {
    for (const std::string& folder : vm.traits().libraryFolders) {
        if (const auto found = resources::find(fmt::format("classlib/{}/{}.class", folder, name))) return found;
    }
    return std::nullopt;
}

ClassId findBuiltInClass(Vm& vm, LoaderId loader, std::string_view name) {
    if (!classfile::isValidClassName(name)) return ClassId::None;
    if (const ClassId known = vm.classes().known(loader, name); known != ClassId::None) return known;
    if (name.starts_with('[')) {
        const std::string_view descriptor = name.substr(1);
        const ClassId element = classfile::isReference(descriptor)
                                    ? findBuiltInClass(vm, loader, classfile::classNameOf(descriptor))
                                    : primitiveClass(vm, descriptor[0]);
        return element == ClassId::None ? element : arrayClassOf(vm, element);
    }
    const bool ofPlatform = isOfPlatform(vm, name);
    const LoaderId definer = ofPlatform ? vm.classes().platformLoader : LoaderId::Bootstrap;
    if (loader == definer) {
        if (ofPlatform && vm.traits().hidesPlatformClasses) return ClassId::None;
        const auto bytes = libraryClassFile(vm, name);
        const ClassOrigin origin{.loader = loader, .ofPlatform = ofPlatform};
        return bytes ? parseAndAdd(vm, std::string(*bytes), name, origin) : ClassId::None;
    }
    if (loader == LoaderId::Bootstrap) return ClassId::None;
    if (const ClassId delegated = findBuiltInClass(vm, definer, name); delegated != ClassId::None) {
        addGarbageOfDelegation(vm);
        if (!vm.booting()) loadJdkClasses(vm, name);
        recordInitiatingLoader(vm, loader, delegated);
        return delegated;
    }
    if (loader != LoaderId::Application) return ClassId::None;
    auto bytes = vm.launch().findClass(name);
    if (!bytes) return ClassId::None;
    return parseAndAdd(vm, std::move(*bytes), name, {.loader = loader, .source = "file:" + vm.launch().classPath});
}

ClassId loadClass(Vm& vm, LoaderId loader, std::string_view name) {
    if (const ClassId known = vm.classes().known(loader, name); known != ClassId::None) return known;
    if (name.starts_with('[')) return arrayClassOf(vm, classOfDescriptor(vm, loader, name.substr(1)));
    if (const ClassId patron = vm.classes()[loader].patron; patron != ClassId::None) {
        return loadClass(vm, vm.classes()[patron].loader, name);
    }
    if (!isPermanent(loader) && loader != vm.classes().platformLoader) {
        abandonFor(vm, "Launcher", "loadClass", {vm.classes()[loader].object, newString(vm, name)});
    }
    const ClassId found = findBuiltInClass(vm, loader, name);
    if (found == ClassId::None) raiseNoClass(vm, name);
    return found;
}

void awaitClassFile(Vm& vm, LoaderId loader, std::string_view name) {
    if (std::exchange(vm.thread().readsClassFile, false) || loader != LoaderId::Application ||
        !vm.scheduler().othersAreReady() || name.starts_with('[') ||
        vm.classes().known(loader, name) != ClassId::None || libraryClassFile(vm, name))
        return;
    vm.thread().readsClassFile = true;
    vm.scheduler().standAside();
    passBreakpointOnRetry(vm);
    throw Abandoned{};
}

ClassId defineClass(Vm& vm, LoaderId loader, std::string bytes, std::string_view expectedName) {
    return parseAndAdd(vm, std::move(bytes), expectedName, {.loader = loader, .source = "__JVM_DefineClass__"});
}

ClassId defineCallSite(Vm& vm, ClassId host, std::uint16_t index) {
    using classfile::SiteKind;
    const Class& owner = vm.classes()[host];
    const classfile::ClassFile& file = *owner.file;
    const SiteKind kind = asLinkageError(vm, [&] { return classfile::kindOfSite(file, index); });
    const bool isLambda = kind == SiteKind::Lambda;
    // Like expressions share a constant, but each instruction of the program gets a class of its own.
    const bool isNumbered = isLambda && !owner.isLibrary();
    const std::uint32_t place = vm.thread().frames.back().position;
    const std::size_t number = isNumbered ? vm.classes().lambdas.size() + 1 : index;
    if (isNumbered && vm.classes().lambdas.contains(place)) return vm.classes().lambdas.at(place);
    const std::string name = fmt::format("{}$${}${}", owner.name, isLambda ? "Lambda" : "Site", number);
    const ClassId known = vm.classes().known(owner.loader, name);
    if (known != ClassId::None && vm.classes()[known].host == host) return known;
    const ClassOrigin origin{.loader = owner.loader,
                             .source = typeName(vm, host),
                             .host = host,
                             .lambdaName = isNumbered ? nameOfLambda(vm, host, number) : "",
                             .charged = isLambda,
                             .ofPlatform = owner.ofPlatform};
    if (!owner.isLibrary() && kind != SiteKind::Other) loadJdkClasses(vm, isLambda ? "lambda" : "concatenation");
    const auto concatenation = vm.traits().dynamicConcatenation ? classfile::Concatenation::AtFinalSize
                                                                : classfile::Concatenation::ThroughBuilder;
    const ClassId site =
        parseAndAdd(vm, asLinkageError(vm, [&] { return classfile::spinCallSite(file, index, name, concatenation); }),
                    name, origin);
    if (isNumbered) vm.classes().lambdas.emplace(place, site);
    return site;
}

ClassId arrayClassOf(Vm& vm, ClassId element) {
    const Class& type = vm.classes()[element];
    if (type.array != ClassId::None) return type.array;
    std::string name = "[" + type.descriptor();
    if (type.primitive == 'V' || name.find_first_not_of('[') > mostDimensions) {
        raise(vm, "java/lang/IllegalArgumentException");
    }
    return addArrayClass(vm, element, std::move(name));
}

ClassId primitiveClass(Vm& vm, char descriptor) {
    std::string name = classfile::sourceName({&descriptor, 1});
    const ClassId known = vm.classes().known(LoaderId::Bootstrap, "." + name);
    return known != ClassId::None ? known : addPrimitiveClass(vm, descriptor, std::move(name));
}

ClassId classOfDescriptor(Vm& vm, LoaderId loader, std::string_view descriptor) {
    return classfile::isReference(descriptor) ? loadClass(vm, loader, classfile::classNameOf(descriptor))
                                              : primitiveClass(vm, descriptor[0]);
}

LoaderId registerLoader(Vm& vm, Ref loader, bool application) {
    ClassTable& classes = vm.classes();
    LoaderId id = LoaderId::Application;
    if (!application) {
        id = static_cast<LoaderId>(classes.loaders.size());
        classes.loaders.emplace_back();
        classes.unloadableLoaders.push_back(id);
    }
    classes[id].object = loader;
    vm.store().setField(loader, vm.known().loaderId, id);
    return id;
}

LoaderId loaderOf(const Vm& vm, Ref loader) {
    return loader == Ref::Null ? LoaderId::Bootstrap : vm.store().field<LoaderId>(loader, vm.known().loaderId);
}

void recordInitiatingLoader(Vm& vm, LoaderId loader, ClassId type) {
    vm.classes()[loader].known.emplace(vm.classes()[type].name, type);
}

telemetry::Event unloadDeadLoaders(Vm& vm, const gc::Liveness& isLive) {
    telemetry::Event event{.kind = telemetry::EventKind::ClassUnload};
    std::erase_if(vm.classes().unloadableLoaders, [&](LoaderId id) {
        if (isLive(vm.classes()[id].object)) return false;
        const Loader loader = std::exchange(vm.classes()[id], {});
        for (const ClassId type : loader.defined) {
            if (vm.classes()[type].file) event.subject = ++event.count == 1 ? typeName(vm, type) : "";
        }
        for (const ClassId type : loader.defined) unloadClass(vm, type);
        vm.methodArea().release(id);
        return true;
    });
    return event;
}

}  // namespace jvmlab::runtime
