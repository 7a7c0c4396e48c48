// Descriptions of a step to look for.
#pragma once

#include "solver/rules.h"

#include <functional>

namespace nq {

struct Goal {
    std::function<bool(const Step&)> reached;
    /// Given a placement and the size of its subtree: false lets a walk skip that subtree, so it
    /// must be true if in doubt.
    std::function<bool(const Step&, const Tally&)> mayLieBelow;

    static Goal step(Count number);
    static Goal solution(Count number);
    /// The step that places or moves a queen for the given time.
    static Goal placement(Count number);
    static Goal anySolution();
    /// The solution step that shows this board.
    static Goal board(const Queens& solution);
    /// Any step that puts a queen on one of these squares.
    static Goal queenOn(const SquareSet& squares, const Problem& problem);
    /// Never reached, so a walk for it ends with the run.
    static Goal nothing();
};

} // namespace nq
