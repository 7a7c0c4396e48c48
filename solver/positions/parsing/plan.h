// The rules that choose between readings. docs/positions.md lists them.
#pragma once

#include "solver/positions/parsing/digest.h"
#include "solver/positions/reader.h"

namespace nq::parsing {

enum class Purpose : std::uint8_t { Answer, Start };

/// How a text is to be read.
struct Plan {
    Notation notation = Notation::Grid;
    int n = 0;
    bool hasBoards = true;
    /// The text has nothing but lone numbers, so for n = 1 the first of them is the board.
    bool onlyLoneNumbers = false;
    /// The characters that grids are drawn with, and those that are queens and blocked squares.
    Glyphs drawnWith = 0;
    Glyphs queens = 0;
    Glyphs blocked = 0;
};

Plan choosePlan(const Digest& digest, const ReadOptions& options, Purpose purpose);

} // namespace nq::parsing
