// The table of a run's collections, with a sentence on why each ran and what it moved.
#pragma once

#include <QCoreApplication>

#include "ui/charts/TableCard.h"

namespace jvmlab::ui {

class CollectionsCard : public TableCard {
    Q_DECLARE_TR_FUNCTIONS(CollectionsCard)

public:
    explicit CollectionsCard(Scene& scene) : TableCard(scene, {.linesInRow = 2, .followsEnd = true}) {}

    Heading heading() const override;

protected:
    Table table() const override;
    QString emptyText() const override { return tr("No collection has run yet."); }
    void rowChosen(std::size_t row) override;
    void rowActivated(std::size_t row) override;

private:
    const telemetry::Event& eventAt(std::size_t row) const;
};

}  // namespace jvmlab::ui
