#include "app/widgets/find_bar.h"

#include "app/base/tr.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"

#include <QKeyEvent>

namespace nq {

FindBar::FindBar(QPlainTextEdit& editor)
    : QWidget(&editor), editor_(editor), field_(new QLineEdit),
      result_(new LiveLabel(tr("Result of Find"))) {
    using Look = Button::Look;
    field_->setAccessibleName(tr("Find"));
    field_->setPlaceholderText(tr("Find"));
    QHBoxLayout* parts = row({field_, result_,
                              new Button(
                                  tr("Previous"), [this] { findPrevious(); }, Look::Quiet),
                              new Button(
                                  tr("Next"), [this] { findNext(); }, Look::Quiet),
                              new Button(
                                  tr("Close"), [this] { dismiss(); }, Look::Quiet)},
                             {8, 4, 4, 3}, 6);
    parts->setStretch(0, 1);
    parts->setStretch(1, 1);
    setLayout(parts);
    hide();
    connect(field_, &QLineEdit::textEdited, this, &FindBar::findAsTyped);
    // After an edit, the last result may no longer be true.
    connect(&editor, &QPlainTextEdit::textChanged, this, [this] { result_->setText({}); });
}

void FindBar::open() {
    const QString selected = editor_.textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        field_->setText(selected);
    result_->setText({});
    appear();
    field_->selectAll();
    field_->setFocus();
}

void FindBar::appear() {
    show();
    emit toggled();
}

void FindBar::dismiss() {
    editor_.setFocus();
    hide();
    emit toggled();
}

void FindBar::findAgain(QTextDocument::FindFlags way) {
    if (field_->text().isEmpty())
        return open();
    appear();
    findFrom(editor_.textCursor(), way);
}

/// The match stays where it is for as long as it fits.
void FindBar::findAsTyped() {
    QTextCursor start = editor_.textCursor();
    start.setPosition(start.selectionStart());
    editor_.setTextCursor(start);
    field_->text().isEmpty() ? result_->setText({}) : findFrom(start, {});
}

void FindBar::findFrom(const QTextCursor& start, QTextDocument::FindFlags way) {
    const bool backward = way.testFlag(QTextDocument::FindBackward);
    QTextDocument* document = editor_.document();
    QTextCursor match = document->find(field_->text(), start, way);
    QString note;
    if (match.isNull()) {
        QTextCursor edge(document);
        edge.movePosition(backward ? QTextCursor::End : QTextCursor::Start);
        match = document->find(field_->text(), edge, way);
        note = backward ? tr("Again from the end") : tr("Again from the top");
    }
    if (match.isNull())
        return result_->setText(tr("Not found"), Tone::Bad);
    editor_.setTextCursor(match);
    result_->setText(note, Tone::Plain);
}

/// It passes no key on, since its parent would edit the program with it.
void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        event->modifiers().testFlag(Qt::ShiftModifier) ? findPrevious() : findNext();
}

/// The editor, which would be asked otherwise, keeps Tab for itself.
bool FindBar::focusNextPrevChild(bool) {
    editor_.setFocus();
    return true;
}

void FindBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    painter.fillRect(0, 0, width(), 1, theme().faint);
}

} // namespace nq
