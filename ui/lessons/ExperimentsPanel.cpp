#include "ui/lessons/ExperimentsPanel.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

#include "ui/lessons/ParameterForm.h"
#include "ui/lessons/PlaygroundControls.h"
#include "ui/panels/Parts.h"
#include "ui/theme/Format.h"

namespace jvmlab::ui {

ExperimentsPanel::ExperimentsPanel(Workbench& workbench, const std::vector<experiment::Lesson>& lessons,
                                   QWidget* parent)
    : Panel(workbench, parent), top_(makeColumn(nullptr, 0, 4)), list_(new QListWidget) {
    for (const experiment::Lesson& lesson : lessons) {
        if (lesson.featured) addButton(lesson.id, lessonText(lesson.title), lessonText(lesson.summary));
    }
    addButton(std::string(experiment::playground::id), tr("Playground"),
              tr("A JVM that takes its orders from buttons."));
    listLessons(lessons);

    QBoxLayout* column = makeColumn(this, 0, 6);
    column->addLayout(top_);
    column->addWidget(list_, 1);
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
    top_->addWidget(button);
    buttons_[id] = button;
}

void ExperimentsPanel::listLessons(const std::vector<experiment::Lesson>& lessons) {
    list_->setObjectName("lessons");
    list_->setAccessibleName(tr("Lessons"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setSpacing(2);
    list_->setMinimumSize(120, 60);
    std::string chapter;
    for (const experiment::Lesson& lesson : lessons) {
        if (std::exchange(chapter, lesson.chapter) != lesson.chapter) {
            (new QListWidgetItem(lessonText(chapter), list_))->setFlags(Qt::NoItemFlags);
        }
        auto* item = new QListWidgetItem(lessonText(lesson.title), list_);
        item->setData(Qt::UserRole, QString::fromStdString(lesson.id));
        item->setToolTip(plainToolTip(lessonText(lesson.summary)));
    }
    const auto start = [this](const QListWidgetItem* item) {
        const std::string id = item->data(Qt::UserRole).toString().toStdString();
        if (!id.empty()) workbench().startLesson(id);
        markOpenLesson();
    };
    connect(list_, &QListWidget::itemClicked, this, start);
    connect(list_, &QListWidget::itemActivated, this, start);
}

void ExperimentsPanel::focusLessons() {
    list_->setFocus(Qt::ShortcutFocusReason);
}

void ExperimentsPanel::restyle() {
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* item = list_->item(row);
        if (item->flags() != Qt::NoItemFlags) continue;
        item->setFont(theme().font(TextRole::Label));
        item->setForeground(theme().color(Ink::Accent));
    }
}

void ExperimentsPanel::refresh() {
    if (!std::exchange(draftChanged_, false)) return;
    const std::string id = draft().lesson() != nullptr ? draft().lesson()->id : std::string();
    if (std::exchange(shownLesson_, id) != id) {
        showControls();
        markOpenLesson();
    }
    if (form_ != nullptr) form_->display(draft());
}

void ExperimentsPanel::markOpenLesson() {
    for (const auto& [id, button] : buttons_) button->setChecked(id == shownLesson_);
    const QVariant id = QString::fromStdString(shownLesson_.value_or(""));
    const QModelIndexList found =
        list_->model()->match(list_->model()->index(0, 0), Qt::UserRole, id, 1, Qt::MatchExactly);
    list_->setCurrentIndex(found.value(0));
}

void ExperimentsPanel::showControls() {
    delete std::exchange(controls_, nullptr);
    form_ = nullptr;
    const experiment::Lesson* lesson = draft().lesson();
    if (lesson == nullptr || (lesson->parameters.empty() && lesson->pair.empty() && !draft().isPlayground())) return;

    controls_ = new QFrame;
    setLook(controls_, "card");
    QBoxLayout* column = makeColumn(controls_, 6, 4);
    const auto button = buttons_.find(lesson->id);
    if (button == buttons_.end()) column->addWidget(makeLabel(lessonText(lesson->title), "heading"));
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
    top_->insertWidget(button == buttons_.end() ? -1 : top_->indexOf(button->second) + 1, controls_);
}

}  // namespace jvmlab::ui
