#include "app/base/coordinates.h"

#include "app/base/wording.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <utility>

namespace nq {

namespace {

/// Each word trades places with its neighbour.
class WordSwap {
public:
    explicit WordSwap(const QString& pairs)
        : words_(pairs.split(u',')), any_("\\b(?:" + words_.join(u'|') + ")\\b") {}

    QString operator()(const QString& text) const {
        QString result;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : any_.globalMatch(text)) {
            result += text.sliced(copied, match.capturedStart() - copied) +
                      words_[words_.indexOf(match.captured()) ^ 1];
            copied = match.capturedEnd();
        }
        return result + text.sliced(copied);
    }

private:
    QStringList words_;
    QRegularExpression any_;
};

} // namespace

Problem Coordinates::oriented(Problem problem) const {
    for (SquareSet* squares : {&problem.pinned, &problem.blocked}) {
        for (const Square square : std::exchange(*squares, {}).squares())
            squares->add(oriented(square));
    }
    return problem;
}

Queens Coordinates::oriented(const Queens& queens) const {
    Queens result(queens.size());
    for (const Square queen : queens.squares())
        result.put(oriented(queen));
    return result;
}

QString Coordinates::told(const QString& text) const {
    if (!columnsFirst)
        return text;
    // In a formula, "row" is a variable, whose partner is "col". Marks keep the two apart.
    static const QRegularExpression rowVariable(R"(\brow(?= [−+=]))");
    static const WordSwap variables("col,row_,cols,rows_");
    //: Each word trades places with its neighbour.
    static const WordSwap words(tr(
        "row,column,Row,Column,rows,columns,left to right,top to bottom,further left,further up"));
    return words(variables(QString(text).replace(rowVariable, "row_")))
        .replace("row_", "row")
        .replace("rows_", "rows");
}

Sentence Coordinates::told(const Sentence& sentence) const {
    return {told(sentence.text), told(sentence.reason), sentence.tone};
}

QString Coordinates::coded(const QString& code) const {
    static const WordSwap variables("row,col,rows,cols,r,c");
    static const QRegularExpression square(R"(\[(\w+)\]\[(\w+)\])");
    return columnsFirst ? variables(code).replace(square, R"([\2][\1])") : code;
}

QString Coordinates::name(Square square) const {
    return told(Wording::name(counted(square)));
}

} // namespace nq
