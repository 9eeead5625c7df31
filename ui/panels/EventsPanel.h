#pragma once

#include <QAbstractTableModel>

#include "ui/panels/Panel.h"

class QTableView;

namespace jvmlab::ui {

/// The events of a run up to the moment shown. A sentence is made only when its row is in sight.
class EventsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setSnapshot(Session::SnapshotPointer snapshot);
    const telemetry::Event& eventAt(int row) const {
        return snapshot_->history.events()[static_cast<std::size_t>(row)];
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Session::SnapshotPointer snapshot_;
    int rows_ = 0;
};

class EventsPanel : public Panel {
    Q_OBJECT

public:
    EventsPanel(Workbench& workbench, QWidget* parent);

private:
    void refresh() override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QString asText() const;

    EventsModel* model_;
    QTableView* table_;
};

}  // namespace jvmlab::ui
