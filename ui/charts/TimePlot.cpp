#include "ui/charts/TimePlot.h"

#include <algorithm>
#include <cmath>

#include "ui/charts/CurvePainter.h"
#include "ui/charts/Marks.h"

namespace jvmlab::ui {
namespace {

using telemetry::Axis;

/// A curve holds its last level a little further, so that the last step can be seen: for this much of an event, or for
/// this share of the time that is shown.
constexpr double lastStepWidth = 0.6;
constexpr double lastStepShare = 0.05;

const telemetry::History& longestHistory(const experiment::Snapshot& snapshot) {
    return snapshot.recorded.added() > snapshot.history.added() ? snapshot.recorded : snapshot.history;
}

void appendPoint(QPolygonF& curve, QPointF point) {
    const qsizetype count = curve.size();
    if (count > 0 && curve.last() == point) return;
    if (count > 1 && curve[count - 1].y() == point.y() && curve[count - 2].y() == point.y()) curve.removeLast();
    curve.append(point);
}

/// Its rises and falls are so close that a wide pen would blot them.
bool isDense(const QPolygonF& curve, const QRectF& area) {
    double travel = 0;
    for (qsizetype at = 1; at < curve.size(); ++at) travel += std::abs(curve[at].y() - curve[at - 1].y());
    return travel > area.width() * area.height() / 12;
}

QPolygonF peaksOf(const QPolygonF& curve, double binWidth) {
    QPolygonF peaks;
    for (const QPointF& point : curve) {
        if (peaks.isEmpty() || std::floor(point.x() / binWidth) != std::floor(peaks.last().x() / binWidth)) {
            peaks.append(point);
        } else if (point.y() < peaks.last().y()) {
            peaks.last() = point;
        }
    }
    return peaks;
}

/// A real JVM may publish a figure only at its collections. Nothing is known in between, so no line joins them.
bool isKnownAtPointsOnly(const telemetry::History& history, telemetry::Series series) {
    return !history.back().has(series) || !history[history.size() / 2].has(series);
}

}  // namespace

std::vector<TimeChart::Guide> TimeChart::guidesAt(const telemetry::Sample& now) const {
    std::vector<Guide> shown;
    for (const Guide& guide : guides) {
        const auto hides = [&](const Guide& other) {
            return other.isLimit && !guide.isLimit && now[other.series] == now[guide.series];
        };
        if (now[guide.series] > 0 && std::ranges::none_of(guides, hides)) shown.push_back(guide);
    }
    return shown;
}

const telemetry::Sample& TimePlot::readSample() const {
    const telemetry::History& history = scene_.snapshot().history;
    const auto& x = scene_.crosshair();
    return x ? history[history.indexAt(scene_.state().axis, *x)] : history.back();
}

Span TimePlot::wholeRun() const {
    const ViewState& state = scene_.state();
    double end = 0;
    for (const auto& run : {state.current, state.compared}) {
        if (run && !run->history.empty()) end = std::max(end, positionOf(longestHistory(*run).back(), state.axis));
    }
    if (state.axis == Axis::Events) return {0, end == 0 ? lastStepWidth : std::max(end + lastStepWidth, 5.0)};
    const double start = positionOf(state.current->history[0], Axis::Time);
    const double length = std::max(end - start, 0.001);
    return {std::max(0.0, start - length * 0.01), start + length * (1 + lastStepShare)};
}

Span TimePlot::fitY(const TimeChart& chart, Span x) const {
    const ViewState& state = scene_.state();
    double used = 0;
    for (const auto& run : {state.current, state.compared}) {
        if (!run) continue;
        const telemetry::History& history = longestHistory(*run);
        const std::int64_t peak = scene_.window() ? history.reduce(chart.total(), state.axis, x.from, x.to, 1)[0].high
                                                  : history.peak(chart.total());
        used = std::max(used, static_cast<double>(peak));
    }
    double highest = used;
    for (const TimeChart::Guide& guide : chart.guides) {
        const auto value = static_cast<double>(scene_.snapshot().history.back()[guide.series]);
        if (used == 0 || value <= used * guide.reach) highest = std::max(highest, value);
    }
    return {0, roundTop(chart.quantity, highest)};
}

QPolygonF TimePlot::curveOf(const telemetry::History& history, telemetry::Series series, const PlotFrame& frame) const {
    const Axis axis = scene_.state().axis;
    const auto columns = history.reduce(series, axis, frame.x.from, frame.x.to, static_cast<int>(frame.rect.width()));
    QPolygonF curve;
    double x = frame.rect.left() - 0.5;
    for (const telemetry::Column& column : columns) {
        ++x;
        if (column.empty()) continue;
        const bool rises = column.last >= column.first;
        for (const auto value :
             {column.first, rises ? column.low : column.high, rises ? column.high : column.low, column.last}) {
            appendPoint(curve, {x, std::max(frame.yOf(static_cast<double>(value)), frame.rect.top())});
        }
    }
    if (!curve.isEmpty() && !isKnownAtPointsOnly(history, series)) {
        const double hold = axis == Axis::Events ? lastStepWidth : frame.x.length() * lastStepShare;
        const double end = std::min(frame.xOf(positionOf(history.back(), axis) + hold), frame.rect.right());
        if (end > curve.last().x()) appendPoint(curve, {end, curve.last().y()});
    }
    return curve;
}

std::vector<Key> TimePlot::keysOf(const TimeChart& chart, double top, bool withFigures) const {
    const Theme& theme = scene_.theme();
    const telemetry::Sample& sample = readSample();
    const auto named = [&](const QString& name, std::int64_t value) {
        return withFigures && value >= 0 ? name + ' ' + formatQuantity(chart.quantity, static_cast<double>(value))
                                         : name;
    };
    const ViewState& state = scene_.state();
    std::vector<Key> keys;
    std::int64_t below = 0;
    for (const TimeChart::Layer& layer : chart.layers) {
        const std::int64_t value = sample[layer.edge] - (layer.includesLower ? 0 : below);
        keys.insert(keys.begin(), {named(layer.name, value), theme.color(layer.area), theme.fill(layer.area)});
        below = sample[layer.edge];
    }
    if (scene_.comparedRun()) {
        const QString solid = state.currentLabel.isEmpty() ? tr("This run") : state.currentLabel;
        if (keys.size() == 1) {
            keys.front().text = solid;
        } else if (!state.currentLabel.isEmpty()) {
            keys.push_back({solid, theme.color(chart.layers.back().area), {}, Key::Mark::Line});
        }
        keys.push_back({state.comparedLabel.isEmpty() ? tr("Last run") : state.comparedLabel,
                        theme.color(Ink::Text),
                        {},
                        Key::Mark::Dashes});
    }
    if (withFigures && chart.hatchesStartup && static_cast<double>(chart.startup) > top / 100) {
        keys.push_back({tr("JVM start-up"), theme.color(Area::Startup), theme.color(Ink::Surface), Key::Mark::Hatch});
    }
    return keys;
}

void TimePlot::drawLegend(Canvas& canvas, QRectF& rect, const TimeChart& chart, double top) const {
    if (rect.height() < canvas.px(125)) return;
    const double room = rect.height() >= canvas.px(260) ? rect.width() * 1.6 : rect.width() + canvas.px(12);
    const auto fits = [&](const std::vector<Key>& keys) {
        double width = 0;
        for (const Key& key : keys) width += canvas.widthOf(key);
        return width <= room;
    };
    std::vector<Key> keys = keysOf(chart, top, true);
    if (!fits(keys) && keys.back().mark == Key::Mark::Hatch) keys.pop_back();
    if (!fits(keys)) keys = keysOf(chart, top, false);
    if (keys.size() > 1 && fits(keys)) cutTop(rect, canvas.legend(rect, keys));
}

void TimePlot::drawOutline(Canvas& canvas, const PlotFrame& frame, const QPolygonF& curve, const QPen& pen) const {
    canvas.painter().setPen(pen);
    canvas.painter().drawPolyline(isDense(curve, frame.rect) ? peaksOf(curve, canvas.px(16)) : curve);
}

QPolygonF TimePlot::drawSeries(Canvas& canvas, const PlotFrame& frame, const TimeChart& chart) const {
    const experiment::Snapshot& snapshot = scene_.snapshot();
    const Theme& theme = scene_.theme();
    std::vector<QPolygonF> edges(1);
    for (const TimeChart::Layer& layer : chart.layers) edges.push_back(curveOf(snapshot.history, layer.edge, frame));
    const QPolygonF& total = edges.back();

    if (isKnownAtPointsOnly(snapshot.history, chart.total())) {
        for (const QPointF& point : total) canvas.dot(point, canvas.px(3), theme.color(chart.layers.back().area));
        canvas.paragraph(inset(frame.rect, canvas.px(4), canvas.lineHeight()),
                         tr("This JVM publishes it only at collections."),
                         {.color = canvas.ink(Ink::Muted), .align = Qt::AlignRight});
        return total;
    }

    CurvePainter curves(canvas.painter(), frame.rect);
    if (snapshot.frontier > snapshot.moment) {
        curves.fill(curveOf(snapshot.recorded, chart.total(), frame), {}, canvas.ink(Ink::Grid));
    }
    for (std::size_t at = chart.layers.size(); at-- > 0;)
        curves.fill(edges[at + 1], edges[at], theme.fill(chart.layers[at].area));
    for (const TimeChart::Guide& guide : chart.guidesAt(snapshot.history.back())) {
        const double y = frame.yOf(static_cast<double>(snapshot.history.back()[guide.series]));
        if (y < frame.rect.top()) continue;
        QPolygonF line = curveOf(snapshot.history, guide.series, frame);
        line << QPointF(frame.rect.right(), line.isEmpty() ? y : line.last().y());
        curves.stroke(line, canvas.ink(guide.ink()), theme.scale * (guide.isLimit ? 2 : 1.25));
    }
    const double pen = frame.rect.height() > canvas.px(160) ? 2.5 : 2;
    for (std::size_t at = chart.layers.size(); at-- > 0;) {
        // A band with no thickness has no line of its own.
        if (at > 0 && edges[at + 1] == edges[at]) continue;
        const double width = isDense(edges[at + 1], frame.rect) ? 1 : at + 1 == chart.layers.size() ? pen : 1.5;
        curves.stroke(edges[at + 1], theme.color(chart.layers[at].area), width * theme.scale);
    }
    curves.finish();

    if (chart.startup > 0 && chart.hatchesStartup && !total.isEmpty()) {
        const double floor = std::ranges::max(total, {}, &QPointF::y).y();
        const QPointF corner(total.first().x(), std::max(frame.yOf(static_cast<double>(chart.startup)), floor));
        canvas.hatch({corner, QPointF(total.last().x(), frame.rect.bottom())},
                     blend(theme.color(Area::Startup), canvas.ink(Ink::Surface), 0.7));
    }
    if (const experiment::Snapshot* compared = scene_.comparedRun()) {
        QPen dashed(canvas.ink(Ink::Text), pen * theme.scale, Qt::CustomDashLine, Qt::FlatCap);
        dashed.setDashPattern({3, 2});
        drawOutline(canvas, frame, curveOf(compared->history, chart.total(), frame), dashed);
    }
    return total;
}

void TimePlot::answerMouse(Canvas& canvas, const PlotFrame& frame, const TimeChart& chart) const {
    Scene& scene = scene_;
    const Span whole = wholeRun();
    const bool byTime = scene.state().axis == Axis::Time;
    const auto show = [&scene, whole](Span window) {
        scene.setWindow(window.length() < whole.length() * 0.999 ? std::optional(window) : std::nullopt);
    };
    QStringList figures;
    if (scene.crosshair()) {
        for (const Key& key : keysOf(chart, frame.y.to, true)) {
            if (key.mark == Key::Mark::Box) figures << key.text;
        }
    }
    canvas.add({.rect = frame.rect,
                .toolTip = [figures] { return figures.join('\n'); },
                .hover = [&scene, frame](QPointF at) { scene.setCrosshair(frame.valueAt(at.x())); },
                .wheel =
                    [=, &scene](QPointF at, double steps) {
                        show(scene.window().value_or(whole).zoomed(frame.valueAt(at.x()), std::pow(0.8, steps),
                                                                   byTime ? 1e-3 : 2, whole));
                    },
                .drag =
                    [=, &scene](QPointF delta) {
                        const Span window = scene.window().value_or(whole);
                        show(window.shifted(-delta.x() / frame.rect.width() * window.length(), whole));
                    }});
    canvas.toolTip(frame.titleRect, tr("Click to switch between time and the order of events."));
    canvas.onClick(frame.titleRect, [&scene, byTime] { emit scene.axisRequested(byTime ? Axis::Events : Axis::Time); });
    if (scene.window() && !scene.isExport()) {
        QRectF live({}, canvas.plateSize(tr("Live")) + QSizeF(canvas.px(10), canvas.px(5)));
        live.moveBottomRight(frame.rect.bottomRight() - QPointF(canvas.px(2), canvas.px(4)));
        canvas.button(live, tr("Live"), true, [&scene] { scene.setWindow({}); });
    }
}

void TimePlot::paint(Canvas& canvas, QRectF rect, const TimeChart& chart) {
    const experiment::Snapshot& snapshot = scene_.snapshot();
    plotted_.clear();
    if (snapshot.history.empty()) return;
    if (snapshot.history.peak(chart.total()) == telemetry::Sample::absent) {
        canvas.notice(rect, chart.absence.isEmpty() ? tr("This JVM does not publish this figure.") : chart.absence);
        return;
    }
    const bool byTime = scene_.state().axis == Axis::Time;
    const bool roomy = rect.height() >= canvas.px(125) && rect.width() >= canvas.px(170);
    const QString title = !byTime          ? tr("Events, in order")
                          : snapshot.setup ? tr("Simulated time")
                                           : tr("Time, real JVM");
    const Span x = scene_.window().value_or(wholeRun());
    const Span y = fitY(chart, x);
    drawLegend(canvas, rect, chart, y.to);
    const QRectF lane = cutTop(rect, roomy ? canvas.lineHeight() : canvas.px(12), canvas.px(roomy ? 2 : 0));

    QPolygonF outline;
    const PlotFrame frame = axes_.draw(
        canvas, rect, {x, byTime ? Quantity::Milliseconds : Quantity::Count, roomy ? title : QString(), roomy},
        {y, chart.quantity}, [&](const PlotFrame& inside) { outline = drawSeries(canvas, inside, chart); });
    if (frame.rect.isEmpty()) return;
    for (const QPointF& point : outline) {
        plotted_ << QPointF(frame.valueAt(point.x()), (frame.rect.bottom() - point.y()) / frame.rect.height() * y.to);
    }
    answerMouse(canvas, frame, chart);
    Marks marks(canvas, scene_, frame);
    marks.drawLane(lane, roomy, owner_);
    LabelPlaces places(frame.rect.adjusted(-0.5, -0.5, 0.5, 0.5), outline);
    labelGuides(canvas, frame, chart, places);
    labelComparedError(canvas, frame, chart, places);
    if (roomy) marks.labelSteps(chart.total(), chart.steps, places);
    labelStartup(canvas, frame, chart, places);
    drawCrosshair(canvas, frame, chart);
}

}  // namespace jvmlab::ui
