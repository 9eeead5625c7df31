// Class files as text, in the words of the JDK's javap. All results are standard UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "classfile/ClassFile.h"
#include "classfile/Instruction.h"

namespace jvmlab::classfile {

struct JavapOptions {
    bool verbose = false;         ///< -v
    bool code = false;            ///< -c
    bool privateMembers = false;  ///< -p
    bool lines = false;           ///< -l
    bool descriptors = false;     ///< -s
    bool constants = false;       ///< -constants

    /// Where the JDKs' javaps differ.
    bool currentStyle = false;    ///< As from JDK 9: flags in hexadecimal too, "REF_invokeStatic", aligned comments.
    bool deepCodeIndent = false;  ///< As on JDK 25: without -v, what is inside "Code:" is indented as with it.
};

/// What javap prints, less the first lines of -v, which are about the file: its path, date and checksum.
std::string javap(const ClassFile& file, const JavapOptions& options);

/// One instruction without its pc, such as "getfield      #7                  // Field count:I". A switch has several
/// lines. The sentence that goes with it is `explain(opcode)`.
std::string instructionText(const ClassFile& file, const Bytecode& bytecode, std::size_t index);

/// One constant in the three columns of javap's pool: "Methodref", "#2.#3" and "java/lang/Object.\"<init>\":()V".
struct ConstantText {
    std::string_view kind;
    std::string operands;
    std::string meaning;  ///< Empty where the operands are the value itself.
};

/// `index` must not be Tag::Unused.
ConstantText constantText(const ClassFile& file, std::size_t index, bool currentStyle = true);

/// Such as "public static void main(java.lang.String[])".
std::string declarationOf(const ClassFile& file, const Method& method);

}  // namespace jvmlab::classfile
