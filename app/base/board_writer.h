// Writes solutions as text.
#pragma once

#include "solver/names.h"

#include <string>

namespace nq {

enum class Format : std::uint8_t { Grid, LeetCode, Columns, Fen };

template <>
struct Names<Format> {
    static constexpr std::array list{"grid", "leetcode", "columns", "fen"};
};

/// Appends boards to a text that its owner may empty at any time, so that a list of any length
/// streams in constant memory.
class BoardWriter {
public:
    explicit BoardWriter(Format format) : format_(format) {}

    void add(const Queens& board, std::string& text);
    void finish(std::string& text) const;
    Count written() const { return written_; }

private:
    Format format_;
    Count written_ = 0;
};

/// The board part of a FEN, for at most one queen a row.
std::string fenOf(int n, const SquareSet& queens);

} // namespace nq
