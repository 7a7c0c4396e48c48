#include "app/pages/your_code/investigation.h"

#include "app/base/numbers.h"
#include "app/run/reach.h"

namespace nq {

Investigation::Investigation(Workspace& workspace) : workspace_(workspace) {
    connect(&channel_, &Channel::failed, this, [this](const QString& failure) {
        clear({tr("The program could not be tried."), failure, Tone::Bad});
    });
    clear({tr("See where your own solution goes wrong."),
           tr("Type, paste or open it on the left, and press Run")});
}

void Investigation::run(const Source& source) {
    judgement_ = {};
    text_ = source.text;
    channel_.cancel();
    if (source.text.trimmed().isEmpty())
        return clear({tr("There is nothing to run yet."),
                      tr("Type or paste a program, or choose one to start from")});
    channel_.post([source](Task& task) { return Judgement::of(source, {}, {}, task.stop()); },
                  [this](Judgement judgement) {
                      judgement_ = std::move(judgement);
                      recordSize(judgement_.toShow().n);
                  });
    clear({tr("Running your program…"), tr("Its results are checked first"), Tone::Active});
}

void Investigation::recordSize(int n) {
    const auto verdict = std::ranges::find(judgement_.verdicts, n, &SizeVerdict::n);
    if (verdict == judgement_.verdicts.end())
        return;
    const auto deliver = [this](const Shown& shown) { show(shown); };
    channel_.restart(
        [judgement = judgement_, chosen = *verdict, deliver](Task& task) {
            const auto arriving = [&](const Examination& soFar) {
                task.send(std::bind_front(deliver, prepare(soFar, task.stop())));
            };
            return prepare(Examination::of(judgement, chosen, task.stop(), arriving), task.stop());
        },
        deliver);
    clear({tr("Recording n = %1…").arg(n), verdict->text, Tone::Active});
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

void Investigation::setText(const QString& text) {
    const bool wasStale = isStale();
    text_ = text;
    if (isStale() != wasStale)
        emit changed();
}

void Investigation::stop() {
    if (!busy())
        return;
    channel_.cancel();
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
    QStringList parts{examination.fault && examination.verdict.complaint &&
                              examination.fault->sentence.reason ==
                                  examination.verdict.complaint->text
                          ? QString()
                          : examination.verdict.text,
                      examination.whyNotRecorded};
    if (shown_.textbookPlacements)
        parts << tr("It makes %1; the textbook search makes %2.")
                     .arg(Wording::placements(examination.exploration.placements()),
                          grouped(*shown_.textbookPlacements));
    if (busy())
        parts << tr("Still recording…");
    else if (examination.recording->partial && examination.recording->lines > 0)
        parts << tr("Only the first %1 line(s) were recorded.", nullptr,
                    examination.recording->lines)
                     .arg(grouped(examination.recording->lines));
    return parts.join(u' ').simplified();
}

} // namespace nq
