// The File menu: new, open, save and export. Nothing here replaces unsaved work without asking.
#pragma once

#include <QObject>
#include <QString>

class QAction;
class QMenu;
class QWidget;

namespace jvmlab::ui {

class Workbench;

class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workbench& workbench, QWidget* window);

    void fill(QMenu& menu);
    /// A .jvmlab, .java, .class or .jar file, or a folder of sources. It tells the user if it cannot.
    void open(const QString& path);
    bool saveTo(const QString& path);
    /// Asks what to do with unsaved work, if there is any. False if it must stay.
    bool mayDiscard();

    QAction* newProgram = nullptr;
    QAction* openFile = nullptr;

private:
    void startNewProgram();
    void openSources(const QString& path);
    void addEncodings(QMenu& menu);
    bool save();
    bool askAndSave();
    void editNotes();
    QString suggestedName() const;

    Workbench& workbench_;
    QWidget* window_;
    QString encoding_ = "UTF-8";
    /// The sources that did not decode, to be tried again when the user picks an encoding.
    QString undecoded_;
};

}  // namespace jvmlab::ui
