// What follows the # of an address. docs/links.md describes it.
#pragma once

#include "app/lecture/saved_run.h"

namespace nq {

enum class LinkedPage : std::uint8_t { Watch, Code, Puzzles, Race, Growth };

template <>
struct Names<LinkedPage> {
    static constexpr std::array list{"watch", "code", "puzzles", "race", "growth"};
};

struct Link {
    Q_DECLARE_TR_FUNCTIONS(nq::Link)
public:
    /// In characters. Deflate grows a text at most 1,032 times, so this limits what it unpacks to.
    static constexpr qsizetype longest = 30'000;
    /// In bytes, of its slides when they are unpacked.
    static constexpr qsizetype largestLecture = 2 << 20;

    /// From a whole address, or only its end. What it does not say of the code is as in `usual`.
    /// Throws Failure.
    static Link parse(const QString& address, const CodeOptions& usual = {});
    /// With its #. It may be over the limit.
    QString fragment() const;
    /// Whether it could be opened, after the address of this site.
    bool fits(const QString& site) const;

    LinkedPage page = LinkedPage::Watch;
    /// On the Puzzles page, its start is the puzzle as it was given.
    Problem problem;
    Count step = 1;
    CodeOptions codeOptions;
    /// Those that a person has added to a puzzle.
    SquareSet queens;
    std::vector<Slide> slides;
    /// A place among them, or `none`.
    int slide = none;
    /// In the language of `codeOptions`.
    QString program;
    Task task;

    bool operator==(const Link&) const = default;
};

} // namespace nq
