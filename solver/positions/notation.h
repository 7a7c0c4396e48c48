// The ways of writing boards that the reader knows. docs/positions.md describes them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nq {

enum class Notation : std::uint8_t {
    LeetCode,
    Grid,
    Matrix,
    Columns,
    ColumnsFrom1,
    Fen,
    Squares,
    Param,
};

inline constexpr std::array allNotations{
    Notation::LeetCode,     Notation::Grid, Notation::Matrix,  Notation::Columns,
    Notation::ColumnsFrom1, Notation::Fen,  Notation::Squares, Notation::Param};

/// The name on the command line and in JSON.
std::string_view notationName(Notation notation);
std::optional<Notation> parseNotation(std::string_view name);

} // namespace nq
