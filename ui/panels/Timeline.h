// The whole run as a line, with a mark for each event that matters. The marks are evenly spaced, because by time or
// by instructions most of them would fall on one pixel; between two marks, distance is instructions.
#pragma once

#include <vector>

#include "ui/panels/Panel.h"

class QPainter;

namespace jvmlab::ui {

class Timeline : public Panel {
    Q_OBJECT

public:
    Timeline(Workbench& workbench, QWidget* parent);

    QSize sizeHint() const override { return {200, 28}; }

private:
    struct Mark {
        telemetry::Moment moment = 0;
        /// Its index among the recorded events. The two ends of the line may have none.
        std::optional<std::size_t> event;
    };

    void refresh() override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void paintMark(QPainter& painter, QPointF at, const telemetry::Event& event) const;
    QRectF track() const;
    double xOfMark(double index) const;
    double markAt(double x) const;
    double markOf(telemetry::Moment moment) const;
    const Mark* markNear(double x) const;
    void seekTo(double x);

    Session::SnapshotPointer snapshot_;
    std::vector<Mark> marks_;
};

}  // namespace jvmlab::ui
