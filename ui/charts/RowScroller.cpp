#include "ui/charts/RowScroller.h"

#include <algorithm>

namespace jvmlab::ui {

void RowScroller::draw(Canvas& canvas, QRectF area, std::size_t count,
                       const std::function<double(std::size_t)>& heightOf,
                       const std::function<void(std::size_t, QRectF)>& drawRow) {
    if (count == 0) return;
    std::size_t lastFirst = count - 1;
    for (double room = area.height() - heightOf(lastFirst); lastFirst > 0 && room >= heightOf(lastFirst - 1);)
        room -= heightOf(--lastFirst);
    position_ = std::clamp(position_, 0.0, static_cast<double>(lastFirst));
    const QRectF whole = area;
    const QRectF track = lastFirst > 0 ? cutRight(area, canvas.px(5), canvas.px(3)) : QRectF();

    const auto first = static_cast<std::size_t>(position_);
    std::size_t end = first;
    for (; end < count && (end == first || heightOf(end) <= area.height() + 0.01); ++end) {
        drawRow(end, cutTop(area, std::min(heightOf(end), area.height())));
    }
    if (lastFirst == 0) return;
    const double unit = track.height() / static_cast<double>(count);
    canvas.box(track, canvas.ink(Ink::Sunken), {}, 2);
    canvas.box({track.left(), track.top() + unit * static_cast<double>(first), track.width(),
                std::max(unit * static_cast<double>(end - first), 4.0)},
               canvas.ink(Ink::Muted), {}, 2);
    const auto move = [this](double rows) {
        position_ += rows;
        owner_.update();
    };
    canvas.add({.rect = whole,
                .wheel = [move](QPointF, double steps) { move(-steps); },
                .drag = [move, unit](QPointF delta) { move(delta.y() / unit); }});
}

}  // namespace jvmlab::ui
