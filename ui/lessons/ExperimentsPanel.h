#pragma once

#include <map>

#include "ui/panels/Panel.h"

class QBoxLayout;
class QListWidget;
class QPushButton;

namespace jvmlab::ui {

class ParameterForm;
class PlaygroundControls;

/// A big button for each featured experiment and for the Playground, the controls of whichever is open, and all the
/// lessons by chapter.
class ExperimentsPanel : public Panel {
    Q_OBJECT

public:
    ExperimentsPanel(Workbench& workbench, const std::vector<experiment::Lesson>& lessons, QWidget* parent);

    void focusLessons();

private:
    void refresh() override;
    void restyle() override;
    void addButton(const std::string& id, const QString& title, const QString& summary);
    void listLessons(const std::vector<experiment::Lesson>& lessons);
    void showControls();
    void markOpenLesson();

    QBoxLayout* top_;
    std::map<std::string, QPushButton*> buttons_;
    QWidget* controls_ = nullptr;
    ParameterForm* form_ = nullptr;
    QListWidget* list_;
    std::optional<std::string> shownLesson_;
    bool draftChanged_ = true;
};

}  // namespace jvmlab::ui
