// Loading, linking, initializing and unloading classes (JVMS chapter 5). Names are internal: "java/lang/String", "[I".
// These throw the JVM's own linkage errors, and may abandon the current instruction to run Java code first.
#pragma once

#include <string>
#include <string_view>

#include "runtime/Vm.h"

namespace jvmlab::runtime {

/// Throws NoClassDefFoundError. A program's own loader is asked through Launcher.loadClass.
ClassId loadClass(Vm& vm, LoaderId loader, std::string_view name);
/// Reading a class of the program takes long enough for other threads to run. So the first time, this abandons the
/// instruction until they have.
void awaitClassFile(Vm& vm, LoaderId loader, std::string_view name);
inline ClassId libraryClass(Vm& vm, std::string_view name) {
    return loadClass(vm, LoaderId::Bootstrap, name);
}
/// From the profile's overlays, or else the base library. It loads nothing.
std::optional<std::string_view> libraryClassFile(const Vm& vm, std::string_view name);
/// For the bootstrap, platform and application loaders: None if there is no such class. Each asks its parent first.
ClassId findBuiltInClass(Vm& vm, LoaderId loader, std::string_view name);
/// `expectedName` may be empty.
ClassId defineClass(Vm& vm, LoaderId loader, std::string bytes, std::string_view expectedName);
/// Defines the class that stands for the InvokeDynamic constant `index` of `host`.
ClassId defineCallSite(Vm& vm, ClassId host, std::uint16_t index);
ClassId arrayClassOf(Vm& vm, ClassId element);
/// By descriptor, such as 'I' or 'V'.
ClassId primitiveClass(Vm& vm, char descriptor);
/// The class for a field descriptor, or "V".
ClassId classOfDescriptor(Vm& vm, LoaderId loader, std::string_view descriptor);

/// Verifies the class and its supertypes.
void linkClass(Vm& vm, ClassId type);
/// Returns only if the class is initialized, or is being initialized by the current thread.
void initializeClass(Vm& vm, ClassId type);
/// The natives of jvmlab.vm.Initializer, which runs initializers.
void addInitializerNatives(NativeTable& table);

/// Gives a new java.lang.ClassLoader its id, and stores that in it. `application` is for the application loader.
LoaderId registerLoader(Vm& vm, Ref loader, bool application = false);
/// Null is the bootstrap loader.
LoaderId loaderOf(const Vm& vm, Ref loader);
/// Notes that `loader` answered `type` for its name. If the class is another loader's, the Java side must keep it
/// reachable from this one.
void recordInitiatingLoader(Vm& vm, LoaderId loader, ClassId type);
/// Unloads the classes of each dead loader, and returns the event that counts them.
telemetry::Event unloadDeadLoaders(Vm& vm, const gc::Liveness& isLive);

}  // namespace jvmlab::runtime
