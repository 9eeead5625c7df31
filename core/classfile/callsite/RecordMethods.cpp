// ObjectMethods: the toString, hashCode and equals that a record does not declare itself.
#include <algorithm>

#include "classfile/callsite/Site.h"

namespace jvmlab::classfile {
namespace {

class RecordMethodWriter {
public:
    RecordMethodWriter(const Site& site, ClassWriter& out)
        : site_(site), record_(site.constants.className(site.argument(0))), code_(site.beginCall(out, 4)) {
        for (std::size_t position = 2; position < site.arguments.size(); ++position) {
            const MethodHandle getter = site.constants.methodHandle(site.argument(position));
            site.require(getter.kind == HandleKind::GetField,
                         "has a getter that is no field, which is not modelled by jvmlab");
            components_.push_back(getter.member);
        }
    }

    void write() {
        const auto is = [this](std::string_view name, std::string_view afterRecord) {
            return site_.reference.name == name &&
                   site_.reference.descriptor == '(' + descriptorOf(record_).append(afterRecord);
        };
        if (is("toString", ")Ljava/lang/String;")) {
            writeToString();
        } else if (is("hashCode", ")I")) {
            writeHashCode();
        } else {
            site_.require(is("equals", "Ljava/lang/Object;)Z"), "is asked for a method that it does not have");
            writeEquals();
        }
        site_.endCall(code_);
    }

private:
    std::string_view simpleName() const {
        const auto inner = std::ranges::find(site_.host.innerClasses, record_, &InnerClass::name);
        return inner != site_.host.innerClasses.end() ? inner->simpleName : record_.substr(record_.rfind('/') + 1);
    }

    void read(const MemberRef& component) {
        code_.withMember(Opcode::Getfield, component.className, component.name, component.descriptor);
    }

    void writeToString() {
        std::string_view names = site_.constants.string(site_.argument(1));
        TextWriter text(code_);
        std::string before = std::string(simpleName()) + '[';
        for (const MemberRef& component : components_) {
            const std::string_view name = names.substr(0, names.find(';'));
            names.remove_prefix(std::min(names.size(), name.size() + 1));
            text.appendText(before.append(name) + '=');
            code_.op(Opcode::Aload0);
            read(component);
            text.appendValue(component.descriptor);
            before = ", ";
        }
        text.appendText(components_.empty() ? before + ']' : "]");
        text.finish();
    }

    void writeHashCode() {
        code_.pushInt(0);
        for (const MemberRef& component : components_) {
            code_.pushInt(31).op(Opcode::Imul).op(Opcode::Aload0);
            read(component);
            const std::string type(component.descriptor);
            if (isReference(type)) {
                code_.withMember(Opcode::Invokestatic, "java/util/Objects", "hashCode", "(Ljava/lang/Object;)I");
            } else {
                code_.withMember(Opcode::Invokestatic, wrapperOf(type), "hashCode", '(' + type + ")I");
            }
            code_.op(Opcode::Iadd);
        }
    }

    void writeEquals() {
        const CodeWriter::Label different = code_.newLabel();
        code_.op(Opcode::Aload1).withClass(Opcode::Instanceof, record_).branch(Opcode::Ifeq, different);
        for (const MemberRef& component : components_) {
            code_.op(Opcode::Aload0);
            read(component);
            code_.op(Opcode::Aload1).withClass(Opcode::Checkcast, record_);
            read(component);
            const std::string_view type = component.descriptor;
            if (isReference(type)) {
                code_.withMember(Opcode::Invokestatic, "java/util/Objects", "equals",
                                 "(Ljava/lang/Object;Ljava/lang/Object;)Z");
            } else {
                code_.withMember(Opcode::Invokestatic, wrapperOf(type), "compare",
                                 std::string{'(', type[0], type[0], ')', 'I'});
            }
            code_.branch(isReference(type) ? Opcode::Ifeq : Opcode::Ifne, different);
        }
        code_.pushInt(1).op(Opcode::Ireturn).bind(different).pushInt(0);
    }

    const Site& site_;
    std::string_view record_;
    CodeWriter code_;
    std::vector<MemberRef> components_;
};

}  // namespace

void writeRecordMethod(const Site& site, ClassWriter& out) {
    RecordMethodWriter(site, out).write();
}

}  // namespace jvmlab::classfile
