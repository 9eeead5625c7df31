// java.lang.Class, and class loading as the library's loaders see it.
#include <algorithm>

#include "base/Resources.h"
#include "classfile/Descriptor.h"
#include "natives/Binding.h"
#include "runtime/Witness.h"
#include "runtime/objects/Failures.h"
#include "runtime/threads/Frames.h"

namespace jvmlab::natives {
namespace {

namespace access = classfile::access;

std::string internalNameOf(const Vm& vm, Ref binaryName) {
    std::string name = runtime::symbolOf(vm, binaryName);
    std::ranges::replace(name, '.', '/');
    return name;
}

/// A loader is never asked for an array class, or by an internal name.
bool isLoadableName(const Vm& vm, Ref binaryName) {
    return binaryName != Ref::Null && runtime::charsOf(vm, binaryName).find_first_of(u"/[") == std::u16string::npos;
}

ClassId answerLookup(Vm& vm, LoaderId loader, std::string_view name, ClassId found) {
    if (runtime::Witness* witness = vm.witness()) witness->onLookup(vm, loader, name, found);
    return found;
}

ClassId findInLibrary(Vm& vm, Ref binaryName) {
    if (!isLoadableName(vm, binaryName)) return ClassId::None;
    const std::string name = internalNameOf(vm, binaryName);
    const ClassId found = runtime::findBuiltInClass(vm, LoaderId::Bootstrap, name);
    // A real JDK may have it, and the program would then go another way.
    if (found == ClassId::None && runtime::isJdkName(name) && !runtime::libraryClassFile(vm, name) &&
        !(classfile::isValidClassName(name) && vm.launch().findClass(name))) {
        vm.meet(runtime::MachineLimit::Library);
    }
    return answerLookup(vm, LoaderId::Bootstrap, name, found);
}

ClassId findInPlatform(Vm& vm, Ref binaryName) {
    if (!isLoadableName(vm, binaryName)) return ClassId::None;
    const std::string name = internalNameOf(vm, binaryName);
    const LoaderId platform = vm.classes().platformLoader;
    const ClassId found = runtime::findBuiltInClass(vm, platform, name);
    return found == ClassId::None ? found : answerLookup(vm, platform, name, found);
}

bool isOfLibrary(Vm& vm, ClassId type) {
    return vm.classes()[type].isLibrary();
}

bool isAbsentFromJdk(Vm& vm, ClassId type) {
    return vm.classes()[type].isLibrary() &&
           std::ranges::count(vm.config().profile.list("absent.classes"), vm.classes()[type].name) > 0;
}

void setPatron(Vm& vm, NonNull holder, ClassId patron, bool isNestmate) {
    runtime::Loader& loader = vm.classes()[runtime::loaderOf(vm, holder)];
    if (!loader.defined.empty() || runtime::loaderOf(vm, holder) <= vm.classes()[patron].loader)
        raise(vm, "java/lang/IllegalArgumentException");
    loader.patron = patron;
    loader.isNestmate = isNestmate && !vm.classes()[patron].isLibrary();
}

ClassId findOnClassPath(Vm& vm, Ref name) {
    return isLoadableName(vm, name) ? runtime::findBuiltInClass(vm, LoaderId::Application, internalNameOf(vm, name))
                                    : ClassId::None;
}

bool libraryHasPackage(Vm& vm, NonNull name) {
    const std::string folder = "classlib/base/" + internalNameOf(vm, name) + '/';
    return std::ranges::any_of(resources::list(folder), [&](std::string_view path) {
        return path.find('/', folder.size()) == std::string_view::npos;
    });
}

ClassId findLoaded(Vm& vm, NonNull loader, Ref binaryName) {
    if (!isLoadableName(vm, binaryName)) return ClassId::None;
    const LoaderId id = runtime::loaderOf(vm, loader);
    const std::string name = internalNameOf(vm, binaryName);
    return answerLookup(vm, id, name, vm.classes().known(id, name));
}

Ref newClassArray(Vm& vm, const std::vector<ClassId>& types) {
    const Ref array = runtime::newArray(vm, runtime::arrayClassOf(vm, vm.known().mirror), types.size());
    for (std::size_t index = 0; index < types.size(); ++index)
        vm.store().setElement(array, index, vm.classes()[types[index]].mirror);
    return array;
}

/// A program's lambda or method reference counts as the class that wrote it.
Ref frameOwners(Vm& vm) {
    std::vector<ClassId> owners;
    const auto& frames = vm.thread().frames;
    for (std::size_t depth = frames.size(); depth-- > 0;) {
        const ClassId owner = vm.classes()[frames[depth].method].owner;
        const runtime::Class& type = vm.classes()[owner];
        if (!type.hidden) owners.push_back(owner);
        if (type.host != ClassId::None && !vm.classes()[type.host].isLibrary()) owners.push_back(type.host);
    }
    return newClassArray(vm, owners);
}

Ref classesDefinedBy(Vm& vm, NonNull loader) {
    std::vector<ClassId> named = vm.classes()[runtime::loaderOf(vm, loader)].defined;
    std::erase_if(named, [&vm](ClassId type) { return !vm.classes()[type].file || vm.classes()[type].hidden; });
    return newClassArray(vm, named);
}

void recordInitiated(Vm& vm, NonNull loader, ClassId type) {
    runtime::recordInitiatingLoader(vm, runtime::loaderOf(vm, loader), type);
}

ClassId define(Vm& vm, Ref loader, Ref name, NonNull bytes, std::int32_t offset, std::int32_t length) {
    return runtime::defineClass(vm, runtime::loaderOf(vm, loader), bytesOf(vm, bytes, offset, length),
                                name == Ref::Null ? "" : internalNameOf(vm, name));
}

Ref nameInClassFile(Vm& vm, NonNull array) {
    std::string bytes = bytesOf(vm, array, 0, vm.store().lengthOf(array));
    const auto file = runtime::asLinkageError(vm, [&] { return classfile::parse(std::move(bytes)); });
    return runtime::newString(vm, classfile::externalName(file->name));
}

std::string libraryUrlOf(const Vm& vm) {
    return vm.config().profile.text("library.classUrl");
}

std::vector<runtime::Resource> resourcesOf(Vm& vm, const std::string& path, bool inLibrary) {
    constexpr std::string_view suffix = ".class";
    const bool isClass = path.ends_with(suffix);
    std::vector<runtime::Resource> found;
    if (inLibrary) {
        const auto bytes =
            isClass ? runtime::libraryClassFile(vm, path.substr(0, path.size() - suffix.size())) : std::nullopt;
        if (bytes) found.push_back({libraryUrlOf(vm) + path, std::string(*bytes)});
        return found;
    }
    if (vm.launch().findResources) found = vm.launch().findResources(path);
    const int descriptor = !isClass && vm.launch().searchesWorkingDirectory ? vm.files().open(path, {}) : -1;
    if (descriptor < 0) return found;
    vm.files().close(descriptor);
    found.insert(found.begin(), {"file:/classpath/" + path, vm.files().contents(path).value_or("")});
    return found;
}

Ref locateResources(Vm& vm, NonNull path, bool inLibrary) {
    std::vector<std::string> urls;
    for (runtime::Resource& resource : resourcesOf(vm, runtime::textOf(vm, path), inLibrary))
        urls.push_back(std::move(resource.url));
    return newStringArray(vm, urls);
}

Ref readResource(Vm& vm, NonNull address) {
    const std::string url = runtime::textOf(vm, address);
    const std::string libraryUrl = libraryUrlOf(vm);
    const bool inLibrary = url.starts_with(libraryUrl);
    std::size_t slash = std::string::npos;
    if (inLibrary) slash = libraryUrl.size() - 1;
    if (url.starts_with("file:/classpath")) slash = url.find('/', std::string_view("file:/").size());
    if (url.starts_with("jar:file:/classpath")) slash = url.find('/', url.find("!/"));
    if (slash == std::string::npos) return Ref::Null;
    for (const runtime::Resource& resource : resourcesOf(vm, url.substr(slash + 1), inLibrary)) {
        if (resource.url == url) return newByteArray(vm, resource.bytes);
    }
    return Ref::Null;
}

std::int32_t registerLoader(Vm& vm, Ref loader, bool asApplicationLoader) {
    const LoaderId id = runtime::registerLoader(vm, loader, asApplicationLoader && vm.booting());
    if (vm.booting() && !asApplicationLoader) vm.classes().platformLoader = id;
    return indexOf(id);
}

/// Reflection's own frames are passed over, and a method reference counts as the class that made it.
ClassId caller(Vm& vm) {
    const auto& frames = vm.thread().frames;
    for (std::size_t depth = frames.size() - 1; depth-- > 0;) {
        const ClassId owner = vm.classes()[frames[depth].method].owner;
        const runtime::Class& type = vm.classes()[owner];
        const bool reflects =
            type.name == "java/lang/reflect/Method" || type.name == "jvmlab/vm/Accessor" ||
            (type.super != ClassId::None && vm.classes()[type.super].name == "jdk/internal/reflect/MagicAccessorImpl");
        if (!reflects) return type.host != ClassId::None ? type.host : owner;
    }
    return vm.known().object;
}

ClassId primitive(Vm& vm, char16_t descriptor) {
    if (std::u16string_view(u"ZBCSIJFDV").find(descriptor) == std::u16string_view::npos)
        raise(vm, "java/lang/IllegalArgumentException");
    return runtime::primitiveClass(vm, static_cast<char>(descriptor));
}

bool isInstanceOf(Vm& vm, ClassId type, Ref object) {
    return runtime::isInstance(vm, object, type);
}

bool isAssignableFrom(Vm& vm, ClassId type, ClassId other) {
    return vm.classes()[other].primitive != 0 ? type == other : vm.classes().isSubtype(other, type);
}

bool isFinalizable(Vm& vm, ClassId type) {
    return vm.classes()[type].finalizable;
}

bool isInitialized(Vm& vm, ClassId type) {
    return vm.classes()[type].state == runtime::ClassState::Initialized;
}

bool isPrimitive(Vm& vm, ClassId type) {
    return vm.classes()[type].primitive != 0;
}

bool isArrayClass(Vm& vm, ClassId type) {
    return vm.classes()[type].isArray();
}

bool isHiddenClass(Vm& vm, ClassId type) {
    return vm.classes()[type].host != ClassId::None;
}

/// A nested class's true modifiers are in its InnerClasses attribute.
std::int32_t classModifiers(Vm& vm, ClassId id) {
    const runtime::Class& type = vm.classes()[id];
    constexpr int visibility = access::Public | access::Protected | access::Private;
    if (!type.file)
        return (type.isArray() ? classModifiers(vm, type.element) & visibility : access::Public) | access::Abstract |
               access::Final;
    const auto own = std::ranges::find(type.file->innerClasses, type.file->name, &classfile::InnerClass::name);
    return (own != type.file->innerClasses.end() ? own->accessFlags : type.file->accessFlags) & ~access::Super;
}

ClassId superclass(Vm& vm, ClassId id) {
    const runtime::Class& type = vm.classes()[id];
    return type.isInterface() || type.primitive != 0 ? ClassId::None : type.super;
}

Ref interfacesOf(Vm& vm, ClassId type) {
    const std::vector<ClassId> interfaces = vm.classes()[type].interfaces;
    const Ref array = runtime::newArray(vm, runtime::arrayClassOf(vm, vm.known().mirror), interfaces.size());
    for (std::size_t index = 0; index < interfaces.size(); ++index)
        vm.store().setElement(array, index, vm.classes()[interfaces[index]].mirror);
    return array;
}

ClassId componentType(Vm& vm, ClassId type) {
    return vm.classes()[type].element;
}

Ref descriptorString(Vm& vm, ClassId type) {
    return runtime::newString(vm, vm.classes()[type].descriptor());
}

bool assertionStatus(Vm& vm, ClassId type) {
    return !vm.classes()[type].isLibrary() && vm.config().assertionsEnabled(runtime::typeName(vm, type));
}

Ref readName(Vm& vm, ClassId type) {
    return internSymbol(vm, runtime::binaryName(vm, type));
}

}  // namespace

void addClassNatives(NativeTable& table) {
    addRows(table, "jvmlab/vm/Classes",
            {
                {"findInLibrary", bound<findInLibrary>},
                {"findInPlatform", bound<findInPlatform>},
                {"isOfLibrary", bound<isOfLibrary>},
                {"isAbsentFromJdk", bound<isAbsentFromJdk>},
                {"setPatron", bound<setPatron>},
                {"findOnClassPath", bound<findOnClassPath>},
                {"libraryHasPackage", bound<libraryHasPackage>},
                {"findLoaded", bound<findLoaded>},
                {"definedBy", bound<classesDefinedBy>},
                {"recordInitiated", bound<recordInitiated>},
                {"define", bound<define>},
                {"nameIn", bound<nameInClassFile>},
                {"locateResources", bound<locateResources>},
                {"readResource", bound<readResource>},
                {"link", bound<runtime::linkClass>},
                {"initialize", bound<runtime::initializeClass>},
                {"isInitialized", bound<isInitialized>},
                {"allocateZeroed", bound<runtime::newInstance>},
                {"isFinalizable", bound<isFinalizable>},
                {"caller", bound<caller>},
                {"frameOwners", bound<frameOwners>},
            });
    addRows(table, "java/lang/ClassLoader", {{"register", bound<registerLoader>}});
    addRows(table, "java/lang/Class",
            {
                {"primitive", bound<primitive>},
                {"isInstance", bound<isInstanceOf>},
                {"isAssignableFrom", bound<isAssignableFrom>},
                {"isPrimitive", bound<isPrimitive>},
                {"isArray", bound<isArrayClass>},
                {"isCallSite", bound<isHiddenClass>},
                {"getModifiers", bound<classModifiers>},
                {"getSuperclass", bound<superclass>},
                {"getInterfaces", bound<interfacesOf>},
                {"getComponentType", bound<componentType>},
                {"arrayType", bound<runtime::arrayClassOf>},
                {"descriptorString", bound<descriptorString>},
                {"assertsByFlags", bound<assertionStatus>},
                {"readName", bound<readName>},
            });
}

}  // namespace jvmlab::natives
