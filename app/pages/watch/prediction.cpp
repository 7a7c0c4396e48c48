#include "app/pages/watch/prediction.h"

#include "app/base/numbers.h"
#include "app/run/blocking_seek.h"

#include <utility>

namespace nq {

Prediction::Prediction(Player& player) : player_(player) {
    connect(&player, &Player::moved, this, &Prediction::follow);
    connect(&player.timeline(), &Timeline::runReplaced, this, &Prediction::forget);
    // Questions speak of the listing, so another listing needs new ones.
    connect(&player.timeline(), &Timeline::traceChanged, this, &Prediction::beginRound);
}

void Prediction::setEnabled(bool enabled) {
    enabled_ = enabled;
    beginRound();
}

bool Prediction::active() const {
    return enabled_ && player_.timeline().trace()->hasTree;
}

void Prediction::forget() {
    channel_.cancel();
    round_.clear();
    next_ = 0;
    reviewed_.reset();
    moment_.reset();
}

void Prediction::beginRoundAt(Count first) {
    forget();
    lastStep_ = player_.wantedStep();
    if (active()) {
        channel_.post([trace = player_.timeline().trace(),
                       first](Task& task) { return questionsFrom(*trace, first, task.stop()); },
                      [this, begunAt = lastStep_](const std::vector<Question>& questions) {
                          // Play may have gone on meanwhile, and what it passed was never asked.
                          for (const Question& question : questions) {
                              const Count step = question.moment.step.number();
                              if (step < begunAt || step >= lastStep_)
                                  round_.push_back({question});
                          }
                          follow();
                      });
    }
    player_.setSkipsNothing(active());
    emit changed();
}

const Question* Prediction::question() const {
    const Moment& now = player_.moment();
    return next_ < round_.size() && round_[next_].step() == now.step.number() && now.endsStep()
               ? &round_[next_].question
               : nullptr;
}

void Prediction::follow() {
    if (!active())
        return;
    const Count step = player_.moment().step.number();
    // The step shown on the way to another neither restarts the round nor skips a question.
    if (step == player_.wantedStep()) {
        if (std::exchange(lastStep_, step) > 1 && step == 1)
            return beginRound();
        while (next_ < round_.size() && round_[next_].step() < step)
            close(Outcome::Skipped);
    }

    reviewed_.reset();
    moment_ = question() != nullptr ? std::optional(question()->moment) : std::nullopt;
    if (moment_ && player_.playing() == Direction::Forward) {
        player_.pause();
        resumePlay_ = true;
    }
    emit changed();
}

void Prediction::answer(Square guess) {
    const Question* asked = question();
    if (asked == nullptr || !asked->objectionTo || !player_.idle())
        return;
    const auto [objection, attacker] = asked->objectionTo(guess);
    moment_ = asked->moment;
    BoardScene& scene = moment_->board;
    if (asked->type == Question::Type::NextQueen)
        scene.focus = {guess, Tone::Bad, !scene.queens.contains(guess)};
    else
        scene.pointedOut = guess;
    if (attacker)
        scene.attacks = {{*attacker, guess}};
    judge(objection);
}

void Prediction::choose(int choice) {
    if (const Question* asked = question();
        asked != nullptr && choice < std::ssize(asked->choices) && player_.idle())
        judge(asked->choices[choice].objection);
}

void Prediction::skip() {
    if (question() == nullptr)
        return;
    close(Outcome::Skipped);
    goOn();
}

bool Prediction::showsAnswer() const {
    return question() != nullptr && moment_ &&
           moment_->sentence == question()->withItsAnswer().sentence;
}

bool Prediction::reveal() {
    if (question() == nullptr || !moment_ || showsAnswer())
        return false;
    moment_ = question()->withItsAnswer();
    emit changed();
    return true;
}

bool Prediction::takeBack() {
    if (showsAnswer()) {
        follow();
        return true;
    }
    // The next move closes those that still lie behind it.
    while (next_ > 0 && round_[next_ - 1].outcome == Outcome::Skipped)
        round_[--next_].outcome = Outcome::Open;
    return false;
}

void Prediction::judge(const QString& objection) {
    if (objection.isEmpty()) {
        close(Outcome::Right);
        return goOn();
    }
    round_[next_].outcome = Outcome::Missed;
    moment_->sentence = {moment_->sentence.text, objection, Tone::Bad};
    emit changed();
}

void Prediction::close(Outcome unlessMissed) {
    Outcome& outcome = round_[next_++].outcome;
    outcome = outcome == Outcome::Missed ? outcome : unlessMissed;
}

void Prediction::goOn() {
    moment_.reset();
    if (const Count step = round_[next_ - 1].question.answerStep; step > lastStep_)
        player_.goToStep(step);
    else
        follow();
    // With breakpoints set, play waits for the person: the jump to the answer may land on one.
    if (question() == nullptr && std::exchange(resumePlay_, false) && !roundIsOver() &&
        player_.breakpoints().empty())
        player_.resume();
}

QString Prediction::progress() const {
    if (round_.empty())
        return busy() ? QString() : tr("Nothing is left to ask. Replay the run.");
    const auto right = std::ranges::count(round_, Outcome::Right, &Entry::outcome);
    if (roundIsOver())
        return tr("Score: %1 of %2.").arg(right).arg(round_.size());
    const QString place =
        (question() != nullptr ? tr("Question %1 of %2.") : tr("Play on to question %1 of %2."))
            .arg(next_ + 1)
            .arg(round_.size());
    if (next_ == 0)
        return place;
    const Outcome last = round_[next_ - 1].outcome;
    const QString how = last == Outcome::Right    ? tr("Right!")
                        : last == Outcome::Missed ? tr("Missed.")
                                                  : tr("Skipped.");
    return tr("%1 Score: %2 of %3. %4").arg(how).arg(right).arg(next_).arg(place);
}

std::optional<std::size_t> Prediction::nextMiss() const {
    for (std::size_t turn = 0; turn < round_.size(); ++turn) {
        const std::size_t place = (turn + (reviewed_ ? *reviewed_ + 1 : 0)) % round_.size();
        if (round_[place].outcome != Outcome::Right)
            return place;
    }
    return std::nullopt;
}

void Prediction::reviewNextMiss() {
    if (!canReview())
        return;
    player_.pause();
    reviewed_ = nextMiss();
    const auto& [question, outcome] = round_[*reviewed_];
    moment_ = question.withItsAnswer();
    const QString reason = outcome == Outcome::Missed
                               ? tr("You missed question %1, at step %2. The answer: %3")
                               : tr("You skipped question %1, at step %2. The answer: %3");
    moment_->sentence = {
        question.moment.sentence.text,
        reason.arg(*reviewed_ + 1).arg(grouped(moment_->step.number()), question.answer),
        Tone::Marked};
    emit changed();
}

} // namespace nq
