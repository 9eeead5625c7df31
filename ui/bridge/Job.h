// Long work that is not a run, such as compiling, done away from the window's thread. Destroying a job cancels it.
#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <thread>

namespace jvmlab::ui {

class Job : public QObject {
public:
    /// It looks at `cancelled` now and then, throws nothing, and returns what to do next on the window's thread.
    using Work = std::function<std::function<void()>(const std::atomic<bool>& cancelled)>;

    explicit Job(Work work)
        : thread_([this, work = std::move(work)] {
              QMetaObject::invokeMethod(this, work(cancelled_), Qt::QueuedConnection);
          }) {}

    ~Job() override {
        cancelled_ = true;
        thread_.join();
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::thread thread_;
};

}  // namespace jvmlab::ui
