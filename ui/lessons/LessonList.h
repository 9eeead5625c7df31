#pragma once

#include "ui/panels/Panel.h"

class QListWidget;

namespace jvmlab::ui {

/// The course by chapter. A click or Enter runs a lesson.
class LessonList : public Panel {
    Q_OBJECT

public:
    LessonList(Workbench& workbench, const std::vector<experiment::Lesson>& lessons, QWidget* parent);

private:
    void refresh() override;
    void restyle() override;
    void markOpenLesson();

    QListWidget* list_;
    std::string marked_;
};

}  // namespace jvmlab::ui
