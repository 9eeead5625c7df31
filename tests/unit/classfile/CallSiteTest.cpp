// What these classes do when they run is compared with a real JVM by tests/language.
#include "classfile/CallSite.h"

#include <gmock/gmock.h>

#include "Samples.h"
#include "classfile/Disassembler.h"

namespace jvmlab::classfile {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

/// The verified class of each of the host's sites, as javap lists it.
std::vector<std::string> siteListings(const std::string& hostBytes) {
    const auto host = parse(hostBytes);
    std::vector<std::string> listings;
    for (std::size_t index = 1; index < host->constants.size(); ++index) {
        if (host->constants.tag(index) != Tag::InvokeDynamic) continue;
        const auto site = parse(spinCallSite(*host, index, "Site", Concatenation::AtFinalSize));
        EXPECT_NE(site->findMethod(callSiteMethod, host->constants.dynamicRef(index).descriptor), nullptr);
        EXPECT_EQ(kindOfSite(*host, index) == SiteKind::Lambda, !site->interfaces.empty());
        for (const Method& method : site->methods) verify(*site, method, Trust::CallSite);
        listings.push_back(javap(*site, {.code = true, .privateMembers = true}));
    }
    return listings;
}

TEST(CallSite, ALambdaHasAFieldForEachCapturedValue) {
    EXPECT_THAT(siteListings(sampleFile("Modern.class")),
                Contains(AllOf(HasSubstr("implements java.util.function.Supplier"), HasSubstr("final Modern arg$1;"),
                               HasSubstr("final long arg$2;"), HasSubstr("final char arg$3;"))));
}

TEST(CallSite, AMethodReferenceIsSharedAndAdaptsItsTypes) {
    EXPECT_THAT(siteListings(sampleFile("Modern.class")),
                Contains(AllOf(HasSubstr("Modern$Marked,java.io.Serializable"), HasSubstr("INSTANCE"),
                               HasSubstr("Integer.intValue"), HasSubstr("i2l"))));
}

TEST(CallSite, ASwitchMatchesAQualifiedEnumConstantByName) {
    EXPECT_THAT(siteListings(sampleFile("Modern.class")),
                Contains(AllOf(HasSubstr("String BLACK"), HasSubstr("class Modern$Point"))));
}

TEST(CallSite, ARecordGetsItsThreeMethods) {
    EXPECT_THAT(
        siteListings(sampleFile("Modern$Point.class")),
        testing::ElementsAre(HasSubstr("String Point[x="), HasSubstr("Double.hashCode"), HasSubstr("Double.compare")));
}

TEST(CallSite, NamesABootstrapMethodThatIsNotModelled) {
    std::string bytes = sampleFile("Sample.class");
    bytes.replace(bytes.find("metafactory"), 4, "mega");
    EXPECT_EQ(faultOf([&] { siteListings(bytes); }),
              "BootstrapMethodError: bootstrap method java.lang.invoke.LambdaMetafactory.megafactory in class Sample "
              "is not modelled by jvmlab");
}

}  // namespace
}  // namespace jvmlab::classfile
