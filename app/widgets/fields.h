// Fields for typing a text or a number.
#pragma once

#include <QPlainTextEdit>
#include <QSpinBox>
#include <QValidator>

namespace nq {

/// A field of several lines. Qt lays a whole line out again at each key, so this one refuses a
/// paste whose line would take too long.
class TextField : public QPlainTextEdit {
    Q_OBJECT
public:
    static constexpr qsizetype longestLine = 5000;

    using QPlainTextEdit::QPlainTextEdit;

    /// The number of the first line that is longer than that; 0 if none is.
    static int firstLongLine(const QString& text);

protected:
    void insertFromMimeData(const QMimeData* pasted) override;
};

/// A spin box that leaves Space, the arrows and the letters to the window's commands, except while
/// a number is being typed into it.
class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    NumberBox(const QString& name, int least, int most);

    /// Shows a value without announcing it as a change.
    void display(int value);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void fixup(QString& input) const override;
    QValidator::State validate(QString& input, int& position) const override;

private:
    bool typing_ = false;
};

} // namespace nq
