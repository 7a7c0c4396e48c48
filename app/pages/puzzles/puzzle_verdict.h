#pragma once

#include "app/base/channel.h"
#include "app/base/sentence.h"
#include "app/reader/notation.h"

#include <QCoreApplication>

namespace nq {

/// Whether a position can be completed, and in how many ways. It is never a guess.
struct PuzzleVerdict {
    Q_DECLARE_TR_FUNCTIONS(nq::PuzzleVerdict)

public:
    enum class State : std::uint8_t {
        Searching,
        Stopped,
        Impossible,
        Counting,
        AtLeast,
        Counted,
        Numbering,
        Solved
    };

    /// Hands what is known so far to `show`, on the job's channel.
    static PuzzleVerdict reach(const Position& position, Job& job,
                               const std::function<void(PuzzleVerdict)>& show);

    /// What is left of it when the work ends here.
    PuzzleVerdict stopped() const;
    Sentence sentence(const Position& position, const Position& given) const;

    State state = State::Searching;
    /// Those found so far.
    Count completions = 0;
    double fractionDone = 0;
    /// A solved board's place in the order of the search, if that is within reach.
    std::optional<Count> solutionNumber;
};

} // namespace nq
