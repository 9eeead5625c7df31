#include "ui/lessons/LessonList.h"

#include <QListWidget>

#include "ui/panels/Parts.h"
#include "ui/theme/Format.h"

namespace jvmlab::ui {

LessonList::LessonList(Workbench& workbench, const std::vector<experiment::Lesson>& lessons, QWidget* parent)
    : Panel(workbench, parent), list_(new QListWidget) {
    list_->setObjectName("lessons");
    list_->setAccessibleName(tr("Lessons"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(2);
    list_->setMinimumSize(120, 40);
    setFocusProxy(list_);
    makeColumn(this, 0, 0)->addWidget(list_);

    std::string chapter;
    for (const experiment::Lesson& lesson : lessons) {
        // The featured experiments have their buttons.
        if (lesson.featured) continue;
        if (std::exchange(chapter, lesson.chapter) != lesson.chapter) {
            (new QListWidgetItem(lessonText(chapter), list_))->setFlags(Qt::NoItemFlags);
        }
        auto* item = new QListWidgetItem(lessonText(lesson.title), list_);
        item->setData(Qt::UserRole, QString::fromStdString(lesson.id));
        item->setToolTip(plainToolTip(lessonText(lesson.summary)));
    }
    const auto start = [this](const QListWidgetItem* item) {
        const std::string id = item->data(Qt::UserRole).toString().toStdString();
        if (!id.empty()) this->workbench().startLesson(id);
        markOpenLesson();
    };
    connect(list_, &QListWidget::itemClicked, this, start);
    connect(list_, &QListWidget::itemActivated, this, start);
}

void LessonList::restyle() {
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* item = list_->item(row);
        if (item->flags() != Qt::NoItemFlags) continue;
        item->setFont(theme().font(TextRole::Label));
        item->setForeground(theme().color(Ink::Accent));
    }
}

void LessonList::refresh() {
    if (marked_ != draft().lessonId()) markOpenLesson();
}

void LessonList::markOpenLesson() {
    marked_ = draft().lessonId();
    const QAbstractItemModel& model = *list_->model();
    const QModelIndex open =
        model.match(model.index(0, 0), Qt::UserRole, QString::fromStdString(marked_), 1, Qt::MatchExactly).value(0);
    list_->selectionModel()->setCurrentIndex(open, QItemSelectionModel::ClearAndSelect);
}

}  // namespace jvmlab::ui
