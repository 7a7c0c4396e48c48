#pragma once

#include "app/base/language.h"
#include "app/paint/code_painter.h"
#include "app/widgets/fields.h"

#include <QTextBlock>

#include <functional>
#include <map>
#include <set>

namespace nq {

class CodeGutter;
class FindBar;

/// An editor for a program: colours and marked lines, with a gutter and a bar for finding text.
/// CodeTyping says what its keys do.
class CodeEditor : public TextField {
    Q_OBJECT
public:
    /// Lines count from 1; 0 is none.
    struct Highlights {
        int running = 0;
        int waiting = 0;
        int faulty = 0;
        /// The line that the sentence on show names.
        int named = 0;
        std::set<int> breakpoints;
        /// Shown beside the running line.
        QString values;
        /// How often each line ran. The gutter has a column for them unless it is empty.
        std::map<int, qint64> counts;
        LineState of(int line) const {
            return {line == running, line == waiting, line == faulty, breakpoints.contains(line)};
        }
        bool operator==(const Highlights&) const = default;
    };

    CodeEditor();

    void setLanguage(Language language);
    /// Unlike toPlainText(), it keeps no-break spaces and U+2028.
    QString text() const;
    /// Replaces the text, and clears the undo history. If a line is too long to edit, the editor
    /// shows it cut short and becomes read-only. Copying still gives the whole line.
    void load(const QString& text);
    /// Replaces the text as one edit, which can be undone.
    void replaceText(const QString& text);
    /// Scrolls to the lines that have changed. If not all fit, the named one goes before the
    /// running one.
    void setHighlights(const Highlights& highlights);
    const Highlights& highlights() const { return highlights_; }
    /// Sees what is pasted or dropped first, and returns true if it has taken it.
    void setPasteFilter(std::function<bool(const QMimeData&, bool replacesAll)> filter) {
        pasteFilter_ = std::move(filter);
    }
    /// On the line of the cursor, or on those of the selection.
    void toggleComment();
    /// Where a line is in the viewport.
    QRectF rectOf(const QTextBlock& line) const {
        return blockBoundingGeometry(line).translated(contentOffset());
    }
    FindBar& findBar() const { return *findBar_; }

signals:
    void lineNumberClicked(int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* pasted) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool event(QEvent* event) override;

private:
    class Highlighter;

    void restyle();
    void showHighlights();
    void arrange();
    bool typeAsCode(const QKeyEvent& event);
    void leave();

    CodeGutter* gutter_;
    FindBar* findBar_;
    Highlighter* highlighter_;
    Highlights highlights_;
    QStringList uncutLines_;
    std::function<bool(const QMimeData&, bool)> pasteFilter_;
};

} // namespace nq
