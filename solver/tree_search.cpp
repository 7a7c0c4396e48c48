#include "solver/tree_search.h"

namespace nq {

TreeSearch::TreeSearch(const Problem& problem) : rules_(problem) {
    step_.node = rules_.root();
    begin(Kind::Start);
}

void TreeSearch::next() {
    switch (step_.kind) {
    case Kind::Start:
    case Kind::Place: return enterNode();
    case Kind::Reject:
    case Kind::Remove: return tryNextSquare();
    case Kind::Wipeout:
    case Kind::Clash:
    case Kind::Solution: return leaveNode();
    case Kind::Move:
    case Kind::Scatter:
    case Kind::Score:
    case Kind::Done: return;
    }
}

void TreeSearch::skipSubtree(const Tally& size) {
    step_.tally = step_.tally + size;
    leaveNode();
}

void TreeSearch::enterNode() {
    const Node& node = step_.node;
    if (node.emptyRows == 0) {
        if (const std::optional<Clash> clash = rules_.clash(node)) {
            begin(Kind::Clash, clash->second);
            step_.attacker = clash->first.row;
            return;
        }
        ++step_.tally.solutions;
        return begin(Kind::Solution);
    }
    if (const int row = rules_.wipedOutRow(node); row != none && step_.kind == Kind::Place)
        return begin(Kind::Wipeout, {row, none});

    const int row = rules_.nextRow(node);
    frames_[step_.depth] = {row, rules_.tried(node, row), rules_.checksPerTry(node, row), {}};
    tryNextSquare();
}

void TreeSearch::tryNextSquare() {
    Frame& frame = frames_[step_.depth];
    if (frame.untried == 0)
        return leaveNode();

    const Square square{frame.row, takeLowest(frame.untried)};
    ++step_.tally.tries;
    step_.tally.checks += frame.checksPerTry;

    if (has(rules_.free(step_.node, square.row), square.col)) {
        begin(Kind::Place, square);
        rules_.place(step_.node, square);
        step_.rows[step_.depth++] = static_cast<std::int8_t>(square.row);
        ++step_.tally.placements;
        frame.atPlacement = step_.tally;
        return;
    }
    begin(Kind::Reject, square);
    if (rules_.problem().blocked.contains(square)) {
        step_.refusal = Refusal::Blocked;
        return;
    }
    step_.attacker = rules_.attacker(step_.node, square);
    if (step_.attacker == none)
        step_.refusal = Refusal::Stale;
}

void TreeSearch::leaveNode() {
    if (step_.depth == 0)
        return begin(Kind::Done);

    const Square square = step_.queenAt(--step_.depth);
    const Tally branch = step_.tally - frames_[step_.depth].atPlacement;
    begin(Kind::Remove, square);
    rules_.remove(step_.node, square);
    step_.rows[step_.depth] = 0;
    step_.branch = branch;
}

void TreeSearch::begin(Kind kind, Square square) {
    ++step_.tally.steps;
    step_.kind = kind;
    step_.square = square;
    step_.setsBefore = step_.node.sets;
    step_.attacker = none;
    step_.refusal = Refusal::Attacked;
    step_.branch = {};
}

} // namespace nq
