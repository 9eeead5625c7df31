#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "ui/bridge/Draft.h"

namespace jvmlab::ui {

/// A control for each parameter of a lesson.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(const experiment::Lesson& lesson);

    /// Sets the controls to the draft's values, without `chosen`.
    void display(const Draft& draft);

signals:
    void chosen(const std::string& name, const std::string& value);

private:
    struct Control {
        experiment::Parameter parameter;
        QWidget* widget = nullptr;
        std::function<void(const QString&)> setValue;
    };

    Control makeControl(const experiment::Parameter& parameter);

    std::vector<Control> controls_;
};

}  // namespace jvmlab::ui
