#pragma once

#include "ui/panels/Panel.h"

class QLineEdit;

namespace jvmlab::ui {

class TranscriptView;

/// What the program printed, and a line for its standard input.
class ConsolePanel : public Panel {
    Q_OBJECT

public:
    ConsolePanel(Workbench& workbench, QWidget* parent);

private:
    void refresh() override;
    void restyle() override;

    TranscriptView* output_;
    QWidget* inputRow_;
    QLineEdit* input_;
};

}  // namespace jvmlab::ui
