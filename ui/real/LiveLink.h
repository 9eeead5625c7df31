// Feeds the workbench from a real JVM, until the JVM exits or the user opens something else. It belongs to the
// workbench, so it outlasts a change of language. A poll reads 32 KB, which is cheap enough for the window's thread.
#pragma once

#include <QObject>
#include <QTimer>

#include "probe/Watcher.h"

namespace jvmlab::ui {

class Workbench;

class LiveLink : public QObject {
    Q_OBJECT

public:
    /// Throws Error if the JVM cannot be watched, and then leaves the workbench as it was.
    static void start(Workbench& workbench, const std::filesystem::path& counterFolder, int pid, bool attach);

private:
    LiveLink(Workbench& workbench, probe::Watcher watcher);

    void poll();
    QString remark() const;

    Workbench& workbench_;
    probe::Watcher watcher_;
    QTimer timer_;
    QString failure_;
};

}  // namespace jvmlab::ui
