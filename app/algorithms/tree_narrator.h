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
    std::optional<Question> questionAfter(const Step& step) const override;

protected:
    /// Why a queen may go there.
    virtual Sentence place(const Step& step) const = 0;
    QString effort(const Step& step) const override;
    /// Adds the counters, and marks the squares that each call's loop has been through. The
    /// innermost call may have `ended` its loop.
    void describeProgress(Moment& moment, bool ended) const;
    static Call callOf(const QString& name, Square square);

private:
    Sentence remove(const Step& step) const;
    Sentence done(const Step& step) const;
};

} // namespace nq
