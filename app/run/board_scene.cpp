#include "app/run/board_scene.h"

namespace nq {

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

BoardScene BoardScene::ofPuzzle(const Position& position, const SquareSet& given,
                                const Coordinates& named) {
    BoardScene scene = of(position);
    scene.pinned = given;
    scene.coordinates.firstNumber = named.firstNumber;
    return scene;
}

void BoardScene::markSafeSquares() {
    Sets sets;
    for (const Square queen : queens.squares())
        sets.add(queen);
    for (int row = 0; row < n; ++row) {
        const Mask gone = sets.taken(row) | blocked.row(row) | refused.row(row) | explored.row(row);
        safe.setRow(row, queens.row(row) == 0 ? firstBits(n) & ~gone : 0);
    }
    if (focus)
        safe.remove(focus->square);
}

void BoardScene::hideAnswers() {
    safe = struck = unpartnered = {};
    labels.clear();
}

void BoardScene::addAttacksOn(Square square, bool strong) {
    for (const Square queen : queens.squares()) {
        if (nq::attacks(queen, square))
            attacks.push_back({queen, square, strong});
    }
}

} // namespace nq
