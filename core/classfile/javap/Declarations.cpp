// Classes and members as Java source would declare them, from their flags and generic signatures (JVMS 4.7.9.1).
#include <algorithm>
#include <iterator>
#include <utility>

#include "classfile/Descriptor.h"
#include "classfile/ModifiedUtf8.h"
#include "classfile/javap/Listing.h"

namespace jvmlab::classfile {
namespace {

struct FlagWords {
    std::uint16_t bit;
    std::string_view name;
    std::string_view modifier;
    std::string_view owners;  ///< The initials of the FlagsOf that have it.
};

constexpr FlagWords flagWords[] = {
    {access::Public, "PUBLIC", "public ", "CIFM"},
    {access::Private, "PRIVATE", "private ", "IFM"},
    {access::Protected, "PROTECTED", "protected ", "IFM"},
    {access::Static, "STATIC", "static ", "IFM"},
    {access::Final, "FINAL", "final ", "CIFM"},
    {access::Super, "SUPER", "", "C"},
    {access::Synchronized, "SYNCHRONIZED", "synchronized ", "M"},
    {access::Volatile, "VOLATILE", "volatile ", "F"},
    {access::Bridge, "BRIDGE", "", "M"},
    {access::Transient, "TRANSIENT", "transient ", "F"},
    {access::Varargs, "VARARGS", "", "M"},
    {access::Native, "NATIVE", "native ", "M"},
    {access::Interface, "INTERFACE", "", "CI"},
    {access::Abstract, "ABSTRACT", "abstract ", "CIM"},
    {access::Strict, "STRICT", "strictfp ", "M"},
    {access::Synthetic, "SYNTHETIC", "", "CIFM"},
    {access::Annotation, "ANNOTATION", "", "CI"},
    {access::Enum, "ENUM", "", "CIF"},
};

bool applies(const FlagWords& flag, std::uint16_t flags, FlagsOf owner) {
    return (flags & flag.bit) != 0 && flag.owners.find("CIFM"[static_cast<int>(owner)]) != std::string_view::npos;
}

/// Reads a signature, of which a descriptor is a plain case. The JVM never checks signatures, so one may be nonsense:
/// that reads as "?" and never past the end.
class SignatureReader {
public:
    SignatureReader(std::string_view text, bool showsObject) : text_(text), showsObject_(showsObject) {}

    bool atEnd() const { return text_.empty(); }

    bool accept(char wanted) {
        if (!text_.starts_with(wanted)) return false;
        text_.remove_prefix(1);
        return true;
    }

    std::string type(int depth = 0) {
        constexpr int maxDepth = 300;
        if (depth > maxDepth) text_ = {};
        if (atEnd()) return "?";
        if (accept('[')) return type(depth + 1) + "[]";
        if (accept('*')) return "?";
        if (accept('+')) return "? extends " + type(depth + 1);
        if (accept('-')) return "? super " + type(depth + 1);
        if (!accept('L') && !accept('T')) return sourceName(std::exchange(text_, text_.substr(1)).substr(0, 1));
        std::string name = externalName(takeUntil("<;"));
        while (accept('<')) {
            name += '<' + joined(typesUntil('>', depth + 1), ", ") + '>';
            name += takeUntil("<;");
        }
        accept(';');
        return name;
    }

    std::vector<std::string> typesUntil(char end, int depth = 0) {
        std::vector<std::string> types;
        while (!atEnd() && !accept(end)) types.push_back(type(depth));
        return types;
    }

    /// "<T extends A & B>", or nothing.
    std::string typeParameters() {
        if (!accept('<')) return {};
        std::vector<std::string> parameters;
        while (!atEnd() && !accept('>')) {
            const std::string name(takeUntil(":"));
            std::vector<std::string> bounds;
            while (accept(':')) {
                if (text_.starts_with(':')) continue;
                if (std::string bound = type(); showsObject_ || bound != "java.lang.Object")
                    bounds.push_back(std::move(bound));
            }
            parameters.push_back(bounds.empty() ? name : name + " extends " + joined(bounds, " & "));
        }
        return '<' + joined(parameters, ", ") + '>';
    }

private:
    std::string_view takeUntil(std::string_view stops) {
        const std::string_view taken = text_.substr(0, text_.find_first_of(stops));
        text_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view text_;
    bool showsObject_;
};

std::vector<std::string> externalNames(const std::vector<std::string_view>& names) {
    std::vector<std::string> result;
    std::ranges::transform(names, std::back_inserter(result), externalName);
    return result;
}

}  // namespace

std::string modifierWords(std::uint16_t flags, FlagsOf owner) {
    if ((flags & access::Interface) != 0 && (owner == FlagsOf::Class || owner == FlagsOf::InnerClass))
        flags &= ~access::Abstract;
    std::string words;
    for (const FlagWords& flag : flagWords) {
        if (applies(flag, flags, owner)) words += flag.modifier;
    }
    return words;
}

std::string flagNames(std::uint16_t flags, FlagsOf owner) {
    std::vector<std::string> names;
    for (const FlagWords& flag : flagWords) {
        if (applies(flag, flags, owner)) names.push_back("ACC_" + std::string(flag.name));
    }
    return joined(names, ", ");
}

std::string classDeclaration(const ClassFile& file, bool verbose) {
    const bool isInterface = file.is(access::Interface);
    const bool isGeneric = !file.signature.empty();
    SignatureReader in(file.signature, verbose);
    std::string text = modifierWords(file.accessFlags, FlagsOf::Class) + (isInterface ? "interface " : "class ") +
                       externalName(file.name) + in.typeParameters();
    const std::string superclass = isGeneric ? in.type() : externalName(file.superName);
    const bool showsSuperclass = superclass == "java.lang.Object" ? isGeneric && verbose : !superclass.empty();
    if (showsSuperclass && !isInterface) text += " extends " + superclass;
    const std::vector<std::string> interfaces = isGeneric ? in.typesUntil('\0') : externalNames(file.interfaces);
    if (!interfaces.empty())
        text += (isInterface ? " extends " : " implements ") + joined(interfaces, isGeneric ? ", " : ",");
    return text;
}

std::string methodDeclaration(const ClassFile& file, const Method& method, const JavapOptions& options) {
    std::string text = modifierWords(method.accessFlags, FlagsOf::Method);
    if (method.name == "<clinit>") return text + "{}";
    if (options.currentStyle && file.is(access::Interface) && method.code &&
        !method.is(access::Static | access::Private))
        text += "default ";

    SignatureReader in(method.signature.empty() ? method.descriptor : method.signature, options.verbose);
    if (const std::string typeParameters = in.typeParameters(); !typeParameters.empty()) text += typeParameters + ' ';
    in.accept('(');
    std::string parameters = joined(in.typesUntil(')'), ", ");
    if (method.is(access::Varargs) && parameters.ends_with("[]")) parameters.replace(parameters.size() - 2, 2, "...");
    const std::string result = in.type();
    text += (method.name == "<init>" ? externalName(file.name) : result + ' ' + std::string(method.name)) + '(' +
            parameters + ')';

    std::vector<std::string> exceptions;
    while (in.accept('^')) exceptions.push_back(in.type());
    if (exceptions.empty()) exceptions = externalNames(method.exceptions);
    return exceptions.empty() ? text : text + " throws " + joined(exceptions, ", ");
}

std::string declarationOf(const ClassFile& file, const Method& method) {
    return encodeUtf8(decodeModifiedUtf8(methodDeclaration(file, method, {.currentStyle = true})));
}

std::string fieldType(const Member& field) {
    return SignatureReader(field.signature.empty() ? field.descriptor : field.signature, false).type();
}

}  // namespace jvmlab::classfile
