// A read-only table of plain text, with Copy All and Save As.
#pragma once

#include <QTreeWidget>

namespace jvmlab::ui {

QTreeWidget* makeTextTable(const QString& name, const QString& accessibleName, const QStringList& headings);
void fillTextTable(QTreeWidget& table, const QList<QStringList>& rows);

}  // namespace jvmlab::ui
