// "Check Against a Real JVM". The real run is outside the sandbox, so only an unedited lesson starts without asking.
#pragma once

#include <QDialog>
#include <memory>
#include <vector>

#include "experiment/Setup.h"
#include "probe/InstalledJava.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace jvmlab::ui {

class CheckReport;
class Job;
struct Theme;

class CheckDialog : public QDialog {
    Q_OBJECT

public:
    enum class Consent : std::uint8_t { Implied, Needed };

    CheckDialog(experiment::Setup setup, Consent consent, const Theme& theme, QWidget* parent);
    ~CheckDialog() override;

private:
    void findJavas();
    void offer(const probe::InstalledJava& java);
    void browse();
    void start();
    void say(const QString& text, const char* look, bool busy = false);

    experiment::Setup setup_;
    std::vector<probe::InstalledJava> javas_;
    QComboBox* java_;
    QPushButton* run_;
    QLabel* verdict_;
    QLabel* command_;
    QProgressBar* progress_;
    CheckReport* report_;
    std::unique_ptr<Job> job_;
};

}  // namespace jvmlab::ui
