#pragma once

#include "app/lecture/homework_steps.h"

namespace nq {

enum class Exercise : std::uint8_t { Complete, Continue };

template <>
struct Names<Exercise> {
    static constexpr std::array list{"complete", "continue"};
};

/// What one page asks, in the board's terms.
struct HomeworkVariant {
    /// The board that the sheet shows.
    Position position;
    /// The steps that follow it, if a search is to be continued.
    std::vector<WrittenStep> steps;

    bool operator==(const HomeworkVariant&) const = default;
};

/// All that marking needs to know of a homework. It holds the variants themselves, since a later
/// release may generate others from the seed. docs/reference/marking.md has its format.
struct HomeworkFile {
    static QString pathOf(const QString& sheetPath);
    /// Given the PDF of a sheet or of its key, it takes the file beside that. Throws Failure.
    static HomeworkFile load(const QString& path);

    QByteArray json() const;
    /// From 1. Throws Failure.
    const HomeworkVariant& variant(int number) const;
    /// How an answer is written, with an example that is the same for every homework.
    QString howToAnswer() const;

    Exercise exercise = Exercise::Complete;
    int n = 0;
    Coordinates coordinates;
    std::vector<HomeworkVariant> variants;
    /// Only written, for the lecturer.
    std::optional<std::uint32_t> seed;
};

} // namespace nq
