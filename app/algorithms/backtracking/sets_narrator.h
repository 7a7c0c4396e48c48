#pragma once

#include "app/algorithms/backtracking/script.h"
#include "app/algorithms/tree_narrator.h"
#include "app/run/moment.h"

namespace nq {

/// Plain backtracking, written with three sets.
class SetsNarrator : public TreeNarrator {
    Q_DECLARE_TR_FUNCTIONS(nq::SetsNarrator)

public:
    using TreeNarrator::TreeNarrator;

    Sentence sentence(const Step& step) const override {
        return step.kind == Kind::Reject ? reject(step) : TreeNarrator::sentence(step);
    }
    Script script(const Step& step) const override { return backtrackingScript(step, rules_); }
    bool mayRun(Statement statement, const Step& placement, const Tally& size) const override {
        return backtrackingMayRun(statement, placement, size, rules_);
    }

private:
    void describe(Moment& moment) const override;
    Call callAt(Square square, Statement statement, Call::State state) const override;
    std::vector<Question> codeQuestionsAfter(const Step& step) const override;
    Question whichLine(const Step& step, Moment asked, const QString& question,
                       Statement answer) const;
    Question whatIsInTheSet(const Step& step) const;
    void describeCalls(Moment& moment) const;
    /// What the calls return at this step; empty if nothing.
    QString result(const Step& step) const;
    Sentence tellReturn(const Moment& moment) const;
    void describeSets(Moment& moment) const;
    void markFocus(Moment& moment) const;

    Sentence place(const Step& step) const override;
    Sentence reject(const Step& step) const;
    /// Nothing where the step's own sentence says it best.
    std::optional<Sentence> tellLine(const Moment& moment) const;
    static Sentence changeSet(const Moment& moment, Line line, bool adds);
    static QString setName(Line line);
};

} // namespace nq
