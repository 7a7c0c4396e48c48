// Judges the boards that a program printed.
#pragma once

#include "app/reader/reader.h"
#include "solver/problem.h"

namespace nq {

struct BoardVerdict {
    /// `clashes()` names the pairs. A board with the wrong number of queens may have some too.
    enum class Kind : std::uint8_t { Valid, TooFewQueens, TooManyQueens, Clashes };

    Kind kind = Kind::Valid;
    /// The index of the first board that this one repeats, or `none`.
    int duplicateOf = none;
};

/// What the faults of an answer have in common. Each is named after the bug that is most often
/// behind it, but other bugs print the same: only `AnswerReport::proven` makes one certain.
enum class LikelyBug : std::uint8_t {
    None,               ///< the answer is right, or its faults show no pattern
    NoBoards,           ///< nothing was found, although there are solutions
    AllEmpty,           ///< no board has a queen
    AllSame,            ///< one board, over and over
    QueensLeftBehind,   ///< every faulty board has too many queens
    LastQueenMissing,   ///< every board is one queen short
    ColumnsUnchecked,   ///< every clash is in a column
    FallingUnchecked,   ///< every clash is on a ↘ diagonal
    RisingUnchecked,    ///< every clash is on a ↙ diagonal
    DiagonalsUnchecked, ///< every clash is on a diagonal, of both kinds
    OnlyFirstSolution,  ///< one solution, where all were wanted
    OnlyUpToSymmetry,   ///< what is missing are turns and reflections of what is there
    Repeats,            ///< nothing is wrong but that solutions come more than once
    UnfinishedBoards,   ///< solutions stand among boards with too few queens
    CountTooLow,
    CountTooHigh,
};

struct AnswerReport {
    static constexpr int mostMissingBoards = 300;

    int n = 0;
    Notation notation = Notation::Grid;
    int boards = 0;
    /// The boards that are solutions, repeated or not.
    int valid = 0;
    /// The boards that repeat an earlier one, valid or not.
    int duplicates = 0;
    /// The solutions that are absent, if their number is known. 0 where one solution is wanted.
    std::optional<Count> missing;
    /// Some of the missing solutions. Up to n = 20 they are the first, in order.
    std::vector<Queens> missingBoards;
    /// One for each board of the text.
    std::vector<BoardVerdict> verdicts;
    bool right = false;
    LikelyBug likelyBug = LikelyBug::None;
    /// The boards are exactly those that a search finds without the test that `likelyBug` names.
    bool proven = false;
    /// For a count: the true one. If that is not known, neither is the verdict.
    std::optional<Count> trueCount;
    /// The program fills columns, so the columns of `likelyBug` are the board's rows.
    bool isByColumn = false;
};

/// The number of solutions for n, or nothing if that would take too long.
using SolutionTotal = std::function<std::optional<Count>(int n)>;

/// Nothing if it was stopped. `total` is asked for a count, and for boards when the check cannot
/// cheaply count for itself.
std::optional<AnswerReport> checkAnswer(const ParsedText& parsed, Mode mode,
                                        const SolutionTotal& total = {},
                                        const ProgressAndStop& progress = {});

} // namespace nq
