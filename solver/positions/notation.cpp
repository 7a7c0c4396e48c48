#include "solver/positions/notation.h"

namespace nq {

std::string_view notationName(Notation notation) {
    switch (notation) {
    case Notation::LeetCode: return "leetcode";
    case Notation::Grid: return "grid";
    case Notation::Matrix: return "matrix";
    case Notation::Columns: return "columns";
    case Notation::ColumnsFrom1: return "columns-from-1";
    case Notation::Fen: return "fen";
    case Notation::Squares: return "squares";
    case Notation::Param: return "param";
    }
    return {};
}

std::optional<Notation> parseNotation(std::string_view name) {
    for (const Notation notation : allNotations) {
        if (notationName(notation) == name)
            return notation;
    }
    return std::nullopt;
}

} // namespace nq
