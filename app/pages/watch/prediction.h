#pragma once

#include "app/run/player.h"

namespace nq {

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
