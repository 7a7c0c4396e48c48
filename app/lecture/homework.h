#pragma once

#include "app/lecture/homework_file.h"
#include "solver/problem.h"
#include "solver/progress_and_stop.h"

#include <QRandomGenerator>

namespace nq {

/// A question sheet with a page for each variant, its answer key, and the file to mark it with.
struct Homework {
    static constexpr int mostVariants = 1000;
    static constexpr int mostSteps = 20;

    static QString keyPathOf(const QString& sheetPath);
    /// The names of the key's files that are there already, and that writing would replace.
    static QStringList keysBeside(const QString& sheetPath);
    /// Writes all three, or none. False if it was stopped. Throws Failure.
    bool write(const QString& sheetPath, const ProgressAndStop& progress) const;

    Exercise exercise = Exercise::Complete;
    int n = 8;
    int variants = 1;
    /// Whoever knows it can make the key, so it is a fresh one unless it is chosen.
    std::uint32_t seed = QRandomGenerator::system()->bounded(largestSeed);
    /// How many a search is to be continued for.
    int steps = 8;
    /// The one board to complete, in the place of generated ones.
    std::optional<Position> puzzle;
    Coordinates coordinates;
};

} // namespace nq
