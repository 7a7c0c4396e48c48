#pragma once

#include "app/base/channel.h"
#include "app/run/moment.h"
#include "app/run/player.h"
#include "solver/board.h"

#include <set>

namespace nq {

/// Predict: stops a player to ask a round of questions, keeps the score, and reviews the misses.
class Prediction : public QObject {
    Q_OBJECT

public:
    explicit Prediction(Player& player);

    void setEnabled(bool enabled);
    /// While this holds, no view may show anything that lies after the playhead.
    bool active() const;
    bool busy() const { return channel_.busy(); }

    /// The one that waits for an answer here; null if none does.
    const Question* question() const;
    /// What to show in place of the playhead's moment: a question, or the review of one.
    const std::optional<Moment>& moment() const { return moment_; }
    void answer(Square guess);
    void choose(int choice);
    void skip();
    /// Skips the question if another waits at the same step, which moving on would cost as well.
    /// False if none does.
    bool skipInPlace(bool playsOnAfterwards);
    /// Shows an audience the answer, or after that the step's next question. False if there is
    /// neither.
    bool reveal();
    /// Opens again the questions that were passed. True if that takes an answer off the screen.
    bool takeBack();

    /// The place in the round, the score, and how the last question went.
    QString progress() const;
    bool roundIsOver() const { return !busy() && next_ == round_.size(); }
    bool canReview() const { return roundIsOver() && nextMiss(); }
    bool reviewing() const { return reviewed_.has_value(); }
    void reviewNextMiss();
    /// The new round has questions not yet seen, from the playhead on or else from the start.
    void beginAnotherRound();
    /// The questions that lie between that step and the playhead count as skipped. They are
    /// always the same ones, as a slide needs.
    void beginRoundAt(Count first);

signals:
    void changed();

private:
    /// Only first answers count. Corrected is Missed, and then answered rightly.
    enum class Outcome : std::uint8_t { Open, Right, Missed, Corrected, Skipped };
    /// Tells the questions of a run apart.
    using QuestionId = std::pair<Question::Type, Count>;

    struct Entry {
        Question question;
        Outcome outcome = Outcome::Open;
        bool wasShown = false;

        Count step() const { return question.moment.step.number(); }
    };

    static QuestionId idOf(const Question& question) {
        return {question.type, question.answerStep};
    }
    static std::vector<Question> questionsExcept(std::set<QuestionId> used, const Trace& trace,
                                                 Count first, const std::stop_token& stop);

    void beginRound() { askFrom(player_.wantedStep(), false); }
    void askFrom(Count first, bool orElseFromStart);
    QString verdict() const;
    bool showsAnswer() const;
    void forget();
    void follow();
    void judge(const QString& objection);
    void passOver();
    void goOn();
    std::optional<std::size_t> nextMiss() const;

    Player& player_;
    bool enabled_ = false;
    bool resumePlay_ = false;
    Count lastStep_ = 1;
    Count firstStep_ = 1;
    std::vector<Entry> round_;
    /// What later rounds leave out.
    std::set<QuestionId> used_;
    std::size_t next_ = 0;
    std::optional<std::size_t> reviewed_;
    std::optional<Moment> moment_;
    Channel channel_;
};

} // namespace nq
