#pragma once

#include "app/widgets/live_label.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace nq {

/// Finds text in the editor that owns it, whatever its case, and selects the match.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(QPlainTextEdit& editor);

    /// Takes the focus, and the selection as what to find.
    void open();
    void dismiss();
    void findNext() { findAgain({}); }
    void findPrevious() { findAgain(QTextDocument::FindBackward); }

signals:
    void toggled();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void appear();
    void findAgain(QTextDocument::FindFlags way);
    void findAsTyped();
    void findFrom(const QTextCursor& start, QTextDocument::FindFlags way);

    QPlainTextEdit& editor_;
    QLineEdit* field_;
    LiveLabel* result_;
};

} // namespace nq
