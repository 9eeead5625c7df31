// Attributes as javap -v lists them. They are read from the file's bytes, since most have no parsed form, and those
// that the JVM ignores may be damaged.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "classfile/ByteReader.h"
#include "classfile/Descriptor.h"
#include "classfile/javap/Listing.h"

namespace jvmlab::classfile {
namespace {

class AttributeLister {
public:
    AttributeLister(Listing& out, int indent, const Attribute& attribute, const Method* method)
        : out_(out), indent_(indent), attribute_(attribute), method_(method), in_(attribute.data) {}

    void list() {
        const std::string_view name = attribute_.name;
        if (name == "Code" && method_ != nullptr && method_->code) return listCode(*method_, *method_->code);
        if (name == "ConstantValue" || name == "NestHost") return headline(operandComment(out_.file, in_.u2(), true));
        if (name == "SourceFile") return headline('"' + out_.meaningOf(in_.u2()) + '"');
        if (name == "Deprecated" || name == "Synthetic") return headline("true");
        if (name == "Signature") return listSignature();
        if (name == "EnclosingMethod") return listEnclosingMethod();
        if (name == "Exceptions") return listExceptions();
        if (name == "StackMapTable") return listStackMap();
        if (name == "MethodParameters") return listParameters();
        if (name == "Record" && out_.file.recordComponents && indent_ == 0)
            return listRecord(*out_.file.recordComponents);
        if (name == "LineNumberTable") return listRows(&AttributeLister::lineNumber);
        if (name == "InnerClasses") return listRows(&AttributeLister::innerClass);
        if (name == "BootstrapMethods") return listRows(&AttributeLister::bootstrapMethod);
        if (name == "NestMembers" || name == "PermittedSubclasses") return listRows(&AttributeLister::classRow);
        if (name == "LocalVariableTable" || name == "LocalVariableTypeTable") {
            return listRows(&AttributeLister::localVariable, "Start  Length  Slot  Name   Signature");
        }
        if (!listAnnotations(out_, indent_, attribute_)) listUnknown();
    }

private:
    void headline(std::string_view value = {}) { out_.line(indent_, fmt::format("{}: {}", attribute_.name, value)); }
    void row(std::string_view text) { out_.line(indent_ + 2, text); }

    void listRows(std::string (AttributeLister::*rowText)(), std::string_view heading = {}) {
        headline();
        if (!heading.empty()) row(heading);
        for (int count = in_.u2(); position_ < count; ++position_) row((this->*rowText)());
    }

    void listCode(const Method& method, const Code& code) {
        headline();
        const std::size_t arguments =
            splitMethodDescriptor(method.descriptor).parameters.size() + (method.is(access::Static) ? 0 : 1);
        row(fmt::format("stack={}, locals={}, args_size={}", code.maxStack, code.maxLocals, arguments));
        listInstructions(out_, indent_ + 2, code);
        listAttributes(out_, indent_ + 2, code.attributes);
    }

    void listSignature() {
        const std::uint16_t index = in_.u2();
        out_.line(indent_, withComment(fmt::format("Signature: #{}", index), out_.meaningOf(index)));
    }

    void listEnclosingMethod() {
        const std::uint16_t owner = in_.u2();
        const std::uint16_t method = in_.u2();
        std::string comment = externalName(out_.constants.className(owner));
        if (method != 0) comment.append(".").append(out_.constants.nameAndType(method).name);
        out_.line(indent_, withComment(fmt::format("EnclosingMethod: #{}.#{}", owner, method), comment));
    }

    void listExceptions() {
        std::vector<std::string> names;
        for (int count = in_.u2(); count > 0; --count)
            names.push_back(externalName(out_.constants.className(in_.u2())));
        headline();
        row("throws " + joined(names, ", "));
    }

    void listParameters() {
        constexpr std::uint16_t mandated = 0x8000;
        headline();
        row("Name                           Flags");
        for (int count = in_.u1(); count > 0; --count) {
            const std::uint16_t name = in_.u2();
            const std::uint16_t flags = in_.u2();
            const auto word = [flags](std::uint16_t bit, const char* text) { return (flags & bit) != 0 ? text : ""; };
            row(fmt::format("{:30} {}{}{}", name == 0 ? "<no name>" : out_.meaningOf(name),
                            word(access::Final, "final "), word(mandated, "mandated "),
                            word(access::Synthetic, "synthetic")));
        }
    }

    void listRecord(const std::vector<Member>& components) {
        headline();
        for (const Member& component : components) {
            row(fmt::format("{} {};\n  descriptor: {}", fieldType(component), component.name, component.descriptor));
            listAttributes(out_, indent_ + 4, component.attributes);
            row("");
        }
    }

    std::string classRow() { return out_.meaningOf(in_.u2()); }

    std::string lineNumber() {
        const std::uint16_t pc = in_.u2();
        return fmt::format("line {}: {}", in_.u2(), pc);
    }

    std::string localVariable() {
        const auto [start, length, name, type, slot] = std::array{in_.u2(), in_.u2(), in_.u2(), in_.u2(), in_.u2()};
        return fmt::format("{:5} {:7} {:5} {:>5}   {}", start, length, slot, out_.meaningOf(name),
                           out_.meaningOf(type));
    }

    std::string innerClass() {
        const auto [inner, outer, name, flags] = std::array{in_.u2(), in_.u2(), in_.u2(), in_.u2()};
        std::string text = modifierWords(flags, FlagsOf::InnerClass);
        std::string comment = "class " + out_.meaningOf(inner);
        if (name != 0) {
            text += fmt::format("#{}= ", name);
            comment = out_.meaningOf(name) + '=' + comment;
        }
        text += fmt::format("#{}", inner);
        if (outer != 0) {
            text += fmt::format(" of #{}", outer);
            comment += " of class " + out_.meaningOf(outer);
        }
        return out_.options.currentStyle ? withComment(text + ';', comment) : fmt::format("   {}; //{}", text, comment);
    }

    std::string bootstrapMethod() {
        const auto constant = [this] {
            const std::uint16_t index = in_.u2();
            return fmt::format("#{} {}", index, out_.meaningOf(index));
        };
        row(fmt::format("{}: {}", position_, constant()));
        std::string text = "  Method arguments:";
        for (int count = in_.u2(); count > 0; --count) text += "\n    " + constant();
        return text;
    }

    void listStackMap() {
        const int count = in_.u2();
        headline(fmt::format("number_of_entries = {}", count));
        for (int frame = 0; frame < count; ++frame) listStackMapFrame(in_.u1());
    }

    void listStackMapFrame(int type) {
        const auto head = [&](std::string_view kind) {
            row(fmt::format("frame_type = {} /* {} */", type, kind));
            if (type >= 247) row(fmt::format("  offset_delta = {}", in_.u2()));
        };
        if (type < 64) return head("same");
        if (type <= 247) {
            head(type == 247 ? "same_locals_1_stack_item_frame_extended" : "same_locals_1_stack_item");
            return listTypes("stack", 1);
        }
        if (type <= 251) return head(type == 251 ? "same_frame_extended" : "chop");
        head(type == 255 ? "full_frame" : "append");
        listTypes("locals", type == 255 ? in_.u2() : type - 251);
        if (type == 255) listTypes("stack", in_.u2());
    }

    void listTypes(std::string_view label, int count) {
        static constexpr std::string_view plainTypes[] = {"top", "int", "float", "double", "long", "null", "this"};
        std::vector<std::string> types;
        while (count-- > 0) {
            if (const std::size_t tag = in_.u1(); tag < std::size(plainTypes)) {
                types.emplace_back(plainTypes[tag]);
            } else {
                types.push_back(tag == std::size(plainTypes) ? "class " + classRow()
                                                             : fmt::format("uninitialized {}", in_.u2()));
            }
        }
        row(fmt::format("  {} = {}", label, types.empty() ? "[]" : "[ " + joined(types, ", ") + " ]"));
    }

    void listUnknown() {
        constexpr std::size_t bytesPerRow = 16;
        row(fmt::format("{}: length = 0x{:X} (unknown attribute)", attribute_.name, attribute_.data.size()));
        while (in_.remaining() > 0) {
            std::string text;
            for (std::size_t i = std::min(bytesPerRow, in_.remaining()); i > 0; --i)
                text += fmt::format(" {:02X}", in_.u1());
            row(text);
        }
    }

    Listing& out_;
    int indent_;
    const Attribute& attribute_;
    const Method* method_;
    ByteReader in_;
    int position_ = 0;
};

}  // namespace

void listAttribute(Listing& out, int indent, const Attribute& attribute, const Method* method) {
    try {
        AttributeLister(out, indent, attribute, method).list();
    } catch (const ClassError& error) {
        out.line(indent, fmt::format("Error: damaged {} attribute: {}", attribute.name, error.what()));
    }
}

void listAttributes(Listing& out, int indent, const AttributeTable& table, const Method* method) {
    for (const Attribute& attribute : table.list(out.constants)) listAttribute(out, indent, attribute, method);
}

}  // namespace jvmlab::classfile
