#include "ui/lessons/ParameterForm.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "ui/bridge/Workbench.h"
#include "ui/panels/Parts.h"

namespace jvmlab::ui {

ParameterForm::ParameterForm(const experiment::Lesson& lesson) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->setSpacing(4);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (const experiment::Parameter& parameter : lesson.parameters) {
        const Control& control = controls_.emplace_back(makeControl(parameter));
        const QString label = lessonText(parameter.label);
        control.widget->setObjectName(QString::fromStdString(parameter.name));
        control.widget->setAccessibleName(label);
        control.widget->setToolTip(label);
        control.setValue(QString::fromStdString(parameter.initial));
        if (parameter.kind == experiment::Parameter::Kind::Checkbox) {
            form->addRow(control.widget);
        } else {
            form->addRow(makeLabel(label), control.widget);
        }
    }
}

ParameterForm::Control ParameterForm::makeControl(const experiment::Parameter& parameter) {
    const auto report = [this, name = parameter.name](const QString& value) { emit chosen(name, value.toStdString()); };
    if (parameter.kind == experiment::Parameter::Kind::Checkbox) {
        auto* box = new QCheckBox(lessonText(parameter.label));
        connect(box, &QCheckBox::toggled, this, [report](bool on) { report(on ? "true" : "false"); });
        return {parameter, box, [box](const QString& value) { box->setChecked(value == "true"); }};
    }
    if (parameter.kind == experiment::Parameter::Kind::Choice) {
        auto* combo = new QComboBox;
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        for (const auto& option : parameter.options)
            combo->addItem(lessonText(option.label), QString::fromStdString(option.value));
        connect(combo, &QComboBox::activated, this, [combo, report] { report(combo->currentData().toString()); });
        return {parameter, combo, [combo](const QString& value) { combo->setCurrentIndex(combo->findData(value)); }};
    }
    auto* spin = new QSpinBox;
    spin->setRange(static_cast<int>(parameter.min), static_cast<int>(parameter.max));
    spin->setSingleStep(static_cast<int>(parameter.step));
    spin->setGroupSeparatorShown(true);
    spin->setKeyboardTracking(false);
    if (!parameter.unit.empty()) spin->setSuffix(' ' + lessonText(parameter.unit));
    connect(spin, &QSpinBox::valueChanged, this, [report](int value) { report(QString::number(value)); });
    return {parameter, spin, [spin](const QString& value) { spin->setValue(value.toInt()); }};
}

void ParameterForm::display(const Draft& draft) {
    const QSignalBlocker quiet(this);
    for (const Control& control : controls_)
        control.setValue(QString::fromStdString(draft.parameter(control.parameter)));
}

}  // namespace jvmlab::ui
