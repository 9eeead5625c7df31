// A call of MethodHandle.invoke or invokeExact has whatever descriptor its arguments gave it (JVMS 2.9.3). Its class
// boxes the arguments, and passes them with that descriptor to the library's MethodHandle.invokeAtSite.
#include "classfile/CallSite.h"
#include "classfile/callsite/Site.h"

namespace jvmlab::classfile {

bool isHandleCall(const MemberRef& method) {
    return method.className == "java/lang/invoke/MethodHandle" &&
           (method.name == "invoke" || method.name == "invokeExact");
}

std::string spinHandleCall(const ClassFile& host, const MemberRef& method, std::string_view className) {
    constexpr std::string_view object = "Ljava/lang/Object;";
    constexpr int deepestStack = 9;
    const std::string descriptor = std::string("(Ljava/lang/invoke/MethodHandle;").append(method.descriptor.substr(1));
    const MethodDescriptor type = splitMethodDescriptor(method.descriptor);
    ClassWriter out(className, access::Final | access::Super | access::Synthetic);
    CodeWriter code(out, deepestStack, parameterSlots(descriptor));
    code.load(object, 0).pushInt(method.name == "invokeExact" ? 1 : 0).pushString(method.descriptor);
    code.withClass(Opcode::LdcW, host.name)
        .pushInt(type.parameters.size())
        .withClass(Opcode::Anewarray, "java/lang/Object");
    int slot = 1;
    for (std::size_t index = 0; index < type.parameters.size(); ++index) {
        code.op(Opcode::Dup).pushInt(index).load(type.parameters[index], slot);
        writeConversion(code, type.parameters[index], object);
        code.op(Opcode::Aastore);
        slot += slotsOf(type.parameters[index]);
    }
    code.withMember(Opcode::Invokevirtual, method.className, "invokeAtSite",
                    "(ZLjava/lang/String;Ljava/lang/Class;[Ljava/lang/Object;)Ljava/lang/Object;");
    if (type.result != "V") writeConversion(code, object, type.result);
    out.addMethod(access::Public | access::Static, callSiteMethod, descriptor, code.returnValue(type.result));
    return out.bytes();
}

}  // namespace jvmlab::classfile
