#include "app/study/prediction.h"

#include "app/playback/wording.h"

namespace nq {
namespace {

std::optional<Question> whereItResumes(const Rules& rules, const Step& step) {
    std::optional<Question> question;
    Node node = rules.root();
    for (int level = 0; level < step.depth; ++level) {
        const Square queen = step.queenAt(level);
        // Each queen from this level down is removed in one step, and then comes the try.
        if ((rules.tried(node, queen.row) & ~firstBits(queen.col + 1)) != 0)
            question = {Question::Type::Resume, queen, step.number() + step.depth - level + 1};
        rules.place(node, queen);
    }
    return question;
}

} // namespace

std::optional<Question> questionAfter(const Rules& rules, const Step& step) {
    const Node& node = step.node;
    const bool entersRow = step.kind == Kind::Start || step.kind == Kind::Place;
    if (step.kind == Kind::Wipeout)
        return whereItResumes(rules, step);
    if (!applies(rules.problem(), Feature::Tree) || node.emptyRows == 0 ||
        step.kind == Kind::Done || (step.kind == Kind::Place && rules.wipedOutRow(node) != none))
        return std::nullopt;

    const int n = rules.problem().n;
    const Square next =
        entersRow ? Square{rules.nextRow(node), 0} : Square{step.square.row, step.square.col + 1};
    const Mask free = rules.free(node, next.row);
    if (const Mask ahead = free & ~firstBits(next.col); ahead != 0) {
        if (step.kind == Kind::Reject)
            return std::nullopt;
        const int refusals = rules.looksAhead() ? 0 : lowest(ahead) - next.col;
        return Question{
            Question::Type::NextQueen, {next.row, lowest(ahead)}, step.number() + refusals + 1};
    }
    if (free != 0 || rules.looksAhead())
        return std::nullopt;
    if (next.col == n)
        return step.kind == Kind::Reject ? whereItResumes(rules, step) : std::nullopt;
    // One square of each dead-end row, and not always the same one.
    if (next.col == step.tally.placements % n && rules.attacker(node, next) != none &&
        !rules.problem().blocked.contains(next))
        return Question{Question::Type::Attacker, next, step.number() + 1};
    return std::nullopt;
}

Prediction::Prediction(Player& player) : player_(player) {
    connect(&player, &Player::moved, this, &Prediction::update);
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
    return enabled_ && applies(player_.timeline().problem(), Feature::Tree);
}

void Prediction::update() {
    const Moment& moment = player_.moment();
    const bool stepIsOver =
        moment.cursor().line.value_or(moment.script().size() - 1) == moment.script().size() - 1;
    question_.reset();
    miss_.reset();
    if (!active())
        return;
    if (stepIsOver)
        question_ = questionAfter(moment.rules(), moment.step());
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
    lastWasRight_ = objectionTo(guess).isEmpty();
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
    if (miss_)
        return {questionText(), objectionTo(*miss_), Tone::Bad};
    const QString how =
        std::array{tr("Click its square"), tr("Click that queen"),
                   tr("Click the row of the next try")}[static_cast<int>(question_->type)];
    return {questionText(), lastWasRight_ ? praise + u' ' + how : how, Tone::Active};
}

QString Prediction::questionText() const {
    switch (question_->type) {
    case Question::Type::NextQueen: return tr("Where does the next queen go?");
    case Question::Type::Attacker:
        return tr("Which queen attacks %1?").arg(Wording::name(question_->square));
    case Question::Type::Resume: return tr("Where does the search resume after this dead end?");
    }
    return {};
}

QString Prediction::objectionTo(Square guess) const {
    switch (question_->type) {
    case Question::Type::NextQueen: return objectionToNextQueen(guess);
    case Question::Type::Attacker: return objectionToAttacker(guess);
    case Question::Type::Resume: return objectionToResume(guess);
    }
    return {};
}

QString Prediction::objectionToNextQueen(Square guess) const {
    const Rules& rules = player_.moment().rules();
    const Node& node = player_.moment().step().node;
    const Square right = question_->square;
    if (guess == right)
        return {};
    if (guess.row != right.row)
        return tr("No: the search is filling row %1").arg(right.row);
    if (rules.problem().blocked.contains(guess))
        return tr("No: that square is blocked");
    if (const int row = rules.attacker(node, guess); row != none)
        return tr("No: row %1 attacks it. %2")
            .arg(row)
            .arg(Narrator::whyAttacked(guess, {row, node.queens[row]}));
    if (!has(rules.free(node, guess.row), guess.col))
        return tr("No: a value left in the sets refuses that square");
    return guess.col < right.col ? tr("No: a queen has stood there already")
                                 : tr("No: the code accepts a square further left first");
}

QString Prediction::objectionToAttacker(Square guess) const {
    if (!player_.moment().step().node.queens.has(guess))
        return tr("No queen stands there");
    if (attacks(guess, question_->square))
        return {};
    const auto values = [](Square square) {
        QStringList list;
        for (const Line line : allLines)
            list << signedNumber(lineValue(line, square));
        return list.join(tr(", "));
    };
    return tr("No: its c, r − c and r + c are %1; the square's are %2")
        .arg(values(guess), values(question_->square));
}

QString Prediction::objectionToResume(Square guess) const {
    const Step& step = player_.moment().step();
    const auto rows = std::span(step.rows).first(step.depth);
    const auto guessed = std::ranges::find(rows, guess.row);
    if (guess.row == question_->square.row)
        return {};
    if (guessed == rows.end())
        return tr("No: the search goes back to a queen that it has placed");
    return guessed > std::ranges::find(rows, question_->square.row)
               ? tr("No: row %1 has no square left to try").arg(guess.row)
               : tr("No: a queen placed later still has squares to try");
}

} // namespace nq
