#include "ui/panels/Stage.h"

#include <QStackedWidget>
#include <QTabBar>

#include "ui/panels/CodePanel.h"
#include "ui/panels/Parts.h"
#include "ui/panels/ViewPane.h"
#include "ui/views/Catalogue.h"

namespace jvmlab::ui {

Stage::Stage(Workbench& workbench, bool isSlide, QWidget* parent)
    : QWidget(parent), workbench_(workbench), isSlide_(isSlide), bar_(new QTabBar), stack_(new QStackedWidget) {
    for (const Tab& tab : tabs()) bar_->setTabData(bar_->addTab(tab.title), tab.name);
    bar_->setAccessibleName(tr("Views"));
    bar_->setDrawBase(false);
    bar_->setExpanding(false);
    setFocusPolicy(Qt::ClickFocus);
    QBoxLayout* column = makeColumn(this, 0, 3);
    column->addWidget(bar_);
    column->addWidget(stack_, 1);
    bar_->setVisible(!isSlide);
    connect(bar_, &QTabBar::currentChanged, this, [this](int index) { showView(bar_->tabData(index).toString()); });
}

std::vector<Stage::Tab> Stage::tabs() {
    std::vector<Tab> tabs;
    for (const ViewEntry& entry : viewCatalogue()) {
        if (entry.isTab) tabs.push_back({entry.name, entry.title});
    }
    tabs.push_back({CodePanel::name, tr("Code")});
    return tabs;
}

void Stage::showView(const QString& name) {
    current_ = name;
    stack_->setCurrentWidget(page(name));
    const QSignalBlocker quiet(bar_);
    for (int index = 0; index < bar_->count(); ++index) {
        if (bar_->tabData(index) == name) bar_->setCurrentIndex(index);
    }
    emit currentChanged();
}

void Stage::showSubject() {
    const QString subject = QString::fromStdString(workbench_.draft().document.view);
    const QString tab = subject == CodePanel::name ? subject : tabFor(subject);
    page(tab);
    for (const auto& [name, page] : pages_) {
        if (auto* pane = qobject_cast<ViewPane*>(page)) pane->setSubject(name == tab ? subject : QString());
    }
    showView(tab);
}

CodePanel& Stage::code() {
    return *static_cast<CodePanel*>(page(CodePanel::name));
}

QWidget* Stage::page(const QString& name) {
    QWidget*& page = pages_[name];
    if (page != nullptr) return page;
    if (name == CodePanel::name) {
        page = new CodePanel(workbench_, isSlide_, stack_);
    } else {
        page = new ViewPane(workbench_, name, isSlide_, stack_);
    }
    stack_->addWidget(page);
    return page;
}

}  // namespace jvmlab::ui
