// Sizes, times and counts as the window writes them: short, and the same in every view. 1 KB is 1,024 bytes.
#pragma once

#include <QString>
#include <cstdint>

#include "base/Bytes.h"
#include "base/VirtualTime.h"

namespace jvmlab::ui {

/// "512 B", "252 KB", "11.3 MB", "40 MB": three digits at most, but for 1,000 to 1,023 of a unit.
QString formatSize(Bytes size);
/// "+10 MB", "−3.5 KB".
QString formatSizeChange(Bytes change);
/// "11.3 of 62 MB", or "252 KB of 62 MB".
QString formatSizeOf(Bytes part, Bytes whole);
/// "10,485,776 bytes".
QString formatExactSize(Bytes size);
/// "850 µs", "38.2 ms", "1.5 s".
QString formatTime(VirtualTime time);
/// "60,013".
QString formatCount(std::int64_t count);
/// With at most `decimals` places and no trailing zeros: "1,234.5".
QString formatNumber(double number, int decimals);

/// The largest unit that `size` has at least one of.
struct SizeUnit {
    double bytes = 1;
    QString name;
};
SizeUnit sizeUnitFor(double bytes);

/// Text that Qt will show as it is, in a tooltip or a label that would otherwise guess at HTML.
QString plainToolTip(const QString& text);

}  // namespace jvmlab::ui
