// Annotations (JVMS 4.7.16). javap shows each by its constant pool indices, and from JDK 9 again in words.
#include <fmt/core.h>

#include "classfile/ByteReader.h"
#include "classfile/Descriptor.h"
#include "classfile/ModifiedUtf8.h"
#include "classfile/javap/Listing.h"

namespace jvmlab::classfile {
namespace {

struct AnnotationText {
    std::string indices;
    std::string words;
};

class AnnotationReader {
public:
    AnnotationReader(Listing& out, std::string_view data) : out_(out), in_(data) {}

    void listAll(int indent) {
        for (int i = 0, count = in_.u2(); i < count; ++i) show(indent, fmt::format("{}: ", i), annotation(0));
    }

    void listByParameter(int indent) {
        for (int i = 0, count = in_.u1(); i < count; ++i) {
            out_.line(indent, fmt::format("{}{}:", out_.options.currentStyle ? "parameter " : "", i));
            listAll(indent + 2);
        }
    }

    void listDefault(int indent) { show(indent, "default_value: ", value(0)); }

private:
    void show(int indent, const std::string& label, const AnnotationText& text) {
        out_.line(indent, label + text.indices);
        if (out_.options.currentStyle) out_.line(indent + 2, text.words);
    }

    AnnotationText annotation(int depth) {
        const std::uint16_t type = in_.u2();
        const std::string_view descriptor = out_.constants.utf8(type);
        std::vector<std::string> indices;
        std::string elements;
        const std::string margin(2 * static_cast<std::size_t>(depth), ' ');
        for (int count = in_.u2(); count > 0; --count) {
            const std::uint16_t name = in_.u2();
            const AnnotationText element = value(depth + 1);
            indices.push_back(fmt::format("#{}={}", name, element.indices));
            elements += fmt::format("\n{}  {}={}", margin, out_.meaningOf(name), element.words);
            if (elements.size() > maxWords) refuse();
        }
        return {fmt::format("#{}({})", type, joined(indices, ",")),
                (isValidFieldDescriptor(descriptor) ? sourceName(descriptor) : escapedText(descriptor)) +
                    (elements.empty() ? "" : fmt::format("({}\n{})", elements, margin))};
    }

    AnnotationText value(int depth) {
        if (++nesting_ > maxNesting) refuse();
        const auto tag = static_cast<char>(in_.u1());
        AnnotationText text = tag == '[' ? array(depth) : tag == '@' ? annotation(depth) : constant(tag);
        if (tag == '@') text = {'@' + text.indices, '@' + text.words};
        --nesting_;
        return text;
    }

    AnnotationText array(int depth) {
        AnnotationText text;
        for (int i = 0, count = in_.u2(); i < count; ++i) {
            const AnnotationText element = value(depth);
            text.indices.append(i == 0 ? "" : ",") += element.indices;
            text.words.append(i == 0 ? "" : ",") += element.words;
            if (text.words.size() > maxWords) refuse();
        }
        return {'[' + text.indices + ']', '[' + text.words + ']'};
    }

    AnnotationText constant(char tag) {
        const std::uint16_t index = in_.u2();
        const std::string indices = fmt::format("{}#{}", tag, index);
        const std::string words = out_.meaningOf(index);
        switch (tag) {
            case 'e': {
                const std::uint16_t name = in_.u2();
                return {fmt::format("{}.#{}", indices, name), words + '.' + out_.meaningOf(name)};
            }
            case 'c': return {indices, "class " + words};
            case 's': return {indices, '"' + words + '"'};
            case 'Z': return {indices, words == "0" ? "false" : "true"};
            case 'B': return {indices, "(byte) " + words};
            case 'S': return {indices, "(short) " + words};
            case 'C':
                return {indices, '\'' +
                                     encodeModifiedUtf8(
                                         std::u16string(1, static_cast<char16_t>(out_.constants.intValue(index)))) +
                                     '\''};
            default: return {indices, words};
        }
    }

    [[noreturn]] static void refuse() { throw ClassError(ClassError::Kind::Format, "too large to list"); }

    static constexpr int maxNesting = 64;
    static constexpr std::size_t maxWords = 1 << 20;

    Listing& out_;
    ByteReader in_;
    int nesting_ = 0;
};

}  // namespace

bool listAnnotations(Listing& out, int indent, const Attribute& attribute) {
    const std::string_view name = attribute.name;
    void (AnnotationReader::*list)(int) = nullptr;
    if (name == "RuntimeVisibleAnnotations" || name == "RuntimeInvisibleAnnotations") list = &AnnotationReader::listAll;
    if (name.starts_with("Runtime") && name.ends_with("ParameterAnnotations"))
        list = &AnnotationReader::listByParameter;
    if (name == "AnnotationDefault") list = &AnnotationReader::listDefault;
    if (list == nullptr) return false;
    out.line(indent, std::string(name) + ':');
    (AnnotationReader(out, attribute.data).*list)(indent + 2);
    return true;
}

}  // namespace jvmlab::classfile
