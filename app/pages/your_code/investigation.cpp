#include "app/pages/your_code/investigation.h"

#include "app/base/numbers.h"
#include "app/run/reach.h"

namespace nq {

Investigation::Investigation(Workspace& workspace) : workspace_(workspace) {
    connect(&channel_, &Channel::failed, this, [this](const QString& failure) {
        judgement_ = {};
        clear({tr("The program could not be tried."), failure, Tone::Bad});
    });
    forget();
}

void Investigation::forget() {
    channel_.cancel();
    judgement_ = {};
    clear({tr("See where your own solution goes wrong."),
           tr("Type, paste or open it on the left, and press Run")});
}

void Investigation::run(const Source& source, const LaunchChoices& choices, bool confined) {
    judgement_ = {};
    mendable_.reset();
    ran_ = present_ = {source.text, source.language, choices};
    channel_.cancel();
    if (source.text.trimmed().isEmpty())
        return clear({tr("There is nothing to run yet."),
                      tr("Type or paste a program, or choose one to start from")});
    const auto showSoFar = [this](const Judgement& soFar) {
        judgement_ = soFar;
        emit changed();
    };
    channel_.post(
        [=](Task& task) {
            return Judgement::of(
                Submission::of(source, confined), choices, task.stop(),
                [&](const Judgement& soFar) { task.send(std::bind_front(showSoFar, soFar)); });
        },
        [this](Judgement judgement) {
            judgement_ = std::move(judgement);
            isJudging_ = false;
            record(std::nullopt);
        });
    isJudging_ = true;
    clear({tr("Running your program…"), tr("Its results are checked first"), Tone::Active});
}

void Investigation::recordSize(int n) {
    const auto verdict = std::ranges::find(judgement_.verdicts, n, &SizeVerdict::n);
    if (verdict != judgement_.verdicts.end())
        record(*verdict);
}

void Investigation::record(const std::optional<SizeVerdict>& chosen) {
    const auto deliver = [this](const Shown& shown) { show(shown); };
    channel_.restart(
        [judgement = judgement_, mendable = mendable_, chosen, deliver](Task& task) {
            const auto arriving = [&](const Examination& soFar) {
                task.send(std::bind_front(deliver, prepare(soFar, task.stop())));
            };
            Examination found = chosen ? Examination::of(judgement, *chosen, task.stop(), arriving)
                                       : Examination::of(judgement, task.stop(), arriving);
            if (mendable && found.mayBeMendable()) {
                found.mendable = mendable;
                found.lookForFault();
            }
            return prepare(std::move(found), task.stop());
        },
        [this, chosen](const Shown& shown) {
            if (!chosen && shown.trace->examination().mayBeMendable())
                tryChanges(shown.trace);
            show(shown);
        });
    isTryingChanges_ = false;
    clear({chosen ? tr("Recording n = %1…").arg(chosen->n) : tr("Recording…"),
           chosen.value_or(judgement_.toShow()).text(), Tone::Active});
}

/// The recording can be played meanwhile, and is left alone unless its fault moves.
void Investigation::tryChanges(const std::shared_ptr<const ProgramTrace>& trace) {
    isTryingChanges_ = true;
    channel_.post(
        [judgement = judgement_, trace](Task& task) {
            return prepare(trace->examination().withChangesTried(judgement, task.stop()),
                           task.stop());
        },
        [this, trace](const Shown& shown) {
            const Examination& tried = shown.trace->examination();
            mendable_ = tried.mendable;
            if (mendable_ && mendable_->line != trace->examination().fault.value_or(Fault()).line)
                show(shown);
            else
                emit changed();
        });
}

void Investigation::chooseBoard(const std::optional<BoardReading>& board) {
    if (!shown_.trace)
        return;
    channel_.restart(
        [trace = shown_.trace, board](Task& task) {
            return prepare(trace->examination().withBoard(board), task.stop());
        },
        [this](const Shown& shown) { show(shown); });
}

void Investigation::setProgram(const QString& text, Language language,
                               const LaunchChoices& choices) {
    const bool wasStale = isStale();
    present_ = {text, language, choices};
    if (isStale() != wasStale)
        emit changed();
}

void Investigation::stop() {
    if (!busy())
        return;
    channel_.cancel();
    if (std::exchange(isJudging_, false))
        judgement_ = {};
    state_ = {tr("Stopped."), tr("The program has been ended")};
    emit changed();
}

Investigation::Shown Investigation::prepare(Examination examination, const std::stop_token& stop) {
    constexpr int largestComparedN = 12;
    const Problem problem{.n = examination.verdict.n, .mode = examination.mode};
    const bool compares = examination.verdict.state == SizeVerdict::State::Right &&
                          !examination.recording->partial && examination.exploration.reading &&
                          problem.n <= largestComparedN;
    return {ProgramTrace::of(std::move(examination)),
            compares
                ? std::optional(measure(*ComputedTrace::of(problem), {stop, {}}).tally.placements)
                : std::nullopt};
}

void Investigation::clear(const Sentence& state) {
    state_ = state;
    shown_ = {};
    workspace_.player.pause();
    const auto blank = std::make_shared<RecordedTrace>(Problem().n, Coordinates(),
                                                       std::vector<RecordedTrace::Event>());
    blank->hasLines = true;
    workspace_.timeline.start(blank);
    emit changed();
}

/// More of the same recording keeps the place, and play goes on.
void Investigation::show(const Shown& shown) {
    const Count step = workspace_.player.wantedStep();
    shown_ = shown;
    workspace_.timeline.start(shown.trace);
    if (shown.trace->faultStep)
        workspace_.player.pause();
    workspace_.player.goToStep(shown.trace->faultStep.value_or(step));
    emit changed();
}

QString Investigation::summary() const {
    if (isStale())
        return tr("The program has changed since this run. Press Run again.");
    if (!shown_.trace)
        return {};
    const Examination& examination = shown_.trace->examination();
    const SizeVerdict& verdict = examination.verdict;
    const bool isSaidAbove =
        examination.fault && verdict.complaint &&
        (verdict.cause || examination.fault->sentence.reason.startsWith(verdict.complaint->text));
    const bool speaksForAll = verdict.n == judgement_.toShow().n;
    QStringList parts{isSaidAbove                                      ? QString()
                      : verdict.state == SizeVerdict::State::Undecided ? verdict.why
                      : speaksForAll                                   ? judgement_.summary()
                                                                       : verdict.text(),
                      examination.remark};
    if (shown_.textbookPlacements)
        parts << tr("For n = %1 it makes %2; the textbook search makes %3.")
                     .arg(QString::number(verdict.n),
                          Wording::placements(examination.exploration.placements()),
                          grouped(*shown_.textbookPlacements));
    if (mendable_ && examination.fault && !examination.mendable)
        parts << tr("One small change on that line makes every size right.");
    else if (examination.fault)
        parts << examination.fault->caveat();
    if (busy())
        parts << (isTryingChanges_ ? tr("Checking the line, by trying small changes…")
                                   : tr("Still recording…"));
    else
        parts << examination.recording->limitsMet();
    return parts.join(u' ').simplified();
}

} // namespace nq
