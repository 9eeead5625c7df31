#include <fmt/format.h>

#include "classfile/JavaNumber.h"
#include "classfile/ModifiedUtf8.h"
#include "classfile/javap/Listing.h"

namespace jvmlab::classfile {
namespace {

struct TagWords {
    std::string_view inPool;
    std::string_view inComment;
};

TagWords wordsFor(Tag tag) {
    switch (tag) {
        case Tag::Integer: return {"Integer", "int"};
        case Tag::Float: return {"Float", "float"};
        case Tag::Long: return {"Long", "long"};
        case Tag::Double: return {"Double", "double"};
        case Tag::Class: return {"Class", "class"};
        case Tag::String: return {"String", "String"};
        case Tag::Fieldref: return {"Fieldref", "Field"};
        case Tag::Methodref: return {"Methodref", "Method"};
        case Tag::InterfaceMethodref: return {"InterfaceMethodref", "InterfaceMethod"};
        case Tag::NameAndType: return {"NameAndType", "NameAndType"};
        case Tag::MethodHandle: return {"MethodHandle", "MethodHandle"};
        case Tag::MethodType: return {"MethodType", "MethodType"};
        case Tag::Dynamic: return {"Dynamic", "Dynamic"};
        case Tag::InvokeDynamic: return {"InvokeDynamic", "InvokeDynamic"};
        default: return {"Utf8", "Utf8"};
    }
}

std::string nameAndTypeText(std::string_view name, std::string_view descriptor) {
    return quotedName(name) + ':' + escapedText(descriptor);
}

std::string memberText(const MemberRef& member) {
    return quotedName(member.className) + '.' + nameAndTypeText(member.name, member.descriptor);
}

std::string handleText(const MethodHandle& handle, bool currentStyle) {
    static constexpr std::string_view kinds[] = {"getField",      "getStatic",        "putField",
                                                 "putStatic",     "invokeVirtual",    "invokeStatic",
                                                 "invokeSpecial", "newInvokeSpecial", "invokeInterface"};
    std::string kind(kinds[static_cast<int>(handle.kind) - 1]);
    if (!currentStyle) {
        for (char& letter : kind) letter |= 'a' - 'A';
    }
    return (currentStyle ? "REF_" : "") + kind + ' ' + memberText(handle.member);
}

}  // namespace

std::string escapedText(std::string_view text, bool currentStyle) {
    const std::u16string_view special = currentStyle ? u"\t\n\r\b\f\"\\'" : u"\t\n\r\b\f\"\\";
    std::u16string escaped;
    for (const char16_t unit : decodeModifiedUtf8(text)) {
        if (const std::size_t position = special.find(unit); position != std::u16string_view::npos) {
            escaped += {u'\\', u"tnrbf\"\\'"[position]};
        } else if (currentStyle && (unit < 0x20 || (unit >= 0x7f && unit < 0xa0))) {
            escaped += decodeModifiedUtf8(fmt::format("\\u{:04x}", static_cast<int>(unit)));
        } else {
            escaped += unit;
        }
    }
    return encodeUtf8(escaped);
}

std::string quotedName(std::string_view name) {
    char previous = '/';
    for (const char c : name) {
        const bool isLetter =
            (c & 0x80) != 0 || c == '_' || c == '$' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        const bool mayFollow = previous != '/' && (c == '/' || (c >= '0' && c <= '9'));
        if (!isLetter && !mayFollow) return '"' + escapedText(name) + '"';
        previous = c;
    }
    return escapedText(name);
}

ConstantText constantText(const ClassFile& file, std::size_t index, bool currentStyle) {
    const ConstantPool& constants = file.constants;
    const Tag tag = constants.tag(index);
    const auto value = [tag](std::string text) { return ConstantText{wordsFor(tag).inPool, std::move(text), {}}; };
    const auto linked = [&](std::string_view format, std::string meaning) {
        const auto [first, second] = constants.links(index);
        return ConstantText{wordsFor(tag).inPool, fmt::format(fmt::runtime(format), first, second), std::move(meaning)};
    };
    switch (tag) {
        case Tag::Integer: return value(std::to_string(constants.intValue(index)));
        case Tag::Float: return value(javaNumber(constants.floatValue(index)) + 'f');
        case Tag::Long: return value(std::to_string(constants.longValue(index)) + 'l');
        case Tag::Double: return value(javaNumber(constants.doubleValue(index)) + 'd');
        case Tag::Class: return linked("#{}", quotedName(constants.className(index)));
        case Tag::String: return linked("#{}", escapedText(constants.string(index), currentStyle));
        case Tag::MethodType: return linked("#{}", escapedText(constants.methodType(index)));
        case Tag::Fieldref:
        case Tag::Methodref:
        case Tag::InterfaceMethodref: return linked("#{}.#{}", memberText(constants.memberRef(index)));
        case Tag::NameAndType: {
            const auto [name, descriptor] = constants.nameAndType(index);
            return linked("#{}:#{}", nameAndTypeText(name, descriptor));
        }
        case Tag::MethodHandle:
            return linked(currentStyle ? "{}:#{}" : "#{}:#{}", handleText(constants.methodHandle(index), currentStyle));
        case Tag::Dynamic:
        case Tag::InvokeDynamic: {
            const DynamicRef site = constants.dynamicRef(index);
            return linked("#{}:#{}",
                          fmt::format("#{}:{}", site.bootstrapMethod, nameAndTypeText(site.name, site.descriptor)));
        }
        default: return value(escapedText(constants.utf8(index), currentStyle));
    }
}

std::string operandComment(const ClassFile& file, std::size_t index, bool currentStyle) {
    const Tag tag = file.constants.tag(index);
    if (tag == Tag::Unused) return "invalid constant";
    const std::string kind = std::string(wordsFor(tag).inComment) + ' ';
    if (tag >= Tag::Fieldref && tag <= Tag::InterfaceMethodref) {
        const MemberRef member = file.constants.memberRef(index);
        if (member.className == file.name) return kind + nameAndTypeText(member.name, member.descriptor);
    }
    const ConstantText constant = constantText(file, index, currentStyle);
    return kind + (tag < Tag::Class ? constant.operands : constant.meaning);
}

}  // namespace jvmlab::classfile
