#include "app/pages/watch/prediction.h"

#include "app/base/numbers.h"
#include "app/run/blocking_seek.h"

#include <utility>

namespace nq {

Prediction::Prediction(Player& player) : player_(player) {
    connect(&player, &Player::moved, this, &Prediction::follow);
    connect(&player.timeline(), &Timeline::runReplaced, this, [this] {
        used_.clear();
        forget();
    });
    // Questions speak of the listing, so another listing needs new ones.
    connect(&player.timeline(), &Timeline::traceChanged, this, &Prediction::beginRound);
}

void Prediction::setEnabled(bool enabled) {
    enabled_ = enabled;
    used_.clear();
    beginRound();
}

bool Prediction::active() const {
    return enabled_ && player_.timeline().trace()->hasTree;
}

void Prediction::forget() {
    channel_.cancel();
    round_.clear();
    next_ = 0;
    resumePlay_ = false;
    reviewed_.reset();
    moment_.reset();
}

std::vector<Question> Prediction::questionsExcept(std::set<QuestionId> used, const Trace& trace,
                                                  Count first, const std::stop_token& stop) {
    std::vector<Question> round;
    std::size_t fullRound = 0;
    for (Count from = first;;) {
        const std::vector<Question> batch = questionsFrom(trace, from, stop);
        fullRound = std::max(fullRound, batch.size());
        for (const Question& question : batch) {
            if (round.size() < fullRound && used.insert(idOf(question)).second)
                round.push_back(question);
        }
        // A batch may end between two questions of one step, so the next begins with that step.
        if (batch.empty() || round.size() == fullRound || batch.back().moment.step.number() == from)
            return round;
        from = batch.back().moment.step.number();
    }
}

void Prediction::beginRoundAt(Count first) {
    used_.clear();
    askFrom(first, false);
}

void Prediction::beginAnotherRound() {
    for (const Entry& entry : round_) {
        if (entry.wasShown)
            used_.insert(idOf(entry.question));
    }
    askFrom(player_.wantedStep(), true);
}

void Prediction::askFrom(Count first, bool orElseFromStart) {
    forget();
    firstStep_ = first;
    lastStep_ = player_.wantedStep();
    if (active()) {
        channel_.post([trace = player_.timeline().trace(), used = used_, first](
                          Job& job) { return questionsExcept(used, *trace, first, job.stop()); },
                      [=, this, begunAt = lastStep_](const std::vector<Question>& questions) {
                          // Arriving there begins a round.
                          if (questions.empty() && orElseFromStart && lastStep_ > 1)
                              return player_.goToStart();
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
            passOver();
    }

    reviewed_.reset();
    moment_ = question() != nullptr ? std::optional(question()->moment) : std::nullopt;
    if (moment_)
        round_[next_].wasShown = true;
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
    passOver();
    goOn();
}

bool Prediction::skipInPlace(bool playsOnAfterwards) {
    if (question() == nullptr || !player_.idle() || next_ + 1 == round_.size() ||
        round_[next_ + 1].step() != round_[next_].step())
        return false;
    passOver();
    resumePlay_ = playsOnAfterwards;
    follow();
    return true;
}

bool Prediction::showsAnswer() const {
    return question() != nullptr && moment_ &&
           moment_->sentence == question()->withItsAnswer().sentence;
}

bool Prediction::reveal() {
    if (showsAnswer())
        return skipInPlace(false);
    if (question() == nullptr || !moment_)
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
    if (next_ == 0 || round_[next_ - 1].outcome != Outcome::Skipped)
        return false;
    // The next move closes it again if it still lies behind.
    round_[--next_].outcome = Outcome::Open;
    if (question() != nullptr)
        follow();
    return question() != nullptr;
}

void Prediction::judge(const QString& objection) {
    used_.insert(idOf(round_[next_].question));
    if (objection.isEmpty()) {
        Outcome& outcome = round_[next_++].outcome;
        outcome = outcome == Outcome::Missed ? Outcome::Corrected : Outcome::Right;
        return goOn();
    }
    round_[next_].outcome = Outcome::Missed;
    moment_->sentence = {moment_->sentence.text, objection, Tone::Bad};
    emit changed();
}

void Prediction::passOver() {
    Outcome& outcome = round_[next_++].outcome;
    outcome = outcome == Outcome::Missed ? outcome : Outcome::Skipped;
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
    if (round_.empty()) {
        return busy()           ? QString()
               : firstStep_ > 1 ? tr("Nothing is left to ask. Replay the run.")
                                : tr("This run has no new question. Try more queens.");
    }
    const auto right = std::ranges::count(round_, Outcome::Right, &Entry::outcome);
    const auto open = std::ranges::count(round_, Outcome::Open, &Entry::outcome);
    QStringList parts{verdict()};
    if (open < std::ssize(round_))
        parts << tr("Score: %1 of %2.").arg(right).arg(std::ssize(round_) - open);
    if (!roundIsOver()) {
        parts << (question() != nullptr ? tr("Question %1 of %2.")
                                        : tr("Play on to question %1 of %2."))
                     .arg(next_ + 1)
                     .arg(round_.size());
    }
    return parts.join(u' ').trimmed();
}

/// Says how the latest answer went. It is empty while another answer or a review is on show.
QString Prediction::verdict() const {
    if (next_ < round_.size() && round_[next_].outcome == Outcome::Missed)
        return tr("Wrong.");
    if (next_ == 0 || reviewing() || showsAnswer())
        return {};
    switch (round_[next_ - 1].outcome) {
    case Outcome::Right: return tr("Right!");
    case Outcome::Corrected: return tr("Right, but not at first.");
    case Outcome::Missed: return tr("Missed.");
    default: return roundIsOver() ? QString() : tr("Skipped.");
    }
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
    const Question& question = round_[*reviewed_].question;
    used_.insert(idOf(question));
    moment_ = question.withItsAnswer();
    const QString reason = round_[*reviewed_].outcome != Outcome::Skipped
                               ? tr("You missed question %1, at step %2. The answer: %3")
                               : tr("You skipped question %1, at step %2. The answer: %3");
    moment_->sentence = {
        question.moment.sentence.text,
        reason.arg(*reviewed_ + 1).arg(grouped(moment_->step.number()), question.answer),
        Tone::Marked};
    emit changed();
}

} // namespace nq
