#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/judge/judgement.h"
#include "app/judge/verdicts/call_verdict.h"
#include "app/judge/verdicts/failure_classifier.h"
#include "app/judge/verdicts/result_reader.h"
#include "solver/threads.h"

#include <atomic>
#include <mutex>

namespace nq {

namespace {

using Verdict = SizeVerdict::State;

/// Throws unless the toolchain gives a known program's result when that is launched alike.
void requireWorkingToolchain(const BuiltProgram& suspect, const Launch& launch,
                             const std::stop_token& stop) {
    static std::mutex mutex;
    static std::set<QStringList> tried;
    const Installation& tools = suspect.tools();
    const QStringList key{tools.compiler, tools.runner, QString::number(launch.entry.has_value()),
                          QString::number(launch.isLeetCodes())};
    if (const std::scoped_lock lock(mutex); tried.contains(key))
        return;
    const Language language = suspect.submission().source.language;
    const auto known = Submission::of(
        {Files::resource(QStringLiteral("callers/known/%1.txt").arg(nameOf(language))), language},
        suspect.submission().confined);
    Launch alike;
    if (launch.entry) {
        alike.entry = known->outline.entries.at(0);
        alike.entry->isLeetCodes = launch.entry->isLeetCodes;
        alike.entry->getsImports = false;
    }
    const BuiltProgram program(known, alike, stop);
    ProgramRun result{.error = program.compileError()};
    if (!result.error)
        program.run({1}, stop, [&](const ProgramRun& run) { result = run; });
    if (result.returned != 1 && result.outcome.output.trimmed() != "1")
        throw Failure(tr("%1 fails even on a program that is known to be right, so yours "
                         "cannot be judged with it. %2")
                          .arg(tools.title(),
                               result.error ? result.error->text
                                            : QString::fromUtf8(result.outcome.errors.left(300)))
                          .simplified());
    const std::scoped_lock lock(mutex);
    tried.insert(key);
}

class LaunchRunner {
public:
    LaunchRunner(const std::shared_ptr<const Submission>& submission, const Launch& guess,
                 const std::stop_token& stop, const Judgement::Arriving& arriving)
        : guess_(guess), outline_(submission->outline), stop_(stop), arriving_(arriving),
          program_(std::make_shared<BuiltProgram>(submission, guess, stop)) {}

    Judgement run() {
        if (guess_.lacksFunction && !isRefusedAsText())
            return withoutFunction();
        if (program_->compileError()) {
            ProgramRun refused = ProgramRun::blank(guess_, guess_.numbers().front());
            refused.error = program_->compileError();
            add(refused);
        } else {
            runAll(guess_.numbers(), [this](const ProgramRun& run) { add(run); });
        }
        throwIfStopped(stop_);
        if (!judge_)
            settle(afterTrial(guessed(), runs_));
        const int rounds = runAgainIfUnsteady();
        throwIfStopped(stop_);
        Judgement judgement = soFar();
        judgement.rounds = rounds;
        judgement.refusal = FailureClassifier(*program_, guess_).refusal(runs_.rbegin()->second);
        // A program that gives nothing at all is not blamed until the toolchain is known to work.
        if (showsNothingRight(judgement) && judgement.state() != Verdict::Right)
            requireWorkingToolchain(*program_, guess_, stop_);
        if (!isRefused_)
            addUntried(judgement);
        findLastingState(judgement);
        offerOtherTasks(judgement);
        return judgement;
    }

private:
    /// A function may be there, in a text that cannot be read.
    bool isRefusedAsText() const {
        if (outline_.firstSyntaxError == 0)
            return false;
        std::optional<Diagnostic> error = program_->compileError();
        if (!error)
            program_->run({1}, stop_, [&](const ProgramRun& run) { error = run.error; });
        return error && error->isCompileError && error->line > 0;
    }

    Judgement withoutFunction() {
        const QString finding = (guess_.hasTests() ? tr("There is no function called %1.")
                                                   : tr("There is no function %1 that takes n."))
                                    .arg(guess_.task.function.value_or(QString()));
        const ProgramRun first = ProgramRun::blank(guess_, guess_.numbers().front());
        settle(guessed());
        verdicts_[first.number()] = {
            .n = first.n,
            .state = Verdict::Wrong,
            .why = tr("the program lacks the function that the task asks for."),
            .diagnostic = Diagnostic{finding, 0, true},
            .cause = {{0, {finding, tr("The task calls it by that name."), Tone::Bad}}},
            .isNQueensResult = !guess_.hasTests(),
            .test = first.test};
        return soFar();
    }

    void runAll(std::vector<int> left, const BuiltProgram::Arriving& arriving) {
        if (!guess_.sharesProcess())
            return runApart(left, arriving);
        // After a failure, the next number starts a new process. More of those show nothing new.
        constexpr int mostProcessesForTests = 3;
        for (int processes = 0; !left.empty() && goesOn() &&
                                (!guess_.hasTests() || processes++ < mostProcessesForTests);) {
            program_->run(std::vector(left), stop_, [&](const ProgramRun& run) {
                std::erase(left, run.number());
                arriving(run);
            });
        }
    }

    void runApart(std::vector<int> sizes, const BuiltProgram::Arriving& arriving) {
        // A search that never ends where there is no solution still shows its style in these.
        std::stable_partition(sizes.begin(), sizes.end(),
                              [](int n) { return n == 1 || n == 4 || n == 5; });
        std::atomic<std::size_t> next = 0;
        std::stop_source failed;
        runOnThreads(std::min(program_->submission().threads(), static_cast<int>(sizes.size())),
                     failed, [&] {
                         for (std::size_t place = 0; goesOn() && (place = next++) < sizes.size();)
                             program_->run({sizes[place]}, stop_, arriving);
                     });
    }

    bool goesOn() const { return !stop_.stop_requested() && !isHopeless_; }

    void add(const ProgramRun& run) {
        const std::scoped_lock lock(mutex_);
        if (run.outcome.end == Child::End::Stopped)
            return;
        runs_[run.number()] = run;
        isRefused_ = isRefused_ || (run.error && run.error->isCompileError);
        // Each further size would take as long, unless this one was only too small for it.
        const bool mayBeDeclined = run.n < 4 && guess_.mayDeclineSmallSizes(outline_);
        isHopeless_ = isHopeless_ || isRefused_ || (run.outcome.passedLimit() && !mayBeDeclined);
        if (judge_)
            verdicts_[run.number()] = judge_->verdictOn(run);
        else
            settleEarly(run);
        if (!arriving_ || !judge_)
            return;
        if (const Judgement judgement = soFar();
            !showsNothingRight(judgement) &&
            std::ranges::none_of(judgement.verdicts, &SizeVerdict::mayHaveWrongCount))
            arriving_(judgement);
    }

    /// The trial can end after the small sizes if they show boards or true counts. LeetCode's form
    /// and tests need no trial.
    void settleEarly(const ProgramRun& newest) {
        if (guess_.isLeetCodes() || guess_.hasTests())
            return settle(guessed());
        const auto isAwaited = [this](int n) {
            return n <= Limits::largestQuickN && !runs_.contains(n);
        };
        if (newest.n > Limits::largestQuickN || std::ranges::any_of(guess_.numbers(), isAwaited))
            return;
        const std::map<int, ProgramRun> quick(runs_.begin(),
                                              runs_.upper_bound(Limits::largestQuickN));
        if (const ResultReader reader = afterTrial(guessed(), quick);
            reader.style.notation ||
            ResultJudge(reader).verdictOn(quick.rbegin()->second).state == Verdict::Right)
            settle(reader);
    }

    ResultReader guessed() const { return {program_, guess_, stop_}; }

    void settle(const ResultReader& reader) {
        judge_ = std::make_shared<ResultJudge>(reader);
        for (const auto& [number, run] : runs_)
            verdicts_[number] = judge_->verdictOn(run);
    }

    Judgement soFar() const { return judgementOf(judge_, verdicts_); }

    Judgement judgementOf(const std::shared_ptr<const ResultJudge>& judge,
                          const std::map<int, SizeVerdict>& all) const {
        Judgement judgement{program_, judge, judge->launch()};
        const Launch& launch = judgement.launch;
        for (const auto& [given, verdict] : all) {
            if (launch.hasOwnSize ? given >= 4 || all.size() == 1 : given >= launch.sizes.first)
                judgement.verdicts.push_back(verdict);
        }
        if (isRefused_ || launch.hasOwnSize)
            judgement.verdicts.resize(1);
        return judgement;
    }

    /// A program that uses chance, or walks a set, may have been right by luck. Returns how often
    /// it has been run.
    int runAgainIfUnsteady() {
        constexpr int rounds = 4;
        if ((!outline_.usesChance && !outline_.usesHashing) || !goesOn() ||
            soFar().state() != Verdict::Right)
            return 1;
        std::vector<int> quick = guess_.numbers();
        if (!guess_.hasTests() && quick.size() > 1)
            std::erase_if(quick, [](int n) { return n < 4 || n > Limits::largestQuickN; });
        for (int round = 2; round <= rounds; ++round) {
            program_->setHashSeed(round);
            runAll(quick, [this](const ProgramRun& run) {
                const SizeVerdict verdict = judge_->verdictOn(run);
                const std::scoped_lock lock(mutex_);
                if (run.outcome.end != Child::End::Stopped && verdict.state == Verdict::Wrong)
                    verdicts_[run.number()] = verdict;
            });
            // The seed stays, so that the recording shows the same run.
            if (soFar().state() == Verdict::Wrong)
                return round;
        }
        program_->setHashSeed(1);
        return quick.empty() ? 1 : rounds;
    }

    static bool showsNothingRight(const Judgement& judgement) {
        return std::ranges::all_of(judgement.verdicts, [](const SizeVerdict& verdict) {
            return !verdict.endless && !verdict.cause &&
                   (verdict.diagnostic || verdict.result.trimmed().isEmpty());
        });
    }

    static void addUntried(Judgement& judgement) {
        const Launch& launch = judgement.launch;
        for (const int number : launch.hasOwnSize ? std::vector<int>() : launch.numbers()) {
            if (std::ranges::count(judgement.verdicts, number, &SizeVerdict::number) > 0)
                continue;
            SizeVerdict verdict =
                launch.hasTests() ? asVerdictOnTest({}, number, launch) : SizeVerdict{number};
            verdict.why =
                launch.hasTests()
                    ? tr("It was not tried, since earlier tests failed.")
                    : tr("It was not tried, since the run for another size went over a limit.");
            verdict.wasTried = false;
            judgement.verdicts.push_back(verdict);
        }
        std::ranges::sort(judgement.verdicts, {}, &SizeVerdict::number);
    }

    /// The same results may be right for one task and wrong for another.
    void offerOtherTasks(Judgement& judgement) const {
        if (!guess_.isGuess || guess_.sharesProcess() || judgement.state() != Verdict::Undecided ||
            runs_.size() < guess_.numbers().size())
            return;
        bool isEverRight = false;
        for (const Wanted wanted : {Wanted::One, Wanted::All, Wanted::Number}) {
            Launch other = guess_;
            other.isGuess = false;
            other.task.wanted = other.wanted = wanted;
            const auto judge =
                std::make_shared<ResultJudge>(afterTrial({program_, other, stop_}, runs_));
            if (judge->launch().wanted != wanted ||
                (wanted == Wanted::Number && judge->style().notation))
                continue;
            std::map<int, SizeVerdict> all;
            for (const auto& [number, run] : runs_)
                all[number] = judge->verdictOn(run);
            isEverRight = isEverRight || judgementOf(judge, all).state() == Verdict::Right;
            judgement.possiblyWanted.push_back(wanted);
        }
        if (!isEverRight)
            judgement.possiblyWanted.clear();
    }

    /// LeetCode's programs are often right alone, and wrong on submission.
    void findLastingState(Judgement& judgement) const {
        const auto wrong =
            std::ranges::find(judgement.verdicts, Verdict::Wrong, &SizeVerdict::state);
        if (!guess_.sharesProcess() || wrong == judgement.verdicts.end() ||
            wrong == judgement.verdicts.begin() || wrong->endless || outline_.usesChance)
            return;
        bool isRightAlone = false;
        program_->run({wrong->number()}, stop_, [&](const ProgramRun& run) {
            isRightAlone = judge_->verdictOn(run).state == Verdict::Right;
        });
        if (!isRightAlone)
            return;
        const std::optional<ProgramOutline::Variable>& variable = outline_.lastingVariable;
        for (SizeVerdict& verdict : judgement.verdicts) {
            if (verdict.state != Verdict::Wrong)
                continue;
            verdict.why = guess_.hasTests() ? tr("the earlier tests have been called before it.")
                                            : tr("the smaller sizes have been called before it.");
            verdict.wrongOnlyAfter = guess_.numbers();
            std::erase_if(verdict.wrongOnlyAfter,
                          [&](int each) { return each >= verdict.number(); });
            verdict.cause = {
                variable ? variable->line : 0,
                {variable ? tr("“%1” survives from one call to the next.").arg(variable->name)
                          : tr("Something survives from one call to the next."),
                 (guess_.hasTests()
                      ? tr("Alone, test %1 is right. But all the tests run in one process, as on "
                           "LeetCode, so each call must start afresh.")
                      : tr("Alone, n = %1 is right. But LeetCode calls it for every n in one "
                           "process, so each call must start afresh."))
                     .arg(wrong->number()),
                 Tone::Bad}};
        }
    }

    const Launch& guess_;
    const ProgramOutline& outline_;
    std::stop_token stop_;
    const Judgement::Arriving& arriving_;
    std::shared_ptr<BuiltProgram> program_;
    std::mutex mutex_;
    /// Both by the numbers that the program was given.
    std::map<int, ProgramRun> runs_;
    std::map<int, SizeVerdict> verdicts_;
    /// Null until the trial is over.
    std::shared_ptr<const ResultJudge> judge_;
    bool isRefused_ = false;
    std::atomic<bool> isHopeless_ = false;
};

} // namespace

Judgement runLaunch(const std::shared_ptr<const Submission>& submission, const Launch& guess,
                    const std::stop_token& stop, const Judgement::Arriving& arriving) {
    return LaunchRunner(submission, guess, stop, arriving).run();
}

} // namespace nq
