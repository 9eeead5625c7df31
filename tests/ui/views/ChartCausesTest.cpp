#include "ViewFixture.h"
#include "ui/charts/AreaCharts.h"
#include "ui/models/Differences.h"
#include "ui/models/Sentences.h"
#include "ui/models/Steps.h"

namespace jvmlab::ui {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::MatchesRegex;
using testing::Not;

class ChartCauses : public ViewFixture {
protected:
    void runTo(const std::string& lesson, const std::string& stop) {
        finish(lesson);
        const auto end = run->snapshot();
        for (const experiment::Note& note : end->notes) {
            if (end->setup->stops.at(note.stop).id == stop) return run->seek(note.moment);
        }
        FAIL() << "no stop named " << stop;
    }

    int pixelsOf(const char* name, const QColor& color) const {
        const QImage image = card(name).grab().toImage();
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == color.rgb() ? 1 : 0;
        }
        return count;
    }

    static telemetry::Collection collectionOf(Bytes before, Bytes unusedTlabs, Bytes freed, Bytes after) {
        telemetry::Collection collection{.freed = {1, freed}};
        collection.before.heap = {.pools = {{{Area::Eden, {before}}, {Area::Survivor}}}, .unusedTlabs = unusedTlabs};
        collection.after.heap = {.pools = {{{Area::Eden, {after}}, {Area::Survivor}}}};
        return collection;
    }
};

TEST_F(ChartCauses, TheBlocksBirthDeathAndCollectionAreLabelledAndTheFutureIsNamed) {
    runTo("allocate", "collected");
    open("heap");
    EXPECT_THAT(textsOf("heap"), IsSupersetOf({"block: byte[10 MB], line 15", "block = null, line 17",
                                               "System.gc(), line 19: −10.1 MB", "Later in this run", "Young GC"}));
}

TEST_F(ChartCauses, ALabelNamesTheFileWhereTheProgramHasSeveral) {
    runTo("challenge-references", "full");
    open("heap");
    EXPECT_THAT(textsOf("heap"), testing::Contains("pixels: 1 MB did not fit, Album.java:7"));
}

TEST_F(ChartCauses, TheBlockIsHatchedOnlyOnceItIsGarbage) {
    const QColor hatched = Theme().tint(Area::Eden);
    runTo("allocate", "allocated");
    open("heap");
    EXPECT_LT(pixelsOf("heap", hatched), 500);
    runTo("allocate", "collected");
    feed();
    EXPECT_GT(pixelsOf("heap", hatched), 4000);
}

TEST_F(ChartCauses, AFocusDimsTheSeriesThatItDoesNotLight) {
    finish("allocate");
    open("heap");
    view->scene().setLit({"old"});
    EXPECT_GT(pixelsOf("heap", Theme().fill(Area::Old)), 2000);
    EXPECT_EQ(pixelsOf("heap", Theme().fill(Area::Survivor)), 0);
    EXPECT_GT(pixelsOf("heap", view->scene().dimmed(Theme().fill(Area::Survivor))), 2000);
}

TEST_F(ChartCauses, TheHeapsTitleSaysWhatIsCommittedAndWhatTheLimit) {
    finish("explicit-gc");
    open("heap");
    const Heading heading = card("heap").heading();
    EXPECT_EQ(heading.whole, "committed");
    EXPECT_THAT(heading.detail.toStdString(), MatchesRegex("limit [0-9.]+ GB .*"));
}

TEST_F(ChartCauses, EveryCollectionThatTheTitleCountsHasAMark) {
    finish("allocate");
    open("heap");
    const QImage image = card("heap").grab().toImage();
    int most = 0;
    for (int y = 0; y < image.height() / 3; ++y) {
        int runs = 0;
        for (int x = 0, length = 0; x < image.width(); ++x) {
            length = image.pixel(x, y) == Theme().color(Ink::Muted).rgb() ? length + 1 : 0;
            runs += length == 7 ? 1 : 0;
        }
        most = std::max(most, runs);
    }
    EXPECT_EQ(most, state.current->now[telemetry::Series::YoungCollections]);
}

TEST_F(ChartCauses, AFailedRequestStandsAgainstTheLimitThatItMet) {
    finish("class-flood");
    open("metaspace");
    EXPECT_EQ(card("metaspace").heading().title, "Class space");
    EXPECT_EQ(card("metaspace").heading().figure, "2 of 2 MB");
    EXPECT_THAT(textsOf("metaspace"), Contains(HasSubstr("The next class did not fit")));

    finish("heap-overflow");
    open("heap");
    EXPECT_EQ(card("heap").heading().whole, "limit");
    EXPECT_THAT(textsOf("heap"), Contains(HasSubstr("20 MB did not fit")));

    finish("stack-overflow");
    open("depth");
    EXPECT_THAT(textsOf("depth"), Contains(MatchesRegex("Limit: [0-9,]+ frames fill the stack of 256 KB")));
}

TEST_F(ChartCauses, ACollectionsFiguresAddUpToTheHeapsChange) {
    EXPECT_EQ(Sentences::whatFell(collectionOf(11_MB, 0_B, 4_MB, 7_MB)), "4 MB was freed.");
    telemetry::Collection untidy = collectionOf(11_MB, 512_KB, 5_MB, 7_MB);
    EXPECT_THAT(Sentences::whatFell(untidy).toStdString(), HasSubstr("less 1.5 MB of gaps between copied objects"));
    untidy.kind = telemetry::CollectionKind::Full;
    EXPECT_EQ(Sentences::whatFell(untidy),
              "The heap fell by 4 MB: 5 MB of garbage, 512 KB of unused TLABs, less 1.5 MB left as dead wood.");
    const telemetry::Event event{.kind = telemetry::EventKind::Collection,
                                 .collection = std::make_shared<telemetry::Collection>(untidy)};
    EXPECT_EQ(Steps::changeAt({}, event), 3584_KB * -1);

    telemetry::Collection mixed = collectionOf(47_MB, 0_B, 1_MB, 44_MB);
    mixed.kind = telemetry::CollectionKind::Mixed;
    mixed.before.regions.old = 40;
    EXPECT_THAT(Sentences::whatFell(mixed).toStdString(), HasSubstr("2 MB of region ends and garbage found earlier"));
}

TEST_F(ChartCauses, TheMagnifierGoesWhereTheChainsAreUntilTheUserMovesIt) {
    start("intern", {.parameters = {{"buckets", "1000000"}}});
    ASSERT_TRUE(runToStop());
    open("strings");
    EXPECT_THAT(textsOf("strings"), Not(Contains("All empty")));
    EXPECT_GT(state.current->strings.value_or(experiment::StringTableView{.chainSizes = {0}}).chainSizes[0], 0U);
    EXPECT_EQ(
        run->snapshot({.strings = true, .firstChain = 500})->strings.value_or(experiment::StringTableView()).firstChain,
        500U);
}

TEST_F(ChartCauses, AComparisonGivesItsRoomToTheAreaThatDiffers) {
    const std::vector pair = experiment::loadLesson("explicit-gc").pair;
    finish("explicit-gc", pair.at(0).choices);
    const auto enabled = run->snapshot();
    finish("explicit-gc", pair.at(1).choices);
    state.compared = enabled;
    state.sharesAxesOnly = true;
    open("overview", {400, 480});
    EXPECT_GT(card("direct").height(), 400);
    EXPECT_FALSE(card("metaspace").isVisible());
}

TEST_F(ChartCauses, ASideIsLabelledByAllThatSetsItApart) {
    const experiment::Setup one{.jdk = 17, .flags = {"-Xmx64m", "-XX:+UseG1GC"}, .arguments = {"5"}};
    const experiment::Setup other{.flags = {"-Xmx32m", "-XX:+UseSerialGC", "-XX:+DisableExplicitGC"}};
    EXPECT_EQ(differenceOf(one, other), "JDK 17  -Xmx64m  -XX:+UseG1GC  without -XX:+DisableExplicitGC  arguments: 5");
    EXPECT_EQ(sideLabel("Old", other, one),
              "Old  ·  JDK 8  -Xmx32m  -XX:+UseSerialGC  -XX:+DisableExplicitGC  no arguments");
}

}  // namespace
}  // namespace jvmlab::ui
