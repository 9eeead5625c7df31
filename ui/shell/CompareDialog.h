#pragma once

#include <QDialog>

#include "ui/bridge/Draft.h"
#include "ui/theme/Theme.h"

namespace jvmlab::ui {

/// Sets up the second run of a comparison, starting from a copy of the first.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    CompareDialog(const Draft& lead, const Theme& theme, QWidget* parent);

    const Draft& rival() const { return rival_; }

private:
    Draft rival_;
    std::function<void()> display_;
};

}  // namespace jvmlab::ui
