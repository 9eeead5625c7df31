// A sentence for each opcode, for students who step through bytecode.
#include <fmt/core.h>

#include <array>
#include <string>

#include "classfile/Opcodes.h"

namespace jvmlab::classfile {
namespace {

/// In a pattern, a leading '?' is the letter of a type, which the sentence calls {0}; a last '*' is the rest of the
/// mnemonic, which it calls {1}. The first pattern that fits is taken.
struct Explanation {
    std::string_view pattern;
    std::string_view sentence;
};

constexpr Explanation explanations[] = {
    {"nop", "Does nothing."},
    {"aconst_null", "Pushes null."},
    {"?const_*", "Pushes the {0} {1}."},
    {"bipush", "Pushes the one-byte operand as an int."},
    {"sipush", "Pushes the two-byte operand as an int."},
    {"ldc2_w", "Pushes a long or a double from the constant pool."},
    {"ldc*", "Pushes a constant from the constant pool; a string is interned the first time."},
    {"?load", "Pushes the {0} in the local variable that the operand names."},
    {"?load_*", "Pushes the {0} in local variable {1}."},
    {"?aload", "Pops an index and an array, and pushes the {0} at that index."},
    {"?store", "Pops the top {0} into the local variable that the operand names."},
    {"?store_*", "Pops the top {0} into local variable {1}."},
    {"?astore", "Pops a value, an index and an array, and stores the {0} at that index."},
    {"pop", "Discards the top value."},
    {"pop2", "Discards the top two slots."},
    {"dup", "Pushes a copy of the top value."},
    {"dup_x1", "Copies the top value beneath the one below it."},
    {"dup_x2", "Copies the top value beneath the two slots below it."},
    {"dup2", "Pushes a copy of the top two slots."},
    {"dup2_x1", "Copies the top two slots beneath the value below them."},
    {"dup2_x2", "Copies the top two slots beneath the two below them."},
    {"swap", "Exchanges the top two values."},
    {"?add", "Pops two {0}s and pushes their sum."},
    {"?sub", "Pops two {0}s and pushes the lower minus the top one."},
    {"?mul", "Pops two {0}s and pushes their product."},
    {"?div", "Pops two {0}s and pushes the lower divided by the top one."},
    {"?rem", "Pops two {0}s and pushes the remainder of the lower divided by the top one."},
    {"?neg", "Negates the top {0}."},
    {"?shl", "Pops a distance, and shifts the {0} beneath it left."},
    {"?shr", "Pops a distance, and shifts the {0} beneath it right, keeping its sign."},
    {"?ushr", "Pops a distance, and shifts the {0} beneath it right, filling with zeros."},
    {"?and", "Pops two {0}s and pushes their bitwise and."},
    {"?or", "Pops two {0}s and pushes their bitwise or."},
    {"?xor", "Pops two {0}s and pushes their bitwise exclusive or."},
    {"iinc", "Adds a constant to a local variable, without using the operand stack."},
    {"i2b", "Narrows the top int to a byte."},
    {"?2*", "Converts the top {0} to the type {1}."},
    {"lcmp", "Pops two longs and pushes -1, 0 or 1 as the lower is less than, equal to or greater than the top one."},
    {"?cmpl", "Compares two popped {0}s and pushes -1, 0 or 1; NaN gives -1."},
    {"?cmpg", "Compares two popped {0}s and pushes -1, 0 or 1; NaN gives 1."},
    {"ifnull", "Pops a reference and jumps if it is null."},
    {"ifnonnull", "Pops a reference and jumps if it is not null."},
    {"if_acmpeq", "Pops two references and jumps if they are the same object."},
    {"if_acmpne", "Pops two references and jumps if they are not the same object."},
    {"if_icmp*", "Pops two ints and jumps if the lower is {1} the top one."},
    {"if*", "Pops an int and jumps if it is {1} zero."},
    {"goto*", "Jumps to another instruction."},
    {"jsr*", "Pushes a return address and jumps to a subroutine."},
    {"ret", "Returns from a subroutine to the address in a local variable."},
    {"tableswitch", "Pops an int and jumps by its position in a table of cases."},
    {"lookupswitch", "Pops an int and jumps by searching for it in a list of cases."},
    {"?return", "Removes this frame, and pushes its top {0} onto the caller's operand stack."},
    {"return", "Removes this frame and goes back to the caller."},
    {"getstatic", "Pushes the value of a static field, initializing its class first if needed."},
    {"putstatic", "Pops a value into a static field, initializing its class first if needed."},
    {"getfield", "Pops an object and pushes the value of one of its fields."},
    {"putfield", "Pops a value and an object, and stores the value in the object's field."},
    {"invokevirtual", "Pops the arguments and an object, and calls the method that the object's class chooses."},
    {"invokespecial", "Calls a constructor, a private method or a superclass's method, with no choice by class."},
    {"invokestatic", "Pops the arguments and calls a static method in a new frame."},
    {"invokeinterface", "Pops the arguments and an object, and calls its class's version of an interface method."},
    {"invokedynamic", "Calls code that was linked at the first call, such as to make a lambda or join strings."},
    {"new", "Allocates an object in the heap and pushes a reference to it; its constructor has not run yet."},
    {"newarray", "Pops a length, allocates an array of primitives in the heap, and pushes a reference to it."},
    {"anewarray", "Pops a length, allocates an array of references in the heap, and pushes a reference to it."},
    {"multianewarray", "Pops a length for each dimension, allocates an array of arrays, and pushes a reference to it."},
    {"arraylength", "Pops an array and pushes its length."},
    {"athrow", "Pops an exception and throws it to the nearest handler that catches it."},
    {"checkcast", "Throws ClassCastException unless the top reference is null or of the given type."},
    {"instanceof", "Pops a reference, and pushes 1 if it is an object of the given type or else 0."},
    {"monitorenter", "Pops an object and locks its monitor, waiting if another thread holds it."},
    {"monitorexit", "Pops an object and unlocks its monitor."},
    {"wide", "Gives the next instruction two-byte operands."},
};

/// The words for a part of a mnemonic.
std::string_view spelledOut(std::string_view part) {
    static constexpr std::pair<std::string_view, std::string_view> words[] = {
        {"i", "int"},       {"l", "long"},          {"f", "float"},         {"d", "double"},
        {"a", "reference"}, {"c", "char"},          {"s", "short"},         {"b", "byte or boolean"},
        {"m1", "-1"},       {"eq", "equal to"},     {"ne", "not equal to"}, {"lt", "less than"},
        {"ge", "at least"}, {"gt", "greater than"}, {"le", "at most"},
    };
    for (const auto& [abbreviation, word] : words) {
        if (abbreviation == part) return word;
    }
    return part;
}

std::string sentenceFor(std::string_view mnemonic) {
    for (auto [pattern, sentence] : explanations) {
        const std::size_t start = pattern.starts_with('?') ? 1 : 0;
        const bool hasRest = pattern.ends_with('*');
        const std::string_view fixed = pattern.substr(start, pattern.size() - start - (hasRest ? 1 : 0));
        if (hasRest ? !mnemonic.substr(start).starts_with(fixed) : mnemonic.substr(start) != fixed) continue;
        return fmt::format(fmt::runtime(sentence), spelledOut(mnemonic.substr(0, 1)),
                           spelledOut(mnemonic.substr(start + fixed.size())));
    }
    return {};
}

}  // namespace

std::string_view explain(Opcode opcode) {
    static const auto sentences = [] {
        std::array<std::string, opcodeCount> all;
        for (std::size_t code = 0; code < all.size(); ++code) all[code] = sentenceFor(opcodeTable[code].mnemonic);
        return all;
    }();
    return sentences[static_cast<std::size_t>(opcode)];
}

}  // namespace jvmlab::classfile
