#include "classfile/Disassembler.h"

#include <gtest/gtest.h>

#include "Samples.h"

namespace jvmlab::classfile {
namespace {

TEST(Disassembler, VerboseListingsAreTheRealJavaps) {
    EXPECT_EQ(javap(*parse(sampleFile("Sample.class")), {.verbose = true, .privateMembers = true}),
              sampleFile("Sample.verbose.jdk8.txt"));
    EXPECT_EQ(
        javap(*parse(sampleFile("Modern.class")), {.verbose = true, .privateMembers = true, .currentStyle = true}),
        sampleFile("Modern.verbose.jdk25.txt"));
}

TEST(Disassembler, CodeListingsAreTheRealJavaps) {
    const auto file = parse(sampleFile("Sample.class"));
    EXPECT_EQ(javap(*file, {.code = true, .lines = true, .descriptors = true, .constants = true}),
              sampleFile("Sample.code.jdk8.txt"));
    EXPECT_EQ(javap(*file, {.code = true, .lines = true, .currentStyle = true, .deepCodeIndent = true}),
              sampleFile("Sample.code.jdk25.txt"));
}

TEST(Disassembler, DescribesOneInstructionOrConstant) {
    const auto file = parse(sampleFile("Sample.class"));
    const Method& constructor = *file->findMethod("<init>", "([I)V");
    EXPECT_EQ(declarationOf(*file, constructor), "Sample(int...) throws java.io.IOException");
    EXPECT_EQ(instructionText(*file, verify(*file, constructor).bytecode, 1),
              "invokespecial #1                  // Method java/util/ArrayList.\"<init>\":()V");
    EXPECT_EQ(constantText(*file, file->thisClass).meaning, "Sample");
}

}  // namespace
}  // namespace jvmlab::classfile
