// Lists the user's own JVMs, as jconsole's first dialog does. The list follows them as they come and go.
#pragma once

#include <QDialog>
#include <filesystem>
#include <functional>

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace jvmlab::ui {

class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog shows the message of an Error that this throws, and stays open.
    using Connect = std::function<void(int pid, bool attach)>;

    ConnectDialog(std::filesystem::path counterFolder, Connect connectTo, QWidget* parent);

    void accept() override;

private:
    void refresh();

    std::filesystem::path counterFolder_;
    Connect connectTo_;
    QTreeWidget* list_;
    QCheckBox* attach_;
    QLabel* none_;
    QLabel* failure_;
    QPushButton* connect_ = nullptr;
    QList<QStringList> listed_;
};

}  // namespace jvmlab::ui
