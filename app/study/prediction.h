#pragma once

#include "app/playback/narration.h"
#include "app/playback/player.h"

namespace nq {

struct Question {
    enum class Type : std::uint8_t { NextQueen, Attacker, Resume };

    Type type = Type::NextQueen;
    /// NextQueen: the answer. Attacker: the square asked about. Resume: the queen that moves on.
    Square square;
    /// The step that shows the answer.
    Count answerStep = 0;
};

/// What is worth asking before the step that follows this one.
std::optional<Question> questionAfter(const Rules& rules, const Step& step);

/// Predict: stops a player before telling steps, asks, and judges the answer.
class Prediction : public QObject {
    Q_OBJECT

public:
    explicit Prediction(Player& player);

    void setEnabled(bool enabled);
    /// While this holds, no view may show anything that lies after the playhead.
    bool active() const;
    const std::optional<Question>& question() const { return question_; }

    void answer(Square guess);
    /// The last wrong answer to the present question.
    std::optional<Square> miss() const { return miss_; }
    /// The question, over its instructions or over the explanation of a miss.
    Sentence prompt() const;

signals:
    void changed();

private:
    void update();
    QString questionText() const;
    /// Empty if the guess is right.
    QString objectionTo(Square guess) const;
    QString objectionToNextQueen(Square guess) const;
    QString objectionToAttacker(Square guess) const;
    QString objectionToResume(Square guess) const;

    Player& player_;
    bool enabled_ = false;
    bool resumePlay_ = false;
    std::optional<Question> question_;
    std::optional<Square> miss_;
    bool lastWasRight_ = false;
    int answered_ = 0;
    int rightFirstTime_ = 0;
};

} // namespace nq
