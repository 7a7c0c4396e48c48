#include "app/study/reading.h"

#include "app/playback/wording.h"
#include "app/study/files.h"
#include "solver/kernels/count.h"
#include "solver/survey.h"

#include <numeric>

namespace nq {
namespace {

/// Counting this n takes seconds, and each further one seven times as long.
constexpr int largestCountedN = 18;

template <class Result>
Result orThrow(std::variant<Result, ReadError> outcome) {
    if (const auto* error = std::get_if<ReadError>(&outcome))
        throw Failure(Reader::explain(*error));
    return std::get<Result>(std::move(outcome));
}

std::string_view viewOf(const QByteArray& utf8) {
    return {utf8.constData(), static_cast<std::size_t>(utf8.size())};
}

QString boardsRead(Notation notation, int n, int boards) {
    return Reader::tr("Read as %1: %2 board(s) with n = %3.", nullptr, boards)
        .arg(Reader::name(notation), grouped(boards))
        .arg(n);
}

QString causeOf(const ReadError& error) {
    using Cause = ReadError::Cause;
    const QString token = QString::fromStdString(error.token).simplified();
    const QString expected = grouped(error.expected);
    const QString found = grouped(error.found);
    QStringList candidates;
    for (const Notation notation : error.candidates)
        candidates << (error.cause == Cause::Ambiguous ? nameOf(notation) : Reader::name(notation));

    switch (error.cause) {
    case Cause::Stopped: return Reader::tr("Reading was stopped.");
    case Cause::InputTooLarge:
        return Reader::tr("The text is over the limit of %1 MB.").arg(maxInputBytes >> 20);
    case Cause::NotText: return Reader::tr("This is binary data, or text that is not UTF-8.");
    case Cause::NoBoards:
        return Reader::tr("Nothing in the text is a board or a count of solutions.");
    case Cause::SeveralBoards:
        return Reader::tr("A second board begins here, and a position is one board.");
    case Cause::SizeNeeded:
        return Reader::tr("The text does not tell the size of the board. Give n.");
    case Cause::SizeOutOfRange:
        return Reader::tr("The board would have n = %1, and n goes from 1 to %2.")
            .arg(found)
            .arg(maxN);
    case Cause::SizeMismatch:
        return Reader::tr("n was given as %1, but the text has n = %2.").arg(expected, found);
    case Cause::Ambiguous:
        return Reader::tr("The text reads as %1, with different results. Choose a notation.")
            .arg(candidates.join(Reader::tr(" or as ")));
    case Cause::UnexpectedText: return Reader::tr("“%1” has no meaning here.").arg(token);
    case Cause::OtherNotation:
        return Reader::tr("The text was to be read as %1, but it holds %2.")
            .arg(candidates.value(0), candidates.value(1));
    case Cause::UnbalancedBracket: return Reader::tr("The bracket “%1” has no partner.").arg(token);
    case Cause::RowLength:
        return Reader::tr("A row has %1 square(s), not %2.", nullptr, error.found)
            .arg(found, expected);
    case Cause::RowCount:
        return Reader::tr("A board has %1 row(s), not %2.", nullptr, error.found)
            .arg(found, expected);
    case Cause::ListLength:
        return Reader::tr("A list has %1 number(s), not %2.", nullptr, error.found)
            .arg(found, expected);
    case Cause::OffBoard:
        if (error.found > 0)
            return Reader::tr("A list of %1 number(s) is read as each queen's column, but a board "
                              "with n = %1 has no column “%2”.",
                              nullptr, error.found)
                .arg(found, token);
        return Reader::tr("“%1” lies outside a board with n = %2.").arg(token, expected);
    case Cause::MixedCounting:
        return Reader::tr("The lists hold both 0 and %1, so they count neither from 0 nor from 1.")
            .arg(expected);
    case Cause::RepeatedSquare: return Reader::tr("The square “%1” is named twice.").arg(token);
    case Cause::StrayNumber:
        return Reader::tr("“%1” stands alone, and is not the number of boards above it (%2).")
            .arg(token, expected);
    case Cause::SourceCode:
        return Reader::tr("This is a program's source code. Run it, and give what it prints.");
    case Cause::Traceback:
        return Reader::tr(
            "This is a traceback or an error message: the program failed before it finished.");
    case Cause::ArrayAddress:
        return Reader::tr("This is the address of a Java array. Print its contents, as with "
                          "Arrays.deepToString().");
    case Cause::SeveralSizes:
        return Reader::tr(
                   "This board has n = %1, and others have n = %2. Give the boards of one size.")
            .arg(found, expected);
    case Cause::Disagreement:
        return Reader::tr("This board, told as %1, is not among those that are told as %2.")
            .arg(candidates.value(1), candidates.value(0));
    case Cause::UnknownDrawing:
        return Reader::tr("A picture begins here whose squares cannot be told apart. Print one "
                          "character for each square.");
    case Cause::BlankSquares:
        return Reader::tr("The queens stand among blanks, so their columns cannot be counted. "
                          "Print a dot for each empty square.");
    case Cause::TooManySquares:
        return Reader::tr("%1 squares are named from here on, for a board with n = %2. If this is "
                          "a log of the search, give only its result.")
            .arg(found, expected);
    case Cause::Steps:
        return Reader::tr("The boards from here on are the steps of a search, a queen at a time. "
                          "Give only its results.");
    case Cause::CountNeedsSize:
        return Reader::tr("“%1” may be a count of solutions, and a count needs n. Give n.")
            .arg(token);
    case Cause::SeveralCounts:
        return Reader::tr("The text has no board, and “%1” is a second number that could be its "
                          "count of solutions.")
            .arg(token);
    }
    return {};
}

} // namespace

QByteArray Reader::load(const QString& path) {
    return Files::readText(path, maxInputBytes).utf8;
}

StartReading Reader::start(const QByteArray& utf8, const ReadOptions& options,
                           const Supervision& supervision) {
    return orThrow(readStart(viewOf(utf8), options, supervision));
}

CheckedAnswer Reader::check(const QByteArray& utf8, const ReadOptions& options, Mode mode,
                            const Supervision& supervision) {
    Reading reading = orThrow(readAnswer(viewOf(utf8), options, supervision.stage(0, .5)));
    const auto total = [&](int n) -> std::optional<Count> {
        if (n > largestCountedN)
            return std::nullopt;
        return countSolutions(n, {.threads = coreCount(), .stop = supervision.stop});
    };
    std::optional<AnswerReport> report =
        checkAnswer(reading, mode, total, supervision.stage(.5, 1));
    if (!report)
        throw Failure(explain(ReadError{.cause = ReadError::Cause::Stopped}));

    if (reading.count && !report->trueCount)
        throw Failure(
            tr("A count can be checked up to n = %1: beyond that, counting takes too long.")
                .arg(largestCountedN));

    std::vector<int> order(report->boards);
    std::iota(order.begin(), order.end(), 0);
    const auto right = std::stable_partition(order.begin(), order.end(), [&](int board) {
        const BoardVerdict& verdict = report->verdicts[board];
        return verdict.kind != BoardVerdict::Kind::Valid || verdict.duplicateOf != none;
    });
    const auto faulty = static_cast<int>(right - order.begin());
    return {std::move(reading), std::move(*report), std::move(order), faulty};
}

QString Reader::name(Notation notation) {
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

QString Reader::explain(const ReadError& error) {
    const QString cause =
        error.hasUnknownCharacters
            ? tr("%1 Some characters of the text are not UTF-8.").arg(causeOf(error))
            : causeOf(error);
    return error.line > 0 ? tr("Line %1: %2").arg(grouped(error.line), cause) : cause;
}

QString Reader::howRead(const StartReading& reading) {
    return boardsRead(reading.notation, reading.position.n, 1);
}

QString Reader::howRead(const Reading& reading) {
    if (reading.count) {
        return tr("Read as a count: %1 for n = %2.")
            .arg(Wording::solutions(*reading.count))
            .arg(reading.n);
    }
    if (reading.boards.empty())
        return tr("Read as an answer with no boards, for n = %1.").arg(reading.n);
    return boardsRead(reading.notation, reading.n, reading.boards.size());
}

QString Reader::caveats(const Reading& reading) {
    QStringList sentences;
    const Numbering& numbering = reading.numbering;
    if (reading.mayBeCount)
        sentences << tr("The number is read as a board with n = 1. If it is a count of solutions: "
                        "a count needs n.");
    if (numbering.firstRow != numbering.firstColumn) {
        sentences << tr("The text counts rows from %1, but columns from %2.")
                         .arg(numbering.firstRow)
                         .arg(numbering.firstColumn);
    }
    if (reading.otherCount) {
        sentences << tr("The text also speaks of %1, but only its boards are judged.")
                         .arg(Wording::solutions(*reading.otherCount));
    }
    if (reading.retold > 0) {
        sentences
            << tr("%1 board(s) (is|are) told twice, in two notations, and (counts|count) once.",
                  nullptr, reading.retold)
                   .arg(grouped(reading.retold));
    }
    if (reading.leftOut > 0) {
        sentences << tr("%1 board(s) before line %2 (is|are) left out, as the start or the steps "
                        "of the search.",
                        nullptr, reading.leftOut)
                         .arg(grouped(reading.leftOut), grouped(reading.boards.line(0)));
    }
    return sentences.join(u' ');
}

} // namespace nq
