// The console, GC log and their kin share one dock, and their tabs stay in sight beside the timeline when it is
// closed. So on a small screen the charts have the room until somebody asks for text.
#pragma once

#include <vector>

#include "ui/panels/Panel.h"

class QDockWidget;
class QStackedWidget;

namespace jvmlab::ui {

class OutputTabs : public Panel {
    Q_OBJECT

public:
    OutputTabs(Workbench& workbench, QDockWidget& dock, QWidget* parent);

    /// One for each page: it opens that page, or closes the dock if the page is open.
    QList<QAction*> toggles() const;
    void open(const QString& name);

private:
    struct Page {
        QAction* toggle = nullptr;
        QWidget* widget = nullptr;
    };

    void refresh() override;
    void add(const QString& name, const QString& title, const QKeySequence& key, QWidget* widget);
    void markOpenPage();

    QDockWidget& dock_;
    QStackedWidget* stack_;
    std::vector<Page> pages_;
    std::size_t linesSeen_ = 0;
    bool wasWaiting_ = false;
    bool hasOpenedForOutput_ = false;
};

}  // namespace jvmlab::ui
