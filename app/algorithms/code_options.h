#pragma once

#include "app/base/coordinates.h"
#include "app/base/language.h"
#include "app/run/listing.h"
#include "solver/names.h"

namespace nq {

/// How a program tests a square. They are in the order in which one learns them.
enum class CodeStyle : std::uint8_t { Scan, Sets, Bitmasks };

template <>
struct Names<CodeStyle> {
    static constexpr std::array list{"scan", "sets", "bitmasks"};
};

/// The language, style and coordinates of a listing. Where a run lacks one of them, it takes the
/// nearest.
struct CodeOptions {
    Language language = Language::Python;
    CodeStyle style = CodeStyle::Sets;
    Coordinates coordinates;

    static QString name(Language language);
    static QString name(CodeStyle style);

    CodeOptions nearestFor(const Problem& problem) const;
    /// Why the problem's listing cannot take that choice; empty if it can.
    QString whyNot(Language wanted, const Problem& problem) const;
    static QString whyNot(CodeStyle wanted, const Problem& problem);
    QString whyNotForLeetCode(const Problem& problem) const;

    bool operator==(const CodeOptions&) const = default;
};

/// Reads the program for the problem, in a language and style that it has.
/// resources/listings/README.md explains the marks in those files.
Listing listingOf(const Problem& problem, const CodeOptions& codeOptions);

/// The answer to LeetCode 51, or with bitmasks to 52: all solutions, and no mistake.
QString leetCodeForm(const CodeOptions& codeOptions);

} // namespace nq
