#include "app/base/read_errors.h"

#include "app/base/numbers.h"
#include "solver/positions/reader.h"

namespace nq {

QString ReadErrors::causeOf(const ReadError& error) {
    using Cause = ReadError::Cause;
    const QString token = QString::fromStdString(error.token).simplified();
    const QString expected = grouped(error.expected);
    const QString found = grouped(error.found);
    QStringList candidates;
    for (const Notation notation : error.candidates)
        candidates << (error.cause == Cause::Ambiguous ? nameOf(notation) : name(notation));

    switch (error.cause) {
    case Cause::Stopped: return tr("Reading was stopped.");
    case Cause::InputTooLarge:
        return tr("The text is over the limit of %1 MB.").arg(maxInputBytes >> 20);
    case Cause::NotText: return tr("This is binary data, or text that is not UTF-8.");
    case Cause::NoBoards: return tr("Nothing in the text is a board or a count of solutions.");
    case Cause::SeveralBoards:
        return tr("A second board begins here, and a position is one board.");
    case Cause::SizeNeeded: return tr("The text does not tell the size of the board. Give n.");
    case Cause::SizeOutOfRange:
        return tr("The board would have n = %1, and n goes from 1 to %2.").arg(found).arg(maxN);
    case Cause::SizeMismatch:
        return tr("n was given as %1, but the text has n = %2.").arg(expected, found);
    case Cause::Ambiguous:
        return tr("The text reads as %1, with different results. Choose a notation.")
            .arg(candidates.join(tr(" or as ")));
    case Cause::UnexpectedText: return tr("“%1” has no meaning here.").arg(token);
    case Cause::OtherNotation:
        return tr("The text was to be read as %1, but it holds %2.")
            .arg(candidates.value(0), candidates.value(1));
    case Cause::UnbalancedBracket: return tr("The bracket “%1” has no partner.").arg(token);
    case Cause::RowLength:
        return tr("A row has %1 square(s), not %2.", nullptr, error.found).arg(found, expected);
    case Cause::RowCount:
        return tr("A board has %1 row(s), not %2.", nullptr, error.found).arg(found, expected);
    case Cause::ListLength:
        return tr("A list has %1 number(s), not %2.", nullptr, error.found).arg(found, expected);
    case Cause::OffBoard:
        if (error.found > 0)
            return tr("A list of %1 number(s) is read as each queen's column, but a board "
                      "with n = %1 has no column “%2”.",
                      nullptr, error.found)
                .arg(found, token);
        return tr("“%1” lies outside a board with n = %2.").arg(token, expected);
    case Cause::MixedCounting:
        return tr("The lists hold both 0 and %1, so they count neither from 0 nor from 1.")
            .arg(expected);
    case Cause::RepeatedSquare: return tr("The square “%1” is named twice.").arg(token);
    case Cause::StrayNumber:
        return tr("“%1” stands alone, and is not the number of boards above it (%2).")
            .arg(token, expected);
    case Cause::SourceCode:
        return tr("This is a program's source code. Run it, and give what it prints.");
    case Cause::Traceback:
        return tr(
            "This is a traceback or an error message: the program failed before it finished.");
    case Cause::ArrayAddress:
        return tr("This is the address of a Java array. Print its contents, as with "
                  "Arrays.deepToString().");
    case Cause::SeveralSizes:
        return tr("This board has n = %1, and others have n = %2. Give the boards of one size.")
            .arg(found, expected);
    case Cause::Disagreement:
        return tr("This board, told as %1, is not among those that are told as %2.")
            .arg(candidates.value(1), candidates.value(0));
    case Cause::UnknownDrawing:
        return tr("A picture begins here whose squares cannot be told apart. Print one "
                  "character for each square.");
    case Cause::BlankSquares:
        return tr("The queens stand among blanks, so their columns cannot be counted. "
                  "Print a dot for each empty square.");
    case Cause::TooManySquares:
        return tr("%1 squares are named from here on, for a board with n = %2. If this is "
                  "a log of the search, give only its result.")
            .arg(found, expected);
    case Cause::Steps:
        return tr("The boards from here on are the steps of a search, a queen at a time. "
                  "Give only its results.");
    case Cause::CountNeedsSize:
        return tr("“%1” may be a count of solutions, and a count needs n. Give n.").arg(token);
    case Cause::SeveralCounts:
        return tr("The text has no board, and “%1” is a second number that could be its "
                  "count of solutions.")
            .arg(token);
    }
    return {};
}

QString ReadErrors::name(Notation notation) {
    switch (notation) {
    case Notation::LeetCode: return tr("LeetCode lists of rows");
    case Notation::Grid: return tr("grids");
    case Notation::Matrix: return tr("grids of 1 and 0");
    case Notation::Columns: return tr("columns from 0");
    case Notation::ColumnsFrom1: return tr("columns from 1");
    case Notation::Fen: return tr("FEN");
    case Notation::Squares: return tr("chess squares");
    case Notation::Param: return tr("CSPLib parameters");
    case Notation::Pairs: return tr("pairs of row and column from 0");
    case Notation::PairsFrom1: return tr("pairs of row and column from 1");
    case Notation::Total: return tr("a count");
    }
    return {};
}

QString ReadErrors::explain(const ReadError& error) {
    const QString cause =
        error.hasUnknownCharacters
            ? tr("%1 Some characters of the text are not UTF-8.").arg(causeOf(error))
            : causeOf(error);
    return error.line > 0 ? tr("Line %1: %2").arg(grouped(error.line), cause) : cause;
}

} // namespace nq
