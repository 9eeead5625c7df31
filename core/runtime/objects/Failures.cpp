#include "runtime/objects/Failures.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "classfile/Descriptor.h"
#include "runtime/classes/Loading.h"
#include "runtime/jit/Deoptimization.h"
#include "runtime/objects/NullPointerMessage.h"
#include "runtime/objects/Objects.h"
#include "runtime/objects/Throwables.h"
#include "runtime/threads/Frames.h"

namespace jvmlab::runtime {
namespace {

constexpr std::string_view classChangeError = "java/lang/IncompatibleClassChangeError";
constexpr std::string_view missingFromLibrary = " (missing from jvmlab's class library)";

std::string methodText(const Vm& vm, std::string_view owner, std::string_view name, std::string_view descriptor) {
    const std::string className = classfile::externalName(owner);
    if (!vm.traits().detailedMessages) return fmt::format("{}.{}{}", className, name, descriptor);
    const auto [parameters, result] = classfile::splitMethodDescriptor(descriptor);
    std::vector<std::string> types(parameters.size());
    std::ranges::transform(parameters, types.begin(), classfile::sourceName);
    return fmt::format("'{} {}.{}({})'", classfile::sourceName(result), className, name, fmt::join(types, ", "));
}

std::string methodText(const Vm& vm, MethodId id) {
    const Method& method = vm.classes()[id];
    return methodText(vm, vm.classes()[method.owner].name, method.info->name, method.info->descriptor);
}

std::string loaderText(const Vm& vm, LoaderId loader) {
    if (loader == LoaderId::Bootstrap) return "'bootstrap'";
    if (loader == LoaderId::Application) return "'app'";
    const Ref object = vm.classes()[loader].object;
    return fmt::format("{} @{:x}", binaryName(vm, classOf(vm, object)), identityHash(vm, object));
}

std::string moduleText(const Vm& vm, ClassId type) {
    const LoaderId loader = vm.classes()[type].loader;
    return fmt::format("{} of loader {}", loader == LoaderId::Bootstrap ? "module java.base" : "unnamed module",
                       loaderText(vm, loader));
}

std::string_view noteIfLibrary(Vm& vm, ClassId type) {
    if (!vm.classes()[type].isLibrary()) return "";
    vm.meet(MachineLimit::Library);
    return missingFromLibrary;
}

}  // namespace

void raiseNullOperand(Vm& vm) {
    jit::noteImplicitException(vm, "java/lang/NullPointerException");
    const Frame& frame = vm.thread().frames.back();
    const bool explains = vm.traits().explainsNullPointers && !isHidden(vm, frame.method);
    const Method& method = vm.classes()[frame.method];
    raise(vm, "java/lang/NullPointerException",
          explains ? explainNullPointer(*vm.classes()[method.owner].file, method, instructionOf(vm, frame)) : "");
}

void raiseBadIndex(Vm& vm, Ref array, std::int32_t index) {
    if (array == Ref::Null) raiseNullOperand(vm);
    jit::noteImplicitException(vm, "java/lang/ArrayIndexOutOfBoundsException");
    raise(vm, "java/lang/ArrayIndexOutOfBoundsException",
          vm.traits().detailedMessages
              ? fmt::format("Index {} out of bounds for length {}", index, vm.store().lengthOf(array))
              : std::to_string(index));
}

void raiseFailedCast(Vm& vm, ClassId from, ClassId to) {
    jit::noteImplicitException(vm, "java/lang/ClassCastException");
    const std::string source = binaryName(vm, from);
    const std::string target = binaryName(vm, to);
    std::string message = fmt::format("{} cannot be cast to {}", source, target);
    if (vm.traits().detailedMessages) {
        const std::string modules =
            vm.classes()[from].loader == vm.classes()[to].loader
                ? fmt::format("{} and {} are in {}", source, target, moduleText(vm, from))
                : fmt::format("{} is in {}; {} is in {}", source, moduleText(vm, from), target, moduleText(vm, to));
        message = fmt::format("class {} cannot be cast to class {} ({})", source, target, modules);
    }
    raise(vm, "java/lang/ClassCastException", message);
}

bool isJdkName(std::string_view name) {
    constexpr std::array packages{"java/",        "javax/",       "jdk/",           "sun/",    "com/sun/",
                                  "org/w3c/dom/", "org/xml/sax/", "org/ietf/jgss/", "org/omg/"};
    return std::ranges::any_of(packages, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

void raiseNoClass(Vm& vm, std::string_view name) {
    if (isJdkName(name) && !libraryClassFile(vm, name)) {
        vm.meet(MachineLimit::Library);
        raise(vm, "java/lang/NoClassDefFoundError", fmt::format("{}{}", name, missingFromLibrary));
    }
    const Root cause(vm, newThrowable(vm, "java/lang/ClassNotFoundException", classfile::externalName(name)));
    throw Thrown{newThrowable(vm, "java/lang/NoClassDefFoundError", name, cause)};
}

void raiseDefinedTwice(Vm& vm, LoaderId loader, std::string_view name) {
    const Ref object = vm.classes()[loader].object;
    raise(vm, "java/lang/LinkageError",
          fmt::format(fmt::runtime(vm.config().profile.text("loaders.definedTwice")), fmt::arg("name", name),
                      fmt::arg("dotted", classfile::externalName(name)), fmt::arg("loader", loaderText(vm, loader)),
                      fmt::arg("type", object == Ref::Null ? "<bootloader>" : vm.classes()[classOf(vm, object)].name)));
}

void raiseNoSuchField(Vm& vm, ClassId named, const classfile::MemberRef& ref) {
    raise(vm, "java/lang/NoSuchFieldError", fmt::format("{}{}", ref.name, noteIfLibrary(vm, named)));
}

void raiseNoSuchMethod(Vm& vm, ClassId named, const classfile::MemberRef& ref) {
    raise(vm, "java/lang/NoSuchMethodError",
          fmt::format("{}{}", methodText(vm, ref.className, ref.name, ref.descriptor), noteIfLibrary(vm, named)));
}

void raiseStaticMismatch(Vm& vm, bool wantedStatic, std::string_view kind, const classfile::MemberRef& ref) {
    raise(vm, classChangeError,
          fmt::format("Expected {} {} {}.{}", wantedStatic ? "static" : "non-static", kind,
                      classfile::externalName(ref.className), ref.name));
}

void raiseInterfaceMismatch(Vm& vm, ClassId found) {
    const bool isInterface = vm.classes()[found].isInterface();
    raise(vm, classChangeError,
          fmt::format("Found {} {}, but {} was expected", isInterface ? "interface" : "class", binaryName(vm, found),
                      isInterface ? "class" : "interface"));
}

void raiseNotSelected(Vm& vm, ClassId receiver, MethodId resolved) {
    const ClassId owner = vm.classes()[resolved].owner;
    raise(vm, classChangeError,
          vm.classes().isSubtype(receiver, owner)
              ? fmt::format("Conflicting default methods: {}", methodText(vm, resolved))
              : fmt::format("Class {} does not implement the requested interface {}", binaryName(vm, receiver),
                            binaryName(vm, owner)));
}

void raiseAbstractMethod(Vm& vm, MethodId method) {
    raise(vm, "java/lang/AbstractMethodError", methodText(vm, method));
}

void raiseUnsatisfiedLink(Vm& vm, MethodId method) {
    const std::string_view note = noteIfLibrary(vm, vm.classes()[method].owner);
    raise(vm, "java/lang/UnsatisfiedLinkError", fmt::format("{}{}", methodText(vm, method), note));
}

}  // namespace jvmlab::runtime
