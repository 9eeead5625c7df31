#include "ui/lessons/ExperimentsPanel.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "ui/lessons/ParameterForm.h"
#include "ui/lessons/PlaygroundControls.h"
#include "ui/panels/Parts.h"
#include "ui/theme/Format.h"

namespace jvmlab::ui {

ExperimentsPanel::ExperimentsPanel(Workbench& workbench, const std::vector<experiment::Lesson>& lessons,
                                   QWidget* parent)
    : Panel(workbench, parent), grid_(new QGridLayout) {
    grid_->setSpacing(4);
    for (const experiment::Lesson& lesson : lessons) {
        if (lesson.featured) addButton(lesson.id, lessonText(lesson.title), lessonText(lesson.summary));
    }
    addButton(std::string(experiment::playground::id), tr("Playground"),
              tr("A JVM that takes its orders from buttons."));
    makeColumn(this, 0, 4)->addLayout(grid_);
    connect(&workbench, &Workbench::draftChanged, this, [this] {
        draftChanged_ = true;
        if (isVisible()) refresh();
    });
}

void ExperimentsPanel::addButton(const std::string& id, const QString& title, const QString& summary) {
    QPushButton* button = makeButton(title, this, [this, id] {
        workbench().startLesson(id);
        markOpenLesson();
    });
    button->setObjectName("experiment-" + QString::fromStdString(id));
    button->setToolTip(plainToolTip(summary));
    button->setCheckable(true);
    setLook(button, "experiment");
    grid_->addWidget(button, grid_->count() / 2, grid_->count() % 2);
    buttons_[id] = button;
}

bool ExperimentsPanel::event(QEvent* event) {
    const bool handled = Panel::event(event);
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        setFixedHeight(hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height());
    }
    return handled;
}

void ExperimentsPanel::refresh() {
    if (!std::exchange(draftChanged_, false)) return;
    if (std::exchange(shownLesson_, draft().lessonId()) != draft().lessonId()) {
        showControls();
        markOpenLesson();
    }
    if (form_ != nullptr) form_->display(draft());
}

void ExperimentsPanel::markOpenLesson() {
    for (const auto& [id, button] : buttons_) button->setChecked(id == shownLesson_);
}

void ExperimentsPanel::showControls() {
    delete std::exchange(controls_, nullptr);
    form_ = nullptr;
    const experiment::Lesson* lesson = draft().lesson();
    if (lesson == nullptr) return;

    controls_ = new QFrame;
    setLook(controls_, "card");
    QBoxLayout* column = makeColumn(controls_, 6, 4);
    if (!buttons_.contains(lesson->id)) column->addWidget(makeLabel(lessonText(lesson->title), "title"));
    if (draft().isPlayground()) column->addWidget(new PlaygroundControls(workbench()));
    if (!lesson->parameters.empty()) {
        form_ = new ParameterForm(*lesson);
        column->addWidget(form_);
        connect(form_, &ParameterForm::chosen, this, [this](const std::string& name, const std::string& value) {
            workbench().edit([&](Draft& draft) { draft.setParameter(name, value); });
        });
    }
    if (lesson->pair.size() == 2) {
        QPushButton* pair = makeButton(tr("Run Both Ways"), this, [this] { workbench().compareLessonPair(); });
        pair->setObjectName("runPair");
        pair->setToolTip(plainToolTip(lessonText(lesson->pair[0].label) + '\n' + lessonText(lesson->pair[1].label)));
        column->addWidget(pair);
    }
    layout()->addWidget(controls_);
    controls_->show();
}

}  // namespace jvmlab::ui
