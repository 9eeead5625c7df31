// The Code tab: the source, and while a run stands still, its bytecode and frames beside it, over a sentence on the
// next instruction.
#pragma once

#include "ui/panels/Panel.h"

class QLabel;
class QTreeWidget;

namespace jvmlab::ui {

class FramesView;
class SourcePanel;

class CodePanel : public Panel {
    Q_OBJECT

public:
    /// Its name among the views.
    static constexpr auto name = "bytecode";

    CodePanel(Workbench& workbench, bool isSlide, QWidget* parent);

    SourcePanel& source() const { return *source_; }

private:
    void refresh() override;
    void restyle() override;
    void addInterest(std::size_t side, experiment::Interest& interest) const override;
    void listCode(const experiment::FrameView& frame);
    Theme look() const { return themeFor(isSlide_); }

    bool isSlide_;
    SourcePanel* source_;
    QTreeWidget* bytecode_;
    FramesView* frames_;
    QLabel* sentence_;

    Session::SnapshotPointer shown_;
    Session::SnapshotPointer stepBefore_;
    std::string listedMethod_;
};

}  // namespace jvmlab::ui
