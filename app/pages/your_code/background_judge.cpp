#include "app/pages/your_code/background_judge.h"

#include "app/base/numbers.h"
#include "app/run/blocking_seek.h"

namespace nq {

BackgroundJudge::BackgroundJudge(Workspace& workspace) : workspace_(workspace) {
    connect(&channel_, &Channel::failed, this, [this](const QString& failure) {
        judgement_ = {};
        clear({tr("The program could not be tried."), failure, Tone::Bad});
    });
    forget();
}

void BackgroundJudge::forget() {
    channel_.cancel();
    judgement_ = {};
    clear({tr("See where your own solution goes wrong."),
           tr("Type, paste or open it on the left, and press Run")});
}

void BackgroundJudge::run(const Source& source, const LaunchChoices& choices,
                          const Challenge* challenge, bool confined) {
    judgement_ = {};
    challenge_ = challenge;
    fixable_.reset();
    ran_ = present_ = {source.text, source.language, choices};
    channel_.cancel();
    if (source.text.trimmed().isEmpty())
        return clear({tr("There is nothing to run yet."),
                      tr("Type or paste a program, or choose one to start from")});
    if (challenge != nullptr && !challenge->skeleton.isEmpty() &&
        source.text == challenge->starterIn(source.language))
        return clear({tr("This is only the skeleton."),
                      tr("Write the search in it. The problem has hints")});
    const auto showSoFar = [this](const Judgement& soFar) {
        judgement_ = soFar;
        emit changed();
    };
    channel_.post(
        [=](Task& task) {
            const auto submission = Submission::of(source, confined, task.stop());
            const auto arriving = [&](const Judgement& soFar) {
                task.send(std::bind_front(showSoFar, soFar));
            };
            return challenge != nullptr ? challenge->judge(submission, task.stop(), arriving)
                                        : Challenge::Attempt{Judgement::of(submission, choices,
                                                                           task.stop(), arriving)};
        },
        [this](Challenge::Attempt attempt) {
            judgement_ = std::move(attempt.judgement);
            objection_ = attempt.objection;
            isJudging_ = false;
            record(std::nullopt);
        });
    isJudging_ = true;
    clear({tr("Running your program…"), tr("Its results are checked first"), Tone::Active});
}

void BackgroundJudge::replay(const SavedProgram& program, Count step) {
    if (saved_ == program && shown_.trace && !isStale())
        return workspace_.player.goToStep(step);
    judgement_ = {};
    fixable_.reset();
    ran_ = present_;
    channel_.restart([program](Task& task) { return program.replay(task.stop()); },
                     [=, this](const std::shared_ptr<const ProgramTrace>& trace) {
                         shown_ = {trace};
                         workspace_.timeline.start(trace);
                         workspace_.player.goToStep(step);
                         emit changed();
                     });
    clear({tr("Opening the recording…"), tr("Nothing is run"), Tone::Active});
    saved_ = program;
}

QString BackgroundJudge::whyNotSaved() const {
    if (isStale())
        return tr("The program has changed since this run. Press Run again.");
    if (saved_)
        return {};
    return shown_.trace ? SavedProgram::whyNot(shown_.trace->analysis())
                        : tr("Run your program first.");
}

const SavedProgram& BackgroundJudge::saved() const {
    if (!saved_)
        saved_.emplace(shown_.trace->analysis(), std::get<LaunchChoices>(ran_), verdictText());
    return *saved_;
}

void BackgroundJudge::recordSize(int n) {
    const auto verdict = std::ranges::find(judgement_.verdicts, n, &SizeVerdict::n);
    if (verdict != judgement_.verdicts.end())
        record(*verdict);
}

void BackgroundJudge::record(const std::optional<SizeVerdict>& chosen) {
    const auto deliver = [this](const Shown& shown) { show(shown); };
    channel_.restart(
        [judgement = judgement_, fixable = fixable_, chosen, deliver](Task& task) {
            const auto arriving = [&](const RunAnalysis& soFar) {
                task.send(std::bind_front(deliver, prepare(soFar, task.stop())));
            };
            RunAnalysis found = chosen ? RunAnalysis::of(judgement, *chosen, task.stop(), arriving)
                                       : RunAnalysis::of(judgement, task.stop(), arriving);
            if (fixable && found.mayBeFixable()) {
                found.fixable = fixable;
                found.lookForFault();
            }
            return prepare(std::move(found), task.stop());
        },
        [this, chosen](const Shown& shown) {
            if (!chosen && shown.trace->analysis().mayBeFixable())
                tryChanges(shown.trace);
            show(shown);
        });
    isTryingChanges_ = false;
    clear({chosen ? tr("Recording n = %1…").arg(chosen->n) : tr("Recording…"),
           chosen.value_or(judgement_.toShow()).text(), Tone::Active});
}

/// The recording can be played meanwhile, and is left alone unless its fault moves.
void BackgroundJudge::tryChanges(const std::shared_ptr<const ProgramTrace>& trace) {
    isTryingChanges_ = true;
    channel_.post(
        [judgement = judgement_, trace](Task& task) {
            return prepare(trace->analysis().withChangesTried(judgement, task.stop()), task.stop());
        },
        [this, trace](const Shown& shown) {
            const RunAnalysis& tried = shown.trace->analysis();
            fixable_ = tried.fixable;
            if (fixable_ && fixable_->line != trace->analysis().fault.value_or(Fault()).line)
                show(shown);
            else
                emit changed();
        });
}

void BackgroundJudge::chooseBoard(const std::optional<BoardEncoding>& board) {
    if (!shown_.trace)
        return;
    channel_.restart(
        [trace = shown_.trace, board](Task& task) {
            return prepare(trace->analysis().withBoard(board), task.stop());
        },
        [this](const Shown& shown) { show(shown); });
}

void BackgroundJudge::setProgram(const QString& text, Language language,
                                 const LaunchChoices& choices) {
    const std::pair before(isStale(), awaitsBoard());
    present_ = {text, language, choices};
    if (std::pair(isStale(), awaitsBoard()) != before)
        emit changed();
}

void BackgroundJudge::stop() {
    if (!busy())
        return;
    channel_.cancel();
    if (std::exchange(isJudging_, false))
        judgement_ = {};
    state_ = {tr("Stopped."), tr("The program has been ended")};
    emit changed();
}

BackgroundJudge::Shown BackgroundJudge::prepare(RunAnalysis analysis, const std::stop_token& stop) {
    constexpr int largestComparedN = 12;
    const Problem problem{.n = analysis.verdict.n, .mode = analysis.mode};
    const bool compares = analysis.verdict.state == SizeVerdict::State::Right &&
                          !analysis.recording->partial && analysis.recordedSearch.encoding &&
                          problem.n <= largestComparedN;
    return {ProgramTrace::of(std::move(analysis)),
            compares
                ? std::optional(measure(*ComputedTrace::of(problem), {stop, {}}).tally.placements)
                : std::nullopt};
}

void BackgroundJudge::clear(const Sentence& state) {
    state_ = state;
    shown_ = {};
    saved_.reset();
    workspace_.player.pause();
    const auto blank = std::make_shared<RecordedTrace>(Problem().n, Coordinates(),
                                                       std::vector<RecordedTrace::Event>());
    blank->hasLines = true;
    workspace_.timeline.start(blank);
    emit changed();
}

/// More of the same recording keeps the place, and play goes on.
void BackgroundJudge::show(const Shown& shown) {
    const Count step = workspace_.player.wantedStep();
    shown_ = shown;
    saved_.reset();
    workspace_.timeline.start(shown.trace);
    // A failure is where the recording ends, even if it is no verdict.
    const RunAnalysis& analysis = shown.trace->analysis();
    const std::optional<Count> finding =
        analysis.verdict.diagnostic && !analysis.observations.empty()
            ? shown.trace->stepOf(analysis.observations.front().event)
            : shown.trace->faultStep;
    if (finding)
        workspace_.player.pause();
    workspace_.player.goToStep(finding.value_or(step));
    emit changed();
}

QString BackgroundJudge::verdictText() const {
    const SizeVerdict& verdict = shown_.trace->analysis().verdict;
    if (judgement_.verdicts.empty() || verdict.state == SizeVerdict::State::Undecided)
        return verdict.why;
    if (verdict.n == 0 && verdict.state == SizeVerdict::State::Wrong && challenge_ != nullptr)
        return tr("For %1. %2").arg(judgement_.launch.call, verdict.text());
    return verdict.n == judgement_.toShow().n ? judgement_.summary() : verdict.text();
}

QString BackgroundJudge::summary() const {
    if (isStale())
        return whyNotSaved();
    if (!shown_.trace)
        return {};
    const RunAnalysis& analysis = shown_.trace->analysis();
    const SizeVerdict& verdict = analysis.verdict;
    const bool isSaidAbove =
        analysis.fault && verdict.diagnostic &&
        (verdict.cause || analysis.fault->sentence.reason.startsWith(verdict.diagnostic->text));
    QStringList parts{isSaidAbove ? QString() : verdictText(), analysis.remark};
    if (shown_.textbookPlacements)
        parts << tr("For n = %1 it makes %2; the textbook search makes %3.")
                     .arg(QString::number(verdict.n),
                          Wording::placements(analysis.recordedSearch.placements()),
                          grouped(*shown_.textbookPlacements));
    if (fixable_ && analysis.fault && !analysis.fixable)
        parts << tr("One small change on that line makes every size right.");
    else if (analysis.fault)
        parts << analysis.fault->caveat();
    if (busy())
        parts << (isTryingChanges_ ? tr("Checking the line, by trying small changes…")
                                   : tr("Still recording…"));
    else
        parts << analysis.recording->limitsMet();
    return parts.join(u' ').simplified();
}

} // namespace nq
