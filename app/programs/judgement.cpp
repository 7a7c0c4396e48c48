#include "app/programs/judgement.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/programs/recording/recorded_run.h"
#include "app/programs/verdicts/failure_classifier.h"
#include "app/programs/verdicts/printed_count.h"
#include "solver/threads.h"

#include <atomic>
#include <mutex>
#include <numeric>

namespace nq {

namespace {

using Verdict = SizeVerdict::State;

std::vector<int> sizesOf(SizeRange range) {
    std::vector<int> sizes(range.last - range.first + 1);
    std::iota(sizes.begin(), sizes.end(), range.first);
    return sizes;
}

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
        throw Failure(
            Judgement::tr("%1 fails even on a program that is known to be right, so yours "
                          "cannot be judged with it. %2")
                .arg(tools.title(), result.error
                                        ? result.error->text
                                        : QString::fromUtf8(result.outcome.errors.left(300)))
                .simplified());
    const std::scoped_lock lock(mutex);
    tried.insert(key);
}

/// Runs one launch for all its sizes.
class LaunchRunner {
    Q_DECLARE_TR_FUNCTIONS(nq::Judgement)
public:
    LaunchRunner(const std::shared_ptr<const Submission>& submission, const Launch& guess,
                 const LaunchChoices& choices, const std::stop_token& stop,
                 Judgement::Arriving arriving)
        : guess_(guess), stop_(stop), arriving_(std::move(arriving)),
          program_(std::make_shared<BuiltProgram>(submission, guess, stop)),
          judge_(program_, guess, choices, stop), sizesAreChosen_(choices.sizes.has_value()) {}

    Judgement run() {
        if (program_->compileError())
            add({.n = firstSize(), .error = program_->compileError()});
        else if (guess_.isLeetCodes())
            runInOneProcess();
        else
            runApart();
        throwIfStopped(stop_);
        settleCount();
        Judgement judgement = soFar();
        // Before a program is blamed for giving nothing at all.
        if (showsNothingRight(judgement) && judgement.state() != Verdict::Right)
            requireWorkingToolchain(*program_, guess_, stop_);
        if (!refusedText_)
            addUntried(judgement);
        findLastingState(judgement);
        return judgement;
    }

    bool gaveNothing() const { return judge_.gaveNothing(); }

private:
    int firstSize() const {
        return guess_.sizes.first > 0 || guess_.isCall() ? guess_.sizes.first : Problem().n;
    }

    /// After a failure, the next size starts a new process.
    void runInOneProcess() {
        for (std::vector<int> left = sizesOf(guess_.sizes); !left.empty() && goesOn();) {
            program_->run(std::vector(left), stop_, [&](const ProgramRun& run) {
                std::erase(left, run.n);
                add(run);
            });
        }
    }

    void runApart() {
        std::vector<int> sizes =
            guess_.hasOwnSize ? std::vector{firstSize()} : sizesOf(guess_.sizes);
        // The sizes that tell how to read the others go first.
        std::stable_partition(sizes.begin(), sizes.end(),
                              [](int n) { return n == 1 || n == 4 || n == 5; });
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t place = 0; goesOn() && (place = next++) < sizes.size();)
                program_->run({sizes[place]}, stop_, [this](const ProgramRun& run) { add(run); });
        };
        std::stop_source failed;
        runOnThreads(std::min(program_->submission().threads(), static_cast<int>(sizes.size())),
                     failed, work);
    }

    bool goesOn() const { return !stop_.stop_requested() && !isHopeless_; }

    void add(const ProgramRun& run) {
        const std::scoped_lock lock(mutex_);
        if (run.outcome.end == Child::End::Stopped)
            return;
        judge_.add(run);
        refusedText_ = refusedText_ || (run.error && run.error->isOfText);
        // Each further size would take as long, unless this one was only too small for it.
        isHopeless_ = isHopeless_ || refusedText_ ||
                      (run.outcome.passedLimit() && run.n >= judge_.launch().sizes.first);
        if (!arriving_ || !canReadResults())
            return;
        if (const Judgement judgement = soFar();
            !showsNothingRight(judgement) &&
            std::ranges::none_of(judgement.verdicts, mayHaveWrongCount))
            arriving_(judgement);
    }

    bool canReadResults() const {

        return guess_.isLeetCodes() || std::ranges::all_of(std::array{1, 3, 4, 5}, [this](int n) {
                   return n < guess_.sizes.first || n > guess_.sizes.last || judge_.has(n);
               });
    }

    static bool showsNothingRight(const Judgement& judgement) {
        return std::ranges::all_of(judgement.verdicts, [](const SizeVerdict& verdict) {
            return !verdict.endless && !verdict.cause &&
                   (verdict.diagnostic || verdict.result.trimmed().isEmpty());
        });
    }

    Judgement soFar() const {
        Judgement judgement{program_, std::make_shared<ResultJudge>(judge_), judge_.launch(),
                            judge_.verdicts(), sizesAreChosen_};
        if (refusedText_)
            judgement.verdicts.resize(1);
        return judgement;
    }

    /// Only a recording shows whether a number beside the boards is meant to count them.
    void settleCount() {
        const Judgement judgement = soFar();
        const auto doubted = std::ranges::find_if(judgement.verdicts, mayHaveWrongCount);
        if (doubted == judgement.verdicts.end())
            return;
        const RecordedRun run = RecordedRun::of(judgement, *doubted, stop_);
        const QList<Count>& numbers = run.verdict.possibleCounts;
        const auto count = std::ranges::find_if(numbers, [&](Count number) {
            return isCountOfSolutions(number, doubted->report->boards, *run.recording,
                                      program_->submission().source);
        });
        if (count != numbers.end())
            judge_.takeForCount(count - numbers.begin());
    }

    static bool mayHaveWrongCount(const SizeVerdict& verdict) {
        return !verdict.possibleCounts.isEmpty();
    }

    static void addUntried(Judgement& judgement) {
        for (const int n :
             judgement.launch.hasOwnSize ? std::vector<int>() : sizesOf(judgement.launch.sizes)) {
            if (std::ranges::count(judgement.verdicts, n, &SizeVerdict::n) == 0)
                judgement.verdicts.push_back(
                    {n, Verdict::Undecided,
                     tr("It was not tried, since another size passed a limit.")});
        }
        std::ranges::sort(judgement.verdicts, {}, &SizeVerdict::n);
    }

    /// LeetCode's programs are often right alone, and wrong on submission.
    void findLastingState(Judgement& judgement) const {
        const auto wrong =
            std::ranges::find(judgement.verdicts, Verdict::Wrong, &SizeVerdict::state);
        if (!guess_.isLeetCodes() || wrong == judgement.verdicts.end() ||
            wrong->n == guess_.sizes.first || wrong->endless)
            return;
        bool isRightAlone = false;
        program_->run({wrong->n}, stop_, [&](const ProgramRun& run) {
            isRightAlone = judge_.verdictOn(run).state == Verdict::Right;
        });
        if (!isRightAlone)
            return;
        const std::optional<ProgramOutline::Variable>& variable =
            program_->submission().outline.lastingVariable;
        for (SizeVerdict& verdict : judgement.verdicts) {
            if (verdict.state != Verdict::Wrong)
                continue;
            verdict.why = tr("the smaller sizes have been called before it.");
            verdict.wrongOnlyAfter = sizesOf({guess_.sizes.first, verdict.n - 1});
            verdict.cause = {
                variable ? variable->line : 0,
                {variable ? tr("“%1” survives from one call to the next.").arg(variable->name)
                          : tr("Something survives from one call to the next."),
                 tr("Alone, n = %1 is right. But LeetCode calls it for every n in one process, so "
                    "each call must start afresh.")
                     .arg(wrong->n),
                 Tone::Bad}};
        }
    }

    const Launch& guess_;
    std::stop_token stop_;
    Judgement::Arriving arriving_;
    std::shared_ptr<const BuiltProgram> program_;
    std::mutex mutex_;
    ResultJudge judge_;
    bool sizesAreChosen_;
    bool refusedText_ = false;
    std::atomic<bool> isHopeless_ = false;
};

} // namespace

Judgement Judgement::of(const std::shared_ptr<const Submission>& submission,
                        const LaunchChoices& choices, const std::stop_token& stop,
                        const Arriving& arriving) {
    const std::vector<Launch> guesses =
        Launch::guesses(submission->outline, submission->source.language, choices);
    LaunchRunner trial(submission, guesses.front(), choices, stop, arriving);
    Judgement first = trial.run();
    if (guesses.size() == 1 || !trial.gaveNothing())
        return first;
    Judgement second = LaunchRunner(submission, guesses[1], choices, stop, {}).run();
    return second.state() == State::Undecided ? first : second;
}

Judgement::State Judgement::state() const {
    const auto any = [this](State state) {
        return std::ranges::count(verdicts, state, &SizeVerdict::state) > 0;
    };
    // That a small board has no solution is too easily said to count for much.
    const bool provesLittle = verdicts.empty() || (!launch.isCall() && verdicts.back().n < 4 &&
                                                   (!sizesAreChosen || launch.hasOwnSize));
    return any(State::Wrong)                       ? State::Wrong
           : any(State::Undecided) || provesLittle ? State::Undecided
                                                   : State::Right;
}

const SizeVerdict& Judgement::toShow() const {
    return *std::ranges::min_element(verdicts, {}, [](const SizeVerdict& verdict) {
        const bool wasTried = verdict.diagnostic || !verdict.result.isEmpty();
        switch (verdict.state) {
        case State::Wrong: return std::tuple(0, false, verdict.n);
        case State::Undecided: return std::tuple(wasTried ? 1 : 2, verdict.n < 4, verdict.n);
        default: return std::tuple(3, verdict.n < 4, verdict.n);
        }
    });
}

QString Judgement::summary() const {
    const SizeVerdict& shown = toShow();
    if (launch.isCall())
        return shown.text();
    if (state() != State::Right)
        return shown.state == State::Right
                   ? tr("No verdict. It is right for n = %1, which alone shows too little.")
                         .arg(shown.n)
                   : shown.text();
    const QString range =
        verdicts.size() == 1
            ? tr("n = %1").arg(shown.n)
            : tr("every n from %1 to %2").arg(verdicts.front().n).arg(verdicts.back().n);
    const QString right =
        launch.wanted == Wanted::One ? tr("Right, as one solution, for %1.") : tr("Right for %1.");
    const int main = program->submission().outline.uncalledMain;
    const QString idle =
        main == 0
            ? QString()
            : tr("But started by itself it does nothing: “main”, on line %1, is never called.")
                  .arg(main);
    return QStringList{right.arg(range), idle, program->caveat(), judge->refusal()}
        .join(u' ')
        .simplified();
}

} // namespace nq
