// The window sets the pace by events, and not by the program's own clock: about a second for each event that matters,
// and a frame for each sample between them, whether the program took a microsecond or slept for a minute.
//
// From normal speed up, what repeats gets less time each time, so that the first collection can be watched and the
// thousandth need not be.
#pragma once

#include <array>
#include <chrono>

#include "telemetry/Event.h"

namespace jvmlab::ui {

class Pacer {
public:
    using Dwell = std::chrono::duration<double>;

    /// The notches of the speed slider. Each is twice as fast as the one before, and the last never waits.
    static constexpr int slowest = 0;
    static constexpr int normal = 3;
    static constexpr int flatOut = 9;

    /// Against normal speed.
    static double factorOf(int speed);

    void setSpeed(int speed);
    bool isFlatOut() const { return speed_ == flatOut; }
    /// Gives every kind of event its full time again.
    void startAfresh() { seen_ = {}; }

    // How long to stay on what has just been reached.
    Dwell afterSample();
    Dwell afterEvent(telemetry::EventKind kind);
    Dwell afterStop();

private:
    Dwell dwell(telemetry::EventKind kind, Dwell first, double repeatsToHalve);

    int speed_ = normal;
    std::array<double, telemetry::eventKindCount> seen_{};
};

}  // namespace jvmlab::ui
