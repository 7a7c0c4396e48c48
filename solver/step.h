// One event of a run, with the whole state that it leaves.
#pragma once

#include "solver/board.h"

namespace nq {

/// Work done: by a run up to some step, or within a subtree.
struct Tally {
    Count steps = 0;
    Count tries = 0;
    /// Queens placed or moved.
    Count placements = 0;
    Count solutions = 0;
    /// Squares examined, look-ahead included: the fair price of a placement across strategies.
    Count checks = 0;

    friend constexpr Tally operator+(const Tally& a, const Tally& b) {
        return {a.steps + b.steps, a.tries + b.tries, a.placements + b.placements,
                a.solutions + b.solutions, a.checks + b.checks};
    }
    friend constexpr Tally operator-(const Tally& a, const Tally& b) {
        return {a.steps - b.steps, a.tries - b.tries, a.placements - b.placements,
                a.solutions - b.solutions, a.checks - b.checks};
    }
    bool operator==(const Tally&) const = default;
};

/// A node of the search tree. The sets are kept beside the queens, not derived from them, because
/// a search that forgets to undo lets the two disagree.
struct Node {
    Queens queens;
    Sets sets;
    Mask emptyRows = 0;
    /// What arc consistency has struck out, although no queen attacks it.
    SquareSet unpartnered;

    bool operator==(const Node&) const = default;
};

enum class Kind : std::uint8_t {
    Start,
    Place,
    Reject,
    Wipeout,
    Remove,
    Move,
    Solution,
    Done,
    /// Brute force has filled the board, and two queens attack each other.
    Clash,
    /// Textbook min-conflicts puts a random queen in every row, or scores the squares of one row.
    Scatter,
    Score
};

/// Why a square was refused. Stale: a set holds its line, but no queen does.
enum class Refusal : std::uint8_t { Attacked, Blocked, Stale };

struct Step {
    Kind kind = Kind::Start;
    /// The square tried, cleared or moved to. In a clash or a score, a queen's. A wipeout has only
    /// a row.
    Square square;
    Node node;
    Sets setsBefore;
    Tally tally;

    /// How many queens the search has standing (pinned ones aside), and their rows, oldest first.
    int depth = 0;
    std::array<std::int8_t, maxN> rows{};

    /// Reject and Clash: the lowest-numbered row whose queen attacks the square, or else why it was
    /// refused.
    int attacker = none;
    Refusal refusal = Refusal::Attacked;
    /// Remove: all that happened while this queen stood.
    Tally branch;
    /// Move: the column that the queen left, if it was on the board.
    int from = none;
    /// Local search: the attacking pairs on the board, and the fresh starts so far.
    int conflicts = 0;
    int restarts = 0;

    /// Steps count from 1.
    Count number() const { return tally.steps; }
    bool isTry() const { return kind == Kind::Place || kind == Kind::Reject; }
    /// The queen at a level of the tree, from 0 to depth - 1.
    Square queenAt(int level) const { return {rows[level], node.queens[rows[level]]}; }

    bool operator==(const Step&) const = default;
};

} // namespace nq
