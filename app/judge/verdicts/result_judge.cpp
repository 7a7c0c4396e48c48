#include "app/judge/verdicts/result_judge.h"

#include "app/answers/answer_wording.h"
#include "app/base/numbers.h"
#include "app/judge/verdicts/call_verdict.h"
#include "app/judge/verdicts/failure_classifier.h"
#include "app/judge/verdicts/result_reader.h"
#include "app/judge/verdicts/result_text.h"
#include "solver/kernels/count.h"

#include <set>

namespace nq {

namespace {

using State = SizeVerdict::State;

bool endsWithTrueCount(const CheckedAnswer& answer) {
    return answer.parsed.n <= ResultReader::largestGuessedN &&
           !answer.parsed.laterNumbers.isEmpty() &&
           answer.parsed.laterNumbers.contains(countSolutions(answer.parsed.n, {}).value_or(none));
}

} // namespace

ResultJudge ResultJudge::stoppedBy(std::stop_token stop) const {
    ResultJudge copy = *this;
    copy.reader_.stop = std::move(stop);
    return copy;
}

ResultJudge ResultJudge::ofMutant(const std::map<int, ProgramRun>& runs) const {
    ResultJudge copy = *this;
    copy.reader_.launch.isGuess = false;
    // One that printed no boards has not shown how it would.
    if (!launch().isLeetCodes() && !launch().hasTests() && !style().notation)
        copy.reader_ = restyled(copy.reader_, runs);
    return copy;
}

SizeVerdict ResultJudge::verdictOn(ProgramRun run) const {
    if (launch().hasOwnSize && launch().sizes.first > 0)
        run.n = launch().sizes.first;
    const FailureClassifier failures(*reader_.program, launch());
    if (launch().hasTests())
        return verdictOnCall(run, launch(), failures);
    const std::optional<SizeVerdict> failed = failures.verdictOn(run);
    // A menu that comes back for more has still answered.
    const bool mayHaveAnswered =
        !failed || (failures.wantsMoreInput(run) && !run.outcome.passedLimit());
    SizeVerdict verdict = !mayHaveAnswered         ? *failed
                          : launch().isLeetCodes() ? verdictAsLeetCode(run)
                                                   : verdictOnResult(run);
    if (verdict.given.isUndefined())
        verdict.given = run.returned;
    const QString hindrance = failures.hindrance(run);
    const bool saysNothing =
        verdict.report && verdict.report->boards == 0 && !verdict.report->trueCount;
    if (!verdict.cause && !hindrance.isEmpty() &&
        (verdict.state != State::Right || (saysNothing && !style().notation)))
        verdict = {run.n, State::Undecided, hindrance};
    const bool isChosen = task().function || task().wanted || launch().isLeetCodes();
    verdict.isNQueensResult = verdict.state == State::Right || isChosen ||
                              reader_.outline().isAboutQueens || style().showsQueens ||
                              (verdict.diagnostic && verdict.diagnostic->isCompileError);
    if (!verdict.isNQueensResult && hindrance.isEmpty() &&
        (verdict.state == State::Wrong || !verdict.diagnostic)) {
        verdict.state = State::Undecided;
        verdict.report.reset();
        verdict.possibleCounts.clear();
        verdict.why = tr("Neither its code nor its results look like N-Queens. If it solves "
                         "N-Queens, say whether one solution or all are wanted. If not, give a "
                         "call of its function and the expected result.");
    }
    verdict.result = QString::fromUtf8(
        run.returned.isUndefined() || !reader_.answersByReturning(run) ? run.outcome.output
                                                                       : reader_.textOf(run));
    return verdict;
}

SizeVerdict ResultJudge::verdictAsLeetCode(const ProgramRun& run) const {
    if (run.returned.isUndefined())
        return {run.n, State::Wrong, tr("it ends the whole process, and so returns nothing.")};
    const bool counts = launch().entry->name == "totalNQueens";
    if (const QString fault = whyNotLeetCodesShape(run.returned, counts, run.n); !fault.isEmpty()) {
        const QJsonArray boards = run.returned.toArray();
        const auto odd = std::find_if(boards.begin(), boards.end(), [&](const QJsonValue& board) {
            return !whyNotLeetCodesShape(QJsonArray{board}, counts, run.n).isEmpty();
        });
        return {.n = run.n,
                .state = State::Wrong,
                .why = tr("this is not what LeetCode wants. %1").arg(fault),
                .wrongItem = odd == boards.end() ? none : odd - boards.begin()};
    }
    const auto [answer, doubt] =
        reader_.read(reader_.textOf(run), {counts ? Notation::Total : Notation::LeetCode, run.n},
                     launch().mode());
    if (!answer)
        return {run.n, State::Undecided, doubt};
    return {run.n, answer->report.right ? State::Right : State::Wrong,
            AnswerWording::reason(*answer), answer->report};
}

/// Empty unless a task was set, and this answer is of another kind.
QString ResultJudge::whyNotItsForm(const CheckedAnswer& answer, const ProgramRun& run) const {
    const AnswerReport& report = answer.report;
    if (!task().isSet)
        return {};
    if (reader_.answersByReturning(run) && run.returned.isNull() && !report.right)
        return tr("it returns nothing, and the task asks for what it returns.");
    if (!reader_.answersByReturning(run) && run.returned.isArray() && report.boards == 0 &&
        !report.right)
        return tr("it returns its result, and the task asks for what it prints.");
    if (launch().wanted == Wanted::Number && report.boards > 0)
        return tr("it gives the boards, and the task asks only for their number.");
    if (launch().wanted != Wanted::Number && style().givesCounts && answer.parsed.count)
        return tr("it gives a number, and the task asks for boards.");
    if (launch().wanted == Wanted::One && report.valid - report.duplicates > 1)
        return tr("it gives %1 boards, and the task asks for one.").arg(grouped(report.boards));
    if (answer.parsed.countsOtherwise && run.n > 3)
        return tr("its numbers count from %1, and the task counts from %2.")
            .arg(1 - task().countFrom.value_or(0))
            .arg(task().countFrom.value_or(0));
    return {};
}

SizeVerdict ResultJudge::verdictOnResult(const ProgramRun& run) const {
    if (launch().sizes.first == 0)
        return {run.n, State::Undecided,
                tr("It does not read n, and its output does not show a board size. Make it read n "
                   "from its argument or its input.")};
    if (!task().isSet && style().givesNothing && reader_.textOf(run).trimmed().isEmpty() &&
        (!reader_.outline().prints || reader_.outline().opensFiles || launch().entry))
        return {run.n, State::Undecided, tr("It neither prints nor returns a result.")};
    auto [answer, doubt] = reader_.read(run);
    if (const QString fault = answer ? whyNotItsForm(*answer, run) : QString(); !fault.isEmpty())
        return {run.n, State::Wrong, fault, answer->report};
    if (answer && answer->report.right && answer->report.boards > 0 && run.n >= 4 &&
        endsByDenying(reader_.textOf(run)))
        return {run.n, State::Wrong, tr("it prints a solution, and then says that there is none."),
                answer->report};
    if (answer)
        doubt = benefitOfDoubt(*answer, run);
    if (!answer || !doubt.isEmpty())
        return {run.n, State::Undecided, doubt};
    SizeVerdict verdict{run.n, answer->report.right ? State::Right : State::Wrong,
                        AnswerWording::reason(*answer), answer->report};
    if (answer->parsed.count)
        verdict.given = qint64{*answer->parsed.count};
    const QList<Count>& numbers = answer->parsed.laterNumbers;
    if (!answer->report.right || answer->report.boards == 0 || numbers.isEmpty() || run.n < 4 ||
        numbers.contains(answer->report.boards) || endsWithTrueCount(*answer))
        return verdict;
    verdict.possibleCounts = numbers;
    return withCountChecked(verdict);
}

SizeVerdict ResultJudge::withCountChecked(SizeVerdict verdict) const {
    if (placeOfCount_ && !verdict.possibleCounts.isEmpty()) {
        const QList<Count> numbers = std::exchange(verdict.possibleCounts, {});
        verdict.state = State::Wrong;
        verdict.why = tr("its boards are solutions, but it counts %1.")
                          .arg(grouped(numbers.value(*placeOfCount_, numbers[0])));
    }
    return verdict;
}

/// Why what a program printed proves nothing for it or against it; empty if it does.
QString ResultJudge::benefitOfDoubt(const CheckedAnswer& answer, const ProgramRun& run) const {
    const AnswerReport& report = answer.report;
    const bool areAllSolutions = report.boards > 0 && report.valid == report.boards;
    if (launch().isGuess && launch().wanted == Wanted::One && areAllSolutions &&
        report.boards - report.duplicates > 1)
        return tr("It gives one solution for each smaller board, and several for this one.");
    if (launch().isGuess && report.trueCount && style().isUnreadable &&
        drawsQueen(reader_.textOf(run)))
        return tr("Beside its count, it draws boards that cannot be read.");
    if (report.right || reader_.answersByReturning(run))
        return {};
    const auto unfinished =
        std::ranges::count(report.verdicts, BoardVerdict::Kind::TooFewQueens, &BoardVerdict::kind);
    if (report.boards == 0 && !answer.parsed.count && run.outcome.exitCode != 0 &&
        !endsByDenying(reader_.textOf(run)))
        return tr("It gives no board, and its exit code says that it refused this size.");
    if (answer.parsed.count && !task().wanted &&
        (style().notation || reader_.outline().mode == Mode::First))
        return tr("It prints a number, which may not be a count of solutions.");
    if (unfinished > 0 && (endsWithTrueCount(answer) ||
                           (report.valid > 0 && report.valid + unfinished == report.boards)))
        return tr("It prints unfinished boards too, which may only be its steps.");
    if (areAllSolutions && endsWithTrueCount(answer))
        return tr("It ends with the true count, and may be meant to show only some boards.");
    if (areAllSolutions && report.missing == 0)
        return tr("Every solution is there, but some are printed more than once.");
    if (areAllSolutions && !task().wanted && reader_.outline().mode == Mode::First &&
        report.boards == 2)
        return tr("Its search stops at one solution, and it prints two.");
    if (areAllSolutions && style().leavesOutSymmetric)
        return tr("It may be meant to leave out turns and reflections.");
    return {};
}

} // namespace nq
