#pragma once

#include "app/algorithms/narrator.h"
#include "app/run/moment.h"
#include "app/run/question.h"
#include "solver/board.h"
#include "solver/rules.h"
#include "solver/step.h"

namespace nq {

/// Why the sets refuse a square: the first clause of the test that is true, since the code never
/// evaluates the others.
struct RefusalReason {
    Line line;
    /// Nothing if the set holds a value that a lifted queen left behind.
    std::optional<Square> queen;

    static std::optional<RefusalReason> against(Square square, const Node& node) {
        for (const Line line : allLines) {
            if (!node.sets.contains(line, square))
                continue;
            for (const Square queen : node.queens.squares()) {
                if (shareLine(line, queen, square))
                    return RefusalReason{line, queen};
            }
            return RefusalReason{line};
        }
        return std::nullopt;
    }
};

/// What Predict asks about a search tree, before the step that follows this one.
std::optional<Question> questionAfter(const Rules& rules, const Coordinates& at, const Step& step);

/// What the strategies that build a search tree share.
class TreeNarrator : public Narrator {
public:
    using Narrator::Narrator;

    Sentence sentence(const Step& step) const override;
    std::vector<Question> questionsAfter(const Step& step) const override;

protected:
    /// Why a queen may go there.
    virtual Sentence place(const Step& step) const = 0;
    /// Why nothing was found while a queen stood.
    virtual QString whyDeadEnd(const Step& removal) const;
    QString effort(const Step& step) const override;
    /// Adds the counters, and marks the squares that each call's loop has been through. The
    /// innermost call may have `ended` its loop.
    void describeProgress(Moment& moment, bool ended) const;
    /// Marks the squares of the row that failed while the lifted queen stood.
    void markDeadEnd(Moment& moment) const;
    /// The call that fills the square's row, on a line of the listing.
    virtual Call callAt(Square square, Statement statement, Call::State state) const = 0;
    /// Questions about the listing, where the run has lines to step by.
    virtual std::vector<Question> codeQuestionsAfter(const Step&) const { return {}; }
    /// The board after a step, with the innermost call moved on to a square and a line.
    virtual Moment questionMoment(const Step& step, Square square, Statement statement) const;

private:
    void markPassed(BoardScene& scene, const Node& node, int row, Mask passed) const;
    Sentence remove(const Step& step) const;
    Sentence done(const Step& step) const;
};

/// A search whose listing makes one call for each queen that it places, and none for a given one.
class LevelNarrator : public TreeNarrator {
public:
    using TreeNarrator::TreeNarrator;

    Script script(const Step& step) const override;

protected:
    /// Adds the calls, the focus and the counters.
    void describe(Moment& moment) const override;
    /// The call that finds no row left to fill.
    virtual QString lastCall() const = 0;

private:
    Call callAt(Square square, Statement statement, Call::State state) const override;
};

} // namespace nq
