#include "app/programs/reading.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/base/read_errors.h"
#include "app/base/wording.h"
#include "solver/kernels/count.h"
#include "solver/parallel_indexer.h"

#include <numeric>

namespace nq {
namespace {

/// Counting this n takes seconds, and each further one seven times as long.
constexpr int largestCountedN = 18;

std::string_view viewOf(const QByteArray& utf8) {
    return {utf8.constData(), static_cast<std::size_t>(utf8.size())};
}

QString boardsRead(Notation notation, int n, int boards) {
    return Reader::tr("Read as %1: %2 board(s) with n = %3.", nullptr, boards)
        .arg(ReadErrors::name(notation), grouped(boards))
        .arg(n);
}

} // namespace

QByteArray Reader::load(const QString& path) {
    return Files::readText(path, maxInputBytes).utf8;
}

StartReading Reader::start(const QByteArray& utf8, const ReadOptions& options,
                           const ProgressAndStop& progress) {
    return parseStart(viewOf(utf8), options, progress);
}

CheckedAnswer Reader::check(const QByteArray& utf8, const ReadOptions& options, Mode mode,
                            const ProgressAndStop& progress) {
    Reading reading = parseAnswer(viewOf(utf8), options, progress.part(0, .5));
    const auto total = [&](int n) -> std::optional<Count> {
        if (n > largestCountedN)
            return std::nullopt;
        return countSolutions(n, {.threads = coreCount(), .stop = progress.stop});
    };
    std::optional<AnswerReport> report = checkAnswer(reading, mode, total, progress.part(.5, 1));
    if (!report)
        throw ReadError{.cause = ReadError::Cause::Stopped};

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
        sentences << tr("%1 boards are told twice, in two notations, and count once.", nullptr,
                        reading.retold)
                         .arg(grouped(reading.retold));
    }
    if (reading.leftOut > 0) {
        sentences << tr("%1 boards before line %2 are left out, as the start or the steps "
                        "of the search.",
                        nullptr, reading.leftOut)
                         .arg(grouped(reading.leftOut), grouped(reading.boards.line(0)));
    }
    return sentences.join(u' ');
}

} // namespace nq
