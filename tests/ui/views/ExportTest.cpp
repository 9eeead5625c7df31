#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "ViewFixture.h"
#include "base/Error.h"
#include "ui/views/Export.h"

namespace jvmlab::ui {
namespace {

class Exports : public testing::Test {
protected:
    Exports() {
        const experiment::Lesson lesson = experiment::loadLesson("explicit-gc");
        request = {.title = "Buffers <&> limits", .view = lesson.view, .axis = lesson.axis};
        for (const auto& variant : lesson.pair)
            request.runs.push_back({lesson.unattendedSetup(variant.choices), variant.label});
    }

    QByteArray exported(const QString& name) {
        request.path = folder.filePath(name).toStdString();
        exportView(request);
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir folder;
    ExportRequest request;
};

TEST_F(Exports, TwoOfOneRunAreTheSameBytes) {
    for (const QString suffix : {".png", ".csv", ".svg"})
        EXPECT_TRUE(exported("a" + suffix) == exported("b" + suffix)) << suffix.toStdString();
    EXPECT_EQ(QImage::fromData(exported("a.png")).size(), QSize(2560, 1440));
    EXPECT_TRUE(exported("a.csv").startsWith("time_ms,event,"));
}

TEST_F(Exports, AnSvgIsWellFormedPathsAndTextWithBothRunsNamed) {
    const QByteArray svg = exported("slide.svg");
    EXPECT_FALSE(svg.contains("<image"));
    std::vector<std::string> texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::Characters) texts.push_back(reader.text().toString().toStdString());
    }
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    EXPECT_THAT(texts, testing::Contains(request.title));
    EXPECT_THAT(texts, testing::Contains("Events, in order"));
    for (const ExportRun& run : request.runs) EXPECT_THAT(texts, testing::Contains(testing::StartsWith(run.label)));
}

TEST_F(Exports, APdfHoldsNoBitmap) {
    const QByteArray pdf = exported("slide.pdf");
    EXPECT_TRUE(pdf.startsWith("%PDF"));
    EXPECT_TRUE(pdf.contains("/FontDescriptor"));
    EXPECT_FALSE(pdf.contains("/Subtype /Image"));
}

TEST_F(Exports, WhatCannotBeDoneIsSaidAndWritesNothing) {
    const auto refusal = [this](const QString& name) -> std::string {
        try {
            exported(name);
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    };
    EXPECT_THAT(refusal("slide.gif"), testing::HasSubstr("must end in .png"));
    EXPECT_THAT(refusal("missing/slide.png"), testing::HasSubstr("Cannot write"));
    request.stop = "nowhere";
    EXPECT_THAT(refusal("slide.png"), testing::HasSubstr("no stop named nowhere"));
    request.view = "pie";
    EXPECT_THAT(refusal("slide.png"), testing::HasSubstr("The views are: overview"));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

}  // namespace
}  // namespace jvmlab::ui
