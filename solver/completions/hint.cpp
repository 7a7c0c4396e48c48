#include "solver/completions/hint.h"

#include "solver/completions/completions.h"

namespace nq {
namespace {

bool canComplete(const Position& position, const std::stop_token& stop) {
    return findCompletion(position, {stop}).outcome == Completion::Outcome::Found;
}

Hint nextQueen(const Position& position, const Queens& solution) {
    for (const Square square : solution.squares()) {
        if (!position.queens.contains(square))
            return {Hint::Kind::Place, square};
    }
    return {Hint::Kind::Solved};
}

Hint wayOut(const Position& position, const Position& given, const std::stop_token& stop) {
    Position kept{position.n, given.queens, position.blocked};
    if (!canComplete(kept, stop))
        return {canComplete(given, stop) ? Hint::Kind::BlockedOut : Hint::Kind::NoSolution};

    // From the bottom up, since people tend to place the lowest queen last.
    std::vector<Square> queens = position.queens.squares();
    std::erase_if(queens, [&](Square queen) { return given.queens.contains(queen); });
    if (queens.empty())
        return {Hint::Kind::NoSolution};
    for (auto queen = queens.rbegin(); queen != queens.rend() && !stop.stop_requested(); ++queen) {
        Position without = position;
        without.queens.remove(*queen);
        if (canComplete(without, stop))
            return {Hint::Kind::Remove, *queen};
    }

    // Some queen is the first that cannot stay with those above it, as all together cannot.
    auto queen = queens.begin();
    for (; queen + 1 < queens.end(); ++queen) {
        kept.queens.add(*queen);
        if (!canComplete(kept, stop))
            break;
    }
    return {Hint::Kind::RemoveSeveral, *queen};
}

} // namespace

std::optional<Hint> findHint(const Position& position, const std::stop_token& stop) {
    return findHint(position, {position.n}, stop);
}

std::optional<Hint> findHint(const Position& position, const Position& given,
                             const std::stop_token& stop) {
    const Completion completion = findCompletion(position, {stop});
    if (completion.outcome == Completion::Outcome::Found)
        return nextQueen(position, completion.queens);
    const Hint hint = wayOut(position, given, stop);
    // A search that was stopped has proved nothing.
    return stop.stop_requested() ? std::nullopt : std::optional(hint);
}

} // namespace nq
