#include "app/pages/your_code/background_judge.h"

#include "app/base/numbers.h"
#include "app/judge/tasks/task.h"
#include "app/review/findings.h"
#include "app/run/blocking_seek.h"

namespace nq {

BackgroundJudge::BackgroundJudge(Workspace& workspace) : workspace_(workspace) {
    for (const Channel* channel : {&reviewing_, &showing_})
        connect(channel, &Channel::failed, this, [this](const QString& failure) {
            judgement_ = {};
            clear({tr("The program could not be tried."), failure, Tone::Bad});
        });
    forget();
}

void BackgroundJudge::cancel() {
    reviewing_.cancel();
    showing_.cancel();
    isTryingChanges_ = playsWhenRecorded_ = false;
}

void BackgroundJudge::forget() {
    cancel();
    judgement_ = {};
    clear({tr("See where your own solution goes wrong."),
           tr("Type, paste or open your program, and press Run")});
}

void BackgroundJudge::run(const Source& source, const Task& task, const Challenge* challenge,
                          bool confined) {
    judgement_ = {};
    challenge_ = challenge;
    hintsAsked_ = 0;
    blame_.reset();
    ran_ = present_ = {source.text, source.language, task};
    cancel();
    if (source.text.trimmed().isEmpty())
        return clear({tr("There is nothing to run yet."),
                      tr("Type or paste a program, or choose one to start from")});
    if (challenge != nullptr ? challenge->mistake == Mistake::None &&
                                   source.text == challenge->starterIn(source.language)
                             : source.text == skeletonOf(task, source.language))
        return clear({tr("This is only the skeleton."),
                      challenge != nullptr
                          ? tr("Write the search in its function. For hints, open Problem")
                          : tr("Write the search in it")});
    const auto showVerdicts = [this](const Judgement& judgement, bool areAll) {
        judgement_ = judgement;
        isJudging_ = !areAll;
        if (areAll)
            clear({tr("Recording…"), judgement.toShow().text(), Tone::Active});
        else
            emit changed();
    };
    const auto showRecording = [this](const Shown& shown, bool isWhole) {
        isTryingChanges_ = isWhole;
        if (showsReview_)
            show(shown);
    };
    reviewing_.post(
        [=](Job& job) {
            const auto sendRecording = [&](bool isWhole, const RunAnalysis& analysis) {
                job.send(std::bind_front(showRecording, prepare(analysis, job.stop()), isWhole));
            };
            const ReviewStages stages{[&](const Judgement& soFar) {
                                          job.send(std::bind_front(showVerdicts, soFar, false));
                                      },
                                      [&](const Judgement& whole) {
                                          job.send(std::bind_front(showVerdicts, whole, true));
                                          return true;
                                      },
                                      std::bind_front(sendRecording, false),
                                      std::bind_front(sendRecording, true)};
            return prepare(
                review(Submission::of(source, confined, job.stop()), task, job.stop(), stages)
                    .analysis,
                job.stop());
        },
        [this](const Shown& shown) { showReviewed(shown); });
    showsReview_ = true;
    isJudging_ = true;
    clear({tr("Running your program…"), tr("The app checks its results, and then records it"),
           Tone::Active});
}

void BackgroundJudge::replay(const SavedProgram& program, Count step) {
    if (saved_ == program && shown_.trace && !isStale())
        return workspace_.player.goToStep(step);
    judgement_ = {};
    blame_.reset();
    ran_ = present_;
    cancel();
    showing_.post([program](Job& job) { return program.replay(job.stop()); },
                  [=, this](const std::shared_ptr<const ProgramTrace>& trace) {
                      shown_ = {trace};
                      workspace_.timeline.start(trace);
                      workspace_.player.goToStep(step);
                      emit changed();
                  });
    clear({tr("Opening the recording…"), tr("The program is not run again"), Tone::Active});
    saved_ = program;
}

const Challenge* BackgroundJudge::answered() const {
    if (isStale() || isJudging_ || judgement_.stateOfResults() != SizeVerdict::State::Right)
        return nullptr;
    // An answer that was pasted with no set-up counts too.
    const Task& task = judgement_.launch.task;
    return task.hasLeetCodesForm() ? Challenge::withId(task.name) : challenge_;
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
        saved_.emplace(shown_.trace->analysis(), std::get<Task>(ran_), verdictText());
    return *saved_;
}

void BackgroundJudge::record(int number) {
    const auto found = std::ranges::find(judgement_.verdicts, number, &SizeVerdict::number);
    if (found == judgement_.verdicts.end())
        return;
    const auto deliver = [this](const Shown& shown) { show(shown); };
    showsReview_ = false;
    showing_.restart(
        [judgement = judgement_, blame = blame_, chosen = *found, deliver](Job& job) {
            RunAnalysis analysis =
                RunAnalysis::of(judgement, chosen, job.stop(), [&](const RunAnalysis& soFar) {
                    job.send(std::bind_front(deliver, prepare(soFar, job.stop())));
                });
            if (blame)
                analysis.mark(*blame);
            return prepare(std::move(analysis), job.stop());
        },
        deliver);
    clear({(found->test > 0 ? tr("Recording test %1…") : tr("Recording n = %1…")).arg(number),
           found->text(), Tone::Active});
}

/// A recording that is being played is left alone, and only gets its line marked.
void BackgroundJudge::showReviewed(const Shown& shown) {
    const bool wasShown = std::exchange(isTryingChanges_, false);
    blame_ = shown.trace->analysis().blame;
    if (showsReview_ && !wasShown)
        return show(shown);
    if (showsReview_) {
        shown_ = shown;
        saved_.reset();
    } else if (blame_ && shown_.trace && !showing_.busy()) {
        return showing_.post(
            [trace = shown_.trace, blame = blame_](Job& job) {
                RunAnalysis analysis = trace->analysis();
                analysis.mark(*blame);
                return prepare(std::move(analysis), job.stop());
            },
            [this](const Shown& other) { show(other); });
    }
    emit changed();
}

void BackgroundJudge::chooseBoard(const std::optional<BoardEncoding>& board) {
    if (!shown_.trace)
        return;
    showsReview_ = false;
    showing_.restart(
        [trace = shown_.trace, board](Job& job) {
            return prepare(trace->analysis().withBoard(board), job.stop());
        },
        [this](const Shown& shown) { show(shown); });
}

void BackgroundJudge::setProgram(const QString& text, Language language, const Task& task) {
    const std::pair before(isStale(), awaitsBoard());
    present_ = {text, language, task};
    if (std::pair(isStale(), awaitsBoard()) != before)
        emit changed();
}

void BackgroundJudge::askForHint() {
    ++hintsAsked_;
    emit changed();
}

void BackgroundJudge::stop() {
    if (!busy())
        return;
    cancel();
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
                          analysis.verdict.isNQueensResult && problem.n <= largestComparedN;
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
            ? shown.trace->stepOf(analysis.observations.back().event)
            : shown.trace->faultStep;
    if (finding)
        workspace_.player.pause();
    workspace_.player.goToStep(finding.value_or(step));
    if (std::exchange(playsWhenRecorded_, false))
        workspace_.player.play(Direction::Forward);
    emit changed();
}

QString BackgroundJudge::verdictText() const {
    const SizeVerdict& verdict = shown_.trace->analysis().verdict;
    if (judgement_.verdicts.empty() ||
        (verdict.state == SizeVerdict::State::Undecided && verdict.call.isEmpty()))
        return verdict.why;
    // A challenge's objection has a banner of its own.
    const bool isOfWhole = verdict.number() == judgement_.toShow().number() &&
                           (challenge_ == nullptr || objection().isEmpty());
    return isOfWhole ? judgement_.summary() : verdict.text();
}

QString BackgroundJudge::summary() const {
    if (isStale())
        return whyNotSaved();
    if (!shown_.trace)
        return {};
    const RunAnalysis& analysis = shown_.trace->analysis();
    const SizeVerdict& verdict = analysis.verdict;
    // The fact itself is the sentence of its step.
    const Findings found = Findings::of(verdictText(), analysis);
    QStringList parts{found.verdict, found.remark};
    if (shown_.textbookPlacements)
        parts << tr("For n = %1 it makes %2; the textbook search makes %3.")
                     .arg(QString::number(verdict.n),
                          Wording::placements(analysis.recordedSearch.placements()),
                          grouped(*shown_.textbookPlacements));
    parts << found.line;
    if (busy())
        parts << (isTryingChanges_ ? tr("Looking for the line, by trying small changes…")
                                   : tr("Still recording…"));
    else
        parts << analysis.recording->limitsMet();
    return parts.join(u' ').simplified();
}

} // namespace nq
