// The window's languages. Translations are made in Qt Linguist (resources/i18n) and built into the program.
#pragma once

#include <QString>
#include <vector>

namespace jvmlab::ui {

struct Language {
    QString code;
    QString ownName;
};

std::vector<Language> languages();
/// The one that the system's list of languages asks for first, or English.
QString systemLanguage();
/// What the user picked in the menu, kept in their settings. Empty: follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);
/// Widgets that exist keep their texts. An unknown code gives English.
void installLanguage(const QString& code);

}  // namespace jvmlab::ui
