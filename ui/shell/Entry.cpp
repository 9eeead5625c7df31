#include "ui/shell/Entry.h"

#include <QApplication>
#include <QMainWindow>

namespace jvmlab::ui {

int runWindow(int& argc, char** argv, const WindowRequest& /*request*/) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.show();
    return QApplication::exec();
}

}  // namespace jvmlab::ui
