// LambdaMetafactory. The class has a field for each captured value and a method that forwards to the lambda's body, so
// a lambda object is as large as HotSpot's. One that captures nothing is made once.
#include <set>
#include <utility>

#include "classfile/callsite/Site.h"

namespace jvmlab::classfile {
namespace {

class LambdaWriter {
public:
    LambdaWriter(const Site& site, ClassWriter& out)
        : site_(site),
          out_(out),
          captured_(site.type.parameters),
          body_(site.constants.methodHandle(site.argument(1))),
          bodyType_(typeOfBody()),
          instantiated_(splitMethodDescriptor(site.constants.methodType(site.argument(2)))) {}

    void write() {
        site_.require(site_.type.result[0] == 'L', "does not make an instance of an interface");
        std::vector<std::string_view> interfaces{classNameOf(site_.type.result)};
        std::vector<std::string_view> descriptors{site_.constants.methodType(site_.argument(0))};
        if (site_.bootstrap.name == "altMetafactory") readExtras(interfaces, descriptors);

        std::set<std::string_view> written;
        for (const std::string_view name : interfaces) {
            if (written.insert(name).second) out_.addInterface(name);
        }
        writeConstructor();
        captured_.empty() ? writeSharedInstance() : writeFactory();
        for (const std::string_view descriptor : descriptors) {
            if (written.insert(descriptor).second) writeForwarder(descriptor);
        }
    }

private:
    /// The body's type as a static method: a receiver comes first, and a constructor returns its object.
    MethodDescriptor typeOfBody() {
        site_.require(body_.kind >= HandleKind::InvokeVirtual, "is given a field as its implementation");
        MethodDescriptor type = splitMethodDescriptor(body_.member.descriptor);
        if (body_.kind == HandleKind::NewInvokeSpecial) {
            type.result = bodyClass_;
        } else if (body_.kind != HandleKind::InvokeStatic) {
            type.parameters.insert(type.parameters.begin(), bodyClass_);
        }
        return type;
    }

    void readExtras(std::vector<std::string_view>& interfaces, std::vector<std::string_view>& descriptors) const {
        enum : std::int32_t { Serializable = 1, Markers = 2, Bridges = 4 };
        const ConstantPool& constants = site_.constants;
        std::size_t position = 3;
        const auto next = [&] { return site_.argument(position++); };
        const std::int32_t flags = constants.intValue(next());
        for (int count = (flags & Markers) != 0 ? constants.intValue(next()) : 0; count > 0; --count) {
            interfaces.push_back(constants.className(next()));
        }
        for (int count = (flags & Bridges) != 0 ? constants.intValue(next()) : 0; count > 0; --count) {
            descriptors.push_back(constants.methodType(next()));
        }
        if ((flags & Serializable) != 0) interfaces.emplace_back("java/io/Serializable");
    }

    static std::string fieldName(std::size_t position) { return "arg$" + std::to_string(position + 1); }

    std::string constructorDescriptor() const {
        const std::string_view descriptor = site_.reference.descriptor;
        return std::string(descriptor.substr(0, descriptor.size() - site_.type.result.size())) + 'V';
    }

    void writeConstructor() {
        CodeWriter code(out_, 3, parameterSlots(site_.reference.descriptor) + 1);
        code.op(Opcode::Aload0).withMember(Opcode::Invokespecial, "java/lang/Object", "<init>", "()V");
        int slot = 1;
        for (std::size_t i = 0; i < captured_.size(); slot += slotsOf(captured_[i++])) {
            out_.addField(access::Private | access::Final, fieldName(i), captured_[i]);
            code.op(Opcode::Aload0)
                .load(captured_[i], slot)
                .withMember(Opcode::Putfield, out_.name(), fieldName(i), captured_[i]);
        }
        out_.addMethod(access::Private, "<init>", constructorDescriptor(), code.op(Opcode::Return));
    }

    CodeWriter instantiation() {
        CodeWriter code = site_.beginCall(out_, 2);
        code.withClass(Opcode::New, out_.name()).op(Opcode::Dup);
        int slot = 0;
        for (const std::string_view type : captured_) code.load(type, std::exchange(slot, slot + slotsOf(type)));
        code.withMember(Opcode::Invokespecial, out_.name(), "<init>", constructorDescriptor());
        return code;
    }

    void writeFactory() {
        CodeWriter code = instantiation();
        site_.endCall(code);
    }

    void writeSharedInstance() {
        constexpr std::string_view field = "INSTANCE";
        out_.addField(access::Private | access::Static | access::Final, field, site_.type.result);
        out_.addMethod(
            access::Static, "<clinit>", "()V",
            instantiation().withMember(Opcode::Putstatic, out_.name(), field, site_.type.result).op(Opcode::Return));
        site_.endCall(site_.beginCall(out_, 1).withMember(Opcode::Getstatic, out_.name(), field, site_.type.result));
    }

    void convert(CodeWriter& code, std::string_view from, std::string_view to) const {
        if (!writeConversion(code, from, to))
            site_.require(false, "cannot convert " + sourceName(from) + " to " + sourceName(to));
    }

    Opcode invocation() const {
        switch (body_.kind) {
            case HandleKind::InvokeVirtual: return Opcode::Invokevirtual;
            case HandleKind::InvokeStatic: return Opcode::Invokestatic;
            case HandleKind::InvokeInterface: return Opcode::Invokeinterface;
            default: return Opcode::Invokespecial;
        }
    }

    void writeForwarder(std::string_view descriptor) {
        const MethodDescriptor type = splitMethodDescriptor(descriptor);
        site_.require(type.parameters.size() == instantiated_.parameters.size() &&
                          captured_.size() + type.parameters.size() == bodyType_.parameters.size(),
                      "has an incorrect number of parameters");
        CodeWriter code(out_, parameterSlots(body_.member.descriptor) + 4, parameterSlots(descriptor) + 1);
        if (body_.kind == HandleKind::NewInvokeSpecial)
            code.withClass(Opcode::New, body_.member.className).op(Opcode::Dup);
        for (std::size_t i = 0; i < captured_.size(); ++i) {
            code.op(Opcode::Aload0).withMember(Opcode::Getfield, out_.name(), fieldName(i), captured_[i]);
        }
        int slot = 1;
        for (std::size_t i = 0; i < type.parameters.size(); slot += slotsOf(type.parameters[i++])) {
            convert(code.load(type.parameters[i], slot), type.parameters[i], instantiated_.parameters[i]);
            convert(code, instantiated_.parameters[i], bodyType_.parameters[captured_.size() + i]);
        }
        const MemberRef& body = body_.member;
        code.withMember(invocation(), body.className, body.name, body.descriptor, body.tag == Tag::InterfaceMethodref);
        convert(code, bodyType_.result, type.result);
        out_.addMethod(access::Public, site_.reference.name, descriptor, code.returnValue(type.result));
    }

    const Site& site_;
    ClassWriter& out_;
    const std::vector<std::string_view>& captured_;
    MethodHandle body_;
    std::string bodyClass_ = descriptorOf(body_.member.className);
    MethodDescriptor bodyType_;
    MethodDescriptor instantiated_;
};

}  // namespace

void writeLambda(const Site& site, ClassWriter& out) {
    LambdaWriter(site, out).write();
}

}  // namespace jvmlab::classfile
