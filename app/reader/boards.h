// From each kind of shape to its boards. Each has a file of its own, and throws Failure.
#pragma once

#include "app/reader/shapes.h"

#include <algorithm>
#include <map>

namespace nq::reader {

struct Request {
    /// Whether the person chose one of these notations.
    bool chose(std::initializer_list<Notation> notations) const {
        return std::ranges::count(notations, options.notation) > 0;
    }
    /// Rows first and from 0, if none were given.
    Coordinates coordinates() const { return options.coordinates.value_or(Coordinates()); }

    ReadOptions options;
    /// One position is wanted, and not an answer.
    bool isStart = false;
    std::stop_token stop;
};

/// The boards of one notation.
struct Boards : ParsedText {
    /// They stand in one outer list, so they are all results.
    bool isOneList = false;
    /// Nothing shows whether it counts from 0, as they were read, or from 1.
    bool mayCountFromOne = false;
    int lastLine = 0;
};

/// The size that most rows have.
int commonestSize(const std::vector<Row>& rows);
bool isPermutation(std::span<const Cell> cells);
/// 0 1 2 3, or 1 2 3 4.
bool isCounting(std::span<const Cell> cells);

/// Takes its rows out of `shapes`, which leaves the lists.
std::optional<Boards> takeDrawings(Shapes& shapes, const Request& request);
/// `beside` is the n of the text's drawings, if it has any.
std::optional<Boards> readLists(const Shapes& shapes, const Request& request,
                                std::optional<int> beside);
/// `beside` is the n of the text's drawings or lists, if it has any.
std::optional<Boards> readPairs(const Shapes& shapes, const Request& request,
                                std::optional<int> beside);
/// Adds a list for each board that is written a column to a line.
void joinColumns(Shapes& shapes, const Request& request);
/// It has too many different numbers for one of them to be taken for a count.
bool isTableOfNumbers(const Shapes& shapes);
/// A reading for each number that could be the count of solutions.
std::vector<ParsedText> readCounts(const Shapes& shapes, const QString& text,
                                   const Request& request);
/// Nothing unless it is a parameter file of CSPLib.
std::optional<ParsedText> readParam(const QString& text, const Request& request);

/// What each symbol of a text's drawings stands for.
class Legend {
public:
    enum class Role : std::uint8_t { Empty, Queen, Blocked, Unknown };

    Legend(const Shapes& shapes, const std::vector<Row>& rows, bool isStart);

    /// These two tests need no legend, since their symbols mean the same in any drawing.
    static bool isQueen(Cell cell);
    static bool isEmpty(Cell cell);
    Role roleOf(Cell cell) const { return roles_.at(cell); }
    bool hasOnlyNumbers() const;

private:
    std::map<Cell, Role> roles_;
};

} // namespace nq::reader
