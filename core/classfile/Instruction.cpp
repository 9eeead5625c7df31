#include "classfile/Instruction.h"

#include <algorithm>
#include <string>

#include "classfile/ByteReader.h"

namespace jvmlab::classfile {
namespace {

int distanceFrom(Opcode first, Opcode opcode) {
    return static_cast<int>(opcode) - static_cast<int>(first);
}

/// Fills in `general`, and the operand that a short form implies.
void generalize(Instruction& instruction) {
    using enum Opcode;
    const Opcode opcode = instruction.opcode;
    const auto become = [&](Opcode general, int operand) {
        instruction.general = general;
        instruction.operand = operand;
    };
    // The short loads and stores come four to a type, in the order of the general ones.
    const auto becomeAccess = [&](Opcode firstGeneral, Opcode firstShort) {
        const int distance = distanceFrom(firstShort, opcode);
        become(static_cast<Opcode>(static_cast<int>(firstGeneral) + distance / 4), distance % 4);
    };
    if (opcode >= IconstM1 && opcode <= Iconst5) return become(Sipush, distanceFrom(Iconst0, opcode));
    if (opcode >= Lconst0 && opcode <= Lconst1) return become(Lconst0, distanceFrom(Lconst0, opcode));
    if (opcode >= Fconst0 && opcode <= Fconst2) return become(Fconst0, distanceFrom(Fconst0, opcode));
    if (opcode >= Dconst0 && opcode <= Dconst1) return become(Dconst0, distanceFrom(Dconst0, opcode));
    if (opcode >= Iload0 && opcode <= Aload3) return becomeAccess(Iload, Iload0);
    if (opcode >= Istore0 && opcode <= Astore3) return becomeAccess(Istore, Istore0);
    switch (opcode) {
        case Bipush: instruction.general = Sipush; break;
        case LdcW: instruction.general = Ldc; break;
        case GotoW: instruction.general = Goto; break;
        case JsrW: instruction.general = Jsr; break;
        default: instruction.general = opcode;
    }
}

class Decoder {
public:
    explicit Decoder(const Code& code) : code_(code), in_(code.bytes) {}

    Bytecode run() {
        result_.instructions.reserve(code_.bytes.size() / 2 + 1);
        while (in_.remaining() > 0) {
            Instruction& instruction = result_.instructions.emplace_back();
            instruction.pc = in_.position();
            instruction.opcode = readOpcode();
            readOperands(instruction);
            generalize(instruction);
        }
        resolveTargets();
        return std::move(result_);
    }

private:
    [[noreturn]] static void reject(const std::string& message) { throw ClassError(ClassError::Kind::Verify, message); }

    std::int32_t unsignedOf(std::size_t length) {
        if (length > in_.remaining()) reject("Code stops in the middle of an instruction");
        if (length == 1) return in_.u1();
        return length == 2 ? in_.u2() : static_cast<std::int32_t>(in_.u4());
    }

    std::int32_t signedOf(std::size_t length) {
        const int unusedBits = 32 - 8 * static_cast<int>(length);
        return (unsignedOf(length) << unusedBits) >> unusedBits;
    }

    /// A pc that is far out of range stays out of range.
    std::int32_t targetPc(const Instruction& instruction, std::size_t length) {
        return instruction.pc + std::clamp(signedOf(length), -0x10000, 0x10000);
    }

    Opcode readOpcode() {
        const int code = unsignedOf(1);
        if (code >= opcodeCount) reject("Bad instruction");
        return static_cast<Opcode>(code);
    }

    void readOperands(Instruction& instruction) {
        const bool isWide = instruction.opcode == Opcode::Wide;
        if (isWide) instruction.opcode = readOpcode();
        const OperandFormat format = infoOf(instruction.opcode).format;
        if (isWide && format != OperandFormat::Local && format != OperandFormat::Increment)
            reject("Bad wide instruction");
        const std::size_t width = isWide ? 2 : 1;
        switch (format) {
            case OperandFormat::None:
            case OperandFormat::Wide: break;
            case OperandFormat::Byte: instruction.operand = signedOf(1); break;
            case OperandFormat::Short: instruction.operand = signedOf(2); break;
            case OperandFormat::Local:
            case OperandFormat::NarrowConstant:
            case OperandFormat::ArrayType: instruction.operand = unsignedOf(width); break;
            case OperandFormat::Increment:
                instruction.operand = unsignedOf(width);
                instruction.second = signedOf(width);
                break;
            case OperandFormat::Constant: instruction.operand = unsignedOf(2); break;
            case OperandFormat::Dimensions:
            case OperandFormat::InterfaceCall:
                instruction.operand = unsignedOf(2);
                instruction.second = unsignedOf(1);
                if (format == OperandFormat::InterfaceCall && unsignedOf(1) != 0) {
                    reject("Fourth operand byte of invokeinterface must be zero");
                }
                break;
            case OperandFormat::DynamicCall:
                instruction.operand = unsignedOf(2);
                if (unsignedOf(2) != 0) reject("Third and fourth operand bytes of invokedynamic must be zero");
                break;
            case OperandFormat::Branch: instruction.operand = targetPc(instruction, 2); break;
            case OperandFormat::FarBranch: instruction.operand = targetPc(instruction, 4); break;
            case OperandFormat::TableSwitch:
            case OperandFormat::LookupSwitch: readSwitch(instruction); break;
        }
    }

    void readSwitch(Instruction& instruction) {
        while (in_.position() % 4 != 0) unsignedOf(1);
        instruction.operand = static_cast<std::int32_t>(result_.switches.size());
        SwitchTable& table = result_.switches.emplace_back();
        table.defaultTarget = targetPc(instruction, 4);
        if (instruction.opcode == Opcode::Tableswitch) {
            const std::int64_t low = signedOf(4);
            const std::int64_t high = signedOf(4);
            if (low > high) reject("low must be less than or equal to high in tableswitch");
            for (std::int64_t key = low; key <= high; ++key) {
                table.keys.push_back(static_cast<std::int32_t>(key));
                table.targets.push_back(targetPc(instruction, 4));
            }
            return;
        }
        for (auto pairs = static_cast<std::uint32_t>(signedOf(4)); pairs > 0; --pairs) {
            const std::int32_t key = signedOf(4);
            if (!table.keys.empty() && key <= table.keys.back()) reject("Bad lookupswitch instruction");
            table.keys.push_back(key);
            table.targets.push_back(targetPc(instruction, 4));
        }
    }

    std::int32_t indexOfPc(int pc, const char* message, ClassError::Kind kind = ClassError::Kind::Verify) const {
        const auto found = std::ranges::lower_bound(result_.instructions, pc, {}, &Instruction::pc);
        if (found == result_.instructions.end() || found->pc != pc) throw ClassError(kind, message);
        return static_cast<std::int32_t>(found - result_.instructions.begin());
    }

    void resolveTargets() {
        const auto resolve = [this](std::int32_t& target) {
            target = indexOfPc(target, "Illegal target of jump or branch");
        };
        for (Instruction& instruction : result_.instructions) {
            if (isBranch(instruction.general)) resolve(instruction.operand);
        }
        for (SwitchTable& table : result_.switches) {
            resolve(table.defaultTarget);
            std::ranges::for_each(table.targets, resolve);
        }
        const auto count = static_cast<std::int32_t>(result_.instructions.size());
        for (const ExceptionHandler& handler : code_.handlers) {
            constexpr const char* badRange = "Illegal exception table range";
            constexpr auto format = ClassError::Kind::Format;
            result_.handlers.push_back(
                {indexOfPc(handler.startPc, badRange, format),
                 handler.endPc == code_.bytes.size() ? count : indexOfPc(handler.endPc, badRange, format),
                 indexOfPc(handler.handlerPc, "Illegal exception table handler", format), handler.catchType});
        }
    }

    const Code& code_;
    ByteReader in_;
    Bytecode result_;
};

}  // namespace

bool isBranch(Opcode general) {
    return infoOf(general).format == OperandFormat::Branch;
}

bool isSwitch(Opcode general) {
    return general == Opcode::Tableswitch || general == Opcode::Lookupswitch;
}

bool fallsThrough(Opcode general) {
    return general != Opcode::Athrow && (general < Opcode::Goto || general > Opcode::Return);
}

std::int32_t SwitchTable::targetFor(std::int32_t key) const {
    if (keys.empty()) return defaultTarget;
    const auto dense = static_cast<std::size_t>(std::int64_t{key} - keys.front());
    if (dense < keys.size() && keys[dense] == key) return targets[dense];
    const auto found = std::ranges::lower_bound(keys, key);
    return found != keys.end() && *found == key ? targets[found - keys.begin()] : defaultTarget;
}

std::optional<std::int32_t> Bytecode::indexAt(int pc) const {
    // Copies of subroutines leave the pcs unsorted.
    const auto found = std::ranges::find(instructions, pc, &Instruction::pc);
    if (found == instructions.end()) return std::nullopt;
    return static_cast<std::int32_t>(found - instructions.begin());
}

Bytecode decode(const Code& code) {
    return Decoder(code).run();
}

}  // namespace jvmlab::classfile
