#include "ui/shell/RecentFiles.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace jvmlab::ui {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr qsizetype mostRecentFiles = 10;

}  // namespace

RecentFiles::RecentFiles(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::remember(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QSettings settings;
    QStringList paths = settings.value(recentFilesKey).toStringList();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    settings.setValue(recentFilesKey, paths.mid(0, mostRecentFiles));
}

void RecentFiles::fill() {
    clear();
    for (const QString& path : QSettings().value(recentFilesKey).toStringList()) {
        addAction(QDir::toNativeSeparators(path).replace("&", "&&"), this, [this, path] { emit chosen(path); });
    }
    if (isEmpty()) addAction(tr("No recent files"))->setEnabled(false);
}

}  // namespace jvmlab::ui
