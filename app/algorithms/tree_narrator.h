#pragma once

#include "app/algorithms/narrator.h"
#include "app/run/moment.h"
#include "app/run/question.h"

namespace nq {

/// What the strategies that build a search tree share.
class TreeNarrator : public Narrator {
    Q_DECLARE_TR_FUNCTIONS(nq::TreeNarrator)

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

} // namespace nq
