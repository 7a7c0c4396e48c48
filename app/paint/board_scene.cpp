#include "app/paint/board_scene.h"

#include "solver/lookahead.h"

namespace nq {
namespace {

/// Marks, for each call on the stack, the squares that its loop has been through.
void markOpenRows(BoardScene& scene, const Moment& moment) {
    const Rules& rules = moment.rules();
    Node node = rules.root();
    for (const Call call : moment.calls()) {
        const bool loopEnded =
            call.col == none && moment.instruction().statement >= Statement::Loop;
        if (call.row >= scene.n || !has(node.emptyRows, call.row))
            continue;
        const Mask passed = firstBits(loopEnded ? scene.n : std::max(0, call.col));
        const Mask free = rules.subtreesAreIndependent() ? rules.free(node, call.row) : 0;
        scene.explored.setRow(call.row, passed & free);
        scene.refused.setRow(call.row, passed & ~free & rules.tried(node, call.row) &
                                           ~scene.blocked.row(call.row));
        if (call.col != none)
            rules.place(node, call);
    }
}

void markLookahead(BoardScene& scene, const Moment& moment) {
    const Step& step = moment.step();
    const Rules& rules = moment.rules();
    const SquareSet free = freeSquares(rules, step.node);
    if (step.kind == Kind::Place)
        scene.struck = struckOut(rules, step);
    for (Mask rows = step.node.emptyRows; rows != 0;) {
        const int row = takeLowest(rows);
        const bool givenUp = step.kind == Kind::Remove && row == step.square.row;
        scene.options.setRow(row, free.row(row) & ~firstBits(givenUp ? step.square.col + 1 : 0));
        scene.excluded.setRow(row, firstBits(scene.n) & ~free.row(row));
        const bool isNext = row == rules.nextRow(step.node);
        const Tone tone = free.row(row) == 0 ? Tone::Bad : isNext ? Tone::Active : Tone::Plain;
        scene.labels.push_back({{row, scene.n}, std::popcount(free.row(row)), tone});
    }
    if (step.kind == Kind::Wipeout) {
        scene.activeRow = step.square.row;
        scene.rowTone = Tone::Bad;
    }
}

void markRepair(BoardScene& scene, const Step& step) {
    for (const auto [first, second] : clashes(scene.queens))
        scene.attacks.push_back({first, second, first == step.square || second == step.square});
    if (step.from == none)
        return;
    const int row = step.square.row;
    const std::vector<int> attackers = attackersInRow(step.node.queens, row);
    for (int col = 0; col < scene.n; ++col) {
        const bool best = col != step.from && attackers[col] == attackers[step.square.col];
        scene.labels.push_back({{row, col}, attackers[col], best ? Tone::Active : Tone::Plain});
    }
    scene.pointedOut = Square{row, step.from};
}

void markFocus(BoardScene& scene, const Moment& moment) {
    const Step& step = moment.step();
    const Square square = step.square;
    if (moment.byLine()) {
        const int row = moment.instruction().depth;
        scene.activeRow = row < scene.n ? row : none;
    } else if (square.col != none) {
        scene.activeRow = square.row;
    }
    if (square.col == none || scene.activeRow != square.row ||
        moment.instruction().statement < Statement::Loop)
        return;

    scene.focus = {square, Tone::Active, !scene.queens.contains(square)};
    // Only a mistake places a queen under attack.
    if (moment.shows(Kind::Place)) {
        scene.addAttacksOn(square, true);
        scene.focus->tone = scene.attacks.empty() ? Tone::Active : Tone::Bad;
    }
    if (moment.shows(Kind::Remove))
        scene.focus->tone = Tone::Plain;
    if (!moment.shows(Kind::Reject))
        return;
    scene.focus->tone = Tone::Bad;
    if (step.attacker == none)
        return;
    scene.focus->tone = toneOf(square, {step.attacker, step.node.queens[step.attacker]});
    for (const Square queen : scene.queens.squares()) {
        if (const std::optional<Line> line = sharedLine(queen, square);
            line && moment.rules().tests(*line))
            scene.attacks.push_back({queen, square, queen.row == step.attacker});
    }
}

} // namespace

BoardScene BoardScene::of(const Moment& moment) {
    const Problem& problem = moment.problem();
    const Queens queens = moment.node().queens;
    BoardScene scene{.n = problem.n, .queens = SquareSet(queens)};
    if (moment.shows(Kind::Solution))
        scene = of(queens);
    scene.pinned = problem.pinned;
    scene.blocked = problem.blocked;
    if (moment.shows(Kind::Solution))
        return scene;

    markFocus(scene, moment);
    if (!applies(problem, Feature::Tree)) {
        markRepair(scene, moment.step());
        return scene;
    }
    markOpenRows(scene, moment);
    if (moment.rules().looksAhead()) {
        markLookahead(scene, moment);
    } else {
        scene.markAttackedSquares();
    }
    return scene;
}

BoardScene BoardScene::of(const Position& position) {
    BoardScene scene{.n = position.n, .queens = position.queens, .blocked = position.blocked};
    for (const auto [first, second] : clashes(position.queens))
        scene.attacks.push_back({first, second});
    scene.solved = scene.attacks.empty() && position.queens.size() == position.n;
    return scene;
}

BoardScene BoardScene::of(const Queens& queens) {
    return of(Position{queens.size(), SquareSet(queens), {}});
}

void BoardScene::markAttackedSquares() {
    Sets sets;
    for (const Square queen : queens.squares())
        sets.add(queen);
    for (int row = 0; row < n; ++row) {
        if (queens.row(row) == 0)
            attacked.setRow(row,
                            sets.taken(row) & firstBits(n) & ~blocked.row(row) & ~refused.row(row));
    }
}

void BoardScene::addAttacksOn(Square square, bool strong) {
    for (const Square queen : queens.squares()) {
        if (nq::attacks(queen, square))
            attacks.push_back({queen, square, strong});
    }
}

SquareSet scanFor(Square square, const Queens& queens) {
    SquareSet read;
    for (const int sideways : {0, -1, 1}) {
        for (Square at{square.row - 1, square.col + sideways};
             at.row >= 0 && at.col >= 0 && at.col < queens.size(); --at.row, at.col += sideways) {
            read.add(at);
            if (queens.has(at))
                return read;
        }
    }
    return read;
}

} // namespace nq
