#include "app/pages/watch/prediction.h"

namespace nq {

Prediction::Prediction(Player& player) : player_(player) {
    connect(&player, &Player::moved, this, &Prediction::update);
    connect(&player.timeline(), &Timeline::runReplaced, this, [this] {
        question_.reset();
        answered_ = rightFirstTime_ = 0;
        lastWasRight_ = false;
    });
    connect(&player.timeline(), &Timeline::runStarted, this, [this] { setEnabled(enabled_); });
}

void Prediction::setEnabled(bool enabled) {
    enabled_ = enabled;
    answered_ = rightFirstTime_ = 0;
    lastWasRight_ = false;
    player_.setSkipsNothing(active());
    update();
    emit changed();
}

bool Prediction::active() const {
    return enabled_ && player_.timeline().trace()->hasTree;
}

void Prediction::update() {
    const Moment& moment = player_.moment();
    question_.reset();
    miss_.reset();
    if (!active())
        return;
    if (moment.endsStep())
        question_ = player_.timeline().trace()->questionAfter(moment.step);
    if (question_ && player_.playing() == Direction::Forward) {
        player_.pause();
        resumePlay_ = true;
    } else if (!question_) {
        resumePlay_ = false;
    }
    emit changed();
}

void Prediction::answer(Square guess) {
    if (!question_ || !player_.idle())
        return;
    lastWasRight_ = question_->objectionTo(guess).isEmpty();
    if (!miss_) {
        ++answered_;
        rightFirstTime_ += lastWasRight_ ? 1 : 0;
    }
    if (!lastWasRight_) {
        miss_ = guess;
        emit changed();
        return;
    }
    // With breakpoints set, play waits for the person: the jump to the answer may land on one.
    const bool resume = resumePlay_ && player_.breakpoints().empty();
    player_.goToStep(question_->answerStep);
    if (resume && !question_)
        player_.resume();
}

Sentence Prediction::prompt() const {
    const QString praise = tr("Right! Score: %1 of %2.").arg(rightFirstTime_).arg(answered_);
    if (player_.moment().isLast() && answered_ > 0) {
        return {tr("Final score: %1 of %2.").arg(rightFirstTime_).arg(answered_),
                tr("Only first answers count"), Tone::Good};
    }
    if (player_.moment().isLast())
        return {tr("Predict the search"), tr("This run is over: replay it to be asked")};
    if (!question_) {
        return {lastWasRight_ ? praise : tr("Predict the search"),
                tr("Play or step on; it stops when there is something to ask"),
                lastWasRight_ ? Tone::Good : Tone::Plain};
    }
    const auto& [text, how, tone] = question_->prompt;
    if (miss_)
        return {text, question_->objectionTo(*miss_), Tone::Bad};
    return {text, lastWasRight_ ? praise + u' ' + how : how, tone};
}

} // namespace nq
