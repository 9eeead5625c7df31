#include "ui/real/TextTable.h"

#include <QMenu>

#include "ui/panels/Parts.h"
#include "ui/theme/Format.h"

namespace jvmlab::ui {
namespace {

QString tabSeparated(const QTreeWidget& table) {
    QString text;
    for (int row = -1; row < table.topLevelItemCount(); ++row) {
        const QTreeWidgetItem* item = row < 0 ? table.headerItem() : table.topLevelItem(row);
        for (int column = 0; column < table.columnCount(); ++column) {
            text += item->text(column).replace('\t', ' ') + (column + 1 < table.columnCount() ? '\t' : '\n');
        }
    }
    return text;
}

}  // namespace

QTreeWidget* makeTextTable(const QString& name, const QString& accessibleName, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(table, &QWidget::customContextMenuRequested, table, [table](QPoint at) {
        QMenu menu(table);
        addCopyAndSave(menu, table, table->objectName() + ".txt", [table] { return tabSeparated(*table); });
        menu.exec(table->viewport()->mapToGlobal(at));
    });
    return table;
}

void fillTextTable(QTreeWidget& table, const QList<QStringList>& rows) {
    constexpr int widestColumn = 380;
    constexpr int columnGap = 16;
    constexpr int longestText = 1000;
    table.clear();
    for (const QStringList& row : rows) {
        auto* item = new QTreeWidgetItem(&table);
        for (int column = 0; column < row.size(); ++column) {
            item->setText(column, row[column].left(longestText));
            item->setToolTip(column, plainToolTip(item->text(column)));
        }
    }
    for (int column = 0; column + 1 < table.columnCount(); ++column) {
        table.resizeColumnToContents(column);
        table.setColumnWidth(column, std::min(table.columnWidth(column) + columnGap, widestColumn));
    }
}

}  // namespace jvmlab::ui
