// The words that a TimePlot writes over its curves.
#include <algorithm>

#include "ui/charts/LabelPlaces.h"
#include "ui/charts/TimePlot.h"
#include "ui/models/Sentences.h"
#include "ui/theme/Format.h"

namespace jvmlab::ui {
namespace {

/// Places for the label of a level line: above it and then below, from left to right.
std::vector<QRectF> placesAlong(const QRectF& plot, double y, QSizeF size) {
    std::vector<QRectF> places;
    for (const double top : {y - size.height() - 2, y + 2}) {
        for (const double share : {0.0, 1.0, 0.5}) {
            places.emplace_back(QPointF(plot.left() + 2 + (plot.width() - size.width() - 2) * share, top), size);
        }
    }
    return places;
}

}  // namespace

void TimePlot::labelGuides(Canvas& canvas, const PlotFrame& frame, const TimeChart& chart, LabelPlaces& places) const {
    const telemetry::Sample& now = scene_.snapshot().history.back();
    const bool small = frame.rect.width() < canvas.px(240) || frame.rect.height() < canvas.px(60);
    for (const TimeChart::Guide& guide : chart.guidesAt(now)) {
        const auto value = static_cast<double>(now[guide.series]);
        const double y = frame.yOf(value);
        const bool far = y < frame.rect.top();
        const QString text = (far ? "↑ " : "") + guide.name + ' ' + formatQuantity(chart.quantity, value);
        const std::vector<QRectF> choices =
            placesAlong(frame.rect, std::max(y, frame.rect.top() - 2), canvas.plateSize(text));
        std::optional<QRectF> place = places.takeClear(choices);
        if (!place && guide.isLimit && !small) place = places.take(choices);
        if (place) canvas.plate(*place, text, canvas.ink(guide.ink()), canvas.ink(Ink::Surface));
    }
}

void TimePlot::labelStartup(Canvas& canvas, const PlotFrame& frame, const TimeChart& chart, LabelPlaces& places) const {
    QRectF label({}, canvas.plateSize(tr("JVM start-up")));
    const double top = frame.yOf(static_cast<double>(chart.startup));
    if (plotted_.isEmpty() || frame.rect.bottom() - top < label.height() + canvas.px(4)) return;
    const double end = frame.xOf(plotted_.last().x());
    if (end - frame.rect.left() < label.width()) return;
    if (!chart.hatchesStartup)
        canvas.line({frame.rect.left(), top}, {end, top}, canvas.ink(Ink::Muted), 1, Qt::DotLine);
    label.moveCenter({(frame.rect.left() + end) / 2, chart.hatchesStartup ? (top + frame.rect.bottom()) / 2 : top});
    if (places.takeClear({label}))
        canvas.plate(label, tr("JVM start-up"), canvas.ink(Ink::Muted), canvas.ink(Ink::Surface));
}

void TimePlot::labelComparedError(Canvas& canvas, const PlotFrame& frame, const TimeChart& chart,
                                  LabelPlaces& places) const {
    const experiment::Snapshot* compared = scene_.comparedRun();
    const EventIndex::Places errors = scene_.comparedEvents().of(telemetry::EventKind::OutOfMemory);
    if (!compared || errors.empty()) return;
    const telemetry::Axis axis = scene_.state().axis;
    const telemetry::Event& error = compared->history.events()[errors.back()];
    const double x = positionOf(error, axis);
    const auto value = static_cast<double>(compared->history[compared->history.indexAt(axis, x)][chart.total()]);
    if (!frame.x.holds(x) || !frame.y.holds(value)) return;
    const QPointF at(frame.xOf(x), frame.yOf(value));
    canvas.dot(at, canvas.px(4), canvas.ink(Ink::Surface), canvas.ink(Ink::Danger));
    const QString text = Sentences::nameOf(error);
    QRectF label({}, canvas.plateSize(text));
    label.moveBottomLeft(at - QPointF(0, canvas.px(5)));
    if (frame.rect.height() < canvas.px(160)) return;
    if (const auto place = places.take({label, label.translated(-label.width(), 0)})) {
        canvas.plate(*place, text, canvas.ink(Ink::Danger), canvas.ink(Ink::Surface));
    }
}

void TimePlot::drawCrosshair(Canvas& canvas, const PlotFrame& frame, const TimeChart& chart) const {
    const telemetry::Sample& sample = readSample();
    const auto& pointed = scene_.crosshair();
    const double position = positionOf(sample, scene_.state().axis);
    const auto value = static_cast<double>(sample[chart.total()]);
    if (!pointed || !frame.x.holds(position) || !frame.y.holds(value)) return;
    const QPointF at(frame.xOf(position), frame.yOf(value));
    canvas.line({at.x(), frame.rect.top()}, {at.x(), frame.rect.bottom()}, canvas.ink(Ink::Text));
    canvas.dot(at, canvas.px(4), canvas.ink(Ink::Surface), canvas.ink(Ink::Text));
    const QString text = tr("%1 at %2").arg(formatQuantity(chart.quantity, value), formatTime(sample.time));
    QRectF label({}, canvas.plateSize(text));
    label.moveBottomLeft({std::min(at.x() + canvas.px(6), frame.rect.right() - label.width()),
                          std::max(at.y() - canvas.px(6), frame.rect.top() + label.height())});
    canvas.plate(label, text, canvas.ink(Ink::Surface), canvas.ink(Ink::Text));
}

}  // namespace jvmlab::ui
