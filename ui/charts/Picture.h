// A widget as a file. Cards paint the same way on any device, so a PDF or SVG holds real paths and text.
#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>
#include <cstdint>

class QWidget;

namespace jvmlab::ui {

enum class FileFormat : std::uint8_t { Png, Pdf, Svg, Csv };

/// By the path's suffix. Throws Error for any other.
FileFormat formatOf(const QString& path);
/// With more pixels than the screen has, so that it stays sharp on a slide.
QImage imageOf(QWidget& widget);
/// Throws Error for CSV.
QByteArray pictureOf(QWidget& widget, FileFormat format, const QString& title);
/// Replaces the file whole, or throws Error and leaves it as it was.
void writeWhole(const QString& path, const QByteArray& bytes);

}  // namespace jvmlab::ui
