#include "app/answers/checked_answer.h"

#include "solver/kernels/count.h"
#include "solver/threads.h"

#include <numeric>

namespace nq {

CheckedAnswer CheckedAnswer::of(const QString& text, const ReadOptions& options, Mode mode,
                                const ProgressAndStop& progress) {
    // Counting this n takes seconds, and each further one seven times as long.
    constexpr int largestCountedN = 18;
    std::optional<Count> counted;
    const auto total = [&](int n) {
        if (n <= largestCountedN && !counted)
            counted = countSolutions(n, {.threads = coreCount(), .stop = progress.stop});
        return counted;
    };
    const auto reportOn = [&](const ParsedText& reading) {
        std::optional<AnswerReport> found = checkAnswer(reading, mode, total, progress.part(.5, 1));
        if (!found)
            throw Failure(tr("Checking was stopped."));
        if (reading.count && !found->trueCount)
            throw Failure(
                tr("A count can be checked up to n = %1: beyond that, counting takes too long.")
                    .arg(largestCountedN));
        return std::move(*found);
    };
    std::vector<ParsedText> readings = Reader::answer(text, options, progress.part(0, .5));
    AnswerReport report = reportOn(readings[0]);
    if (std::any_of(readings.begin() + 1, readings.end(),
                    [&](const ParsedText& other) { return reportOn(other).right != report.right; }))
        throw Ambiguity(readings);

    std::vector<int> order(report.boards);
    std::iota(order.begin(), order.end(), 0);
    const auto right = std::stable_partition(order.begin(), order.end(), [&](int board) {
        const BoardVerdict& verdict = report.verdicts[board];
        return verdict.kind != BoardVerdict::Kind::Valid || verdict.duplicateOf != none;
    });
    const auto faulty = static_cast<int>(right - order.begin());
    return {std::move(readings[0]), std::move(report), std::move(order), faulty};
}

} // namespace nq
