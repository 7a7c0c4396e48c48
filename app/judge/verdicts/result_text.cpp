#include "app/judge/verdicts/result_text.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace nq {

QByteArray withoutPrompts(QByteArray output, const QStringList& prompts) {
    for (const QString& prompt : prompts) {
        const QByteArray bytes = prompt.toUtf8();
        output.replace(bytes + ' ', "\n").replace(bytes, "\n");
    }
    return output;
}

QByteArray withoutDigits(QByteArray text) {
    return text.removeIf([](char byte) { return byte >= '0' && byte <= '9'; });
}

bool drawsQueen(const QByteArray& text) {
    static const QRegularExpression queen(R"(\bQ\b|[♛♕])");
    return QString::fromUtf8(text).contains(queen);
}

bool endsByDenying(const QByteArray& text) {
    static const QRegularExpression denial(
        R"((?i)\bno (?!more|other|further)(\w+ )?sol(ution|n?\b)|not? possible|impossible|n.t exist|not? (be )?solv)");
    const QByteArray whole = text.trimmed();
    const QString last = QString::fromUtf8(whole.mid(whole.lastIndexOf('\n') + 1).left(200));
    // "No of solutions: 2" is a count.
    return last.contains(denial) && !last.contains(" of ", Qt::CaseInsensitive);
}

QList<Count> numbersIn(const QByteArray& text) {
    static const QRegularExpression number(R"(\d+(\.\d+(e-?\d+)?)?)");
    QList<Count> numbers;
    for (const QRegularExpressionMatch& match :
         number.globalMatch(QString::fromUtf8(text.left(4000)))) {
        if (match.capturedLength(1) == 0)
            numbers << match.captured().toLongLong();
    }
    return numbers;
}

QString whyNotLeetCodesShape(const QJsonValue& returned, bool isCount, int n) {
    static const QRegularExpression dotsAndQueens(R"(\A[.Q]*\z)");
    const QString shown = QString::fromUtf8(jsonText(returned)).left(40);
    if (returned.isNull())
        return tr("It returns nothing, and only what is returned is read.");
    if (isCount)
        return returned.toInteger(-1) >= 0 ? QString()
                                           : tr("It should return a count, and not %1.").arg(shown);
    const QJsonArray boards = returned.toArray();
    if (!returned.isArray() ||
        !std::ranges::all_of(boards, [](const QJsonValue& board) { return board.isArray(); }))
        return tr("It should return a list of boards, each a list of rows.");
    for (const QJsonValue board : boards) {
        for (const QJsonValue row : board.toArray()) {
            if (!row.isString() || !row.toString().contains(dotsAndQueens) ||
                row.toString().size() != n)
                return tr("Each row should be one string of %1 dots or Qs, and not %2.")
                    .arg(QString::number(n), QString::fromUtf8(jsonText(row)).left(40));
        }
        if (board.toArray().size() != n)
            return tr("It returns a board with %n row(s). A solution has %1.", nullptr,
                      static_cast<int>(board.toArray().size()))
                .arg(n);
    }
    return {};
}

} // namespace nq
