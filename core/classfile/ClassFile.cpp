#include "classfile/ClassFile.h"

#include <algorithm>

#include "classfile/ByteReader.h"

namespace jvmlab::classfile {
namespace {

template <typename T>
const T* findMember(const std::vector<T>& members, std::string_view name, std::string_view descriptor) {
    const auto found = std::ranges::find_if(
        members, [&](const T& member) { return member.name == name && member.descriptor == descriptor; });
    return found == members.end() ? nullptr : &*found;
}

}  // namespace

std::vector<Attribute> AttributeTable::list(const ConstantPool& constants) const {
    std::vector<Attribute> attributes;
    for (ByteReader in(bytes); in.remaining() > 0;) {
        const std::string_view name = constants.utf8(in.u2());
        attributes.push_back({name, in.take(in.u4())});
    }
    return attributes;
}

int Code::lineAt(int pc) const {
    const LineNumber* best = nullptr;
    for (const LineNumber& entry : lineNumbers) {
        if (entry.startPc == pc) return entry.line;
        if (entry.startPc < pc && (best == nullptr || entry.startPc >= best->startPc)) best = &entry;
    }
    return best == nullptr ? -1 : best->line;
}

const LocalVariable* Code::localAt(int slot, int pc) const {
    for (const LocalVariable& variable : localVariables) {
        if (variable.slot == slot && pc >= variable.startPc && pc < variable.startPc + variable.length)
            return &variable;
    }
    return nullptr;
}

const Field* ClassFile::findField(std::string_view fieldName, std::string_view descriptor) const {
    return findMember(fields, fieldName, descriptor);
}

const Method* ClassFile::findMethod(std::string_view methodName, std::string_view descriptor) const {
    return findMember(methods, methodName, descriptor);
}

}  // namespace jvmlab::classfile
