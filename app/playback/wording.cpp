#include "app/playback/wording.h"

namespace nq {
QString Wording::name(Mode mode) {
    return mode == Mode::First ? tr("First solution") : tr("All solutions");
}

QString Wording::name(Strategy strategy) {
    switch (strategy) {
    case Strategy::Backtracking: return tr("Backtracking");
    case Strategy::ForwardChecking: return tr("Forward checking");
    case Strategy::FewestOptions: return tr("Fewest options");
    case Strategy::MinConflicts: return tr("Min-conflicts");
    }
    return {};
}

QString Wording::name(Mistake mistake) {
    switch (mistake) {
    case Mistake::None: return tr("No mistake");
    case Mistake::NoDiag: return tr("Forget the ↘ test");
    case Mistake::NoAnti: return tr("Forget the ↙ test");
    case Mistake::NoUndo: return tr("Forget to undo");
    }
    return {};
}

QString Wording::name(Line line) {
    switch (line) {
    case Line::Column: return tr("column");
    case Line::Falling: return tr("↘ diagonal");
    case Line::Rising: return tr("↙ diagonal");
    }
    return {};
}

QString Wording::name(Square square) {
    return tr("row %1, column %2").arg(square.row).arg(square.col);
}

QString Wording::name(Square square, const Numbering& numbering, int n) {
    const int row = numbering.row(square.row, n);
    return numbering.lettered ? QString::fromStdString(fileName(square.col)) + QString::number(row)
                              : name({row, numbering.column(square.col)});
}

QString Wording::why(Obstacle obstacle, Feature feature) {
    switch (obstacle) {
    case Obstacle::LocalSearch:
        if (feature == Feature::AllSolutions)
            return tr("Min-conflicts keeps no record of where it has been, so it cannot list all "
                      "solutions.");
        if (feature == Feature::StartingPosition)
            return tr("Min-conflicts moves any queen anywhere, so it takes no starting position.");
        return tr("Min-conflicts repairs one board, and has no search tree.");
    case Obstacle::NotLocalSearch: return tr("Only min-conflicts makes random choices.");
    case Obstacle::NotPlainBacktracking: return tr("This needs plain backtracking.");
    case Obstacle::StartingPosition: return tr("A starting position breaks the board's symmetry.");
    case Obstacle::Mistake: return tr("A mistake breaks the search's symmetry.");
    }
    return {};
}

QString Wording::whyNot(const Problem& problem, Feature feature) {
    const std::optional<Obstacle> found = obstacle(problem, feature);
    return found ? why(*found, feature) : QString();
}

QString Wording::summary(const Problem& problem) {
    QStringList parts{tr("n = %1").arg(problem.n), name(problem.mode).toLower()};
    if (problem.strategy != Strategy::Backtracking)
        parts << name(problem.strategy).toLower();
    if (applies(problem, Feature::Seed))
        parts << tr("seed %1").arg(problem.seed);
    if (problem.mistake != Mistake::None)
        parts << name(problem.mistake).toLower();
    if (!problem.startsEmpty())
        parts << tr("from a position");
    return parts.join(tr(", "));
}

QString Wording::finds(const Problem& problem) {
    return problem.mistake == Mistake::None ? tr("Solutions") : tr("Boards accepted");
}

QString Wording::found(const Problem& problem, Count count) {
    return problem.acceptsFalseSolutions()
               ? tr("%1 accepted board(s)", nullptr, pluralOf(count)).arg(grouped(count))
               : solutions(count);
}

QString Wording::whichFind(const Problem& problem, Count number) {
    return (problem.acceptsFalseSolutions() ? tr("Accepted board %1") : tr("Solution %1"))
        .arg(grouped(number));
}

QString Wording::whichStep(const Problem& problem, Count step) {
    return tr("%1 · step %2").arg(summary(problem), grouped(step));
}

QString Wording::clash(const Clash& clash, const Numbering& numbering, int n) {
    const std::optional<Line> line = sharedLine(clash.first, clash.second);
    return tr("The queens on %1 and on %2 share a %3.")
        .arg(name(clash.first, numbering, n), name(clash.second, numbering, n),
             line ? name(*line) : tr("row"));
}

QString Wording::whyUnusable(const Position& position) {
    if (const std::vector<Clash> pairs = clashes(position.queens); !pairs.empty())
        return clash(pairs.front());
    for (const Square queen : position.queens.squares()) {
        if (position.blocked.contains(queen))
            return tr("The queen on %1 stands on a blocked square.").arg(name(queen));
    }
    return {};
}

QString Wording::steps(Count count) {
    return tr("%1 step(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::tries(Count count) {
    return tr("%1 tr(y|ies)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::placements(Count count) {
    return tr("%1 placement(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::solutions(Count count) {
    return tr("%1 solution(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

} // namespace nq
