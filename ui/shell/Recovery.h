// Unsaved work survives a crash. While a draft is modified, a copy lies in the user's data folder beside a lock that
// this process holds. A copy whose lock nobody holds was left by a crash, and the first screen offers it.
#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>

namespace jvmlab::ui {

class Workbench;

class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workbench& workbench);
    /// The user has been asked about unsaved work by now, so the copy goes.
    ~Recovery() override;

    /// The newest copy that a crash left, or empty.
    static QString orphan();
    /// Opens it as unsaved work. Throws Error if it is damaged, and then sets it aside.
    void recover();

private:
    bool keepCopy();

    Workbench& workbench_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
};

}  // namespace jvmlab::ui
