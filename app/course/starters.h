#pragma once

#include "app/base/language.h"
#include "app/judge/tasks/task.h"

namespace nq {

/// A program of ours to begin from, or to watch.
struct Starter {
    /// Our N-Queens solution, in each style.
    static std::vector<Starter> listingsIn(Language language);
    /// Our solutions of the other problems, each with one test. Only Python has them all.
    static std::vector<Starter> solutionsIn(Language language);
    /// In that language or else in Python; nothing if we have none for the built-in task.
    static std::optional<Starter> solutionOf(const QString& task, Language language);

    QString name;
    QString text;
    Language language{};
    Task task;
};

} // namespace nq
