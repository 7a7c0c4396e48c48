#include "app/judge/judgement.h"

namespace nq {

Judgement Judgement::of(const std::shared_ptr<const Submission>& submission, const Task& task,
                        const std::stop_token& stop, const Arriving& arriving) {
    const std::vector<Launch> guesses =
        Launch::guesses(submission->outline, submission->source.language, task);
    const bool isTrialOfTests = guesses.size() > 1 && guesses.front().hasTests();
    const Judgement first =
        runLaunch(submission, guesses.front(), stop, isTrialOfTests ? nullptr : arriving);
    if (isTrialOfTests)
        return first.passed() > 1 || !first.toShow().wrongOnlyAfter.empty()
                   ? first
                   : runLaunch(submission, guesses[1], stop, arriving);
    if (guesses.size() == 1 || !first.judge->style().givesNothing)
        return first;
    const Judgement second = runLaunch(submission, guesses[1], stop, {});
    return second.state() == State::Undecided ? first : second;
}

int Judgement::passed() const {
    return static_cast<int>(std::ranges::count(verdicts, State::Right, &SizeVerdict::state));
}

void Judgement::takeForCount(qsizetype place) {
    auto counting = std::make_shared<ResultJudge>(*judge);
    counting->takeForCount(place);
    for (SizeVerdict& verdict : verdicts)
        verdict = counting->withCountChecked(verdict);
    judge = counting;
}

Judgement::State Judgement::stateOfResults() const {
    const auto any = [this](State state) {
        return std::ranges::count(verdicts, state, &SizeVerdict::state) > 0;
    };
    // It is easy to be right for n below 4 by accident, so those sizes alone give no verdict.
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
    const QString repeats = rounds > 1 && program->submission().outline.usesChance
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
                   ? tr("No verdict. It is right for n = %1. But so small a board does not show "
                        "that it is right for others.")
                         .arg(shown.n)
                   : shown.text();
    const QString range =
        verdicts.size() == 1
            ? tr("n = %1").arg(shown.n)
            : tr("every n from %1 to %2").arg(verdicts.front().n).arg(verdicts.back().n);
    const QString right = launch.wanted == Wanted::One ? tr("Right: it gives a solution for %1.")
                                                       : tr("Right for %1.");
    const int main = program->submission().outline.uncalledMain;
    const QString idle =
        main == 0
            ? QString()
            : tr("But started by itself it does nothing: “main”, on line %1, is never called.")
                  .arg(main);
    return QStringList{right.arg(range), repeats, idle, program->caveat(), refusal}
        .join(u' ')
        .simplified();
}

} // namespace nq
