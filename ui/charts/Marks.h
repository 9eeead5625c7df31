// What explains a curve: a lane of marks for collections, ignored System.gc() calls and errors, and labels on its
// steps. Each kind of mark has its own shape. The work follows the chart's width, however many events there are.
#pragma once

#include <QCoreApplication>
#include <vector>

#include "ui/charts/Axes.h"

class QWidget;

namespace jvmlab::ui {

/// Hands out places for labels, first come first served, so that none covers another.
class LabelPlaces {
public:
    explicit LabelPlaces(const QRectF& bounds) : bounds_(bounds) {}

    /// The first of `choices` that lies within the bounds and is free.
    std::optional<QRectF> take(std::initializer_list<QRectF> choices);
    void reserve(const QRectF& rect) { taken_.push_back(rect); }

private:
    QRectF bounds_;
    std::vector<QRectF> taken_;
};

class Marks {
    Q_DECLARE_TR_FUNCTIONS(Marks)

public:
    Marks(Canvas& canvas, Scene& scene, const PlotFrame& frame) : canvas_(canvas), scene_(scene), frame_(frame) {}

    /// A click on a mark opens its details over `owner`.
    void drawLane(const QRectF& lane, bool named, QWidget& owner);
    /// "+10 MB" beside each step of `series` that events of these kinds made, if the steps are few and tall enough.
    void labelSteps(telemetry::Series series, const std::vector<telemetry::EventKind>& kinds, LabelPlaces& places);

private:
    /// The events on the x axis, at most one for every `spacing` pixels.
    std::vector<const telemetry::Event*> visible(EventIndex::Places places, double spacing) const;
    double xOf(const telemetry::Event& event) const;
    void drawGlyph(const telemetry::Event& event, QPointF centre, const QColor& color);
    static QString detailsOf(const telemetry::Event& event, const Scene& scene);
    static void openDetails(const telemetry::Event& event, Scene& scene, QWidget& owner, QPointF at);

    Canvas& canvas_;
    Scene& scene_;
    const PlotFrame& frame_;
};

}  // namespace jvmlab::ui
