#include "classfile/ClassWriter.h"

#include "classfile/BigEndian.h"
#include "classfile/Descriptor.h"

namespace jvmlab::classfile {
namespace {

std::string checkedU2(std::size_t value) {
    if (value > 0xffff) throw ClassError(ClassError::Kind::Format, "Generated class is too large");
    return bigEndian(value, 2);
}

/// The loads and the returns each come in the order int, long, float, double, reference.
Opcode typedOpcode(Opcode forInt, std::string_view type) {
    const std::size_t position = std::string_view("IJFDL").find(isReference(type) ? 'L' : type[0]);
    return position == std::string_view::npos ? forInt
                                              : static_cast<Opcode>(static_cast<std::size_t>(forInt) + position);
}

}  // namespace

ClassWriter::ClassWriter(std::string_view name, std::uint16_t accessFlags, std::uint16_t majorVersion,
                         std::string_view superName)
    : name_(name), majorVersion_(majorVersion), header_(checkedU2(accessFlags)) {
    header_ += checkedU2(classRef(name));
    header_ += checkedU2(classRef(superName));
}

std::uint16_t ClassWriter::constant(Tag tag, const std::string& body) {
    const auto [entry, isNew] = constantIndices_.try_emplace(static_cast<char>(tag) + body, constants_.count);
    if (isNew) {
        constants_.bytes += entry->first;
        constants_.count += tag == Tag::Long || tag == Tag::Double ? 2 : 1;
    }
    return entry->second;
}

std::uint16_t ClassWriter::utf8(std::string_view text) {
    return constant(Tag::Utf8, checkedU2(text.size()).append(text));
}

std::uint16_t ClassWriter::classRef(std::string_view name) {
    return constant(Tag::Class, checkedU2(utf8(name)));
}

std::uint16_t ClassWriter::string(std::string_view text) {
    return constant(Tag::String, checkedU2(utf8(text)));
}

std::uint16_t ClassWriter::number(Tag tag, std::uint64_t bits) {
    return constant(tag, bigEndian(bits, tag == Tag::Long || tag == Tag::Double ? 8 : 4));
}

std::uint16_t ClassWriter::memberRef(Tag tag, std::string_view className, std::string_view name,
                                     std::string_view descriptor) {
    std::string nameAndType = checkedU2(utf8(name));
    nameAndType += checkedU2(utf8(descriptor));
    std::string member = checkedU2(classRef(className));
    member += checkedU2(constant(Tag::NameAndType, nameAndType));
    return constant(tag, member);
}

void ClassWriter::addInterface(std::string_view name) {
    ++interfaces_.count;
    interfaces_.bytes += checkedU2(classRef(name));
}

void ClassWriter::addMember(Table& table, std::uint16_t accessFlags, std::string_view name,
                            std::string_view descriptor) {
    ++table.count;
    for (const std::uint16_t value : {accessFlags, utf8(name), utf8(descriptor)}) table.bytes += checkedU2(value);
}

void ClassWriter::addField(std::uint16_t accessFlags, std::string_view name, std::string_view descriptor) {
    addMember(fields_, accessFlags, name, descriptor);
    fields_.bytes += checkedU2(0);
}

void ClassWriter::addMethod(std::uint16_t accessFlags, std::string_view name, std::string_view descriptor,
                            const CodeWriter& code) {
    addMember(methods_, accessFlags, name, descriptor);
    const std::string body = code.bytes();
    methods_.bytes += checkedU2(1) + checkedU2(utf8("Code")) + bigEndian(body.size(), 4) + body;
}

std::string ClassWriter::bytes() const {
    const auto counted = [](const Table& table) { return checkedU2(table.count) + table.bytes; };
    return bigEndian(0xcafebabe, 4) + bigEndian(majorVersion_, 4) + counted(constants_) + header_ +
           counted(interfaces_) + counted(fields_) + counted(methods_) + checkedU2(0);
}

CodeWriter& CodeWriter::op(Opcode opcode, int operand, int second) {
    code_ += static_cast<char>(opcode);
    switch (infoOf(opcode).format) {
        case OperandFormat::Byte:
        case OperandFormat::Local:
        case OperandFormat::NarrowConstant:
        case OperandFormat::ArrayType: code_ += bigEndian(operand, 1); break;
        case OperandFormat::Increment: code_ += bigEndian(operand, 1) + bigEndian(second, 1); break;
        case OperandFormat::Short:
        case OperandFormat::Branch:
        case OperandFormat::Constant: code_ += bigEndian(operand, 2); break;
        case OperandFormat::Dimensions: code_ += bigEndian(operand, 2) + bigEndian(second, 1); break;
        case OperandFormat::InterfaceCall:
        case OperandFormat::DynamicCall: code_ += bigEndian(operand, 2) + bigEndian(second, 1) + '\0'; break;
        default: break;
    }
    return *this;
}

CodeWriter& CodeWriter::load(std::string_view type, int slot) {
    return op(typedOpcode(Opcode::Iload, type), slot);
}

CodeWriter& CodeWriter::returnValue(std::string_view type) {
    return op(type == "V" ? Opcode::Return : typedOpcode(Opcode::Ireturn, type));
}

CodeWriter& CodeWriter::pushInt(std::int32_t value) {
    if (value == static_cast<std::int16_t>(value)) return op(Opcode::Sipush, value);
    return op(Opcode::LdcW, owner_.number(Tag::Integer, value));
}

CodeWriter& CodeWriter::pushString(std::string_view text) {
    return op(Opcode::LdcW, owner_.string(text));
}

CodeWriter& CodeWriter::withClass(Opcode opcode, std::string_view className) {
    return op(opcode, owner_.classRef(className));
}

CodeWriter& CodeWriter::withMember(Opcode opcode, std::string_view className, std::string_view name,
                                   std::string_view descriptor, bool isInterface) {
    if (opcode <= Opcode::Putfield) return op(opcode, owner_.memberRef(Tag::Fieldref, className, name, descriptor));
    const Tag tag = isInterface || opcode == Opcode::Invokeinterface ? Tag::InterfaceMethodref : Tag::Methodref;
    return op(opcode, owner_.memberRef(tag, className, name, descriptor), parameterSlots(descriptor) + 1);
}

CodeWriter::Label CodeWriter::newLabel() {
    labelPcs_.push_back(0);
    return static_cast<Label>(labelPcs_.size() - 1);
}

CodeWriter& CodeWriter::bind(Label label) {
    labelPcs_[static_cast<std::size_t>(label)] = static_cast<int>(code_.size());
    return *this;
}

CodeWriter& CodeWriter::branch(Opcode opcode, Label target) {
    branches_.emplace_back(code_.size(), target);
    return op(opcode);
}

CodeWriter& CodeWriter::addHandler(Label start, Label end, Label target, std::uint16_t catchType) {
    handlers_.push_back({start, end, target, catchType});
    return *this;
}

std::string CodeWriter::bytes() const {
    std::string code = code_;
    for (const auto& [pc, target] : branches_) code.replace(pc + 1, 2, bigEndian(pcOf(target) - pc, 2));
    std::string body = checkedU2(maxStack_) + checkedU2(maxLocals_) + checkedU2(0) + checkedU2(code.size()) + code;
    body += checkedU2(handlers_.size());
    for (const auto& [start, end, target, catchType] : handlers_) {
        for (const int value : {pcOf(start), pcOf(end), pcOf(target), int{catchType}}) body += checkedU2(value);
    }
    return body + checkedU2(0);
}

}  // namespace jvmlab::classfile
