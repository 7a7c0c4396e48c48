// The eight ways to turn and reflect a board.
#pragma once

#include "solver/board.h"

namespace nq {

/// Turns are clockwise. Mirror swaps left and right, Flip top and bottom.
enum class Symmetry : std::uint8_t {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    Mirror,
    Flip,
    FallingDiagonal,
    RisingDiagonal,
};

constexpr Square transformed(Square square, int n, Symmetry symmetry) {
    const auto [row, col] = square;
    const int last = n - 1;
    switch (symmetry) {
    case Symmetry::Identity: return {row, col};
    case Symmetry::QuarterTurn: return {col, last - row};
    case Symmetry::HalfTurn: return {last - row, last - col};
    case Symmetry::ThreeQuarterTurn: return {last - col, row};
    case Symmetry::Mirror: return {row, last - col};
    case Symmetry::Flip: return {last - row, col};
    case Symmetry::FallingDiagonal: return {col, row};
    case Symmetry::RisingDiagonal: return {last - col, last - row};
    }
    return square;
}

inline constexpr std::array allSymmetries{Symmetry::Identity,        Symmetry::QuarterTurn,
                                          Symmetry::HalfTurn,        Symmetry::ThreeQuarterTurn,
                                          Symmetry::Mirror,          Symmetry::Flip,
                                          Symmetry::FallingDiagonal, Symmetry::RisingDiagonal};

Queens transformed(const Queens& queens, Symmetry symmetry);

struct Relative {
    Symmetry symmetry;
    Queens queens;
};

/// The different boards among a solution's images, itself first.
std::vector<Relative> family(const Queens& solution);
/// Whether plain backtracking finds this solution before the rest of its family.
bool leadsFamily(const Queens& solution);

} // namespace nq
