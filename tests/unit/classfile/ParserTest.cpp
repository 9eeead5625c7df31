#include <gmock/gmock.h>

#include "Samples.h"
#include "classfile/Descriptor.h"
#include "classfile/ModifiedUtf8.h"

namespace jvmlab::classfile {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

std::string faultOfParsing(const std::string& bytes) {
    return faultOf([&] { parse(bytes, "Expected"); });
}

TEST(Parser, ReadsMembersWithTheirAttributes) {
    const auto file = parse(sampleFile("Sample.class"));
    EXPECT_EQ(file->name, "Sample");
    EXPECT_EQ(file->superName, "java/util/ArrayList");
    EXPECT_EQ(file->sourceFile, "Sample.java");
    EXPECT_THAT(file->interfaces, ElementsAre("java/lang/Runnable"));
    EXPECT_EQ(file->constants.longValue(file->findField("BIG", "J")->constantValue), std::int64_t{1} << 40);
    EXPECT_THAT(file->findMethod("<init>", "([I)V")->exceptions, ElementsAre("java/io/IOException"));

    const Method& loops = *file->findMethod("loops", "(ILjava/lang/String;)J");
    const Code code = loops.code.value_or(Code{});
    EXPECT_EQ(loops.argumentSlots, 3);
    EXPECT_EQ(code.lineAt(1), 23);
    EXPECT_EQ(code.localAt(5, 5)->name, "i");
    EXPECT_EQ(code.localAt(5, 118)->name, "grid");
    EXPECT_EQ(code.localAt(5, 0), nullptr);
}

TEST(Parser, ReadsRecordsNestsAndSealedTypes) {
    const auto point = parse(sampleFile("Modern$Point.class"));
    EXPECT_EQ(point->nestHost, "Modern");
    EXPECT_EQ(point->recordComponents.value_or(std::vector<Member>{}).at(2).signature, "TT;");
    EXPECT_THAT(parse(sampleFile("Modern$Suit.class"))->permittedSubclasses,
                ElementsAre("Modern$Color", "Modern$Point"));
    EXPECT_EQ(parse(sampleFile("Sample$1.class"))->enclosingMethod.value_or(EnclosingMethod{}).method.name, "loops");
}

TEST(Parser, RefusesAFileCutShortAnywhere) {
    const std::string bytes = sampleFile("Modern$Point.class");
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        EXPECT_EQ(faultOfParsing(bytes.substr(0, length)), "ClassFormatError: Truncated class file");
    }
}

TEST(Parser, NamesAFaultInHotSpotsWords) {
    const std::string bytes = sampleFile("Sample.class");
    const auto changed = [&](std::size_t position, char value) {
        return std::string(bytes).replace(position, 1, 1, value);
    };
    EXPECT_EQ(faultOfParsing(changed(0, 0)),
              "ClassFormatError: Incompatible magic value 16693950 in class file Expected");
    EXPECT_EQ(faultOfParsing(changed(10, 2)), "ClassFormatError: Unknown constant tag 2 in class file Expected");
    EXPECT_EQ(faultOfParsing(bytes + 'x'), "ClassFormatError: Extra bytes at the end of class file Sample");
    EXPECT_THAT(faultOfParsing(changed(7, 70)),
                StartsWith("UnsupportedClassVersionError: Expected has been compiled by a more recent"));
}

TEST(Parser, RefusesIllegalMembers) {
    const auto withFields = [](std::uint16_t flags, const char* descriptor, int count) {
        ClassWriter out("Test");
        while (count-- > 0) out.addField(flags, "x", descriptor);
        return faultOfParsing(out.bytes());
    };
    EXPECT_EQ(withFields(0, "I", 1), "");
    EXPECT_THAT(withFields(0, "I", 2), StartsWith("ClassFormatError: Duplicate field name \"x\""));
    EXPECT_THAT(withFields(0, "V", 1), StartsWith("ClassFormatError: Field \"x\" in class Test has illegal signature"));
    EXPECT_THAT(withFields(access::Final | access::Volatile, "I", 1),
                StartsWith("ClassFormatError: Illegal field modifiers"));
}

TEST(ConstantPool, RefusesAWrongIndexOrTag) {
    const auto file = parse(sampleFile("Sample.class"));
    EXPECT_THROW(file->constants.utf8(file->thisClass), ClassError);
    EXPECT_THROW(file->constants.className(0), ClassError);
    EXPECT_THROW(file->constants.memberRef(file->constants.size()), ClassError);
}

TEST(Descriptor, SplitsAndCountsSlots) {
    const MethodDescriptor type = splitMethodDescriptor("(J[[La)b;Z)[D");
    EXPECT_THAT(type.parameters, ElementsAre("J", "[[La)b;", "Z"));
    EXPECT_EQ(sourceName(type.result), "double[]");
    EXPECT_EQ(parameterSlots("(J[JD)V"), 5);
    for (const char* wrong : {"", "()", "(V)V", "(L;)V", "(La//b;)V", "()VV", "([)V", "(La.b;)V"}) {
        EXPECT_FALSE(isValidMethodDescriptor(wrong)) << wrong;
    }
}

TEST(ModifiedUtf8, KeepsNulAndSurrogatesApart) {
    const std::u16string text(u"a\0中\U0001F600", 5);
    const std::string bytes = encodeModifiedUtf8(text);
    EXPECT_EQ(bytes, "a\xc0\x80中\xed\xa0\xbd\xed\xb8\x80");
    EXPECT_TRUE(isValidModifiedUtf8(bytes));
    EXPECT_EQ(decodeModifiedUtf8(bytes), text);
    EXPECT_EQ(decodeModifiedUtf8(encodeUtf8(text)), text);
    EXPECT_FALSE(isValidModifiedUtf8(encodeUtf8(text)));
    EXPECT_EQ(encodeUtf8(text.substr(3, 1)), "?");
}

}  // namespace
}  // namespace jvmlab::classfile
