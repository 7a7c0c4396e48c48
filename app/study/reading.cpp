#include "app/study/reading.h"

#include "app/playback/numbers.h"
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

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

QString causeOf(const ReadError& error) {
    using Cause = ReadError::Cause;
    const QString token = QString::fromStdString(error.token).simplified();
    const QString expected = grouped(error.expected);
    const QString found = grouped(error.found);
    QStringList candidates;
    for (const Notation notation : error.candidates)
        candidates << nameOf(notation);

    switch (error.cause) {
    case Cause::Stopped: return Reader::tr("Reading was stopped.");
    case Cause::InputTooLarge:
        return Reader::tr("The text is over the limit of %1 MB.").arg(maxInputBytes >> 20);
    case Cause::NotText: return Reader::tr("This is binary data, not text.");
    case Cause::NoBoards: return Reader::tr("Nothing in the text is a board.");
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
        return Reader::tr("“%1” is not in the notation %2.").arg(token, candidates.value(0));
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
        return Reader::tr("“%1” lies outside a board with n = %2.").arg(token, expected);
    case Cause::MixedCounting:
        return Reader::tr("The lists hold both 0 and %1, so they count neither from 0 nor from 1.")
            .arg(expected);
    case Cause::RepeatedSquare: return Reader::tr("The square “%1” is named twice.").arg(token);
    case Cause::StrayNumber:
        return Reader::tr("“%1” stands alone, and is not the number of boards above it (%2).")
            .arg(token, expected);
    }
    return {};
}

} // namespace

QByteArray Reader::load(const QString& path) {
    return Files::readText(path, maxInputBytes);
}

StartReading Reader::start(const QByteArray& bytes, const ReadOptions& options,
                           const Supervision& supervision) {
    return orThrow(readStart(viewOf(bytes), options, supervision));
}

CheckedAnswer Reader::check(const QByteArray& bytes, const ReadOptions& options, Mode mode,
                            const Supervision& supervision) {
    Reading reading = orThrow(readAnswer(viewOf(bytes), options, supervision.stage(0, .5)));
    const auto total = [&](int n) -> std::optional<Count> {
        if (n > largestCountedN)
            return std::nullopt;
        return countSolutions(n, {.threads = coreCount(), .stop = supervision.stop});
    };
    std::optional<AnswerReport> report =
        checkAnswer(reading, mode, total, supervision.stage(.5, 1));
    if (!report)
        throw Failure(explain(ReadError{.cause = ReadError::Cause::Stopped}));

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
    case Notation::Grid: return tr("grids of Q and dots");
    case Notation::Matrix: return tr("grids of 1 and 0");
    case Notation::Columns: return tr("columns from 0");
    case Notation::ColumnsFrom1: return tr("columns from 1");
    case Notation::Fen: return tr("FEN");
    case Notation::Squares: return tr("chess squares");
    case Notation::Param: return tr("CSPLib parameters");
    }
    return {};
}

QString Reader::explain(const ReadError& error) {
    return error.line > 0 ? tr("Line %1: %2").arg(grouped(error.line), causeOf(error))
                          : causeOf(error);
}

QString Reader::howRead(Notation notation, int n, int boards) {
    return tr("Read as %1: %2 board(s) with n = %3.", nullptr, boards)
        .arg(name(notation), grouped(boards))
        .arg(n);
}

} // namespace nq
