// What one instruction needs of the types in a frame, and what it makes of them (JVMS 4.10.1.9).
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/verifier/Types.h"

namespace jvmlab::classfile {

struct TypeFrame {
    std::vector<Type> slots;  ///< The locals, and then the operand stack.
    /// In a constructor, until another constructor has been called on `this`.
    bool mustInitializeThis = false;
};

/// Throws a VerifyError that holds only the reason; the caller adds the place.
[[noreturn]] void refuseCode(const std::string& reason);

class Transfer {
public:
    Transfer(const ClassFile& owner, const Method& method, const Code& code, const Bytecode& bytecode, Trust trust,
             TypeSystem& types, WorkBudget& budget);

    TypeFrame& frame() { return frame_; }
    /// Sets the frame to the method's arguments.
    void enterMethod();
    void apply(std::int32_t index);

private:
    void push(Type type);
    Type popSlot();
    Type pop(SlotKind kind);
    Type popInitialized();
    void popInstanceOf(std::string_view className);
    void popValueOf(std::string_view descriptor);
    Type popArray(std::string_view elements, std::string_view mnemonic);

    void applyStackEffect(std::string_view effect);
    void shuffle(std::string_view effect);
    Type& local(int slot, int width = 1);
    Type load(SlotKind kind);
    void store(Type type);
    void accessArray();
    void makeObject(std::int32_t index);
    void makeArray();
    void loadConstant();
    void accessField();
    void invoke();
    void initialize(const MemberRef& constructor);
    void checkSpecialCall(const MemberRef& callee);
    void returnFromMethod();

    void requireConstant(bool hasRightTag) const;
    std::string_view classOperand() const;

    const ClassFile& owner_;
    const Method& method_;
    const Code& code_;
    const Bytecode& bytecode_;
    Trust trust_;
    TypeSystem& types_;
    WorkBudget& budget_;
    TypeFrame frame_;
    Instruction current_;
};

}  // namespace jvmlab::classfile
