#include <fmt/core.h>

#include "classfile/ModifiedUtf8.h"
#include "classfile/javap/Listing.h"

namespace jvmlab::classfile {
namespace {

class ClassLister {
public:
    ClassLister(const ClassFile& file, const JavapOptions& options)
        : file_(file), options_(options), out_(file, options) {}

    std::string list() {
        if (!file_.sourceFile.empty())
            out_.line(options_.verbose ? 2 : 0, fmt::format("Compiled from \"{}\"", file_.sourceFile));
        out_.line(0, classDeclaration(file_, options_.verbose) + (options_.verbose ? "" : " {"));
        if (options_.verbose) {
            listHeader();
            listConstants();
            out_.line(0, "{");
        }
        for (const Field& field : file_.fields) listField(field);
        for (const Method& method : file_.methods) listMethod(method);
        out_.line(0, "}");
        if (options_.verbose) listAttributes(out_, 0, file_.attributes);
        return out_.text();
    }

private:
    void listFlags(int indent, std::uint16_t flags, FlagsOf owner) {
        out_.line(indent, (options_.currentStyle ? fmt::format("flags: (0x{:04x}) ", flags) : "flags: ") +
                              flagNames(flags, owner));
    }

    void listHeader() {
        out_.line(2, fmt::format("minor version: {}\nmajor version: {}", file_.minorVersion, file_.majorVersion));
        listFlags(2, file_.accessFlags, FlagsOf::Class);
        if (!options_.currentStyle) return;
        for (const auto& [label, index] :
             {std::pair{"this_class", file_.thisClass}, {"super_class", file_.superClass}}) {
            const std::string text = fmt::format("{}: #{}", label, index);
            out_.line(2, index == 0 ? text : withComment(text, out_.meaningOf(index)));
        }
        out_.line(
            2, fmt::format("interfaces: {}, fields: {}, methods: {}, attributes: {}", file_.interfaces.size(),
                           file_.fields.size(), file_.methods.size(), file_.attributes.list(file_.constants).size()));
    }

    void listConstants() {
        out_.line(0, "Constant pool:");
        const std::size_t width = std::to_string(file_.constants.size()).size() + 1;
        for (std::size_t index = 1; index < file_.constants.size(); ++index) {
            const Tag tag = file_.constants.tag(index);
            if (tag == Tag::Unused) continue;
            const ConstantText constant = constantText(file_, index, options_.currentStyle);
            const std::string text =
                fmt::format("{:>{}} = {:18} {}", '#' + std::to_string(index), width, constant.kind, constant.operands);
            out_.line(
                2, tag < Tag::Class ? text : withComment(text, (tag == Tag::MethodType ? " " : "") + constant.meaning));
        }
    }

    bool isHidden(const Member& member) const { return member.is(access::Private) && !options_.privateMembers; }

    void listMember(const Member& member, const std::string& declaration, FlagsOf owner) {
        if (needsGap_) out_.line(0, "");
        needsGap_ =
            options_.verbose || options_.code || options_.lines || (options_.descriptors && owner == FlagsOf::Method);
        out_.line(2, declaration + ';');
        if (options_.descriptors || options_.verbose) out_.line(4, fmt::format("descriptor: {}", member.descriptor));
        if (options_.verbose) listFlags(4, member.accessFlags, owner);
    }

    /// An initializer is written in ASCII.
    static std::string asLiteral(std::u16string_view chars, char quote) {
        std::string text(1, quote);
        for (const char16_t unit : chars) {
            const std::string one = encodeModifiedUtf8({&unit, 1});
            const bool isOtherQuote = (unit == '"' || unit == '\'') && one[0] != quote;
            text += unit > '~' ? fmt::format("\\u{:04x}", int{unit}) : isOtherQuote ? one : escapedText(one);
        }
        return text + quote;
    }

    std::string initializerOf(const Field& field) const {
        if (!options_.constants || field.constantValue == 0) return {};
        const std::string value = out_.meaningOf(field.constantValue);
        switch (field.descriptor[0]) {
            case 'L': return " = " + asLiteral(decodeModifiedUtf8(file_.constants.string(field.constantValue)), '"');
            case 'Z': return value == "0" ? " = false" : " = true";
            case 'C': {
                const std::u16string character(1, static_cast<char16_t>(file_.constants.intValue(field.constantValue)));
                return " = " + asLiteral(character, '\'');
            }
            default: return " = " + value;
        }
    }

    void listField(const Field& field) {
        if (isHidden(field)) return;
        listMember(field,
                   fmt::format("{}{} {}{}", modifierWords(field.accessFlags, FlagsOf::Field), fieldType(field),
                               field.name, initializerOf(field)),
                   FlagsOf::Field);
        if (options_.verbose) listAttributes(out_, 4, field.attributes);
    }

    void listMethod(const Method& method) {
        if (isHidden(method)) return;
        listMember(method, methodDeclaration(file_, method, options_), FlagsOf::Method);
        if (options_.verbose) return listAttributes(out_, 4, method.attributes, &method);
        if (!method.code) return;
        const int indent = options_.deepCodeIndent ? 6 : 4;
        if (options_.code) {
            out_.line(4, "Code:");
            listInstructions(out_, indent, *method.code);
        }
        for (const Attribute& attribute : method.code->attributes.list(file_.constants)) {
            const bool isTable = attribute.name == "LineNumberTable" || attribute.name == "LocalVariableTable";
            if (options_.lines && isTable) listAttribute(out_, indent, attribute);
        }
    }

    const ClassFile& file_;
    const JavapOptions& options_;
    Listing out_;
    bool needsGap_ = false;
};

}  // namespace

std::string javap(const ClassFile& file, const JavapOptions& options) {
    return ClassLister(file, options).list();
}

}  // namespace jvmlab::classfile
