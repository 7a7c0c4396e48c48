#pragma once

#include "app/reader/tokens.h"

#include <optional>

namespace nq::reader {

/// What can be told from one line alone: its labels are gone, and its pairs are one token each.
struct Line {
    /// The tokens refer to `text`. With `onlyNumbers`, nothing is taken for a row or a pair.
    void read(QStringView text, std::optional<int> givenN, bool onlyNumbers);
    /// Past the end, one that begins nothing.
    const Token& operator[](std::size_t index) const;

    std::vector<Token> tokens;
    /// Each token is one square, between bars or in a spreadsheet's cell.
    bool isTableRow = false;
    bool hasWords = false;
    /// Equal for lines with the same words.
    std::size_t wording = 0;
    /// What its "n =" says; 0 if it has none.
    int n = 0;
    bool saysNone = false;
    /// It is "a b c d".
    bool lettersColumns = false;
    /// Its pairs have “row” and “column” before their numbers.
    bool labelsPairs = false;
    /// It has the label of a row, and then that of a column; or the reverse.
    bool namesRowFirst = false;
    bool namesColumnFirst = false;
    /// Its only two numbers, if they stand among words.
    std::optional<Token> possiblePair;

private:
    bool readTableRow(QStringView text);
    void readWords(std::optional<int> givenN);
    void removeLabels();
    void joinPairs();
    std::size_t valueAfter(std::size_t key) const;
};

} // namespace nq::reader
