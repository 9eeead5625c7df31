// What explains a curve: a lane of marks for collections, ignored System.gc() calls and errors, and labels on its
// steps. Each kind of mark has its own shape. The work follows the chart's width, however many events there are.
#pragma once

#include <QCoreApplication>
#include <vector>

#include "ui/charts/Axes.h"
#include "ui/charts/LabelPlaces.h"

class QWidget;

namespace jvmlab::ui {

class Marks {
    Q_DECLARE_TR_FUNCTIONS(Marks)

public:
    Marks(Canvas& canvas, Scene& scene, const PlotFrame& frame) : canvas_(canvas), scene_(scene), frame_(frame) {}

    /// A click on a mark opens its details over `owner`.
    void drawLane(const QRectF& lane, bool named, QWidget& owner);
    /// "+10 MB" beside each step of `series` that events of these kinds made, if the steps are few and tall enough.
    void labelSteps(telemetry::Series series, const std::vector<telemetry::EventKind>& kinds, LabelPlaces& places);

private:
    struct Mark {
        const telemetry::Event* event;
        Ink ink;
        bool ofComparedRun;
        QRectF rect;
    };

    /// The marks that are in sight and cover no other, the weightiest first.
    std::vector<Mark> placeMarks(const QRectF& lane, LabelPlaces& places) const;
    void nameMark(Mark& mark, LabelPlaces& places);
    /// The events on the x axis, at most one for every `spacing` pixels.
    std::vector<const telemetry::Event*> visible(const telemetry::History& history, EventIndex::Places places,
                                                 double spacing) const;
    double xOf(const telemetry::Event& event) const;
    void drawGlyph(const Mark& mark);
    static QString detailsOf(const telemetry::Event& event, const Scene& scene);
    static void openDetails(const telemetry::Event& event, Scene& scene, QWidget& owner, QPointF at);

    Canvas& canvas_;
    Scene& scene_;
    const PlotFrame& frame_;
};

}  // namespace jvmlab::ui
