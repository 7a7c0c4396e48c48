#include "app/programs/verdicts/result_judge.h"

#include "app/answers/answer_wording.h"
#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/programs/verdicts/call_verdict.h"
#include "app/programs/verdicts/failure_classifier.h"
#include "app/programs/verdicts/result_text.h"
#include "solver/kernels/count.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <set>

namespace nq {

namespace {

using State = SizeVerdict::State;

/// Counting further takes too long for trying a guess.
constexpr int largestGuessedN = 14;

bool endedWell(const ProgramRun& run) {
    return run.outcome.end == Child::End::Exited && !run.error;
}

bool hasBoards(const std::optional<CheckedAnswer>& answer) {
    return answer && answer->report.boards > 0;
}

bool endsWithTrueCount(const CheckedAnswer& answer) {
    return answer.parsed.n <= largestGuessedN && !answer.parsed.laterNumbers.isEmpty() &&
           answer.parsed.laterNumbers.contains(countSolutions(answer.parsed.n, {}).value_or(none));
}

} // namespace

ResultJudge::ResultJudge(std::shared_ptr<const BuiltProgram> program, Launch guess,
                         std::stop_token stop)
    : program_(std::move(program)), guess_(std::move(guess)), stop_(std::move(stop)),
      launch_(guess_) {}

ResultJudge ResultJudge::stoppedBy(std::stop_token stop) const {
    ResultJudge copy = *this;
    copy.stop_ = std::move(stop);
    return copy;
}

void ResultJudge::add(const ProgramRun& run) {
    runs_[run.number()] = run;
    launch_ = guess_;
    if (launch_.hasTests())
        tested_[run.test] = verdictOn(run);
    if (launch_.isLeetCodes() || launch_.hasTests())
        return;
    if (!launch_.entry)
        findOwnSize();
    findFormat();
    findSmallestSize();
}

/// A function's answer is what it returns, unless that only says whether it printed one.
bool ResultJudge::answersByReturning(const ProgramRun& run) const {
    if (task().result != Task::Result::Any)
        return task().result == Task::Result::Returned;
    const bool printsNothing = run.outcome.output.trimmed().isEmpty();
    return launch_.isLeetCodes() || run.returned.isArray() ||
           ((run.returned.isDouble() || run.returned.isString()) && printsNothing);
}

QByteArray ResultJudge::textOf(const ProgramRun& run) const {
    // What an endless program has printed is no result, and may be megabytes.
    if (run.outcome.passedLimit())
        return run.outcome.output.left(4000);
    if (!answersByReturning(run))
        return withoutPrompts(run.outcome.output, outline().prompts);
    // So a function says that there is no solution.
    if (!launch_.isLeetCodes() && (run.returned.isNull() || run.returned == false))
        return "[]";
    return run.returned.isString() ? run.returned.toString().toUtf8() : jsonText(run.returned);
}

ResultJudge::Result ResultJudge::read(const QByteArray& text, const ReadOptions& options,
                                      Mode mode) const {
    static const QRegularExpression ofLine("^Line ");
    ReadOptions asked = options;
    if (task().countFrom)
        asked.coordinates = Coordinates{task().columnsFirst, *task().countFrom};
    Result result;
    result.doubt = failureOf([&] {
        result.answer = CheckedAnswer::of(QString::fromUtf8(text), asked, mode, {stop_, {}});
    });
    // The reader's line numbers are not those of the program.
    result.doubt.replace(ofLine, tr("In its result, line "));
    return result;
}

/// A program may read something, and still go by a size of its own.
void ResultJudge::findOwnSize() {
    const auto sizeShown = [this](const ProgramRun& run) {
        const Result result = read(textOf(run), {}, Mode::First);
        return hasBoards(result.answer) ? result.answer->parsed.n : 0;
    };
    const bool ignoresN = has(4) && has(5) && textOf(runs_[4]) == textOf(runs_[5]);
    if (!launch_.hasOwnSize && !(has(4) && has(5)))
        return;
    const ProgramRun& sample = launch_.hasOwnSize ? runs_.begin()->second : runs_[5];
    int n = sizeShown(sample);
    if (!launch_.hasOwnSize && !ignoresN && (n <= 5 || sizeShown(runs_[4]) != n))
        return;
    const auto fits = [&](int size) {
        const Result result =
            size <= largestGuessedN ? read(textOf(sample), {.n = size}, Mode::First) : Result();
        return result.answer && result.answer->report.right &&
               (result.answer->report.boards > 0 || result.answer->report.trueCount > 1);
    };
    // A line of text can look like a small board, so a size that makes sense of it comes first.
    if (const auto fitting = std::ranges::find_if(outline().sizes, fits);
        fitting != outline().sizes.end() && (n == 0 || !fits(n)))
        n = *fitting;
    else if (launch_.hasOwnSize && launch_.sizes.first > 0 &&
             ((n < 4 && launch_.sizes.first > n) ||
              (std::ranges::count(outline().sizes, n) == 0 && !fits(n))))
        n = launch_.sizes.first;
    if (launch_.hasOwnSize || (n >= 4 && std::ranges::count(outline().sizes, n) > 0)) {
        launch_.hasOwnSize = true;
        launch_.sizes = {n, n};
    }
}

void ResultJudge::findFormat() {
    notation_.reset();
    showsQueens_ = isUnreadable_ = false;
    bool counts = false;
    bool showsMany = false;
    std::set<bool> areUpToSymmetry;
    for (const auto& [given, run] : runs_) {
        const int n = launch_.hasOwnSize ? launch_.sizes.first : given;
        // The smallest boards say too little, and the larger ones nothing new.
        if ((n < 4 && runs_.size() > 1) || (n > 6 && notation_))
            continue;
        const std::optional<CheckedAnswer> answer = read(textOf(run), {.n = n}, Mode::First).answer;
        isUnreadable_ =
            isUnreadable_ || (!answer && endedWell(run) && !textOf(run).trimmed().isEmpty() &&
                              !saysWhatItSaysOfThree(run));
        if (hasBoards(answer)) {
            const AnswerReport& report = answer->report;
            notation_ = report.notation;
            showsMany = showsMany || report.boards - report.duplicates > 1;
            if (const auto all = n > 4 && n <= 8 && !task().wanted && showsMany
                                     ? read(textOf(run), {.n = n}, Mode::All).answer
                                     : std::nullopt)
                areUpToSymmetry.insert(all->report.likelyBug == LikelyBug::OnlyUpToSymmetry);
            const bool isDrawn =
                notation_ != Notation::Columns && notation_ != Notation::ColumnsFrom1;
            showsQueens_ = showsQueens_ || report.valid == report.boards ||
                           (isDrawn && answer->parsed.boards[0].size() == n);
        }
        // The reader takes a count of 0 for no boards.
        const bool saysZero = outline().mode != Mode::First && numbersIn(textOf(run)).contains(0);
        counts =
            counts || (answer ? answer->parsed.count || saysZero : countIn(run, n).has_value());
    }
    leavesOutSymmetric_ = areUpToSymmetry == std::set{true};
    givesCounts_ = !notation_ && counts;
    if (task().isSet)
        return;
    if (givesCounts_ && task().wanted != Wanted::One)
        launch_.wanted = Wanted::Number;
    else if (notation_ && !task().wanted && (showsMany || launch_.wanted == Wanted::Number))
        launch_.wanted = Wanted::All;
}

/// Many exercises say that n is at least 4, and their programs decline the rest.
void ResultJudge::findSmallestSize() {
    if (task().sizes || task().isSet || launch_.hasOwnSize || !outline().testsForSmallN || !has(1))
        return;
    static const QRegularExpression onPurpose(R"(\b(raise|throw|assert)\b)");
    const ProgramRun& one = runs_[1];
    // In C, a read that finds no input does not end a loop that asks again.
    const bool asksAgain = FailureClassifier(*program_, launch_).wantsMoreInput(one) ||
                           (one.outcome.end == Child::End::Output && one.outcome.readPastInput);
    const bool fails =
        one.error ? one.error->isOfText ||
                        !program_->submission().source.line(one.error->line).contains(onPurpose)
                  : one.outcome.end != Child::End::Exited;
    if (fails && !asksAgain)
        return;
    const bool complains =
        one.outcome.exitCode != 0 || one.error ||
        (!textOf(one).trimmed().isEmpty() && !read(textOf(one), {.n = 1}, Mode::First).answer);
    const QString said = QString::fromUtf8(textOf(one) + one.outcome.errors);
    const bool speaksOfFour = std::ranges::any_of(outline().strings, [&](const QString& string) {
        const QList<Count> numbers = numbersIn(string.toUtf8());
        return (numbers.contains(4) || numbers.contains(3)) && said.contains(string.trimmed());
    });
    if ((complains || speaksOfFour || asksAgain) && verdictOn(one).state != State::Right)
        launch_.sizes.first = 4;
}

std::vector<SizeVerdict> ResultJudge::verdicts() const {
    std::vector<SizeVerdict> all;
    for (const auto& [test, verdict] : tested_)
        all.push_back(verdict);
    if (launch_.hasTests())
        return all;
    for (auto [given, run] : runs_) {
        if (launch_.hasOwnSize && (given >= 4 || runs_.size() == 1)) {
            run.n = launch_.sizes.first > 0 ? launch_.sizes.first : given;
            return {verdictOn(run)};
        }
        if (!launch_.hasOwnSize && given >= launch_.sizes.first)
            all.push_back(verdictOn(run));
    }
    return all;
}

bool ResultJudge::gaveNothing() const {
    return std::ranges::all_of(runs_, [this](const auto& entry) {
        return endedWell(entry.second) && textOf(entry.second).trimmed().isEmpty();
    });
}

QString ResultJudge::refusal() const {
    return runs_.empty() ? QString()
                         : FailureClassifier(*program_, launch_).refusal(runs_.rbegin()->second);
}

SizeVerdict ResultJudge::verdictOn(const ProgramRun& run) const {
    const FailureClassifier failures(*program_, launch_);
    if (launch_.hasTests())
        return verdictOnCall(run, launch_, failures);
    const std::optional<SizeVerdict> failed = failures.verdictOn(run);
    // A menu that comes back for more has still answered.
    const bool mayHaveAnswered =
        !failed || (failures.wantsMoreInput(run) && !run.outcome.passedLimit());
    SizeVerdict verdict = !mayHaveAnswered        ? *failed
                          : launch_.isLeetCodes() ? verdictAsLeetCode(run)
                                                  : verdictOnResult(run);
    const QString hindrance = failures.hindrance(run);
    const bool saysNothing =
        verdict.report && verdict.report->boards == 0 && !verdict.report->trueCount;
    if (!verdict.cause && !hindrance.isEmpty() &&
        (verdict.state != State::Right || (saysNothing && !notation_)))
        verdict = {run.n, State::Undecided, hindrance};
    const bool isChosen = task().function || task().wanted || launch_.isLeetCodes();
    verdict.isOfQueens = verdict.state == State::Right || isChosen || outline().isAboutQueens ||
                         showsQueens_ || (verdict.diagnostic && verdict.diagnostic->isOfText);
    if (!verdict.isOfQueens && hindrance.isEmpty() &&
        (verdict.state == State::Wrong || !verdict.diagnostic)) {
        verdict.state = State::Undecided;
        verdict.report.reset();
        verdict.possibleCounts.clear();
        verdict.why =
            tr("Neither its text nor its results look like N-Queens. If it is, say what is "
               "wanted of it. If not, give it a call and the expected result.");
    }
    verdict.result = QString::fromUtf8(
        run.returned.isUndefined() || !answersByReturning(run) ? run.outcome.output : textOf(run));
    return verdict;
}

SizeVerdict ResultJudge::verdictAsLeetCode(const ProgramRun& run) const {
    if (run.returned.isUndefined())
        return {run.n, State::Wrong, tr("it ends the whole process, and so returns nothing.")};
    const bool counts = launch_.entry->name == "totalNQueens";
    if (const QString fault = whyNotLeetCodesShape(run.returned, counts, run.n); !fault.isEmpty())
        return {run.n, State::Wrong, tr("this is not what LeetCode wants. %1").arg(fault)};
    const auto [answer, doubt] =
        read(textOf(run), {counts ? Notation::Total : Notation::LeetCode, run.n}, launch_.mode());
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
    if (answersByReturning(run) && run.returned.isNull() && !report.right)
        return tr("it returns nothing, and the task asks for what it returns.");
    if (!answersByReturning(run) && run.returned.isArray() && report.boards == 0 && !report.right)
        return tr("it returns its result, and the task asks for what it prints.");
    if (launch_.wanted == Wanted::Number && report.boards > 0)
        return tr("it gives the boards, and the task asks only for their number.");
    if (launch_.wanted != Wanted::Number && givesCounts_ && answer.parsed.count)
        return tr("it gives a number, and the task asks for boards.");
    if (launch_.wanted == Wanted::One && report.valid - report.duplicates > 1)
        return tr("it gives %1 boards, and the task asks for one.").arg(grouped(report.boards));
    if (answer.parsed.countsOtherwise && run.n > 3)
        return tr("its numbers count from %1, and the task counts from %2.")
            .arg(1 - task().countFrom.value_or(0))
            .arg(task().countFrom.value_or(0));
    return {};
}

SizeVerdict ResultJudge::verdictOnResult(const ProgramRun& run) const {
    if (launch_.sizes.first == 0)
        return {
            run.n, State::Undecided,
            tr("It takes no n, and shows none. Have it read n from its argument or its input.")};
    if (!task().isSet && gaveNothing() &&
        (!outline().prints || outline().opensFiles || launch_.entry))
        return {run.n, State::Undecided, tr("It neither prints nor returns a result.")};
    const bool isCounted =
        (launch_.wanted == Wanted::Number && !notation_) || (task().isSet && givesCounts_);
    auto [answer, doubt] = isCounted   ? readCount(run)
                           : run.n < 4 ? readSmallBoard(run)
                                       : readBoards(run);
    if (const QString fault = answer ? whyNotItsForm(*answer, run) : QString(); !fault.isEmpty())
        return {run.n, State::Wrong, fault, answer->report};
    if (answer)
        doubt = benefitOfDoubt(*answer, run);
    if (!answer || !doubt.isEmpty())
        return {run.n, State::Undecided, doubt};
    SizeVerdict verdict{run.n, answer->report.right ? State::Right : State::Wrong,
                        AnswerWording::reason(*answer), answer->report};
    const QList<Count>& numbers = answer->parsed.laterNumbers;
    if (!answer->report.right || answer->report.boards == 0 || numbers.isEmpty() || run.n < 4 ||
        numbers.contains(answer->report.boards) || endsWithTrueCount(*answer))
        return verdict;
    if (placeOfCount_)
        return {run.n, State::Wrong,
                tr("its boards are solutions, but it counts %1.")
                    .arg(grouped(numbers.value(*placeOfCount_, numbers[0]))),
                answer->report};
    verdict.possibleCounts = numbers;
    return verdict;
}

bool ResultJudge::saysWhatItSaysOfThree(const ProgramRun& run) const {
    // A message with a number of its own, such as "Only n = 8", declines and does not answer.
    const bool mayDecline = std::ranges::any_of(
        numbersIn(textOf(run)), [&](Count number) { return number != run.n && number != 0; });
    return has(3) && run.n != 3 && !mayDecline &&
           withoutDigits(textOf(run)) == withoutDigits(textOf(runs_.at(3))) &&
           !read(textOf(runs_.at(3)), {.n = 3}, Mode::First)
                .answer.value_or(CheckedAnswer())
                .report.boards;
}

ResultJudge::Result ResultJudge::readCount(const ProgramRun& run) const {
    const Result labelled = read(textOf(run), {Notation::Total, run.n}, Mode::All);
    if (labelled.answer && labelled.answer->report.right)
        return labelled;
    if (const std::optional<Count> count = countIn(run, run.n))
        return read(QByteArray::number(*count), {Notation::Total, run.n}, Mode::All);
    if (!labelled.answer && numbersIn(textOf(run)).isEmpty() && (run.n == 2 || run.n == 3))
        return read("[]", {.n = run.n}, Mode::All);
    return labelled;
}

/// Among several numbers, the count is the one in the place where every larger n has the true one.
std::optional<Count> ResultJudge::countIn(const ProgramRun& run, int n) const {
    const QList<Count> numbers = numbersIn(textOf(run));
    if (numbers.size() < 2 || numbers.size() > 12 || n > largestGuessedN)
        return std::nullopt;
    for (qsizetype place = 0; place < numbers.size(); ++place) {
        int agreeing = 0;
        const bool isAlwaysTrue = std::ranges::all_of(runs_, [&](const auto& entry) {
            const int size = launch_.hasOwnSize ? n : entry.first;
            if (size < 4 || size > largestGuessedN || !endedWell(entry.second))
                return true;
            const std::optional<Count> truth = countSolutions(size, {});
            agreeing += truth > 9 ? 2 : 1;
            return numbersIn(textOf(entry.second)).value(place, -1) == truth;
        });
        if (isAlwaysTrue && agreeing > 1)
            return numbers[place];
    }
    return std::nullopt;
}

ResultJudge::Result ResultJudge::readBoards(const ProgramRun& run) const {
    const Result result = read(textOf(run), {.n = run.n}, launch_.mode());
    const bool showsNone =
        textOf(run).trimmed().isEmpty() || (notation_ && saysWhatItSaysOfThree(run));
    return !hasBoards(result.answer) && showsNone ? read("[]", {.n = run.n}, launch_.mode())
                                                  : result;
}

/// A board this small looks like any stray number, so it is read as the larger ones are written.
ResultJudge::Result ResultJudge::readSmallBoard(const ProgramRun& run) const {
    const Result result = readBoards(run);
    const auto asIfItWere = [&](const char* text) {
        return read(text, {.n = run.n}, launch_.mode());
    };
    if (!notation_ && isUnreadable_ && !textOf(run).trimmed().isEmpty() &&
        !(result.answer && result.answer->report.right))
        return {{}, tr("Its larger results cannot be read, so this one may be misread too.")};
    if (!notation_)
        return result;
    const bool isDrawn = notation_ == Notation::Grid || notation_ == Notation::LeetCode ||
                         notation_ == Notation::Matrix;
    if (run.n > 1) {
        // With no solution to show, a program may print its empty board, or a -1 for each row.
        const bool showsQueens = hasBoards(result.answer) &&
                                 !result.answer->parsed.boards[0].empty() &&
                                 (isDrawn || !textOf(run).contains("-1"));
        const bool showsSeveral =
            hasBoards(result.answer) && result.answer->report.boards > 1 &&
            !result.answer->parsed.boards[result.answer->report.boards - 1].empty();
        static const QRegularExpression queen(R"(\bQ\b|[♛♕])");
        const bool isUnread = !result.answer && QString::fromUtf8(textOf(run)).contains(queen);
        return showsQueens || showsSeveral || isUnread ? result : asIfItWere("[]");
    }
    if (textOf(run).trimmed().isEmpty() || textOf(run).simplified() == "[]" ||
        saysWhatItSaysOfThree(run))
        return asIfItWere(hasBoards(result.answer) && result.answer->report.right ? "Q" : "[]");
    if (!hasBoards(result.answer) && has(3) &&
        withoutDigits(textOf(run)) == withoutDigits(textOf(runs_.at(3))))
        return {{}, tr("It seems to decline this size.")};
    if (notation_ == Notation::Matrix && numbersIn(textOf(run)) == QList<Count>{0})
        return asIfItWere(".");
    return isDrawn && hasBoards(result.answer) ? result : asIfItWere("Q");
}

/// Why what a program printed proves nothing for it or against it; empty if it does.
QString ResultJudge::benefitOfDoubt(const CheckedAnswer& answer, const ProgramRun& run) const {
    const AnswerReport& report = answer.report;

    const bool areAllSolutions = report.boards > 0 && report.valid == report.boards;
    if (report.right || answersByReturning(run))
        return {};
    const auto unfinished =
        std::ranges::count(report.verdicts, BoardVerdict::Kind::TooFewQueens, &BoardVerdict::kind);
    if (report.boards == 0 && !answer.parsed.count && run.outcome.exitCode != 0)
        return tr("It gives no board, and its exit code says that it declined.");
    if (answer.parsed.count && !task().wanted && (notation_ || outline().mode == Mode::First))
        return tr("It prints a number, which may not be a count of solutions.");
    if (unfinished > 0 && (endsWithTrueCount(answer) ||
                           (report.valid > 0 && report.valid + unfinished == report.boards)))
        return tr("It prints unfinished boards too, which may only be its steps.");
    if (areAllSolutions && endsWithTrueCount(answer))
        return tr("It ends with the true count, and may be meant to show only some boards.");
    if (areAllSolutions && report.missing == 0)
        return tr("Every solution is there, but some are printed more than once.");
    if (areAllSolutions && !task().wanted && outline().mode == Mode::First && report.boards == 2)
        return tr("Its search stops at one solution, and it prints two. Say whether one is wanted, "
                  "or all.");
    if (areAllSolutions && leavesOutSymmetric_)
        return tr("It may be meant to leave out turns and reflections.");
    return {};
}

} // namespace nq
