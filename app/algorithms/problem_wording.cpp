#include "app/algorithms/problem_wording.h"

#include "app/algorithms/algorithm.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

namespace nq {

QString ProblemWording::name(Strategy strategy) {
    return algorithmOf(strategy).name;
}

QString ProblemWording::name(Mode mode) {
    return mode == Mode::First ? tr("First solution") : tr("All solutions");
}

QString ProblemWording::name(Mistake mistake) {
    switch (mistake) {
    case Mistake::None: return tr("No mistake");
    case Mistake::NoDiag: return tr("Forget the ↘ test");
    case Mistake::NoAnti: return tr("Forget the ↙ test");
    case Mistake::NoUndo: return tr("Forget to undo");
    }
    return {};
}

QString ProblemWording::name(Variant variant) {
    return variant == Variant::Textbook ? tr("Textbook: a random start, and a queen may stay")
                                        : tr("Greedy: a good start, and a queen must move");
}

QString ProblemWording::why(Obstacle obstacle, Feature feature) {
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

QString ProblemWording::whyNot(const Problem& problem, Feature feature) {
    const std::optional<Obstacle> found = obstacle(problem, feature);
    return found ? why(*found, feature) : QString();
}

QString ProblemWording::summary(const Problem& problem) {
    QStringList parts{tr("n = %1").arg(problem.n), name(problem.mode).toLower()};
    if (problem.strategy != Strategy::Backtracking)
        parts << name(problem.strategy).toLower();
    if (applies(problem, Feature::Seed))
        parts << (problem.variant == Variant::Textbook ? tr("seed %1") : tr("greedy, seed %1"))
                     .arg(problem.seed);
    if (problem.mistake != Mistake::None)
        parts << name(problem.mistake).toLower();
    if (!problem.startsEmpty())
        parts << tr("from a position");
    return parts.join(tr(", "));
}

QString ProblemWording::whichStep(const Problem& problem, Count step) {
    return tr("%1 · step %2").arg(summary(problem), grouped(step));
}

QString ProblemWording::whyInfeasible(const Problem& problem) {
    const Problem possible = feasible(problem);
    if (possible.mode != problem.mode)
        return whyNot(problem, Feature::AllSolutions);
    if (possible.mistake != problem.mistake)
        return tr("Mistakes apply to plain backtracking only.");
    if (possible.n != problem.n)
        return tr("%1 goes up to n = %2: beyond that, its steps are too many to count in 64 bits.")
            .arg(name(problem.strategy))
            .arg(possible.n);
    if (possible.start() != problem.start())
        return whyNot(problem, Feature::StartingPosition);
    return Wording::whyUnusable(problem.start());
}

} // namespace nq
