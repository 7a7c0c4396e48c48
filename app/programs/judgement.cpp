#include "app/programs/judgement.h"

#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/programs/answer_wording.h"
#include "app/programs/reading.h"
#include "solver/kernels/count.h"
#include "solver/survey.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <future>
#include <numeric>

namespace nq {

namespace {

using State = SizeVerdict::State;

/// Past this n a right program may simply be slow.
constexpr int largestQuickN = 6;
constexpr int largestCheckedN = 14;

QByteArray jsonText(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

bool isLeetCode(const QString& entry) {
    return entry.endsWith("solveNQueens") || entry.endsWith("totalNQueens");
}

/// A function's answer is what it returns, unless that only says whether it printed one.
bool answersByReturning(const ProgramRun& run, const QString& entry) {
    return run.returned.isArray() ||
           ((run.returned.isDouble() || run.returned.isString()) &&
            (isLeetCode(entry) || run.outcome.output.trimmed().isEmpty()));
}

QByteArray resultOf(const ProgramRun& run, const QString& entry) {
    if (!answersByReturning(run, entry))
        return run.outcome.output;
    return run.returned.isString() ? run.returned.toString().toUtf8() : jsonText(run.returned);
}

std::optional<CheckedAnswer> readResult(const QByteArray& result, std::optional<int> n, Mode mode) {
    std::optional<CheckedAnswer> answer;
    failureOf([&] { answer = Reader::check(result, {.n = n}, mode); });
    return answer;
}

/// Throws if the complaint is about this machine or this way of running, and not about the program.
void refuseIfNotTheirFault(const Complaint& complaint) {
    static const QRegularExpression python2(
        R"(Missing parentheses in call to 'print'|name '(xrange|raw_input)' is not)");
    static const QRegularExpression missing(
        R"(^ModuleNotFoundError|Cannot find module|No such file|^package \S+ does not exist|\b(document|window) is not defined)");
    if (complaint.text.contains(python2))
        throw Failure(Judgement::tr("Line %1 is written for Python 2, and only Python 3 is run. "
                                    "Write print(…), range and input.")
                          .arg(complaint.line));
    if (complaint.text.contains(missing))
        throw Failure(Judgement::tr("Line %1 needs something that is not here: %2")
                          .arg(complaint.line)
                          .arg(complaint.text));
}

/// Fills in the verdict if the run did not end by itself.
bool noteTrouble(const ProgramRun& run, SizeVerdict& verdict) {
    static const QRegularExpression exhausted(
        "^(RecursionError|MemoryError|StackOverflowError|OutOfMemoryError)|Maximum call stack");
    switch (run.outcome.end) {
    case Child::End::OutOfTime:
        verdict.complaint = {
            Judgement::tr("It was still running after %1 seconds").arg(Limits::toRun.count())};
        break;
    case Child::End::TooMuchOutput:
        verdict.complaint = {Judgement::tr("It printed more than %1 MB").arg(Limits::output >> 20)};
        break;
    case Child::End::Crashed:
        verdict.complaint = {Judgement::tr("It crashed with signal %1").arg(run.outcome.exitCode)};
        break;
    default: verdict.complaint = run.error;
    }
    if (!verdict.complaint)
        return false;
    refuseIfNotTheirFault(*verdict.complaint);
    const bool passedLimit =
        run.outcome.end == Child::End::OutOfTime || run.outcome.end == Child::End::TooMuchOutput;
    verdict.endless = passedLimit || verdict.complaint->text.contains(exhausted) ||
                      run.outcome.errors.contains("bad_alloc") ||
                      run.outcome.errors.contains("out of memory");
    verdict.state = passedLimit && verdict.n > largestQuickN ? State::Undecided : State::Wrong;
    verdict.text = Judgement::tr("For n = %1. %2.").arg(verdict.n).arg(verdict.complaint->text);
    return true;
}

bool wantsMoreInput(const ProgramRun& run) {
    return run.error && (run.error->text.startsWith("EOFError") ||
                         run.error->text.startsWith("NoSuchElementException"));
}

/// Why what a program printed proves nothing against it; empty if it does.
QString benefitOfDoubt(const CheckedAnswer& answer, int exitCode) {
    const AnswerReport& report = answer.report;
    const Notation notation = answer.reading.notation;
    const auto unfinished =
        std::ranges::count(report.verdicts, BoardVerdict::Kind::TooFewQueens, &BoardVerdict::kind);
    if (report.n == 1 && notation != Notation::LeetCode && notation != Notation::Grid)
        return Judgement::tr("A lone number may be a board, a count or the size.");
    if (report.boards == 0 && !answer.reading.count &&
        (exitCode == 1 || exitCode == 2 || exitCode == 255))
        return Judgement::tr("It gives no board, and its exit code says that it declined.");
    if (report.valid > 0 && unfinished > 0 && report.valid + unfinished == report.boards)
        return Judgement::tr("It prints unfinished boards too, which may only be its steps.");
    if (report.boards > 0 && report.valid == report.boards && report.missing == 0)
        return Judgement::tr("Every solution is there, but some are printed more than once.");
    return {};
}

/// For boards that are right in themselves. Empty if LeetCode would accept them.
QString whyNotLeetCodesShape(const QJsonValue& returned) {
    static const QRegularExpression dotsAndQueen(R"(^\.*Q\.*$)");
    if (!returned.isArray())
        return Judgement::tr("solveNQueens returns no list. LeetCode reads only what is returned.");
    for (const QJsonValue board : returned.toArray()) {
        if (!board.isArray())
            return Judgement::tr(
                "solveNQueens is to return a list of boards, each a list of rows.");
        if (const QJsonValue row = board[0]; !row.toString().contains(dotsAndQueen))
            return Judgement::tr("Each row is to be one string, such as \".Q..\", and not %1.")
                .arg(QString::fromUtf8(jsonText(row)));
    }
    return {};
}

/// Runs a program for several n, and judges each result in the light of the others.
class Trial {
public:
    Trial(const Workbench& workbench, const std::stop_token& stop)
        : workbench_(workbench), stop_(stop) {}

    /// In order, a few at a time. After a run that passes a limit, larger ones would too.
    void run(const std::vector<int>& sizes) {
        for (std::size_t from = 0;
             from < sizes.size() && !stop_.stop_requested() && !passedLimit();) {
            std::vector<std::pair<int, std::future<ProgramRun>>> batch;
            for (; from < sizes.size() && std::ssize(batch) < coreCount(); ++from)
                batch.emplace_back(sizes[from], std::async(std::launch::async, &Workbench::run,
                                                           &workbench_, sizes[from], stop_));
            for (auto& [n, future] : batch)
                runs_[n] = future.get();
        }
    }

    bool gaveNothing() const {
        return std::ranges::all_of(runs_, [](const auto& entry) {
            return entry.second.outcome.output.trimmed().isEmpty() && !entry.second.error &&
                   entry.second.outcome.end == Child::End::Exited;
        });
    }

    /// If the program goes by a size of its own, only its run for that size is kept.
    void findOwnSize(bool isSurelyFixed) {
        const auto sizeOf = [&](int n) {
            const std::optional<CheckedAnswer> answer =
                runs_.contains(n) ? readResult(result(n), {}, Mode::First) : std::nullopt;
            return answer && !answer->reading.boards.empty() ? answer->reading.n : 0;
        };
        const int last = runs_.rbegin()->first;
        int n = sizeOf(last);
        if (!isSurelyFixed && (n == 0 || runs_.size() < 5 || sizeOf(4) != n || sizeOf(5) != n))
            return;
        const std::vector<int> mentioned = workbench_.source().sizesMentioned();
        const auto fitsResult = [&](int size) {
            const std::optional<CheckedAnswer> answer =
                size <= largestCheckedN ? readResult(result(last), size, Mode::First)
                                        : std::nullopt;
            return answer && answer->report.right && answer->report.trueCount != 0;
        };
        // A line of text can look like a small board, so a size that makes sense of it comes first.
        if (const auto fitting = std::ranges::find_if(mentioned, fitsResult);
            fitting != mentioned.end() && (n == 0 || !fitsResult(n)))
            n = *fitting;
        else if (n == 0 && !mentioned.empty())
            n = mentioned.front();
        sizeIsUnknown_ = n == 0;
        runs_ = {{n == 0 ? last : n, runs_[last]}};
    }

    Mode likelyMode() const {
        const auto showsMany = [this](const auto& entry) {
            const std::optional<CheckedAnswer> answer =
                readResult(result(entry.first), entry.first, Mode::First);
            return entry.first > 3 && answer &&
                   (answer->reading.count > 0 ||
                    answer->report.boards - answer->report.duplicates > 1);
        };
        // A script may print what LeetCode's function returns.
        const std::optional<CheckedAnswer> first =
            readResult(result(runs_.begin()->first), runs_.begin()->first, Mode::First);
        const bool printsItsList =
            first && first->reading.notation == Notation::LeetCode &&
            workbench_.source().code().contains("solveNQueens") &&
            result(runs_.begin()->first).simplified().replace(" ", "").contains("[[");
        return isLeetCode(workbench_.entry()) || printsItsList ||
                       std::ranges::any_of(runs_, showsMany)
                   ? Mode::All
                   : Mode::First;
    }

    std::vector<SizeVerdict> verdicts(Mode mode) const {
        std::vector<SizeVerdict> all;
        all.reserve(runs_.size());
        for (const auto& [n, run] : runs_)
            all.push_back(verdictOn(n, run, mode));
        return all;
    }

private:
    QByteArray result(int n) const { return resultOf(runs_.at(n), workbench_.entry()); }

    bool passedLimit() const {
        return std::ranges::any_of(runs_, [](const auto& entry) {
            return entry.second.outcome.end == Child::End::OutOfTime ||
                   entry.second.outcome.end == Child::End::TooMuchOutput;
        });
    }

    /// It is silent, or says what it says of n = 3.
    bool saysThereIsNone(int n) const {
        const auto withoutN = [this](int size) {
            return result(size).replace(QByteArray::number(size), "");
        };
        return result(n).trimmed().isEmpty() || (runs_.contains(3) && withoutN(n) == withoutN(3));
    }

    SizeVerdict verdictOn(int n, const ProgramRun& run, Mode mode) const {
        SizeVerdict verdict{.n = n, .result = QString::fromUtf8(result(n))};
        if (!wantsMoreInput(run) && noteTrouble(run, verdict))
            return verdict;
        std::optional<CheckedAnswer> answer;
        const bool returns = answersByReturning(run, workbench_.entry());
        const ReadOptions options{
            returns && run.returned.isDouble() ? std::optional(Notation::Total) : std::nullopt, n};
        // The reader's line numbers are not those of the program.
        QString doubt =
            failureOf([&] {
                answer = Reader::check(result(n), options, mode);
            }).replace(QRegularExpression("^Line "), Judgement::tr("In its result, line "));
        const bool printsEmptyBoard = answer && (n == 2 || n == 3) && answer->report.boards == 1 &&
                                      answer->reading.boards[0].empty();
        if (!returns && (printsEmptyBoard || (!answer && saysThereIsNone(n))))
            answer = readResult("[]", n, mode);
        if (answer)
            doubt = answer->report.right || returns ? QString()
                                                    : benefitOfDoubt(*answer, run.outcome.exitCode);
        if (answer && !returns && answer->reading.otherCount && n <= largestCheckedN &&
            (answer->report.right != (answer->reading.otherCount == countSolutions(n, {}))) &&
            answer->report.valid == answer->report.boards)
            doubt =
                Judgement::tr("Its boards are solutions, but its count, %1, tells another story.")
                    .arg(grouped(*answer->reading.otherCount));
        if (workbench_.entry() == "Solution.solveNQueens" && doubt.isEmpty() &&
            answer->report.right)
            doubt = whyNotLeetCodesShape(run.returned);
        if (wantsMoreInput(run) && !(answer && answer->report.right && answer->report.boards > 0))
            doubt = Judgement::tr("It asks for more input than n.");
        if (sizeIsUnknown_)
            doubt = Judgement::tr(
                "It takes no n, and shows none. Have it read n from its argument or its input.");
        if (doubt.isEmpty()) {
            verdict.state = answer->report.right ? State::Right : State::Wrong;
            verdict.text =
                Judgement::tr("For n = %1. %2").arg(n).arg(AnswerWording::summary(*answer));
            verdict.report = answer->report;
        } else if (returns && workbench_.entry().startsWith("Solution.") &&
                   isLeetCode(workbench_.entry())) {
            verdict.state = State::Wrong;
            verdict.text = Judgement::tr("For n = %1. Wrong: this is not what LeetCode wants. %2")
                               .arg(n)
                               .arg(doubt);
        } else {
            verdict.text = Judgement::tr("For n = %1. No verdict. %2").arg(n).arg(doubt);
        }
        return verdict;
    }

    const Workbench& workbench_;
    std::stop_token stop_;
    std::map<int, ProgramRun> runs_;
    bool sizeIsUnknown_ = false;
};

std::vector<int> sizesToTry(std::optional<int> n) {
    std::vector<int> sizes(n ? 1 : Judgement::largestTriedN);
    std::iota(sizes.begin(), sizes.end(), n.value_or(1));
    return sizes;
}

/// With no entry, it runs the program as it is. Nothing if that does nothing at all.
std::optional<Judgement> judgeThrough(const QString& entry, bool mayPass, const Source& source,
                                      std::optional<int> n, std::optional<Mode> mode,
                                      const std::stop_token& stop) {
    Judgement judgement{std::make_shared<Workbench>(source, entry, stop)};
    if (const std::optional<Complaint>& error = judgement.workbench->compileError()) {
        refuseIfNotTheirFault(*error);
        judgement.verdicts = {{.n = n.value_or(1),
                               .state = State::Wrong,
                               .text = Judgement::tr("The program does not compile."),
                               .complaint = error}};
        return judgement;
    }
    const bool isFixed = entry.isEmpty() && !source.asksForN();
    Trial trial(*judgement.workbench, stop);
    trial.run(sizesToTry(isFixed ? n.value_or(Problem().n) : n));
    if (stop.stop_requested())
        throw Failure(Judgement::tr("Stopped."));
    if (mayPass && trial.gaveNothing())
        return std::nullopt;
    if (entry.isEmpty())
        trial.findOwnSize(isFixed);
    judgement.mode = mode.value_or(trial.likelyMode());
    judgement.verdicts = trial.verdicts(judgement.mode);
    return judgement;
}

} // namespace

Judgement Judgement::of(const Source& source, std::optional<int> n, std::optional<Mode> mode,
                        const std::stop_token& stop) {
    static const QRegularExpression main(R"(\bmain\s*\()");
    const bool isScript =
        source.language == Language::Python || source.language == Language::JavaScript;
    const QString bare = source.bareEntry();
    QString entry = source.leetCodeEntry();
    if (entry.isEmpty() && !isScript && !source.code().contains(main)) {
        entry = bare;
        if (entry.isEmpty())
            throw Failure(tr("There is nothing to run: the program needs a main, or a function "
                             "that takes only n."));
    }
    std::optional<Judgement> judgement =
        judgeThrough(entry, entry.isEmpty() && isScript && !bare.isEmpty(), source, n, mode, stop);
    if (!judgement)
        judgement = judgeThrough(bare, false, source, n, mode, stop);
    return *judgement;
}

bool Judgement::decided() const {
    // That a small board has no solution is too easily said to count for much.
    return std::ranges::any_of(verdicts, [this](const SizeVerdict& verdict) {
        return verdict.state == State::Wrong ||
               (verdict.state == State::Right && (verdict.n > 3 || verdicts.size() == 1));
    });
}

const SizeVerdict& Judgement::toShow() const {
    return *std::ranges::min_element(verdicts, {}, [](const SizeVerdict& verdict) {
        return verdict.state == State::Wrong ? std::tuple(0, 0, verdict.n)
                                             : std::tuple(1, verdict.n < 4 ? 1 : 0, verdict.n);
    });
}

} // namespace nq
