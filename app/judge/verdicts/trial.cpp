#include "app/judge/verdicts/failure_classifier.h"
#include "app/judge/verdicts/result_judge.h"
#include "app/judge/verdicts/result_reader.h"
#include "app/judge/verdicts/result_text.h"
#include "solver/kernels/count.h"

#include <QRegularExpression>

namespace nq {

namespace {

class Trial {
public:
    Trial(ResultReader& reader, std::map<int, ProgramRun> runs)
        : reader_(reader), launch_(reader.launch), style_(reader.style), outline_(reader.outline()),
          runs_(std::move(runs)) {}

    void settle() {
        if (runs_.empty() || launch_.isLeetCodes() || launch_.hasTests())
            return;
        if (!launch_.entry)
            findOwnSize();
        findStyle();
        findWanted();
        findSmallestSize();
    }

    void findStyle() {
        if (runs_.contains(3))
            style_.textOfThree = textOf(runs_[3]);
        style_.placeOfCount = placeOfTrueCount();
        style_.givesNothing = true;
        bool counts = style_.placeOfCount.has_value();
        for (const auto& [given, run] : runs_) {
            const bool isBlank = textOf(run).trimmed().isEmpty();
            style_.givesNothing = style_.givesNothing && run.endedWell() && isBlank;
            // The smallest boards say too little.
            if (sizeOf(run) < 4 && runs_.size() > 1)
                continue;
            const Result result = boardsOf(run, sizeOf(run));
            style_.isUnreadable |= !result.answer && run.endedWell() && !isBlank &&
                                   !reader_.saysWhatItSaysOfThree(run);
            if (result.hasBoards())
                noteBoards(*result.answer, run);
            // The reader takes a count of 0 for no boards.
            const bool saysZero =
                outline_.mode != Mode::First && numbersIn(textOf(run)).contains(0);
            counts = counts || (result.answer && (result.answer->parsed.count || saysZero));
        }
        style_.leavesOutSymmetric = areUpToSymmetry_ == std::set{true};
        style_.givesCounts = !style_.notation && counts;
    }

private:
    using Result = ResultReader::Result;

    QByteArray textOf(const ProgramRun& run) const { return reader_.textOf(run); }
    Result boardsOf(const ProgramRun& run, int n, Mode mode = Mode::First) const {
        return reader_.read(textOf(run), {.n = n}, mode);
    }
    int sizeOf(const ProgramRun& run) const {
        return launch_.hasOwnSize ? launch_.sizes.first : run.n;
    }

    /// A program may read something, and still go by a size of its own.
    void findOwnSize() {
        const auto sizeShown = [this](const ProgramRun& run) {
            const Result result = reader_.read(textOf(run), {}, Mode::First);
            return result.hasBoards() ? result.answer->parsed.n : 0;
        };
        if (!launch_.hasOwnSize && !(runs_.contains(4) && runs_.contains(5)))
            return;
        const ProgramRun& sample = launch_.hasOwnSize ? runs_.begin()->second : runs_[5];
        int n = sizeShown(sample);
        if (!launch_.hasOwnSize && textOf(runs_[4]) != textOf(sample) &&
            (n <= 5 || sizeShown(runs_[4]) != n))
            return;
        const auto fits = [&](int size) {
            const Result result =
                size <= ResultReader::largestGuessedN ? boardsOf(sample, size) : Result();
            return result.isRight() && (result.hasBoards() || result.answer->report.trueCount > 1);
        };
        const auto isMentioned = [&] { return std::ranges::count(outline_.sizes, n) > 0; };
        // A line of text can look like a small board, so a size that makes sense of it comes first.
        if (const auto fitting = std::ranges::find_if(outline_.sizes, fits);
            fitting != outline_.sizes.end() && (n == 0 || !fits(n)))
            n = *fitting;
        else if (launch_.hasOwnSize && launch_.sizes.first > 0 &&
                 ((n < 4 && launch_.sizes.first > n) || (!isMentioned() && !fits(n))))
            n = launch_.sizes.first;
        if (launch_.hasOwnSize || (n >= 4 && isMentioned())) {
            launch_.hasOwnSize = true;
            launch_.sizes = {n, n};
        }
    }

    void noteBoards(const CheckedAnswer& answer, const ProgramRun& run) {
        const AnswerReport& report = answer.report;
        const int n = sizeOf(run);
        style_.notation = report.notation;
        showsMany_ = showsMany_ || report.boards - report.duplicates > 1;
        if (const auto all = n > 4 && n <= 8 && !launch_.task.wanted && showsMany_
                                 ? boardsOf(run, n, Mode::All).answer
                                 : std::nullopt)
            areUpToSymmetry_.insert(all->report.likelyBug == LikelyBug::OnlyUpToSymmetry);
        const bool isDrawn =
            report.notation != Notation::Columns && report.notation != Notation::ColumnsFrom1;
        style_.showsQueens |=
            report.valid == report.boards || (isDrawn && answer.parsed.boards[0].size() == n);
    }

    /// Among several numbers, the count is the one in the place where every n has the true one.
    std::optional<qsizetype> placeOfTrueCount() const {
        constexpr qsizetype mostNumbers = 12;
        for (qsizetype place = 0; place < mostNumbers; ++place) {
            int agreeing = 0;
            const bool isAlwaysTrue = std::ranges::all_of(runs_, [&](const auto& entry) {
                const int n = sizeOf(entry.second);
                if (n < 4 || n > ResultReader::largestGuessedN || !entry.second.endedWell())
                    return true;
                const QList<Count> numbers = numbersIn(textOf(entry.second));
                if (numbers.size() < 2 || numbers.size() > mostNumbers)
                    return false;
                agreeing += numbers.value(place) > 9 ? 2 : 1;
                return numbers.value(place, -1) == countSolutions(n, {});
            });
            if (isAlwaysTrue && agreeing > 1)
                return place;
        }
        return std::nullopt;
    }

    void findWanted() {
        const Task& task = launch_.task;
        if (task.isSet)
            return;
        if (style_.givesCounts && task.wanted != Wanted::One)
            launch_.wanted = Wanted::Number;
        else if (style_.notation && !task.wanted &&
                 (showsMany_ || launch_.wanted == Wanted::Number))
            launch_.wanted = Wanted::All;
    }

    /// Many exercises say that n is at least 4, and their programs decline the rest.
    void findSmallestSize() {
        if (!launch_.mayDeclineSmallSizes(outline_) || !runs_.contains(1))
            return;
        static const QRegularExpression onPurpose(R"(\b(raise|throw|assert)\b)");
        const ProgramRun& one = runs_[1];
        const Source& source = reader_.program->submission().source;
        // In C, a read that finds no input does not end a loop that asks again.
        const bool asksAgain = FailureClassifier(*reader_.program, launch_).wantsMoreInput(one) ||
                               (one.outcome.end == Child::End::Output && one.outcome.readPastInput);
        const bool fails = one.error ? one.error->isCompileError ||
                                           !source.line(one.error->line).contains(onPurpose)
                                     : one.outcome.end != Child::End::Exited;
        if (fails && !asksAgain)
            return;
        // To say that there is no solution is to answer, and not to decline.
        const bool complains = !endsByDenying(textOf(one)) &&
                               (one.outcome.exitCode != 0 || one.error ||
                                (!textOf(one).trimmed().isEmpty() && !boardsOf(one, 1).answer));
        const QString said = QString::fromUtf8(textOf(one) + one.outcome.errors);
        const bool speaksOfFour = std::ranges::any_of(outline_.strings, [&](const QString& string) {
            const QList<Count> numbers = numbersIn(string.toUtf8());
            return (numbers.contains(4) || numbers.contains(3)) && said.contains(string.trimmed());
        });
        if ((complains || speaksOfFour || asksAgain) &&
            ResultJudge(reader_).verdictOn(one).state != SizeVerdict::State::Right)
            launch_.sizes.first = 4;
    }

    ResultReader& reader_;
    Launch& launch_;
    ResultStyle& style_;
    const ProgramOutline& outline_;
    std::map<int, ProgramRun> runs_;
    bool showsMany_ = false;
    std::set<bool> areUpToSymmetry_;
};

} // namespace

ResultReader afterTrial(ResultReader guess, const std::map<int, ProgramRun>& runs) {
    Trial(guess, runs).settle();
    return guess;
}

ResultReader restyled(ResultReader settled, const std::map<int, ProgramRun>& runs) {
    settled.style = {};
    Trial(settled, runs).findStyle();
    return settled;
}

} // namespace nq
