#include "ui/real/LiveLink.h"

#include "ui/bridge/Workbench.h"

namespace jvmlab::ui {

void LiveLink::start(Workbench& workbench, const std::filesystem::path& counterFolder, int pid, bool attach) {
    probe::Watcher watcher(counterFolder, pid);
    watcher.setAttached(attach);
    if (!workbench.open({})) return;
    (new LiveLink(workbench, std::move(watcher)))->poll();
}

LiveLink::LiveLink(Workbench& workbench, probe::Watcher watcher)
    : QObject(&workbench), workbench_(workbench), watcher_(std::move(watcher)) {
    connect(&workbench, &Workbench::changed, this, [this] {
        if (workbench_.isWatching()) return;
        timer_.stop();
        deleteLater();
    });
    connect(&timer_, &QTimer::timeout, this, &LiveLink::poll);
    timer_.start(probe::Watcher::pollInterval);
}

void LiveLink::poll() {
    try {
        watcher_.poll();
    } catch (const Error& error) {
        failure_ = error.what();
    }
    if (watcher_.hasExited() || !failure_.isEmpty()) timer_.stop();
    workbench_.watch(watcher_.snapshot(), remark());
}

QString LiveLink::remark() const {
    constexpr int longestName = 60;
    const probe::LocalJvm& jvm = watcher_.jvm();
    QStringList sentences{tr("Real JVM: %1 on JDK %2, process %3.")
                              .arg(QString::fromStdString(jvm.mainClass).right(longestName), QString::number(jvm.jdk),
                                   QString::number(jvm.pid))};
    if (watcher_.hasExited()) sentences << tr("It has exited. This is its history.");
    if (!watcher_.usedIsLive()) {
        sentences << tr("This JDK publishes used sizes only when it collects, so they are drawn as points.");
    }
    sentences << QString::fromStdString(watcher_.attachRemarks()) << failure_;
    return sentences.join(' ').simplified();
}

}  // namespace jvmlab::ui
