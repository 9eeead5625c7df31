#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTextBrowser>
#include <QTreeWidget>

#include "WindowFixture.h"
#include "ui/lessons/NotesDialog.h"
#include "ui/panels/FilesPanel.h"
#include "ui/panels/SourceEditor.h"
#include "ui/shell/ToolActions.h"

namespace jvmlab::ui {
namespace {

class OwnProgram : public WindowFixture {
protected:
    std::string console() const { return visible<QPlainTextEdit>("console").toPlainText().toStdString(); }
    SourceEditor& editor() const { return visible<SourceEditor>("editor"); }
    std::string errorShown() const { return visible<QMessageBox>().text().toStdString(); }
};

TEST_F(OwnProgram, AnEndlessProgramPausesRestartsAndCloses) {
    openProgram("public static void main(String[] a) { for (long i = 0;; i++) {} }\n");
    waitUntil([this] { return session().snapshot() && session().snapshot()->moment > 2'000'000; });
    click("tool-run");
    settle();
    const auto paused = session().snapshot();
    QTest::qWait(100);
    EXPECT_EQ(session().snapshot(), paused);

    click("tool-restart");
    waitUntil([&] { return session().snapshot() && session().snapshot()->setup != paused->setup; });
    EXPECT_EQ(session().playback(), Playback::Running);
    EXPECT_TRUE(window().close());
}

TEST_F(OwnProgram, TheConsoleOpensForInputAndShowsTextAsText) {
    openProgram(R"(public static void main(String[] a) throws Exception {
        System.out.print("<b>name?</b> ");
        System.out.println((char) System.in.read());
    })");
    settle();
    auto& input = visible<QLineEdit>("standardInput");
    QTest::keyClicks(&input, "Q");
    QTest::keyClick(&input, Qt::Key_Return);
    settle();
    EXPECT_THAT(console(), testing::StartsWith("<b>name?</b> "));
    EXPECT_THAT(console(), testing::EndsWith("\nQ"));
}

TEST_F(OwnProgram, APastedClassShowsJavacsErrorAtItsLineAndThenRunsWithTheFlagsOfItsComment) {
    click("home-new");
    editor().setText(
        "package course;\n// VM Args: -Xmx20m\npublic class Pasted {\n"
        "  public static void main(String[] a) { System.out.println(Runtime.getRuntime().maxMemory() <= 20 << 20) "
        "}\n}\n");
    trigger("run");
    settle();
    EXPECT_THAT(editor().annotation(3).toStdString(), testing::HasSubstr("';' expected"));

    editor().setText(editor().text().replace("20) }", "20); }"));
    click("remedy");
    trigger("run");
    settle();
    EXPECT_EQ(console(), "true");
}

TEST_F(OwnProgram, AnEditedLessonIsACopyWhoseStopsKeepToTheirStatements) {
    click("start-allocate");
    settle();
    trigger("view-bytecode");
    EXPECT_TRUE(editor().isReadOnly());
    click("editCopy");
    const int line = workbench().draft().setup().stops.front().line;
    editor().insertAt("// one\n// two\n", 0, 0);
    EXPECT_EQ(workbench().draft().setup().stops.front().line, line + 2);

    answerNext(QMessageBox::Cancel);
    EXPECT_FALSE(window().close());
    answerNext(QMessageBox::Cancel);
    workbench().startLesson("intern");
    EXPECT_THAT(editor().text().toStdString(), testing::StartsWith("// one"));
}

TEST_F(OwnProgram, ASavedPlaygroundReplaysItsButtonsWithTheNotesWrittenForIt) {
    click("start-playground");
    settle();
    click("playground-allocate");
    settle();
    const std::int64_t used = history().back()[telemetry::Series::HeapUsed];
    trigger("editNotes");
    visible<QLineEdit>("title").setText("Lecture <3>");
    visible<NotesDialog>().accept();
    const QString path = folder.filePath("lecture.jvmlab");
    ASSERT_TRUE(window().files().saveTo(path));

    workbench().startLesson("intern");
    window().files().open(path);
    settle();
    EXPECT_EQ(workbench().draft().document.title, "Lecture <3>");
    EXPECT_EQ(history().back()[telemetry::Series::HeapUsed], used);
}

TEST_F(OwnProgram, OpeningItsOwnFileAgainShowsWhatWasSavedOnTheWay) {
    workbench().startLesson("intern");
    workbench().edit(&Draft::makeCopy);
    const QString path = folder.filePath("lecture.jvmlab");
    ASSERT_TRUE(window().files().saveTo(path));
    workbench().edit([](Draft& draft) { draft.document.notes = "newer"; });
    answerNext(QMessageBox::Save);
    window().files().open(path);
    EXPECT_EQ(workbench().draft().document.notes, "newer");
}

TEST_F(OwnProgram, SavingAfterARefusedFlagKeepsTheRecordedInputs) {
    workbench().startLesson("intern");
    workbench().edit([](Draft& draft) {
        draft.makeCopy();
        draft.document.setup.inputs = {{.text = "typed\n"}};
        draft.setFlags({"-XX:+NoSuchFlag"});
    });
    workbench().restart();
    waitUntil([this] { return session().playback() == Playback::Failed; });
    const QString path = folder.filePath("lecture.jvmlab");
    ASSERT_TRUE(window().files().saveTo(path));
    EXPECT_EQ(experiment::loadDocument(path.toStdString()).setup.inputs.size(), 1);
}

TEST_F(OwnProgram, AStopWrittenInTheWindowQuotesLiveFigures) {
    openProgram("public static void main(String[] a) {\n java.nio.ByteBuffer.allocateDirect(3 << 20);\n return;\n}\n");
    settle();
    trigger("editNotes");
    click("addStop");
    const auto& stops = visible<QTableWidget>();
    stops.item(0, 0)->setData(Qt::EditRole, 4);
    stops.item(0, 1)->setText("Now {direct_used}.");
    visible<NotesDialog>().accept();
    trigger("restart");
    settle();
    EXPECT_EQ(textOf("caption"), "Now 3 MB.");
}

TEST_F(OwnProgram, ADamagedFileGetsAMessageAndLeavesTheRunAlone) {
    click("start-explicit-gc");
    settle();
    window().files().open(write("bad.jvmlab", "{\"format\":"));
    EXPECT_THAT(errorShown(), testing::HasSubstr("bad.jvmlab"));
    EXPECT_EQ(workbench().draft().lesson()->id, "explicit-gc");
}

TEST_F(OwnProgram, AGbkSourceOpensOnceItsEncodingIsPicked) {
    openProgram("public static void main(String[] a) { System.out.println(\"\xb6\xd1\"); }\n");
    EXPECT_THAT(errorShown(), testing::HasSubstr("Source Encoding"));
    visible<QMessageBox>().accept();
    trigger("encoding-GBK");
    settle();
    EXPECT_EQ(console(), "堆");
}

TEST_F(OwnProgram, TheFilesPanelFeedsAProgramAndListsWhatItWrites) {
    openProgram(R"(public static void main(String[] a) throws Exception {
        new java.io.FileOutputStream("out.bin").write(new java.io.FileInputStream("E:\\in.txt").read());
    })");
    settle();
    trigger("show-files");
    auto& files = visible<FilesPanel>();
    files.addInput(write("host.txt", "x"), "E:\\in.txt");
    trigger("restart");
    settle();
    const auto* list = files.findChild<QTreeWidget*>();
    ASSERT_EQ(list->topLevelItemCount(), 2);
    EXPECT_THAT(list->topLevelItem(1)->text(0).toStdString(), testing::EndsWith("out.bin"));
    EXPECT_EQ(list->topLevelItem(1)->text(1), "1 B");
}

TEST_F(OwnProgram, TheToolsSeeTheMomentShown) {
    click("start-allocate");
    settle();
    session().seek(session().snapshot()->notes.at(1).moment);
    settle();
    trigger("show-tools");
    QTest::keyClicks(&visible<QComboBox>("toolCommand"), "jmap -histo 4242");
    QTest::keyClick(&visible<QComboBox>("toolCommand"), Qt::Key_Return);
    settle();
    const std::string output = visible<QPlainTextEdit>("toolOutput").toPlainText().toStdString();
    EXPECT_THAT(output, testing::ContainsRegex(" 1: +[0-9]+ +10[45][0-9]{5} +\\[B"));
    EXPECT_EQ(output.rfind("$ jmap"), 0U);

    trigger("summary");
    settle();
    EXPECT_THAT(visible<QTextBrowser>("summary").toPlainText().toStdString(), testing::HasSubstr("-Xmn28m"));
    window().findChild<ToolActions*>()->saveHeapDump(folder.filePath("heap.hprof"));
    settle();
    EXPECT_GT(QFileInfo(folder.filePath("heap.hprof")).size(), 10 << 20);
}

TEST_F(OwnProgram, UnsavedTextSurvivesACrash) {
    click("home-new");
    editor().append("// unsaved");
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
    const auto listCopies = [&] { return QDir(copies.path()).entryList({"*.jvmlab"}); };
    waitUntil([&] { return !listCopies().empty(); });
    EXPECT_EQ(Recovery::orphan(), "");
    // A crash leaves the copy with nobody holding its lock.
    ASSERT_TRUE(QFile::copy(copies.filePath(listCopies().front()), copies.filePath("crashed.jvmlab")));
    shell.reset();

    SetUp();
    click("home-recover");
    EXPECT_THAT(editor().text().toStdString(), testing::EndsWith("// unsaved"));
    EXPECT_TRUE(workbench().draft().modified);
    EXPECT_EQ(Recovery::orphan(), "");
}

}  // namespace

}  // namespace jvmlab::ui
