#include "app/widgets/fields.h"

#include "app/base/numbers.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/shape.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSignalBlocker>
#include <QToolTip>

namespace nq {

int TextField::firstLongLine(const QString& text) {
    int number = 1;
    qsizetype length = 0;
    for (const QChar character : text) {
        number += character == u'\n' ? 1 : 0;
        length = character == u'\n' || character == u'\r' ? 0 : length + 1;
        if (length > longestLine)
            return number;
    }
    return 0;
}

void TextField::insertFromMimeData(const QMimeData* pasted) {
    const int line = firstLongLine(pasted->text());
    if (line == 0)
        return QPlainTextEdit::insertFromMimeData(pasted);
    Dialogs::showError(window(),
                       tr("Line %1 of that text has over %2 characters, which is too long "
                          "to edit. Nothing was pasted.")
                           .arg(grouped(line), grouped(longestLine)));
}

NumberBox::NumberBox(const QString& name, int least, int most) {
    setAccessibleName(name);
    setRange(least, most);
    followShape(this,
                [this] { setAlignment(shape().isCompact ? Qt::AlignHCenter : Qt::AlignLeft); });
    // Typing 16 must not pass through a run with n = 1.
    setKeyboardTracking(false);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { typing_ = true; });
    connect(this, &QSpinBox::editingFinished, this, [this] { typing_ = false; });
    connect(this, &QSpinBox::valueChanged, this, [this] { typing_ = false; });
}

void NumberBox::display(int value) {
    const QSignalBlocker quiet(this);
    if (value != this->value())
        setValue(value);
}

bool NumberBox::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QSpinBox::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    event->setAccepted(typing_ && !key->modifiers().testFlag(Qt::ControlModifier) &&
                       key->key() != Qt::Key_Space &&
                       (key->key() < Qt::Key_F1 || key->key() > Qt::Key_F35));
    if (typing_ && key->key() == Qt::Key_Space)
        interpretText();
    return true;
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    if (typing_ && event->key() == Qt::Key_Escape) {
        typing_ = false;
        return lineEdit()->setText(textFromValue(value()));
    }
    if (!typing_ && !event->text().isEmpty() && event->text().front().isDigit())
        selectAll();
    QSpinBox::keyPressEvent(event);
}

// Qt would swallow the digit that makes a number too large, so that typing 40 chose 4.
QValidator::State NumberBox::validate(QString& input, int& position) const {
    const QValidator::State state = QSpinBox::validate(input, position);
    return state == QValidator::Invalid && input.toLongLong() > 0 ? QValidator::Intermediate
                                                                  : state;
}

void NumberBox::fixup(QString& input) const {
    if (!input.isEmpty()) {
        QToolTip::showText(
            mapToGlobal(rect().bottomLeft()),
            tr("%1 goes from %L2 to %L3.").arg(accessibleName()).arg(minimum()).arg(maximum()));
    }
}

} // namespace nq
