#include "ui/charts/Axes.h"

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/theme/Format.h"

namespace jvmlab::ui {
namespace {

using Ticks = QMap<double, QString>;

/// 1, 2 or 5 times a power of ten, of the unit that suits `highest`.
double roundStep(Quantity quantity, double least, double highest) {
    const double unit = quantity == Quantity::Size ? sizeUnitFor(highest).bytes : 1;
    const double power = std::pow(10, std::floor(std::log10(least / unit)));
    double step = 10 * power * unit;
    for (const double multiple : {5, 2, 1}) {
        if (multiple * power * unit >= least) step = multiple * power * unit;
    }
    return quantity == Quantity::Milliseconds ? step : std::max(step, 1.0);
}

/// All the labels of one axis are in one unit.
QString tickLabel(const AxisSpec& axis, double value) {
    if (value == 0) return "0";
    switch (axis.quantity) {
        case Quantity::Size: {
            const SizeUnit unit = sizeUnitFor(axis.range.to);
            return formatNumber(value / unit.bytes, 3) + ' ' + unit.name;
        }
        case Quantity::Milliseconds:
            if (axis.range.to < 0.5) return formatNumber(value * 1000, 3) + " µs";
            return axis.range.to >= 2000 ? formatNumber(value / 1000, 9) + " s" : formatNumber(value, 6) + " ms";
        case Quantity::Count: break;
    }
    return formatNumber(value, 0);
}

Ticks ticksOf(const AxisSpec& axis, double pixels, double spacing) {
    const double least = axis.range.length() * std::min(spacing / pixels, 0.5);
    const double step = roundStep(axis.quantity, least, axis.range.to);
    Ticks ticks;
    const auto last = static_cast<std::int64_t>(std::floor(axis.range.to / step + 1e-9));
    for (auto index = static_cast<std::int64_t>(std::ceil(axis.range.from / step)); index <= last; ++index) {
        const double value = static_cast<double>(index) * step;
        ticks.insert(value, axis.labelled ? tickLabel(axis, value) : QString());
    }
    return ticks;
}

double widestLabel(const Canvas& canvas, const Ticks& ticks) {
    double widest = 0;
    for (const QString& label : ticks) widest = std::max(widest, canvas.widthOf(label));
    return widest;
}

void styleAxis(QCPAxis& axis, const Canvas& canvas, Span range, const Ticks& ticks) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(ticks);
    axis.setTicker(ticker);
    axis.setRange(range.from, range.to);
    axis.setSubTicks(false);
    axis.setTickLabelFont(canvas.theme().font(TextRole::Small));
    axis.setTickLabelColor(canvas.ink(Ink::Muted));
    const bool level = axis.orientation() == Qt::Horizontal;
    axis.setTickLength(0, level ? canvas.theme().px(3) : 0);
    axis.setTickLabelPadding(canvas.theme().px(level ? 1 : 5));
    axis.setBasePen(level ? QPen(canvas.ink(Ink::Muted), 1) : Qt::NoPen);
    axis.setTickPen(axis.basePen());
    axis.grid()->setVisible(!level);
    axis.grid()->setPen(QPen(canvas.ink(Ink::Grid), 1));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

}  // namespace

QString formatQuantity(Quantity quantity, double value) {
    switch (quantity) {
        case Quantity::Size: return formatSize(Bytes(std::llround(value)));
        case Quantity::Milliseconds: return formatTime(VirtualTime(std::llround(value * 1e6)));
        case Quantity::Count: break;
    }
    return formatNumber(value, 0);
}

double roundTop(Quantity quantity, double highest) {
    const double wanted = std::max(highest * 1.12, quantity == Quantity::Size ? 1024.0 : 2.0);
    const double step = roundStep(quantity, wanted / 25, wanted);
    return std::ceil(wanted / step) * step;
}

/// Our own layer, between the grid and the axes.
class SeriesLayer : public QCPLayerable {
public:
    explicit SeriesLayer(QCustomPlot* plot) : QCPLayerable(plot, "main") {}

    /// Good for one drawing only: a new QCustomPlot also draws itself once, later and unasked.
    std::function<void()> paint;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* /*painter*/) override {
        if (paint) std::exchange(paint, {})();
    }
};

class Axes::Plot : public QCustomPlot {
public:
    Plot() {
        setBackground(QBrush(Qt::NoBrush));
        axisRect()->setAutoMargins(QCP::msNone);
    }

    SeriesLayer* series = new SeriesLayer(this);
};

Axes::Axes() = default;
Axes::~Axes() = default;

PlotFrame Axes::draw(Canvas& canvas, QRectF outer, const AxisSpec& x, const AxisSpec& y,
                     const std::function<void(const PlotFrame&)>& drawSeries) {
    // In a low plot the title shares the labels' row, and takes the place of those at its end.
    const bool titleApart = !x.title.isEmpty() && x.labelled && outer.height() >= canvas.px(200);
    const double line = canvas.lineHeight();
    QRectF area = outer;
    const QRectF titleRow = titleApart ? cutBottom(area, line) : QRectF();
    const QRectF labelRow = cutBottom(area, x.labelled || !x.title.isEmpty() ? line : 0, canvas.px(3));
    if (area.height() < 10) return {};
    Ticks yTicks = ticksOf(y, area.height(), canvas.px(area.height() > canvas.px(160) ? 36 : 20));
    if (y.labelled)
        cutLeft(area, std::max(widestLabel(canvas, yTicks), canvas.px(area.width() > 300 ? 38 : 0)), canvas.px(7));
    if (area.width() < 10) return {};

    const QRect pixels(area.topLeft().toPoint(), area.bottomRight().toPoint() - QPoint(1, 1));
    PlotFrame frame{pixels, x.range, y.range, {}};
    const double titleWidth = std::min(canvas.widthOf(x.title), area.width());
    frame.titleRect = titleApart ? QRectF(area.center().x() - titleWidth / 2, titleRow.top(), titleWidth, line)
                                 : QRectF(area.right() - titleWidth, labelRow.top(), titleWidth, line);
    const double labelWidth = widestLabel(canvas, ticksOf(x, area.width(), canvas.px(60)));
    Ticks xTicks = ticksOf(x, area.width(), std::max(labelWidth + canvas.px(14), canvas.px(34)));
    const double labelsEnd =
        titleApart || x.title.isEmpty() ? outer.right() + canvas.px(6) : frame.titleRect.left() - canvas.px(8);
    for (auto tick = xTicks.begin(); tick != xTicks.end(); ++tick) {
        if (frame.xOf(tick.key()) + canvas.widthOf(*tick) / 2 > labelsEnd) tick->clear();
    }

    if (!plot_) plot_ = std::make_unique<Plot>();
    const QSize page(qCeil(outer.right() + canvas.px(8)), qCeil(outer.bottom() + canvas.px(8)));
    plot_->axisRect()->setMargins(
        {pixels.left(), pixels.top(), page.width() - pixels.right() - 1, page.height() - pixels.bottom() - 1});
    styleAxis(*plot_->xAxis, canvas, x.range, xTicks);
    styleAxis(*plot_->yAxis, canvas, y.range, yTicks);
    plot_->series->paint = [&] {
        canvas.painter().setRenderHint(QPainter::Antialiasing);
        drawSeries(frame);
    };
    plot_->toPainter(&canvas.plotPainter(), page.width(), page.height());
    canvas.text(frame.titleRect, x.title, {TextRole::Small, canvas.ink(Ink::Muted)});
    return frame;
}

}  // namespace jvmlab::ui
