#include <fmt/core.h>

#include "classfile/Descriptor.h"
#include "classfile/javap/Listing.h"

namespace jvmlab::classfile {
namespace {

/// The width of "  12: " before an instruction.
constexpr std::size_t pcColumn = 6;

std::string switchText(const Bytecode& bytecode, const Instruction& instruction) {
    const SwitchTable& table = bytecode.switches[instruction.operand];
    std::string text = instruction.opcode == Opcode::Tableswitch
                           ? fmt::format("{{ // {} to {}", table.keys.front(), table.keys.back())
                           : fmt::format("{{ // {}", table.keys.size());
    for (std::size_t i = 0; i < table.keys.size(); ++i) {
        text += fmt::format("\n{:>12}: {}", table.keys[i], bytecode.instructions[table.targets[i]].pc);
    }
    return text + fmt::format("\n{:>12}: {}\n}}", "default", bytecode.instructions[table.defaultTarget].pc);
}

std::string operandText(const Bytecode& bytecode, const Instruction& instruction) {
    switch (infoOf(instruction.opcode).format) {
        case OperandFormat::Byte:
        case OperandFormat::Short:
        case OperandFormat::Local: return std::to_string(instruction.operand);
        case OperandFormat::Increment: return fmt::format("{}, {}", instruction.operand, instruction.second);
        case OperandFormat::NarrowConstant:
        case OperandFormat::Constant: return fmt::format("#{}", instruction.operand);
        case OperandFormat::InterfaceCall:
        case OperandFormat::DynamicCall:
        case OperandFormat::Dimensions: return fmt::format("#{},  {}", instruction.operand, instruction.second);
        case OperandFormat::ArrayType: return ' ' + sourceName(std::string(1, newarrayElement(instruction.operand)));
        case OperandFormat::Branch:
        case OperandFormat::FarBranch: return std::to_string(bytecode.instructions[instruction.operand].pc);
        case OperandFormat::TableSwitch:
        case OperandFormat::LookupSwitch: return switchText(bytecode, instruction);
        default: return {};
    }
}

bool needsWide(const Instruction& instruction) {
    const OperandFormat format = infoOf(instruction.opcode).format;
    if (format == OperandFormat::Increment && instruction.second != static_cast<std::int8_t>(instruction.second))
        return true;
    return (format == OperandFormat::Local || format == OperandFormat::Increment) && instruction.operand > 0xff;
}

/// Without the pc, but with the comment where it falls when the pc is put in front.
std::string textOfInstruction(const ClassFile& file, const Bytecode& bytecode, const Instruction& instruction,
                              bool currentStyle) {
    std::string mnemonic = std::string(infoOf(instruction.opcode).mnemonic) + (needsWide(instruction) ? "_w" : "");
    const std::string operands = operandText(bytecode, instruction);
    if (operands.empty()) return mnemonic;
    std::string text = fmt::format("{:13} {}", mnemonic, operands);
    if (operands[0] != '#') return text;
    return withComment(std::string(pcColumn, ' ') + text, operandComment(file, instruction.operand, currentStyle))
        .substr(pcColumn);
}

}  // namespace

std::string instructionText(const ClassFile& file, const Bytecode& bytecode, std::size_t index) {
    return textOfInstruction(file, bytecode, bytecode.instructions[index], true);
}

void listInstructions(Listing& out, int indent, const Code& code) {
    const Bytecode bytecode = decode(code);
    for (const Instruction& instruction : bytecode.instructions) {
        const std::string text = textOfInstruction(out.file, bytecode, instruction, out.options.currentStyle);
        const std::size_t lineEnd = text.find('\n');
        std::string first = fmt::format("{:4}: {}", instruction.pc, text.substr(0, lineEnd));
        // A fifth digit of the pc takes its room from before the comment.
        if (const std::size_t gap = first.find("  // "); instruction.pc > 9999 && gap != std::string::npos)
            first.erase(gap, 1);
        out.line(indent, first);
        if (lineEnd != std::string::npos) out.line(indent + static_cast<int>(pcColumn), text.substr(lineEnd + 1));
    }
    if (code.handlers.empty()) return;
    out.line(indent, "Exception table:\n   from    to  target type");
    for (const ExceptionHandler& handler : code.handlers) {
        out.line(indent, fmt::format("{:8}{:6}{:6}   {}", handler.startPc, handler.endPc, handler.handlerPc,
                                     handler.catchType == 0 ? "any" : "Class " + out.meaningOf(handler.catchType)));
    }
}

}  // namespace jvmlab::classfile
