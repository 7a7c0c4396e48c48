#pragma once

#include "app/algorithms/algorithm.h"
#include "app/algorithms/tree_narrator.h"

namespace nq {

/// Plain backtracking, whatever its style: the calls, the base case, the loop and the returns.
/// A style adds how a square is tested, and how a queen is put down and taken back.
class RecursionNarrator : public TreeNarrator {
public:
    RecursionNarrator(const Trace& trace, QString function)
        : TreeNarrator(trace), function_(std::move(function)) {}

    Sentence sentence(const Step& step) const override;
    Script script(const Step& step) const override;
    bool mayRun(Statement statement, const Step& placement, const Tally& size) const override;

protected:
    /// Adds the lines of a try, up to the recursive call or the refusal.
    virtual void writeTry(Script& script, const Step& step) const = 0;
    /// Adds the lines that follow a call's return.
    virtual void writeUndo(Script& script, int row) const = 0;
    /// Adds the variables, the true clause, and whatever else is the style's own.
    virtual void describeData(Moment& moment) const = 0;
    /// Nothing for the lines that all styles share.
    virtual std::optional<Sentence> ownLineSentence(const Moment& moment) const = 0;
    virtual QString whySafe(const Step& step) const = 0;
    virtual QString whyRefused(const Step& step, const RefusalReason& reason) const = 0;
    /// The first attack that the code comes upon.
    virtual RefusalReason reasonAgainst(const Step& step) const {
        return RefusalReason::against(step.square, step.node).value();
    }
    /// What the calls return at this step; empty if nothing.
    virtual QString result(const Step& step) const;

    static void addLine(Script& script, Statement statement, int row) {
        script.lines.push_back({statement, row});
    }
    static void addEvent(Script& script, Statement statement, int row);
    /// Adds the loop's line and the test for a blocked square. False if that refuses the square.
    bool writeLoop(Script& script, const Step& step) const;

    Call callAt(Square square, Statement statement, Call::State state) const override;
    std::vector<Question> codeQuestionsAfter(const Step& step) const override;
    /// "place(2)".
    QString callName(int row) const {
        return QStringLiteral("%1(%2)").arg(function_).arg(counted(row));
    }
    QString setName(Line line) const;
    /// The set's name with its arrow.
    QString setTitle(Line line) const;
    Variable boardsFound(const Moment& moment) const;

private:
    bool isGiven(int row) const { return row < problem_.n && problem_.pinned.row(row) != 0; }
    int firstOpenRowBelow(int row) const;
    void writeEntry(Script& script, int row) const;
    void writeReturn(Script& script, int row) const;
    void writeSolution(Script& script) const;

    void describe(Moment& moment) const override;
    void describeCalls(Moment& moment) const;
    void markFocus(Moment& moment) const;

    Sentence place(const Step& step) const override;
    Sentence reject(const Step& step) const;
    /// Nothing where the step's own sentence says it best.
    std::optional<Sentence> lineSentence(const Moment& moment) const;
    Sentence returnSentence(const Moment& moment) const;
    Question whichLine(const Step& step, Moment asked, const QString& question,
                       Statement answer) const;

    QString function_;
};

// Each has a file of its own.
Style scanStyle();
Style setsStyle();
Style bitmasksStyle();

} // namespace nq
