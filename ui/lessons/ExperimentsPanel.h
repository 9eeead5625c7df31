#pragma once

#include <map>

#include "ui/panels/Panel.h"

class QGridLayout;
class QPushButton;

namespace jvmlab::ui {

class ParameterForm;

/// A big button for each featured experiment and for the Playground, over the controls of whichever lesson is open.
/// It is only as tall as those need.
class ExperimentsPanel : public Panel {
    Q_OBJECT

public:
    ExperimentsPanel(Workbench& workbench, const std::vector<experiment::Lesson>& lessons, QWidget* parent);

private:
    void refresh() override;
    bool event(QEvent* event) override;
    void addButton(const std::string& id, const QString& title, const QString& summary);
    void showControls();
    void markOpenLesson();

    QGridLayout* grid_;
    std::map<std::string, QPushButton*> buttons_;
    QWidget* controls_ = nullptr;
    ParameterForm* form_ = nullptr;
    std::optional<std::string> shownLesson_;
    bool draftChanged_ = true;
};

}  // namespace jvmlab::ui
