#pragma once

#include "app/languages/language_table.h"

#include <QTextCursor>

namespace nq {

/// What an editor of programs does besides inserting the key: indentation, pairs and comments.
/// Each change is one edit, and leaves the cursor where typing goes on.
class CodeTyping {
public:
    CodeTyping(QTextCursor& cursor, Language language)
        : cursor_(cursor), language_(factsOf(language)) {}

    void indent();
    void dedent() { shiftLines(false); }
    void breakLine();
    void toggleComment();
    /// False if the character needs no more than inserting.
    bool type(QChar typed);
    /// False if Backspace has only its usual work to do.
    bool backspace();

private:
    /// The text of the cursor's line before the cursor, and after it.
    QString before() const;
    QString after() const;
    QString commentSign() const { return language_.commentSign; }
    /// The quote of the string that the cursor is in, or '#' in a comment; null in code.
    QChar enclosure() const;
    QList<QTextBlock> selectedLines() const;

    void shiftLines(bool deeper);
    void insertAround(const QString& left, const QString& right);
    void wrapSelection(QChar opener);
    bool typeOpener(QChar opener);
    bool typeCloser(QChar closer);
    bool typeQuote(QChar quote);
    bool alignClosingBrace();

    QTextCursor& cursor_;
    const LanguageFacts& language_;
};

} // namespace nq
