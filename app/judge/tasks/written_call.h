#pragma once

#include "app/judge/launch/outline.h"

namespace nq {

/// A call as a person writes it, such as `permute([1, 2, 3])`. It is written alike for every
/// language: its arguments are literals of Python or JSON. All of it throws Failure.
struct WrittenCall {
    static constexpr qsizetype longest = 20'000;

    static WrittenCall parse(const QString& text);
    /// One value, written as an argument is.
    static QJsonValue literal(const QString& text);

    /// The function that it names, with a value for each parameter. Nothing for `main()`, which is
    /// the program itself.
    std::optional<Entry> entryIn(const ProgramOutline& outline, Language language) const;

    /// `name`, or `Class.name`.
    QString callee;
    QJsonArray arguments;
    /// For each argument, the parameter that it names; empty if it names none.
    QStringList keywords;
};

} // namespace nq
