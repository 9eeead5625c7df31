#pragma once

#include <QWidget>
#include <functional>
#include <string>

class QCheckBox;
class QGridLayout;

namespace jvmlab::ui {

class Workbench;

/// The Playground's buttons. Each sends one order to the Java program, as a line of its standard input.
class PlaygroundControls : public QWidget {
    Q_OBJECT

public:
    explicit PlaygroundControls(Workbench& workbench);

private:
    struct Amount {
        int initial = 0;
        int most = 0;
        QString suffix;
    };

    void addOrder(const char* name, const QString& label, const QString& help, const Amount& amount,
                  const std::function<std::string(int amount, bool keep)>& order);
    void send(const std::string& order);

    Workbench& workbench_;
    QGridLayout* grid_;
    QCheckBox* keep_;
};

}  // namespace jvmlab::ui
