#pragma once

#include "app/algorithms/statement.h"
#include "app/base/wording.h"
#include "app/run/listing.h"
#include "app/run/moment.h"
#include "app/run/question.h"
#include "app/run/trace.h"
#include "solver/rules.h"

namespace nq {

/// Turns the steps of one problem's run into scripts, sentences and moments. This is what all
/// strategies share; each adds its own in its folder.
class Narrator {
public:
    /// The trace owns it.
    explicit Narrator(const Trace& trace)
        : problem_(trace.coordinates.oriented(trace.problem)), listing_(trace.listing),
          coordinates_(trace.coordinates), rules_(problem_) {}
    virtual ~Narrator() = default;

    Moment moment(const Step& step, std::optional<int> line) const;
    virtual Sentence sentence(const Step& step) const;
    virtual Script script(const Step& step) const = 0;
    virtual bool mayRun(Statement statement, const Step& placement, const Tally& size) const;
    virtual std::vector<Question> questionsAfter(const Step&) const { return {}; }

protected:
    /// Adds the calls, the variables, the counters and the marks on the board.
    virtual void describe(Moment& moment) const = 0;
    /// "It took 26 tries…"
    virtual QString effort(const Step& step) const = 0;
    /// Shows the square that the step is about.
    static void focusOnStep(Moment& moment);
    std::vector<int> membersOf(Mask mask) const;

    // From the search's terms to the board's words and numbers.
    QString choose(const QString& text) const { return coordinates_.choose(text); }
    int counted(int rowOrColumn) const { return coordinates_.counted(rowOrColumn); }
    Square counted(Square square) const { return coordinates_.counted(square); }
    QString name(Square square) const { return coordinates_.name(square); }
    QString name(Line line) const { return Wording::name(line, coordinates_); }
    QString whyAttacked(Square square, Square queen) const {
        return Wording::whyAttacked(square, queen, coordinates_);
    }

    const Problem problem_;
    const Listing& listing_;
    const Coordinates coordinates_;
    const Rules rules_;

private:
    Sentence start() const;
    Sentence solution(const Step& step) const;
};

} // namespace nq
