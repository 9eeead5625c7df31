#include "ui/shell/Recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "ui/bridge/Workbench.h"

namespace jvmlab::ui {
namespace {

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

}  // namespace

Recovery::Recovery(Workbench& workbench)
    : workbench_(workbench),
      path_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".jvmlab")),
      lock_(path_ + ".lock") {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(1));
    connect(&delay_, &QTimer::timeout, this, &Recovery::keepCopy);
    connect(&workbench, &Workbench::draftChanged, this, [this] {
        if (!delay_.isActive()) delay_.start();
    });
}

Recovery::~Recovery() {
    QFile::remove(path_);
}

bool Recovery::keepCopy() {
    if (!workbench_.draft().modified) return QFile::remove(path_);
    if (!recoveryFolder().mkpath(".") || (!lock_.isLocked() && !lock_.tryLock())) return false;
    try {
        experiment::saveDocument(workbench_.draft().toSave(), QFileInfo(path_).filesystemFilePath());
        return true;
    } catch (const Error& error) {
        qWarning("jvmlab: cannot keep a copy of unsaved work: %s", error.what());
        return false;
    }
}

QString Recovery::orphan() {
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.jvmlab"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        // Only its owner's death makes a lock stale, never its age.
        lock.setStaleLockTime(0);
        if (lock.tryLock()) return copy.filePath();
    }
    return {};
}

void Recovery::recover() {
    const QString path = orphan();
    if (path.isEmpty()) return;
    try {
        Draft draft(experiment::loadDocument(QFileInfo(path).filesystemFilePath()));
        draft.modified = true;
        if (!workbench_.open(std::move(draft))) return;
    } catch (const Error&) {
        QFile::rename(path, path + ".damaged");
        throw;
    }
    if (keepCopy()) QFile::remove(path);
    emit workbench_.editorRequested();
}

}  // namespace jvmlab::ui
