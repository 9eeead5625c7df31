// The toolbar's icons are one-colour drawings, tinted here so that one set serves both themes.
#pragma once

#include <QIcon>

namespace jvmlab::ui {

/// resources/icons/`name`.svg in the present theme's text colour.
QIcon tintedIcon(const QString& name);

QIcon applicationIcon();

}  // namespace jvmlab::ui
