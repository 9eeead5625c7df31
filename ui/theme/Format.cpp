#include "ui/theme/Format.h"

#include <QCoreApplication>
#include <QLocale>
#include <array>
#include <cmath>

namespace jvmlab::ui {
namespace {

QString threeDigits(double number) {
    const double size = std::abs(number);
    return formatNumber(number, size >= 100 ? 0 : size >= 10 ? 1 : 2);
}

}  // namespace

QString formatNumber(double number, int decimals) {
    // Java's own output and the GC logs stand beside these figures, so the host's locale is not used.
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    QString text = english.toString(number, 'f', decimals);
    if (decimals > 0) {
        while (text.endsWith('0')) text.chop(1);
        if (text.endsWith('.')) text.chop(1);
    }
    return text;
}

SizeUnit sizeUnitFor(double bytes) {
    static constexpr std::array names{"B", "KB", "MB", "GB", "TB"};
    double unit = 1;
    std::size_t index = 0;
    for (; index + 1 < names.size() && std::abs(bytes) >= unit * 1024; ++index) unit *= 1024;
    return {unit, names.at(index)};
}

QString formatSize(Bytes size) {
    const auto bytes = static_cast<double>(size.count());
    const SizeUnit unit = sizeUnitFor(bytes);
    return threeDigits(bytes / unit.bytes) + ' ' + unit.name;
}

QString formatSizeChange(Bytes change) {
    return change < Bytes() ? QChar(0x2212) + formatSize(change * -1) : '+' + formatSize(change);
}

QString formatSizeOf(Bytes part, Bytes whole) {
    const auto bytes = static_cast<double>(part.count());
    const SizeUnit unit = sizeUnitFor(bytes);
    const bool oneUnit = part == Bytes() || unit.bytes == sizeUnitFor(static_cast<double>(whole.count())).bytes;
    return QCoreApplication::translate("Format", "%1 of %2")
        .arg(oneUnit ? threeDigits(bytes / unit.bytes) : formatSize(part), formatSize(whole));
}

QString formatExactSize(Bytes size) {
    return QCoreApplication::translate("Format", "%1 bytes").arg(formatCount(size.count()));
}

QString formatTime(VirtualTime time) {
    const auto nanoseconds = static_cast<double>(time.count());
    if (nanoseconds >= 1e9) return threeDigits(nanoseconds / 1e9) + " s";
    if (nanoseconds >= 1e6 || nanoseconds == 0) return threeDigits(nanoseconds / 1e6) + " ms";
    return threeDigits(nanoseconds / 1e3) + " µs";
}

QString formatCount(std::int64_t count) {
    return formatNumber(static_cast<double>(count), 0);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

}  // namespace jvmlab::ui
