// The expected messages are those of the real JDKs.
#include "Resolve.h"
#include "config/FlagTable.h"

namespace jvmlab::config {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

TEST(CommandLine, AliasesSetTheirFlagsAndTheLastOneWins) {
    const VmConfig config = resolve(8, "-Xmx10m -Xms32m -XX:MaxHeapSize=64M -Xmn0x1000000 -Xss257k -verbose:gc");
    EXPECT_EQ(config.flags.size("MaxHeapSize"), 64_MB);
    EXPECT_EQ(config.flags.size("InitialHeapSize"), 32_MB);
    EXPECT_EQ(config.flags.size("NewSize"), 16_MB);
    EXPECT_EQ(config.threadStackSize, 260_KB);
    EXPECT_TRUE(config.flags.isOn("PrintGC"));
    EXPECT_FALSE(config.flags.wasSet("NewRatio"));
}

TEST(CommandLine, OldSpellingsSetTheSameFlags) {
    const VmConfig config = resolve(8, "-ms16m -mx32m -ss300k -verbosegc -Xminf0.25 -Xmaxf.5 -Xmaxjitcodesize32m");
    EXPECT_EQ(config.flags.size("InitialHeapSize"), 16_MB);
    EXPECT_EQ(config.flags.size("MaxHeapSize"), 32_MB);
    EXPECT_EQ(config.mainStackSize, 300_KB);
    EXPECT_TRUE(config.flags.isOn("PrintGC"));
    EXPECT_EQ(config.flags.number("MinHeapFreeRatio"), 25);
    EXPECT_EQ(config.flags.number("MaxHeapFreeRatio"), 50);
    EXPECT_EQ(config.flags.size("ReservedCodeCacheSize"), 32_MB);
    EXPECT_ANY_THROW(resolve(8, "-Xmaxf70"));
}

TEST(CommandLine, OnlyXssSizesTheMainThreadsStack) {
    EXPECT_EQ(resolve(8, "-Xss300k").mainStackSize, 300_KB);
    EXPECT_EQ(resolve(8, "-XX:ThreadStackSize=300").mainStackSize, 1_MB);
}

TEST(CommandLine, AFlagOfAnotherJdkReadsAsOffAndAMisspeltNameThrows) {
    const Flags flags = resolve(8, "").flags;
    EXPECT_FALSE(flags.isOn("CompactStrings"));
    EXPECT_THROW(flags.isOn("CompactStrongs"), std::logic_error);
}

TEST(CommandLine, BadOptionsAreRefusedOnStandardErrorInEachJdksWords) {
    const std::vector<std::tuple<int, std::string, std::string>> cases{
        {7, "-XX:+PrintGCDetail", "Unrecognized VM option 'PrintGCDetail'\n"},
        {8, "-XX:+PrintGCDetail", "Unrecognized VM option 'PrintGCDetail'\nDid you mean '(+/-)PrintGCDetails'?\n"},
        {17, "-XX:+PrintGCDetail", "Unrecognized VM option 'PrintGCDetail'\nDid you mean '(+/-)PrintGCDetails'? "},
        {17, "-XX:PermSize=32m", "Unrecognized VM option 'PermSize=32m'\n"},
        {8, "-XX:DisableExplicitGC", "Missing +/- setting for VM option 'DisableExplicitGC'\n"},
        {8, "-XX:+SurvivorRatio", "Unexpected +/- setting in VM option 'SurvivorRatio'\n"},
        {8, "-XX:SurvivorRatio=-1", "Improperly specified VM option 'SurvivorRatio=-1'\n"},
        {8, "-xmx10m", "Unrecognized option: -xmx10m\n"},
        {8, "-Xlog:gc", "Unrecognized option: -Xlog:gc\n"},
        {21, "-Xmx10mb", "Invalid maximum heap size: -Xmx10mb\n"},
        {21, "-Xmx99999999999999999999", "Invalid maximum heap size: -Xmx99999999999999999999\n"},
        {8, "-XX:MaxTenuringThreshold=17", "MaxTenuringThreshold of 17 is invalid; must be between 0 and 15\n"},
        {8, "-XX:TLABAllocationWeight=101", "TLABAllocationWeight of 101 is invalid; must be between 0 and 100\n"},
        {25, "-XX:MaxTenuringThreshold=17", "uint MaxTenuringThreshold=17 is outside the allowed range [ 0 ... 16 ]\n"},
        {8, "-XX:G1NewSizePercent=10",
         "Error: VM option 'G1NewSizePercent' is experimental and must be enabled via "
         "-XX:+UnlockExperimentalVMOptions.\n"},
    };
    for (const auto& [jdk, flag, complaint] : cases) {
        const LaunchError error = refusalOf(jdk, "-Xint " + flag);
        EXPECT_THAT(error.standardError, StartsWith(complaint + "Error: Could not create the Java Virtual Machine.\n"));
        EXPECT_EQ(error.standardOutput, "");
        EXPECT_EQ(error.flagIndex, 1);
    }
}

TEST(CommandLine, SizesThatCannotWorkFailOnStandardOutput) {
    const std::vector<std::tuple<int, std::string, std::string>> cases{
        {8, "-Xmx10", "Too small initial heap"},
        {11, "-Xmx10", "Too small maximum heap"},
        {17, "-Xms64m -Xmx32m", "Initial heap size set to a larger value than the maximum heap size"},
        {8, "-XX:MaxMetaspaceSize=8m", "MaxMetaspaceSize is too small."},
        {7, "-XX:PermSize=100k", "Too small initial permanent heap"},
        {17, "-XX:+UseSerialGC -XX:+UseG1GC", "Multiple garbage collectors selected"},
    };
    for (const auto& [jdk, flags, reason] : cases) {
        EXPECT_EQ(refusalOf(jdk, flags).standardOutput, "Error occurred during initialization of VM\n" + reason + "\n");
    }
}

TEST(CommandLine, ARemovedFlagIsIgnoredWithAWarning) {
    EXPECT_EQ(resolve(8, "-XX:PermSize=32m").startupErrors,
              "OpenJDK 64-Bit Server VM warning: ignoring option PermSize=32m; support was removed in 8.0\n");
    EXPECT_THAT(resolve(7, "-XX:+HandlePromotionFailure").startupOutput, HasSubstr("removed in 6.0_24"));
}

TEST(CommandLine, ParNewIsAPartOfCmsOrACollectorByItself) {
    EXPECT_EQ(resolve(8, "-XX:+UseParNewGC -XX:+UseConcMarkSweepGC").collector, "CMS");
    EXPECT_EQ(resolve(8, "-XX:+UseParNewGC").collector, "ParNew");
    EXPECT_THAT(refusalOf(8, "-XX:+UseParNewGC -XX:+UseG1GC").what(), HasSubstr("Conflicting collector"));
}

TEST(CommandLine, AFlagWithNoEffectSaysSoByName) {
    const auto notices = resolve(8, "-Xmx64m -XX:+UseSuperWord -XX:LoopUnrollLimit=4 -XX:-DoEscapeAnalysis").notices;
    ASSERT_EQ(notices.size(), 2);
    EXPECT_EQ(notices[0].flagIndex, 1);
    EXPECT_THAT(notices[0].message, HasSubstr("-XX:+UseSuperWord"));
    EXPECT_THAT(resolve(17, "-Xint -XX:MaxRAM=32g -XX:ParallelGCThreads=1").notices, IsEmpty());
}

TEST(CommandLine, TheLastOfTheModesWins) {
    EXPECT_EQ(resolve(17, "").modeText(), "mixed mode");
    EXPECT_EQ(resolve(17, "-Xcomp -Xint").modeText(), "interpreted mode");
    EXPECT_EQ(resolve(17, "-Xint -Xcomp").modeText(), "compiled mode");
    EXPECT_TRUE(resolve(17, "-Xint -Xmixed").flags.isOn("TieredCompilation"));
}

TEST(CommandLine, ACompileCommandNamesItsMethodInAnyOfHotSpotsWays) {
    for (const std::string pattern : {"demo.Point::plus", "demo/Point.plus", "demo/Point,plus", "*Point::pl*"}) {
        const VmConfig config = resolve(8, "-XX:CompileCommand=dontinline," + pattern);
        ASSERT_EQ(config.compileCommands.size(), 1) << pattern;
        EXPECT_TRUE(config.compileCommands[0].matches("demo/Point", "plus")) << pattern;
        EXPECT_FALSE(config.compileCommands[0].matches("demo/Point", "minus")) << pattern;
    }
    EXPECT_EQ(resolve(8, "-XX:CompileCommand=print,demo.Point::plus").notices.size(), 1);
}

TEST(CommandLine, EverySwitchOfEveryJdkIsAcceptedAtItsDefault) {
    for (const int jdk : Profile::versions()) {
        const Profile profile(jdk);
        const FlagTable table(profile);
        std::string line = "-XX:+UnlockDiagnosticVMOptions -XX:+UnlockExperimentalVMOptions -XX:+UseSerialGC";
        for (const FlagSpec& spec : table.all()) {
            if (!spec.isSwitch() || spec.name.starts_with("Unlock") || spec.name == "UseSerialGC") continue;
            if (spec.name.starts_with("Use") && spec.name.ends_with("GC")) continue;
            line += (spec.initial == "true" ? " -XX:+" : " -XX:-") + std::string(spec.name);
        }
        EXPECT_NO_THROW(resolve(jdk, line)) << jdk;
    }
}

TEST(CommandLine, OldLoggingFlagsBecomeLogOptions) {
    const VmConfig config = resolve(17, "-Xlog:gc+age=trace -verbose:gc -XX:+PrintGCDetails -Xloggc:gc.log");
    EXPECT_THAT(config.logOptions, ElementsAre("gc+age=trace", "gc", "gc*:gc.log"));
    EXPECT_THAT(config.startupOutput,
                HasSubstr("[warning][gc] -XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead."));
}

TEST(CommandLine, ALogOptionIsCheckedAgainstTheJdksNames) {
    EXPECT_THAT(refusalOf(17, "-Xlog:gcc").standardOutput,
                HasSubstr("[error][logging] Invalid tag 'gcc' in log selection."));
    EXPECT_THAT(refusalOf(17, "-Xlog:gcc").standardError,
                StartsWith("Invalid -Xlog option '-Xlog:gcc', see error log"));
    EXPECT_STREQ(refusalOf(11, "-Xlog:gc=loud").what(), "Invalid level 'loud' in log selection.");
    EXPECT_STREQ(refusalOf(25, "-Xlog:gc:file=C:\\gc.log:tim").what(), "Invalid decorator 'tim'.");
    EXPECT_THAT(resolve(21, "-Xlog:disable -Xlog:GC*,gc+age=TRACE:file=\"a:b.log\":uptime,l:filecount=2").notices,
                IsEmpty());
    EXPECT_THAT(resolve(21, "-Xlog:gc,safepoint,jni").notices.at(0).message, HasSubstr("-Xlog:jni"));
}

TEST(CommandLine, AMistypedVerboseIsToldFromOneThatIsNotModelled) {
    EXPECT_THAT(resolve(8, "-verbose:ge").notices.at(0).message, HasSubstr("A JVM ignores -verbose:ge"));
    EXPECT_THAT(resolve(8, "-verbose:jni").notices.at(0).message, HasSubstr("no effect in jvmlab"));
}

TEST(CommandLine, TheMostSpecificAssertionRuleWins) {
    const VmConfig config = resolve(8, "-ea:a.b.Kept -da:a.b... -ea");
    EXPECT_TRUE(config.assertionsEnabled("Main"));
    EXPECT_FALSE(config.assertionsEnabled("a.b.c.Deep"));
    EXPECT_TRUE(config.assertionsEnabled("a.b.Kept"));
    EXPECT_FALSE(resolve(8, "").assertionsEnabled("Main"));
}

TEST(FlagListing, CommandLineFlagsIncludeWhatErgonomicsChose) {
    EXPECT_EQ(
        resolve(8, "-XX:+PrintCommandLineFlags").startupOutput,
        "-XX:InitialHeapSize=268435456 -XX:MaxHeapSize=4294967296 -XX:MaxRAM=17179869184 -XX:ParallelGCThreads=1 "
        "-XX:+PrintCommandLineFlags -XX:+UseCompressedClassPointers -XX:+UseCompressedOops -XX:+UseParallelGC \n");
}

TEST(FlagListing, FinalFlagsAreInEachJdksColumnsAndHideLockedOnes) {
    const std::string on8 = resolve(8, "-XX:+PrintFlagsFinal").startupOutput;
    EXPECT_THAT(
        on8,
        HasSubstr(
            "    uintx MaxHeapSize                              := 4294967296                          {product}\n"));
    EXPECT_THAT(on8, Not(HasSubstr("G1NewSizePercent")));
    EXPECT_THAT(resolve(17, "-XX:+PrintFlagsFinal").startupOutput,
                HasSubstr("   size_t MaxHeapSize                              = 4294967296                             "
                          "   {product} {ergonomic}\n"));
    EXPECT_TRUE(resolve(17, "-XX:+PrintFlagsInitial").exitsAtStartup);
}

TEST(FlagListing, ASwitchThatUnlocksIsListedOnlyWhenItIsOn) {
    EXPECT_THAT(resolve(17, "-XX:+PrintFlagsFinal").startupOutput, Not(HasSubstr("UnlockDiagnosticVMOptions")));
    EXPECT_THAT(resolve(17, "-XX:+UnlockDiagnosticVMOptions -XX:+PrintFlagsFinal").startupOutput,
                HasSubstr("UnlockDiagnosticVMOptions"));
}

TEST(FlagListing, TunedFlagsFollowTheirSwitchAndYieldToTheUser) {
    EXPECT_EQ(resolve(8, "").flags.text("MaxMetaspaceSize"), "18446744073709547520");
    EXPECT_EQ(resolve(17, "").flags.number("InlineSmallCode"), 2500);
    EXPECT_EQ(resolve(17, "-XX:-TieredCompilation").flags.number("InlineSmallCode"), 1000);
    EXPECT_EQ(resolve(17, "-XX:InlineSmallCode=1000").flags.number("InlineSmallCode"), 1000);
}

}  // namespace jvmlab::config
