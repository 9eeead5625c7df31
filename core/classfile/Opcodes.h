// The instruction set (JVMS chapter 6) in one table: enumerator, mnemonic, code, operand format and stack effect.
//
// A stack effect reads "popped>pushed", with the top of the stack on the right. I, J, F and D are the primitive kinds
// and A is a reference; small letters are single slots of any kind. "*" means that the operand decides.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// clang-format off
#define JVMLAB_OPCODES(X) \
    X(Nop, "nop", 0x00, None, ">") \
    X(AconstNull, "aconst_null", 0x01, None, ">A") \
    X(IconstM1, "iconst_m1", 0x02, None, ">I") \
    X(Iconst0, "iconst_0", 0x03, None, ">I") \
    X(Iconst1, "iconst_1", 0x04, None, ">I") \
    X(Iconst2, "iconst_2", 0x05, None, ">I") \
    X(Iconst3, "iconst_3", 0x06, None, ">I") \
    X(Iconst4, "iconst_4", 0x07, None, ">I") \
    X(Iconst5, "iconst_5", 0x08, None, ">I") \
    X(Lconst0, "lconst_0", 0x09, None, ">J") \
    X(Lconst1, "lconst_1", 0x0a, None, ">J") \
    X(Fconst0, "fconst_0", 0x0b, None, ">F") \
    X(Fconst1, "fconst_1", 0x0c, None, ">F") \
    X(Fconst2, "fconst_2", 0x0d, None, ">F") \
    X(Dconst0, "dconst_0", 0x0e, None, ">D") \
    X(Dconst1, "dconst_1", 0x0f, None, ">D") \
    X(Bipush, "bipush", 0x10, Byte, ">I") \
    X(Sipush, "sipush", 0x11, Short, ">I") \
    X(Ldc, "ldc", 0x12, NarrowConstant, "*") \
    X(LdcW, "ldc_w", 0x13, Constant, "*") \
    X(Ldc2W, "ldc2_w", 0x14, Constant, "*") \
    X(Iload, "iload", 0x15, Local, ">I") \
    X(Lload, "lload", 0x16, Local, ">J") \
    X(Fload, "fload", 0x17, Local, ">F") \
    X(Dload, "dload", 0x18, Local, ">D") \
    X(Aload, "aload", 0x19, Local, ">A") \
    X(Iload0, "iload_0", 0x1a, None, ">I") \
    X(Iload1, "iload_1", 0x1b, None, ">I") \
    X(Iload2, "iload_2", 0x1c, None, ">I") \
    X(Iload3, "iload_3", 0x1d, None, ">I") \
    X(Lload0, "lload_0", 0x1e, None, ">J") \
    X(Lload1, "lload_1", 0x1f, None, ">J") \
    X(Lload2, "lload_2", 0x20, None, ">J") \
    X(Lload3, "lload_3", 0x21, None, ">J") \
    X(Fload0, "fload_0", 0x22, None, ">F") \
    X(Fload1, "fload_1", 0x23, None, ">F") \
    X(Fload2, "fload_2", 0x24, None, ">F") \
    X(Fload3, "fload_3", 0x25, None, ">F") \
    X(Dload0, "dload_0", 0x26, None, ">D") \
    X(Dload1, "dload_1", 0x27, None, ">D") \
    X(Dload2, "dload_2", 0x28, None, ">D") \
    X(Dload3, "dload_3", 0x29, None, ">D") \
    X(Aload0, "aload_0", 0x2a, None, ">A") \
    X(Aload1, "aload_1", 0x2b, None, ">A") \
    X(Aload2, "aload_2", 0x2c, None, ">A") \
    X(Aload3, "aload_3", 0x2d, None, ">A") \
    X(Iaload, "iaload", 0x2e, None, "AI>I") \
    X(Laload, "laload", 0x2f, None, "AI>J") \
    X(Faload, "faload", 0x30, None, "AI>F") \
    X(Daload, "daload", 0x31, None, "AI>D") \
    X(Aaload, "aaload", 0x32, None, "AI>A") \
    X(Baload, "baload", 0x33, None, "AI>I") \
    X(Caload, "caload", 0x34, None, "AI>I") \
    X(Saload, "saload", 0x35, None, "AI>I") \
    X(Istore, "istore", 0x36, Local, "I>") \
    X(Lstore, "lstore", 0x37, Local, "J>") \
    X(Fstore, "fstore", 0x38, Local, "F>") \
    X(Dstore, "dstore", 0x39, Local, "D>") \
    X(Astore, "astore", 0x3a, Local, "A>") \
    X(Istore0, "istore_0", 0x3b, None, "I>") \
    X(Istore1, "istore_1", 0x3c, None, "I>") \
    X(Istore2, "istore_2", 0x3d, None, "I>") \
    X(Istore3, "istore_3", 0x3e, None, "I>") \
    X(Lstore0, "lstore_0", 0x3f, None, "J>") \
    X(Lstore1, "lstore_1", 0x40, None, "J>") \
    X(Lstore2, "lstore_2", 0x41, None, "J>") \
    X(Lstore3, "lstore_3", 0x42, None, "J>") \
    X(Fstore0, "fstore_0", 0x43, None, "F>") \
    X(Fstore1, "fstore_1", 0x44, None, "F>") \
    X(Fstore2, "fstore_2", 0x45, None, "F>") \
    X(Fstore3, "fstore_3", 0x46, None, "F>") \
    X(Dstore0, "dstore_0", 0x47, None, "D>") \
    X(Dstore1, "dstore_1", 0x48, None, "D>") \
    X(Dstore2, "dstore_2", 0x49, None, "D>") \
    X(Dstore3, "dstore_3", 0x4a, None, "D>") \
    X(Astore0, "astore_0", 0x4b, None, "A>") \
    X(Astore1, "astore_1", 0x4c, None, "A>") \
    X(Astore2, "astore_2", 0x4d, None, "A>") \
    X(Astore3, "astore_3", 0x4e, None, "A>") \
    X(Iastore, "iastore", 0x4f, None, "AII>") \
    X(Lastore, "lastore", 0x50, None, "AIJ>") \
    X(Fastore, "fastore", 0x51, None, "AIF>") \
    X(Dastore, "dastore", 0x52, None, "AID>") \
    X(Aastore, "aastore", 0x53, None, "AIA>") \
    X(Bastore, "bastore", 0x54, None, "AII>") \
    X(Castore, "castore", 0x55, None, "AII>") \
    X(Sastore, "sastore", 0x56, None, "AII>") \
    X(Pop, "pop", 0x57, None, "a>") \
    X(Pop2, "pop2", 0x58, None, "ab>") \
    X(Dup, "dup", 0x59, None, "a>aa") \
    X(DupX1, "dup_x1", 0x5a, None, "ab>bab") \
    X(DupX2, "dup_x2", 0x5b, None, "abc>cabc") \
    X(Dup2, "dup2", 0x5c, None, "ab>abab") \
    X(Dup2X1, "dup2_x1", 0x5d, None, "abc>bcabc") \
    X(Dup2X2, "dup2_x2", 0x5e, None, "abcd>cdabcd") \
    X(Swap, "swap", 0x5f, None, "ab>ba") \
    X(Iadd, "iadd", 0x60, None, "II>I") \
    X(Ladd, "ladd", 0x61, None, "JJ>J") \
    X(Fadd, "fadd", 0x62, None, "FF>F") \
    X(Dadd, "dadd", 0x63, None, "DD>D") \
    X(Isub, "isub", 0x64, None, "II>I") \
    X(Lsub, "lsub", 0x65, None, "JJ>J") \
    X(Fsub, "fsub", 0x66, None, "FF>F") \
    X(Dsub, "dsub", 0x67, None, "DD>D") \
    X(Imul, "imul", 0x68, None, "II>I") \
    X(Lmul, "lmul", 0x69, None, "JJ>J") \
    X(Fmul, "fmul", 0x6a, None, "FF>F") \
    X(Dmul, "dmul", 0x6b, None, "DD>D") \
    X(Idiv, "idiv", 0x6c, None, "II>I") \
    X(Ldiv, "ldiv", 0x6d, None, "JJ>J") \
    X(Fdiv, "fdiv", 0x6e, None, "FF>F") \
    X(Ddiv, "ddiv", 0x6f, None, "DD>D") \
    X(Irem, "irem", 0x70, None, "II>I") \
    X(Lrem, "lrem", 0x71, None, "JJ>J") \
    X(Frem, "frem", 0x72, None, "FF>F") \
    X(Drem, "drem", 0x73, None, "DD>D") \
    X(Ineg, "ineg", 0x74, None, "I>I") \
    X(Lneg, "lneg", 0x75, None, "J>J") \
    X(Fneg, "fneg", 0x76, None, "F>F") \
    X(Dneg, "dneg", 0x77, None, "D>D") \
    X(Ishl, "ishl", 0x78, None, "II>I") \
    X(Lshl, "lshl", 0x79, None, "JI>J") \
    X(Ishr, "ishr", 0x7a, None, "II>I") \
    X(Lshr, "lshr", 0x7b, None, "JI>J") \
    X(Iushr, "iushr", 0x7c, None, "II>I") \
    X(Lushr, "lushr", 0x7d, None, "JI>J") \
    X(Iand, "iand", 0x7e, None, "II>I") \
    X(Land, "land", 0x7f, None, "JJ>J") \
    X(Ior, "ior", 0x80, None, "II>I") \
    X(Lor, "lor", 0x81, None, "JJ>J") \
    X(Ixor, "ixor", 0x82, None, "II>I") \
    X(Lxor, "lxor", 0x83, None, "JJ>J") \
    X(Iinc, "iinc", 0x84, Increment, ">") \
    X(I2l, "i2l", 0x85, None, "I>J") \
    X(I2f, "i2f", 0x86, None, "I>F") \
    X(I2d, "i2d", 0x87, None, "I>D") \
    X(L2i, "l2i", 0x88, None, "J>I") \
    X(L2f, "l2f", 0x89, None, "J>F") \
    X(L2d, "l2d", 0x8a, None, "J>D") \
    X(F2i, "f2i", 0x8b, None, "F>I") \
    X(F2l, "f2l", 0x8c, None, "F>J") \
    X(F2d, "f2d", 0x8d, None, "F>D") \
    X(D2i, "d2i", 0x8e, None, "D>I") \
    X(D2l, "d2l", 0x8f, None, "D>J") \
    X(D2f, "d2f", 0x90, None, "D>F") \
    X(I2b, "i2b", 0x91, None, "I>I") \
    X(I2c, "i2c", 0x92, None, "I>I") \
    X(I2s, "i2s", 0x93, None, "I>I") \
    X(Lcmp, "lcmp", 0x94, None, "JJ>I") \
    X(Fcmpl, "fcmpl", 0x95, None, "FF>I") \
    X(Fcmpg, "fcmpg", 0x96, None, "FF>I") \
    X(Dcmpl, "dcmpl", 0x97, None, "DD>I") \
    X(Dcmpg, "dcmpg", 0x98, None, "DD>I") \
    X(Ifeq, "ifeq", 0x99, Branch, "I>") \
    X(Ifne, "ifne", 0x9a, Branch, "I>") \
    X(Iflt, "iflt", 0x9b, Branch, "I>") \
    X(Ifge, "ifge", 0x9c, Branch, "I>") \
    X(Ifgt, "ifgt", 0x9d, Branch, "I>") \
    X(Ifle, "ifle", 0x9e, Branch, "I>") \
    X(IfIcmpeq, "if_icmpeq", 0x9f, Branch, "II>") \
    X(IfIcmpne, "if_icmpne", 0xa0, Branch, "II>") \
    X(IfIcmplt, "if_icmplt", 0xa1, Branch, "II>") \
    X(IfIcmpge, "if_icmpge", 0xa2, Branch, "II>") \
    X(IfIcmpgt, "if_icmpgt", 0xa3, Branch, "II>") \
    X(IfIcmple, "if_icmple", 0xa4, Branch, "II>") \
    X(IfAcmpeq, "if_acmpeq", 0xa5, Branch, "AA>") \
    X(IfAcmpne, "if_acmpne", 0xa6, Branch, "AA>") \
    X(Goto, "goto", 0xa7, Branch, ">") \
    X(Jsr, "jsr", 0xa8, Branch, "*") \
    X(Ret, "ret", 0xa9, Local, ">") \
    X(Tableswitch, "tableswitch", 0xaa, TableSwitch, "I>") \
    X(Lookupswitch, "lookupswitch", 0xab, LookupSwitch, "I>") \
    X(Ireturn, "ireturn", 0xac, None, "I>") \
    X(Lreturn, "lreturn", 0xad, None, "J>") \
    X(Freturn, "freturn", 0xae, None, "F>") \
    X(Dreturn, "dreturn", 0xaf, None, "D>") \
    X(Areturn, "areturn", 0xb0, None, "A>") \
    X(Return, "return", 0xb1, None, ">") \
    X(Getstatic, "getstatic", 0xb2, Constant, "*") \
    X(Putstatic, "putstatic", 0xb3, Constant, "*") \
    X(Getfield, "getfield", 0xb4, Constant, "*") \
    X(Putfield, "putfield", 0xb5, Constant, "*") \
    X(Invokevirtual, "invokevirtual", 0xb6, Constant, "*") \
    X(Invokespecial, "invokespecial", 0xb7, Constant, "*") \
    X(Invokestatic, "invokestatic", 0xb8, Constant, "*") \
    X(Invokeinterface, "invokeinterface", 0xb9, InterfaceCall, "*") \
    X(Invokedynamic, "invokedynamic", 0xba, DynamicCall, "*") \
    X(New, "new", 0xbb, Constant, ">A") \
    X(Newarray, "newarray", 0xbc, ArrayType, "I>A") \
    X(Anewarray, "anewarray", 0xbd, Constant, "I>A") \
    X(Arraylength, "arraylength", 0xbe, None, "A>I") \
    X(Athrow, "athrow", 0xbf, None, "A>") \
    X(Checkcast, "checkcast", 0xc0, Constant, "A>A") \
    X(Instanceof, "instanceof", 0xc1, Constant, "A>I") \
    X(Monitorenter, "monitorenter", 0xc2, None, "A>") \
    X(Monitorexit, "monitorexit", 0xc3, None, "A>") \
    X(Wide, "wide", 0xc4, Wide, "*") \
    X(Multianewarray, "multianewarray", 0xc5, Dimensions, "*") \
    X(Ifnull, "ifnull", 0xc6, Branch, "A>") \
    X(Ifnonnull, "ifnonnull", 0xc7, Branch, "A>") \
    X(GotoW, "goto_w", 0xc8, FarBranch, ">") \
    X(JsrW, "jsr_w", 0xc9, FarBranch, "*")
// clang-format on

namespace jvmlab::classfile {

enum class Opcode : std::uint8_t {
#define JVMLAB_ENUMERATOR(name, mnemonic, code, format, effect) name = (code),
    JVMLAB_OPCODES(JVMLAB_ENUMERATOR)
#undef JVMLAB_ENUMERATOR
};

/// What follows an opcode in the code array.
enum class OperandFormat : std::uint8_t {
    None,
    Byte,
    Short,
    Local,
    Increment,
    NarrowConstant,
    Constant,
    InterfaceCall,
    DynamicCall,
    ArrayType,
    Dimensions,
    Branch,
    FarBranch,
    TableSwitch,
    LookupSwitch,
    Wide,
};

struct OpcodeInfo {
    std::string_view mnemonic;
    OperandFormat format;
    std::string_view stackEffect;
};

inline constexpr int opcodeCount = 202;

inline constexpr std::array<OpcodeInfo, opcodeCount> opcodeTable{{
#define JVMLAB_ROW(name, mnemonic, code, format, effect) {mnemonic, OperandFormat::format, effect},
    JVMLAB_OPCODES(JVMLAB_ROW)
#undef JVMLAB_ROW
}};

constexpr const OpcodeInfo& infoOf(Opcode opcode) {
    return opcodeTable[static_cast<std::size_t>(opcode)];
}

/// One English sentence on what the instruction does.
std::string_view explain(Opcode opcode);

}  // namespace jvmlab::classfile
