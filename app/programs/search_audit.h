#pragma once

#include "app/programs/fault.h"

#include <functional>

namespace nq {

/// Reads a recording of a search with a loop, turn by turn. Each kind of fault that shows there
/// builds on this, in a file of its own.
class SearchAudit {
public:
    explicit SearchAudit(const Evidence& evidence)
        : evidence_(evidence), recording_(evidence.recording), search_(*evidence.search),
          found_(evidence.exploration), n_(evidence.verdict.n), report_(evidence.verdict.report) {}

protected:
    /// One turn of a call's loop: from the loop's line up to the next time that it runs, or the
    /// end.
    struct Turn {
        int first = 0;
        int last = 0;
        /// The loop's line again; `none` if the call ended first.
        int next = none;
        bool entersBody = false;
    };

    const Recording::Event& at(int event) const { return recording_.events[event]; }
    const QString& codeAt(int event) const { return evidence_.code[at(event).line - 1]; }
    QString nameOf(Square square) const;
    /// Whether a condition is about to run. A return from the same line is not one.
    bool branches(int event) const;
    std::vector<Turn> turnsOf(int frame) const;
    /// For a loop that tries only what has passed a test already: the line that listed that.
    int lineThatChose(int frame) const;

    /// The last of the call's own events in a turn, before `end`, that the test accepts.
    template <class Test>
    int lastIn(const Turn& turn, int end, Test test) const {
        int found = none;
        for (int event = at(turn.first).next; event != none && event <= turn.last && event < end;
             event = at(event).next)
            found = test(event) ? event : found;
        return found;
    }

    const Evidence& evidence_;
    const Recording& recording_;
    const SearchFunction& search_;
    const Exploration& found_;
    int n_;
    const std::optional<AnswerReport>& report_;
};

std::optional<Fault> findAttackedQueen(const Evidence& evidence);
/// The earliest safe square that would have led to a solution, and got no queen.
std::optional<Fault> findSkippedSquare(const Evidence& evidence);
/// The first change to a variable that matters which outlives its queen, before event `end`.
std::optional<Fault> findLeftOver(const Evidence& evidence, int end,
                                  const std::function<bool(int name)>& matters,
                                  const QString& consequence);

} // namespace nq
