#include "solver/completions/completion_search.h"

namespace nq {
namespace {

constexpr Square rowAndColumnSwapped(Square square) {
    return {square.col, square.row};
}

} // namespace

CompletionSearch::CompletionSearch(const Position& position, Random* random)
    : queens_(position.n), legal_(clashes(position.queens).empty()), random_(random) {
    rows_.open = columns_.open = firstBits(position.n);
    rows_.blocked = position.blocked;
    for (const Square square : position.blocked.squares())
        columns_.blocked.add(rowAndColumnSwapped(square));
    for (const Square square : position.queens.squares()) {
        legal_ = legal_ && !position.blocked.contains(square);
        place(square);
    }
}

bool CompletionSearch::run(OnSolution onSolution, OnPulse onPulse) {
    onSolution_ = std::move(onSolution);
    onPulse_ = std::move(onPulse);
    return !legal_ || followSearch(0, 1);
}

void CompletionSearch::place(Square square) {
    queens_.put(square);
    rows_.attacked.add(square);
    rows_.open &= ~bit(square.row);
    columns_.attacked.add(rowAndColumnSwapped(square));
    columns_.open &= ~bit(square.col);
}

void CompletionSearch::lift(Square square) {
    queens_.lift(square.row);
    rows_.attacked.remove(square);
    rows_.open |= bit(square.row);
    columns_.attacked.remove(rowAndColumnSwapped(square));
    columns_.open |= bit(square.col);
}

/// Looks for a choice with fewer options than `best`. One option is few enough.
void CompletionSearch::narrow(Choice& best, bool isColumn) const {
    const View& view = isColumn ? columns_ : rows_;
    const Mask across = isColumn ? rows_.open : columns_.open;
    for (Mask open = view.open; open != 0 && best.count > 1;) {
        const int index = takeLowest(open);
        const Mask options = across & ~view.blocked.row(index) & ~view.attacked.taken(index);
        if (const int count = std::popcount(options); count < best.count)
            best = {isColumn, index, options, count};
    }
}

int CompletionSearch::takeOption(Mask& options) {
    Mask rest = options;
    for (int skip = random_ ? random_->below(std::popcount(options)) : 0; skip > 0; --skip)
        takeLowest(rest);
    options &= ~bit(lowest(rest));
    return lowest(rest);
}

/// This subtree is taken to be `share` of the search, of which `done` lies behind.
bool CompletionSearch::followSearch(double done, double share) {
    if (++nodes_ % nodesPerPulse == 0 && !onPulse_(done))
        return false;
    if (rows_.open == 0)
        return onSolution_(queens_);

    Choice choice;
    narrow(choice, false);
    narrow(choice, true);
    for (int tried = 0; tried < choice.count; ++tried) {
        const int option = takeOption(choice.options);
        const Square square =
            choice.isColumn ? Square{option, choice.index} : Square{choice.index, option};
        const double part = share / choice.count;
        place(square);
        if (!followSearch(done + tried * part, part))
            return false;
        lift(square);
    }
    return true;
}

} // namespace nq
