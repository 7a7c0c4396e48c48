// How a text was read, in words.
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/reader/reader.h"

namespace nq {

QString Reader::name(Notation notation, bool isByColumn) {
    const Coordinates order{.columnsFirst = isByColumn};
    return std::array{tr("LeetCode lists of rows"),
                      tr("grids"),
                      tr("grids of 1 and 0"),
                      order.choose(tr("{columns|the row of each column’s queen,} counted from 0")),
                      order.choose(tr("{columns|the row of each column’s queen,} counted from 1")),
                      tr("FEN"),
                      tr("chess squares"),
                      tr("CSPLib parameters"),
                      order.choose(tr("pairs of {row and column|column and row} from 0")),
                      order.choose(tr("pairs of {row and column|column and row} from 1")),
                      tr("a count")}
        .at(qToUnderlying(notation));
}

QString Reader::howRead(const ParsedText& parsed) {
    if (parsed.count)
        return tr("Read as a count: %1 for n = %2.")
            .arg(Wording::solutions(*parsed.count))
            .arg(parsed.n);
    if (parsed.boards.empty())
        return tr("Read as an answer with no boards, for n = %1.").arg(parsed.n);
    return nq::tr("Read as %1: %2 board(s) with n = %3.", nullptr, parsed.boards.size())
        .arg(name(parsed.notation, parsed.isByColumn), grouped(parsed.boards.size()))
        .arg(parsed.n);
}

QString Reader::caveats(const ParsedText& parsed) {
    QStringList sentences;
    const Numbering& numbering = parsed.numbering;
    if (parsed.mayBeCount)
        sentences << tr(
            "The number is read as a board with n = 1. If it is a count of solutions, give n.");
    if (numbering.firstRow != numbering.firstColumn)
        sentences << tr("The text counts rows from %1, but columns from %2.")
                         .arg(numbering.firstRow)
                         .arg(numbering.firstColumn);
    else if (parsed.countsOtherwise)
        sentences << tr("The text counts from %1, although the coordinates count from %2.")
                         .arg(numbering.firstRow)
                         .arg(1 - numbering.firstRow);
    if (!parsed.laterNumbers.isEmpty() && !parsed.laterNumbers.contains(parsed.boards.size()))
        sentences << tr("The number %1 follows the boards, but only they are judged.")
                         .arg(grouped(parsed.laterNumbers[0]));
    if (parsed.retold > 0)
        sentences << nq::tr("%1 boards are given twice, in two notations, and count once.", nullptr,
                            parsed.retold)
                         .arg(grouped(parsed.retold));
    if (parsed.emptyDrawings > 0)
        sentences << nq::tr("%1 empty drawings are left out.", nullptr, parsed.emptyDrawings)
                         .arg(grouped(parsed.emptyDrawings));
    return sentences.join(u' ');
}

} // namespace nq
