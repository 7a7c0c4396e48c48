#include "app/programs/judgement.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/programs/recording/recorded_run.h"
#include "app/programs/verdicts/call_verdict.h"
#include "app/programs/verdicts/failure_classifier.h"
#include "app/programs/verdicts/printed_count.h"
#include "solver/threads.h"

#include <atomic>
#include <mutex>

namespace nq {

namespace {

using Verdict = SizeVerdict::State;

/// Of a program whose result may differ from one run to the next.
constexpr int rounds = 4;
/// Each crash costs a new process, and more of them show nothing new.
constexpr int mostProcessesForTests = 3;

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

/// Runs one launch for all its sizes, or all its tests.
class LaunchRunner {
    Q_DECLARE_TR_FUNCTIONS(nq::Judgement)
public:
    LaunchRunner(const std::shared_ptr<const Submission>& submission, const Launch& guess,
                 const std::stop_token& stop, Judgement::Arriving arriving)
        : guess_(guess), stop_(stop), arriving_(std::move(arriving)),
          program_(std::make_shared<BuiltProgram>(submission, guess, stop)),
          judge_(program_, guess, stop) {}

    Judgement run() {
        if (guess_.lacksFunction && !isRefusedAsText())
            return withoutFunction();
        if (program_->compileError())
            add(firstRun(program_->compileError()));
        else if (sharesProcess())
            runInOneProcess();
        else
            runApart();
        runAgainIfUnsteady();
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
    int firstSize() const { return guess_.sizes.first > 0 ? guess_.sizes.first : Problem().n; }

    ProgramRun firstRun(const std::optional<Diagnostic>& error) const {
        return guess_.hasTests() ? ProgramRun{.error = error, .test = 1}
                                 : ProgramRun{.n = firstSize(), .error = error};
    }

    /// A function may be there, in a text that cannot be read.
    bool isRefusedAsText() const {
        if (program_->submission().outline.firstSyntaxError == 0)
            return false;
        std::optional<Diagnostic> error = program_->compileError();
        if (!error)
            program_->run({1}, stop_, [&](const ProgramRun& run) { error = run.error; });
        return error && error->isOfText && error->line > 0;
    }

    Judgement withoutFunction() const {
        const QString name = guess_.task.function.value_or(QString());
        const QString finding = (guess_.hasTests() ? tr("There is no function called %1.")
                                                   : tr("There is no function %1 that takes n."))
                                    .arg(name);
        Judgement judgement = soFar();
        judgement.verdicts = {
            {.n = firstRun({}).n,
             .state = Verdict::Wrong,
             .why = tr("the program lacks the function that the task asks for."),
             .diagnostic = Diagnostic{finding, 0, true},
             .cause = {{0, {finding, tr("The task calls it by that name."), Tone::Bad}}},
             .isOfQueens = !guess_.hasTests(),
             .test = firstRun({}).test}};
        return judgement;
    }

    /// After a failure, the next number starts a new process.
    void runInOneProcess() {
        int processes = 0;
        for (std::vector<int> left = guess_.numbers();
             !left.empty() && goesOn() &&
             (!guess_.hasTests() || processes++ < mostProcessesForTests);) {
            program_->run(std::vector(left), stop_, [&](const ProgramRun& run) {
                std::erase(left, run.number());
                add(run);
            });
        }
    }

    /// A program that uses chance, or walks a set, may have been right by luck.
    void runAgainIfUnsteady() {
        const ProgramOutline& outline = program_->submission().outline;
        if ((!outline.usesChance && !outline.usesHashing) || !goesOn() ||
            soFar().state() != Verdict::Right)
            return;
        std::vector<int> quick = guess_.hasOwnSize ? std::vector{firstSize()} : guess_.numbers();
        if (!guess_.hasTests() && !guess_.hasOwnSize)
            std::erase_if(quick, [](int n) { return n < 4 || n > Limits::largestQuickN; });
        const std::size_t atOnce = sharesProcess() ? quick.size() : 1;
        for (int round = 2; round <= rounds; ++round) {
            program_->setHashSeed(round);
            bool isWrong = false;
            for (auto first = quick.begin(); first != quick.end() && goesOn();
                 first += static_cast<std::ptrdiff_t>(atOnce)) {
                program_->run({first, first + static_cast<std::ptrdiff_t>(atOnce)}, stop_,
                              [&](const ProgramRun& run) {
                                  ResultJudge tried = judge_;
                                  tried.add(run);
                                  if (run.outcome.end != Child::End::Stopped &&
                                      std::ranges::count(tried.verdicts(), Verdict::Wrong,
                                                         &SizeVerdict::state) > 0) {
                                      judge_ = tried;
                                      isWrong = true;
                                  }
                              });
            }
            // The seed stays, so that the recording shows the same run.
            if (isWrong)
                return;
        }
        program_->setHashSeed(1);
    }

    void runApart() {
        std::vector<int> sizes = guess_.hasOwnSize ? std::vector{firstSize()} : guess_.numbers();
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

    bool sharesProcess() const {
        return guess_.isLeetCodes() || (guess_.hasTests() && guess_.entry);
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
        return guess_.isLeetCodes() || guess_.hasTests() ||
               std::ranges::all_of(std::array{1, 3, 4, 5}, [this](int n) {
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
                            judge_.verdicts()};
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
        const Launch& launch = judgement.launch;
        for (const int number : launch.hasOwnSize ? std::vector<int>() : launch.numbers()) {
            if (std::ranges::count(judgement.verdicts, number, &SizeVerdict::number) > 0)
                continue;
            SizeVerdict verdict =
                launch.hasTests() ? blankVerdictOn(number, launch) : SizeVerdict{number};
            verdict.why = launch.hasTests()
                              ? tr("It was not tried, since earlier tests failed.")
                              : tr("It was not tried, since another size passed a limit.");
            verdict.wasTried = false;
            judgement.verdicts.push_back(verdict);
        }
        std::ranges::sort(judgement.verdicts, {}, &SizeVerdict::number);
    }

    /// LeetCode's programs are often right alone, and wrong on submission.
    void findLastingState(Judgement& judgement) const {
        const auto wrong =
            std::ranges::find(judgement.verdicts, Verdict::Wrong, &SizeVerdict::state);
        if (!sharesProcess() || wrong == judgement.verdicts.end() ||
            wrong == judgement.verdicts.begin() || wrong->endless ||
            program_->submission().outline.usesChance)
            return;
        bool isRightAlone = false;
        program_->run({wrong->number()}, stop_, [&](const ProgramRun& run) {
            isRightAlone = judge_.verdictOn(run).state == Verdict::Right;
        });
        if (!isRightAlone)
            return;
        const std::optional<ProgramOutline::Variable>& variable =
            program_->submission().outline.lastingVariable;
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
    std::stop_token stop_;
    Judgement::Arriving arriving_;
    std::shared_ptr<BuiltProgram> program_;
    std::mutex mutex_;
    ResultJudge judge_;
    bool refusedText_ = false;
    std::atomic<bool> isHopeless_ = false;
};

} // namespace

Judgement Judgement::of(const std::shared_ptr<const Submission>& submission, const Task& task,
                        const std::stop_token& stop, const Arriving& arriving) {
    const std::vector<Launch> guesses =
        Launch::guesses(submission->outline, submission->source.language, task);
    const bool isTrialOfTests = guesses.size() > 1 && guesses.front().hasTests();
    LaunchRunner trial(submission, guesses.front(), stop, isTrialOfTests ? nullptr : arriving);
    Judgement first = trial.run();
    if (isTrialOfTests)
        return std::ranges::count(first.verdicts, State::Right, &SizeVerdict::state) > 1
                   ? first
                   : LaunchRunner(submission, guesses[1], stop, arriving).run();
    if (guesses.size() == 1 || !trial.gaveNothing())
        return first;
    Judgement second = LaunchRunner(submission, guesses[1], stop, {}).run();
    return second.state() == State::Undecided ? first : second;
}

Judgement::State Judgement::stateOfResults() const {
    const auto any = [this](State state) {
        return std::ranges::count(verdicts, state, &SizeVerdict::state) > 0;
    };
    // That a small board has no solution is too easily said to count for much.
    const bool provesLittle = verdicts.empty() || (!launch.hasTests() && verdicts.back().n < 4 &&
                                                   (!launch.task.sizes || launch.hasOwnSize));
    return any(State::Wrong)                       ? State::Wrong
           : any(State::Undecided) || provesLittle ? State::Undecided
                                                   : State::Right;
}

const SizeVerdict& Judgement::toShow() const {
    return *std::ranges::min_element(verdicts, {}, [](const SizeVerdict& verdict) {
        constexpr qsizetype leastWorthWatching = 55;
        const bool gaveAnything = verdict.diagnostic || !verdict.result.isEmpty();
        const bool isSlight = verdict.test > 0
                                  ? verdict.call.size() + verdict.result.size() < leastWorthWatching
                                  : verdict.n < 4;
        switch (verdict.state) {
        case State::Wrong: return std::tuple(0, false, verdict.number());
        case State::Undecided:
            return std::tuple(gaveAnything ? 1 : 2, isSlight && verdict.test == 0,
                              verdict.number());
        default: return std::tuple(3, isSlight, verdict.number());
        }
    });
}

QString Judgement::summary() const {
    const SizeVerdict& shown = toShow();
    if (!objection.isEmpty())
        return tr("No verdict, though its results are right. %1").arg(objection);
    const QString repeats = program->submission().outline.usesChance
                                ? tr("It uses chance, so it was run %1 times.").arg(rounds)
                                : QString();
    if (launch.hasTests() && (state() != State::Right || verdicts.size() == 1))
        return shown.text();
    if (launch.hasTests())
        return QStringList{tr("Right in all %1 tests.").arg(verdicts.size()), repeats,
                           program->caveat()}
            .join(u' ')
            .simplified();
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
    return QStringList{right.arg(range), repeats, idle, program->caveat(), judge->refusal()}
        .join(u' ')
        .simplified();
}

} // namespace nq
