#pragma once

#include <QMenu>

namespace jvmlab::ui {

/// The menu of files opened or saved lately, kept in the user's settings.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent);

    static void remember(const QString& path);

signals:
    void chosen(const QString& path);

private:
    void fill();
};

}  // namespace jvmlab::ui
