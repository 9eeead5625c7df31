#include "ui/lessons/NotesDialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QTableWidget>
#include <QUuid>
#include <map>

#include "ui/bridge/Workbench.h"
#include "ui/panels/CodePanel.h"
#include "ui/panels/Parts.h"
#include "ui/views/Catalogue.h"

namespace jvmlab::ui {
namespace {

enum StopColumn { whereColumn, noteColumn };

/// The inverse of QProcess::splitCommand.
QString joinArguments(const std::vector<std::string>& arguments) {
    QStringList words;
    for (const std::string& argument : arguments) {
        const QString word = QString::fromStdString(argument).replace('"', R"(""")");
        words << (word.contains(' ') ? '"' + word + '"' : word);
    }
    return words.join(' ');
}

}  // namespace

NotesDialog::NotesDialog(experiment::Document document, QWidget* parent)
    : QDialog(parent),
      original_(std::move(document)),
      title_(new QLineEdit(lessonText(original_.title))),
      view_(new QComboBox),
      arguments_(new QLineEdit(joinArguments(original_.setup.arguments))),
      stops_(new QTableWidget(0, 2)) {
    setWindowTitle(tr("Notes and Stops"));
    title_->setObjectName("title");
    for (const ViewEntry& entry : viewCatalogue()) view_->addItem(entry.title, entry.name);
    view_->addItem(tr("Code"), CodePanel::name);
    view_->setCurrentIndex(std::max(0, view_->findData(QString::fromStdString(original_.view))));

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Title"), title_);
    notes_ = addText(*form, tr("&Notes"), original_.notes);
    question_ = addText(*form, tr("&Question"), original_.question);
    answer_ = addText(*form, tr("&Answer"), original_.answer);
    form->addRow(tr("Opens &on"), view_);
    form->addRow(tr("&Program arguments"), arguments_);
    form->addRow(tr("Stops"), makeStops());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    resize(860, 640);
}

QPlainTextEdit* NotesDialog::addText(QFormLayout& form, const QString& label, const std::string& text) {
    auto* edit = new QPlainTextEdit(lessonText(text));
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    form.addRow(label, edit);
    return edit;
}

QWidget* NotesDialog::makeStops() {
    stops_->setAccessibleName(tr("Stops"));
    stops_->setHorizontalHeaderLabels({tr("Before line"), tr("Note")});
    stops_->horizontalHeader()->setStretchLastSection(true);
    stops_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    stops_->verticalHeader()->hide();
    stops_->setTabKeyNavigation(false);
    for (int stop = 0; stop < std::ssize(original_.setup.stops); ++stop) {
        for (int note = 0; note < std::ssize(original_.setup.stops[stop].notes); ++note) addRow(stop, note);
    }

    QPushButton* add = makeButton(tr("Add Stop"), this, [this] {
        addRow(-1, -1);
        stops_->setCurrentCell(stops_->rowCount() - 1, whereColumn);
        stops_->editItem(stops_->currentItem());
    });
    add->setObjectName("addStop");
    QBoxLayout* row = makeRow(nullptr, 0, 4);
    row->addWidget(
        makeLabel(tr("A note can quote figures, such as {heap_used}, {eden_used} or {direct_used}."), "muted"), 1);
    row->addWidget(add);
    row->addWidget(makeButton(tr("Remove"), this, [this] { stops_->removeRow(stops_->currentRow()); }));
    auto* box = new QWidget;
    QBoxLayout* column = makeColumn(box, 0, 4);
    column->addWidget(stops_, 1);
    column->addLayout(row);
    return box;
}

void NotesDialog::addRow(int stop, int note) {
    auto* where = new QTableWidgetItem;
    auto* text = new QTableWidgetItem;
    where->setData(Qt::UserRole, QPoint(stop, note));
    where->setData(Qt::EditRole, 1);
    if (stop >= 0) {
        const experiment::Stop& original = original_.setup.stops[stop];
        text->setText(lessonText(original.notes[note].text));
        where->setData(Qt::EditRole, original.line);
        if (original.line == 0) where->setText(QString::fromUtf8(telemetry::nameOf(original.event)));
        // The further notes of a stop are other wordings of it, for other runs.
        if (note > 0) where->setText(tr("or"));
        if (original.line == 0 || note > 0) where->setFlags(where->flags() & ~Qt::ItemIsEditable);
    }
    const int row = stops_->rowCount();
    stops_->insertRow(row);
    stops_->setItem(row, whereColumn, where);
    stops_->setItem(row, noteColumn, text);
}

std::vector<experiment::Stop> NotesDialog::stops() const {
    std::vector<experiment::Stop> stops;
    for (int row = 0; row < stops_->rowCount(); ++row) {
        const QTableWidgetItem* where = stops_->item(row, whereColumn);
        const QPoint origin = where->data(Qt::UserRole).toPoint();
        experiment::Stop stop{.id = QUuid::createUuid().toString(QUuid::Id128).left(8).toStdString()};
        experiment::NoteText note;
        if (origin.x() >= 0) {
            stop = original_.setup.stops[origin.x()];
            note = std::exchange(stop.notes, {})[origin.y()];
        }
        if (where->flags().testFlag(Qt::ItemIsEditable)) stop.line = std::max(1, where->data(Qt::EditRole).toInt());
        if (const QString text = stops_->item(row, noteColumn)->text(); text != lessonText(note.text))
            note.text = text.toStdString();
        if (stops.empty() || stops.back().id != stop.id) stops.push_back(stop);
        stops.back().notes.push_back(note);
    }
    return stops;
}

experiment::Document NotesDialog::document() const {
    experiment::Document document = original_;
    document.title = title_->text().toStdString();
    document.notes = notes_->toPlainText().toStdString();
    document.question = question_->toPlainText().toStdString();
    document.answer = answer_->toPlainText().toStdString();
    document.view = view_->currentData().toString().toStdString();
    if (arguments_->text() != joinArguments(original_.setup.arguments)) {
        document.setup.arguments.clear();
        for (const QString& word : QProcess::splitCommand(arguments_->text()))
            document.setup.arguments.push_back(word.toStdString());
    }
    document.setup.stops = stops();
    return document;
}

}  // namespace jvmlab::ui
