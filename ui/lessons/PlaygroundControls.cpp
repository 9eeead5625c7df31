#include "ui/lessons/PlaygroundControls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

#include "ui/bridge/Workbench.h"
#include "ui/panels/Parts.h"

namespace jvmlab::ui {

PlaygroundControls::PlaygroundControls(Workbench& workbench)
    : workbench_(workbench), grid_(new QGridLayout(this)), keep_(new QCheckBox(tr("Keep"))) {
    namespace orders = experiment::playground;
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(3);
    const auto megabytes = [](int count) { return (1_MB * count).count(); };

    addOrder("allocate", tr("Allocate"), tr("Allocate one byte array in the heap"), {10, 2000, " MB"},
             [=](int size, bool keep) { return orders::allocate(megabytes(size), keep); });
    addOrder("churn", tr("Garbage"), tr("Allocate this much in small arrays, and drop each at once"), {50, 9999, " MB"},
             [=](int size, bool) { return orders::churn(megabytes(size)); });
    addOrder("intern", tr("Intern"), tr("Intern this many new strings"), {20'000, 999'999, {}}, orders::intern);
    addOrder("direct", tr("Direct"), tr("Allocate one direct buffer"), {10, 2000, " MB"},
             [=](int size, bool keep) { return orders::allocateDirect(megabytes(size), keep); });
    addOrder("classes", tr("Classes"), tr("Load this many classes in a new loader"), {1000, 99'999, {}},
             orders::loadClasses);

    keep_->setObjectName("playground-keep");
    keep_->setToolTip(tr("Keep a reference to what the buttons make, so that no collection can free it"));
    QPushButton* drop = makeButton(tr("Drop Kept"), this, [this] { send(orders::dropKept()); });
    drop->setObjectName("playground-drop");
    drop->setToolTip(tr("Let go of all that was kept"));
    const int row = grid_->rowCount();
    grid_->addWidget(drop, row, 0);
    grid_->addWidget(keep_, row, 1);
}

void PlaygroundControls::addOrder(const char* name, const QString& label, const QString& help, const Amount& amount,
                                  const std::function<std::string(int, bool)>& order) {
    auto* spin = new QSpinBox;
    spin->setObjectName(QStringLiteral("playground-%1-amount").arg(name));
    spin->setRange(1, amount.most);
    spin->setValue(amount.initial);
    spin->setSuffix(amount.suffix);
    spin->setGroupSeparatorShown(true);
    spin->setAccessibleName(help);
    QPushButton* button =
        makeButton(label, this, [this, spin, order] { send(order(spin->value(), keep_->isChecked())); });
    button->setObjectName(QStringLiteral("playground-%1").arg(name));
    button->setToolTip(help);
    const int row = grid_->rowCount();
    grid_->addWidget(button, row, 0);
    grid_->addWidget(spin, row, 1);
}

void PlaygroundControls::send(const std::string& order) {
    const Playback playback = workbench_.session().playback();
    if (playback == Playback::Ended || playback == Playback::Failed) workbench_.restart();
    workbench_.session().give({.text = order});
}

}  // namespace jvmlab::ui
