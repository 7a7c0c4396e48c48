// A line of text, cut into the pieces that boards are written with.
#pragma once

#include "app/reader/words.h"
#include "solver/board.h"

#include <QString>

#include <algorithm>

namespace nq::reader {

struct Token {
    enum class Kind : std::uint8_t {
        /// A whole one, or True, False or None.
        Number,
        Fraction,
        /// A character for each square, as in ".Q..".
        Marks,
        /// As in "b4", with the rank as its number.
        Square,
        /// As in "row 0, col 1" or "0: 1", with the row as its number.
        Pair,
        Fen,
        Word,
        Open,
        Close,
        Comma,
        Semicolon,
        /// Also "=", "->" and the "-" of "0-1".
        Colon
    };

    bool is(Kind other) const { return kind == other; }

    Kind kind = Kind::Word;
    Meaning meaning = Meaning::Unknown;
    /// Of a square, from 0, or of a pair.
    int column = 0;
    Count number = 0;
    QStringView text;
};

/// For sets so small that Qt's search costs more to set up than to run.
inline bool isOneOf(QStringView characters, QChar character) {
    return std::ranges::find(characters, character) != characters.end();
}

/// For a cell, which is off every board long before that.
inline int clamped(Count number) {
    return static_cast<int>(std::clamp<Count>(number, -999'999'999, 999'999'999));
}

/// Without a terminal's colours and what is invisible, and with plain spaces, digits and dashes.
/// `storage` holds the result if it differs.
QStringView plainLine(QStringView line, QString& storage);
/// Replaces `tokens`, which then refer to the line.
void tokenize(QStringView line, std::vector<Token>& tokens);

} // namespace nq::reader
