#include "app/base/coordinates.h"

#include <QStringList>

namespace nq {

SquareSet Coordinates::oriented(const SquareSet& squares) const {
    if (!columnsFirst)
        return squares;
    SquareSet result;
    for (const Square square : squares.squares())
        result.add(oriented(square));
    return result;
}

Problem Coordinates::oriented(Problem problem) const {
    problem.pinned = oriented(problem.pinned);
    problem.blocked = oriented(problem.blocked);
    return problem;
}

Queens Coordinates::oriented(const Queens& queens) const {
    Queens result(queens.size());
    for (const Square queen : queens.squares())
        result.put(oriented(queen));
    return result;
}

QString Coordinates::choose(QString text) const {
    for (qsizetype open = 0; (open = text.indexOf(u'{', open)) >= 0;) {
        const qsizetype close = text.indexOf(u'}', open);
        if (close < 0)
            break;
        const QStringList forms = text.sliced(open + 1, close - open - 1).split(u'|');
        text.replace(open, close + 1 - open, columnsFirst ? forms.last() : forms.first());
    }
    return text;
}

QString Coordinates::name(Square square) const {
    //: Here and in every other text, {a|b} reads a if rows are filled first, and b if columns are.
    //: The braces may hold as much of the sentence as its grammar needs.
    const QString form = tr("{row|column} %1, {column|row} %2");
    return choose(form).arg(counted(square.row)).arg(counted(square.col));
}

QString Coordinates::description() const {
    return choose(tr("{rows|columns} first, counting from %1")).arg(firstNumber);
}

} // namespace nq
