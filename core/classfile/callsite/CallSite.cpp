#include "classfile/CallSite.h"

#include <fmt/core.h>

#include <algorithm>

#include "classfile/callsite/Site.h"

namespace jvmlab::classfile {
namespace {

struct KnownBootstrap {
    std::string_view className;
    std::string_view name;
    void (*write)(const Site&, ClassWriter&);
};

constexpr KnownBootstrap knownBootstraps[] = {
    {"java/lang/invoke/LambdaMetafactory", "metafactory", writeLambda},
    {"java/lang/invoke/LambdaMetafactory", "altMetafactory", writeLambda},
    {"java/lang/invoke/StringConcatFactory", "makeConcat", writeConcatenation},
    {"java/lang/invoke/StringConcatFactory", "makeConcatWithConstants", writeConcatenation},
    {"java/lang/runtime/ObjectMethods", "bootstrap", writeRecordMethod},
    {"java/lang/runtime/SwitchBootstraps", "typeSwitch", writePatternSwitch},
    {"java/lang/runtime/SwitchBootstraps", "enumSwitch", writePatternSwitch},
};

const KnownBootstrap* findBootstrap(const MemberRef& method) {
    const auto* found = std::ranges::find_if(knownBootstraps, [&](const KnownBootstrap& known) {
        return known.className == method.className && known.name == method.name;
    });
    return found == std::end(knownBootstraps) ? nullptr : found;
}

}  // namespace

Site::Site(const ClassFile& host, std::uint16_t index)
    : host(host), constants(host.constants), reference(constants.dynamicRef(index)) {
    const BootstrapMethod& method = host.bootstrapMethods[reference.bootstrapMethod];
    bootstrap = constants.methodHandle(method.handle).member;
    arguments = method.arguments;
    if (constants.tag(index) == Tag::InvokeDynamic) type = splitMethodDescriptor(reference.descriptor);
}

std::uint16_t Site::argument(std::size_t position) const {
    require(position < arguments.size(), "has too few arguments");
    return arguments[position];
}

void Site::require(bool condition, std::string_view problem) const {
    if (condition) return;
    throw ClassError(ClassError::Kind::Bootstrap,
                     fmt::format("bootstrap method {}.{} in class {} {}", externalName(bootstrap.className),
                                 bootstrap.name, externalName(host.name), problem));
}

CodeWriter Site::beginCall(ClassWriter& out, int extraStack) const {
    const int slots = parameterSlots(reference.descriptor);
    return {out, slots + extraStack, slots};
}

void Site::endCall(CodeWriter& code) const {
    code.returnValue(type.result);
    code.owner().addMethod(access::Public | access::Static, callSiteMethod, reference.descriptor, code);
}

std::string spinCallSite(const ClassFile& host, std::uint16_t index, std::string_view className,
                         Concatenation concatenation) {
    constexpr int maxSiteSlots = 254;
    if (host.constants.tag(index) == Tag::Methodref)
        return spinHandleCall(host, host.constants.memberRef(index), className);
    Site site(host, index);
    site.concatenation = concatenation;
    const KnownBootstrap* known = findBootstrap(site.bootstrap);
    site.require(known != nullptr && host.constants.tag(index) == Tag::InvokeDynamic, "is not modelled by jvmlab");
    site.require(parameterSlots(site.reference.descriptor) <= maxSiteSlots, "has too many parameters");
    ClassWriter out(className, access::Final | access::Super | access::Synthetic);
    try {
        known->write(site, out);
        return out.bytes();
    } catch (const ClassError& error) {
        site.require(error.kind() == ClassError::Kind::Bootstrap,
                     fmt::format("has a wrong argument: {}", error.what()));
        throw;
    }
}

SiteKind kindOfSite(const ClassFile& host, std::uint16_t index) {
    if (host.constants.tag(index) == Tag::Methodref) return SiteKind::Other;
    const KnownBootstrap* known = findBootstrap(Site(host, index).bootstrap);
    if (known != nullptr && known->write == writeLambda) return SiteKind::Lambda;
    return known != nullptr && known->write == writeConcatenation ? SiteKind::Concatenation : SiteKind::Other;
}

}  // namespace jvmlab::classfile
