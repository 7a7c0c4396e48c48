// The one reader behind paste, open, `check` and `--start`: UTF-8 in, boards out.
#pragma once

#include "solver/positions/board_list.h"
#include "solver/positions/read_error.h"
#include "solver/progress_and_stop.h"

#include <variant>

namespace nq {

inline constexpr std::size_t maxInputBytes = std::size_t{256} * 1024 * 1024;

/// What the person has chosen. The reader works out the rest.
struct ReadOptions {
    std::optional<Notation> notation;
    std::optional<int> n;
};

/// The boards of an answer, right or wrong, and how they were read.
struct Reading {
    Notation notation = Notation::Grid;
    int n = 0;
    BoardList boards;
    Numbering numbering;
    /// What a text with no boards gives as the number of solutions.
    std::optional<Count> count;
    /// What a text with boards says their number is, where that differs from how many it shows.
    std::optional<Count> otherCount;
    /// The text is a lone 0 or 1, which is a board for n = 1 and a count for any other n.
    bool mayBeCount = false;
    /// The boards that are left out because they tell others again, in another notation.
    int retold = 0;
    /// The boards that are left out because they are the start or the steps of the search.
    int leftOut = 0;
};

struct StartReading {
    Notation notation = Notation::Grid;
    Position position;
};

/// Reads what a program printed: any number of boards, or their count. Throws ReadError.
Reading parseAnswer(std::string_view utf8, const ReadOptions& options = {},
                    const ProgressAndStop& progress = {});
/// Reads exactly one board, with its blocked squares. Its queens may attack each other. Throws
/// ReadError.
StartReading parseStart(std::string_view utf8, const ReadOptions& options = {},
                        const ProgressAndStop& progress = {});

// The same two, for callers that want the error as a value.
std::variant<Reading, ReadError> readAnswer(std::string_view utf8, const ReadOptions& options = {},
                                            const ProgressAndStop& progress = {});

std::variant<StartReading, ReadError> readStart(std::string_view utf8,
                                                const ReadOptions& options = {},
                                                const ProgressAndStop& progress = {});

} // namespace nq
