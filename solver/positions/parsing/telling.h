// The ways in which a text tells its result. Each reader refuses what does not add up.
#pragma once

#include "solver/positions/parsing/refuse.h"
#include "solver/positions/parsing/sheet.h"
#include "solver/positions/reader.h"

namespace nq::parsing {

enum class Purpose : std::uint8_t { Answer, Start };

struct Request {
    ReadOptions options;
    Purpose purpose = Purpose::Answer;
    std::stop_token stop;

    void proceed() const {
        if (stop.stop_requested())
            refuse(Cause::Stopped, 0);
    }
    /// The n that was given, or else stated.
    std::optional<int> sizeIn(const Sheet& sheet) const {
        return options.n ? options.n : sheet.prose.statedN;
    }
    /// Whether that notation was chosen, or another of its family.
    bool chose(Notation notation) const {
        return options.notation && areAlike(*options.notation, notation);
    }
};

/// The boards that a text tells in one notation.
struct Telling : Reading {
    /// Those of the last board. Only a start has any use for them.
    SquareSet blocked;
};

/// A row that shows how wide the boards are; null if too little speaks for any.
const Row* sampleOfDrawing(Rows rows);
/// Rows that draw every square: grids, matrices, LeetCode's lists and FENs.
Telling readDrawings(const Sheet& sheet, Rows rows, const Row& sample, const Request& request);
/// Rows that list the column of each queen.
Telling readLists(const Sheet& sheet, Rows rows, const Request& request);
/// Rows that each name one square, by two numbers or as in chess.
Telling readPairs(const Sheet& sheet, Rows rows, const Request& request);
/// A text in which those three find nothing: a count, empty boards, or the word that there is none.
Telling readSparse(const Sheet& sheet, const Request& request);
/// A CSPLib parameter file, which has a grammar of its own.
Telling readParam(std::string_view text, std::optional<int> givenN,
                  const ProgressAndStop& progress);

} // namespace nq::parsing
