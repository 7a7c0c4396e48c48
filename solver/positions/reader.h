// The one reader behind paste, open, `check` and `--start`: raw bytes in, boards out.
#pragma once

#include "solver/positions/board_list.h"
#include "solver/positions/read_error.h"
#include "solver/supervision.h"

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
};

struct StartReading {
    Notation notation = Notation::Grid;
    Position position;
};

/// Reads what a program printed: any number of boards.
std::variant<Reading, ReadError> readAnswer(std::string_view bytes, const ReadOptions& options = {},
                                            const Supervision& supervision = {});

/// Reads exactly one board, with its blocked squares. Its queens may attack each other.
std::variant<StartReading, ReadError> readStart(std::string_view bytes,
                                                const ReadOptions& options = {},
                                                const Supervision& supervision = {});

} // namespace nq
