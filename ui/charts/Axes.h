// A pair of axes with their grid, drawn by QCustomPlot into part of a card.
//
// The QCustomPlot is never shown as a widget. It paints through the card's painter, so a card can hold several plots
// and still be one picture, and the series are a layer of our own between its grid and its axes.
#pragma once

#include <QRectF>
#include <QString>
#include <cstdint>
#include <functional>
#include <memory>

#include "ui/charts/Canvas.h"
#include "ui/charts/Scene.h"

namespace jvmlab::ui {

enum class Quantity : std::uint8_t { Size, Count, Milliseconds };

QString formatQuantity(Quantity quantity, double value);
/// A round top for a y axis that shows `highest` with some room above. It moves in steps, so a live axis is steady.
double roundTop(Quantity quantity, double highest);

struct AxisSpec {
    Span range;
    Quantity quantity = Quantity::Count;
    /// Only the x axis has one.
    QString title;
    bool labelled = true;
};

/// The plot's area, and the way between values and pixels.
struct PlotFrame {
    QRectF rect;
    Span x;
    Span y;
    QRectF titleRect;

    double xOf(double value) const { return rect.left() + (value - x.from) / x.length() * rect.width(); }
    double yOf(double value) const { return rect.bottom() - (value - y.from) / y.length() * rect.height(); }
    double valueAt(double pixel) const { return x.from + (pixel - rect.left()) / rect.width() * x.length(); }
};

class Axes {
public:
    Axes();
    ~Axes();

    /// The labels fit inside `outer` too. Nothing is drawn, and the frame is empty, if that leaves no room.
    PlotFrame draw(Canvas& canvas, QRectF outer, const AxisSpec& x, const AxisSpec& y,
                   const std::function<void(const PlotFrame&)>& drawSeries);

private:
    class Plot;
    std::unique_ptr<Plot> plot_;
};

}  // namespace jvmlab::ui
