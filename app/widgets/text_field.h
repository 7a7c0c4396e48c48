#pragma once

#include <QPlainTextEdit>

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

} // namespace nq
