#include "ui/shell/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace jvmlab::ui {
namespace {

QPixmap renderIcon(const QString& name, const QColor& colour) {
    QFile file(":/icons/" + name + ".svg");
    file.open(QIODevice::ReadOnly);
    QSvgRenderer renderer(file.readAll().replace("currentColor", colour.name().toLatin1()));
    QPixmap pixmap(96, 96);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    renderer.render(&painter);
    return pixmap;
}

}  // namespace

QIcon tintedIcon(const QString& name) {
    const QPalette palette = QGuiApplication::palette();
    QIcon icon(renderIcon(name, palette.color(QPalette::Active, QPalette::ButtonText)));
    icon.addPixmap(renderIcon(name, palette.color(QPalette::Disabled, QPalette::ButtonText)), QIcon::Disabled);
    return icon;
}

QIcon applicationIcon() {
    return renderIcon("jvmlab", Qt::black);
}

}  // namespace jvmlab::ui
