#include "app/widgets/code_typing.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>
#include <limits>

namespace nq {
namespace {

constexpr QStringView oneIndent = u"    ";
constexpr QStringView openers = u"([{\"'`";
constexpr QStringView closers = u")]}\"'`";

QChar closerOf(QChar opener) {
    return closers[openers.indexOf(opener)];
}

bool isQuoteSign(QChar sign) {
    return openers.contains(sign) && closers.contains(sign);
}

QString leadingSpace(const QString& line) {
    static const QRegularExpression leading(R"(^\s*)");
    return leading.match(line).captured();
}

/// Before a word, an opener is more likely meant to enclose it.
bool leavesRoomForCloser(const QString& rest) {
    return rest.isEmpty() || rest.front().isSpace() ||
           QStringView(u")]},;:").contains(rest.front());
}

QTextCursor cursorIn(const QTextBlock& line, qsizetype column, qsizetype selected = 0) {
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + static_cast<int>(column));
    cursor.setPosition(cursor.position() + static_cast<int>(selected), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace

QString CodeTyping::before() const {
    return cursor_.block().text().left(cursor_.positionInBlock());
}

QString CodeTyping::after() const {
    return cursor_.block().text().mid(cursor_.positionInBlock());
}

QChar CodeTyping::enclosure() const {
    const QString text = before();
    const QString comment = commentSign();
    QChar quote;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (quote.isNull() && QStringView(text).mid(at).startsWith(comment))
            return u'#';
        if (quote.isNull() && isQuoteSign(text[at]))
            quote = text[at];
        else if (text[at] == quote)
            quote = {};
        else if (text[at] == u'\\')
            ++at;
    }
    return quote;
}

/// A selection that ends at the start of a line has nothing of that line.
QList<QTextBlock> CodeTyping::selectedLines() const {
    const int last = std::max(cursor_.selectionStart(), cursor_.selectionEnd() - 1);
    QList<QTextBlock> lines;
    for (QTextBlock line = cursor_.document()->findBlock(cursor_.selectionStart());
         line.isValid() && line.position() <= last; line = line.next())
        lines << line;
    return lines;
}

void CodeTyping::indent() {
    cursor_.hasSelection() ? shiftLines(true) : cursor_.insertText(oneIndent.toString());
}

void CodeTyping::shiftLines(bool deeper) {
    cursor_.beginEditBlock();
    for (const QTextBlock& line : selectedLines()) {
        QTextCursor start(line);
        const qsizetype indent = leadingSpace(line.text()).size();
        if (deeper)
            start.insertText(oneIndent.toString());
        for (int removed = 0; !deeper && removed <= (indent - 1) % oneIndent.size() &&
                              !line.text().isEmpty() && line.text().front().isSpace();) {
            removed += line.text().front() == u'\t' ? static_cast<int>(oneIndent.size()) : 1;
            start.deleteChar();
        }
    }
    cursor_.endEditBlock();
}

void CodeTyping::breakLine() {
    static const QRegularExpression leaves(R"(^\s*(return|continue|break|pass)\b)");
    cursor_.beginEditBlock();
    cursor_.removeSelectedText();
    const QString code = before().trimmed();
    const QString outer = leadingSpace(before());
    const QString level = outer.contains(u'\t') ? "\t" : oneIndent.toString();
    if (code.endsWith(u'{') && after().trimmed().startsWith(u'}')) {
        cursorIn(cursor_.block(), before().size(), leadingSpace(after()).size())
            .removeSelectedText();
        insertAround(u'\n' + outer + level, u'\n' + outer);
    } else if (code.endsWith(u':') || code.endsWith(u'{')) {
        cursor_.insertText(u'\n' + outer + level);
    } else {
        const bool endsBlock =
            language_.isIndented && code.contains(leaves) && outer.size() >= level.size();
        cursor_.insertText(u'\n' + (endsBlock ? outer.chopped(level.size()) : outer));
    }
    cursor_.endEditBlock();
}

void CodeTyping::toggleComment() {
    const QString sign = commentSign();
    QList<QTextBlock> lines = selectedLines();
    const auto isBlank = [](const QTextBlock& line) { return line.text().trimmed().isEmpty(); };
    if (!std::ranges::all_of(lines, isBlank))
        lines.removeIf(isBlank);
    // The signs stand in one column, so that the code keeps its shape.
    qsizetype column = std::numeric_limits<qsizetype>::max();
    bool areComments = true;
    for (const QTextBlock& line : std::as_const(lines)) {
        column = std::min(column, leadingSpace(line.text()).size());
        areComments = areComments && line.text().trimmed().startsWith(sign);
    }
    cursor_.beginEditBlock();
    for (const QTextBlock& line : std::as_const(lines)) {
        if (areComments) {
            const qsizetype at = line.text().indexOf(sign);
            const bool spaced = line.text().mid(at + sign.size()).startsWith(u' ');
            cursorIn(line, at, sign.size() + (spaced ? 1 : 0)).removeSelectedText();
        } else {
            cursorIn(line, column).insertText(sign + u' ');
        }
    }
    cursor_.endEditBlock();
}

bool CodeTyping::type(QChar typed) {
    if (cursor_.hasSelection()) {
        if (openers.contains(typed))
            wrapSelection(typed);
        return openers.contains(typed);
    }
    if (isQuoteSign(typed))
        return typeQuote(typed);
    if (openers.contains(typed))
        return typeOpener(typed);
    return closers.contains(typed) && typeCloser(typed);
}

void CodeTyping::insertAround(const QString& left, const QString& right) {
    cursor_.insertText(left + right);
    cursor_.setPosition(cursor_.position() - static_cast<int>(right.size()));
}

void CodeTyping::wrapSelection(QChar opener) {
    const int start = cursor_.selectionStart();
    const int end = cursor_.selectionEnd();
    cursor_.beginEditBlock();
    cursor_.setPosition(end);
    cursor_.insertText(closerOf(opener));
    cursor_.setPosition(start);
    cursor_.insertText(opener);
    cursor_.endEditBlock();
    cursor_.setPosition(end + 1, QTextCursor::KeepAnchor);
}

bool CodeTyping::typeOpener(QChar opener) {
    if (!enclosure().isNull() || !leavesRoomForCloser(after()))
        return false;
    insertAround(opener, closerOf(opener));
    return true;
}

bool CodeTyping::typeCloser(QChar closer) {
    if (!enclosure().isNull())
        return false;
    if (!after().startsWith(closer))
        return closer == u'}' && before().trimmed().isEmpty() && alignClosingBrace();
    // A line that lacks a closer gets this one.
    const QString line = cursor_.block().text();
    return line.count(openers[closers.indexOf(closer)]) <= line.count(closer) &&
           cursor_.movePosition(QTextCursor::NextCharacter);
}

bool CodeTyping::typeQuote(QChar quote) {
    // After any other word it is an apostrophe, or parts the digits of a number.
    static const QRegularExpression word(R"(\w$)");
    static const QRegularExpression prefix(R"(\b(?i:[rbfu]|rb|br|rf|fr)$)");
    const QString left = before();
    const QChar within = enclosure();
    if (after().startsWith(quote) && !left.endsWith(u'\\') &&
        (within == quote || left.endsWith(quote)))
        return cursor_.movePosition(QTextCursor::NextCharacter);
    if (!within.isNull() || !leavesRoomForCloser(after()) || left.endsWith(quote) ||
        (left.contains(word) && !(language_.isIndented && left.contains(prefix))))
        return false;
    insertAround(quote, quote);
    return true;
}

/// Types a closing brace under the start of the line that opened its block.
bool CodeTyping::alignClosingBrace() {
    static const QRegularExpression literal(R"(("(\\.|[^"\\])*+"|'(\\.|[^'\\])*+'))");
    int depth = 1;
    for (QTextBlock line = cursor_.block().previous(); line.isValid(); line = line.previous()) {
        const QString code = line.text().remove(literal).section(commentSign(), 0, 0);
        for (auto sign = code.crbegin(); sign != code.crend() && depth > 0; ++sign)
            depth += *sign == u'}' ? 1 : *sign == u'{' ? -1 : 0;
        if (depth == 0) {
            cursor_.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
            cursor_.insertText(leadingSpace(line.text()) + u'}');
            return true;
        }
    }
    return false;
}

bool CodeTyping::backspace() {
    const QString left = before();
    if (cursor_.hasSelection() || left.isEmpty())
        return false;
    if (left.size() == leadingSpace(cursor_.block().text()).size()) {
        dedent();
        return true;
    }
    // Between two strings, the quotes are no pair.
    const QChar last = left.back();
    if (!openers.contains(last) || !after().startsWith(closerOf(last)) ||
        (isQuoteSign(last) && (enclosure() != last || left.chopped(1).endsWith(u'\\'))))
        return false;
    cursorIn(cursor_.block(), left.size() - 1, 2).removeSelectedText();
    return true;
}

} // namespace nq
