#pragma once

#include "ui/theme/Theme.h"

namespace jvmlab::ui {

/// Gives the whole application a theme's palette and type, and the looks that `setLook` names.
void applyAppearance(const Theme& theme);

}  // namespace jvmlab::ui
