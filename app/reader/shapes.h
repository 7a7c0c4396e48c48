// The shapes that a text holds, before anything is decided about them.
#pragma once

#include "app/reader/reader.h"
#include "app/reader/tokens.h"

#include <span>

namespace nq::reader {

/// A number, or a mark. Letter case makes no difference.
class Cell {
public:
    static constexpr Cell number(int value) { return Cell(value); }
    static Cell mark(QChar character) { return Cell(firstMark + character.toUpper().unicode()); }

    bool isMark() const { return code_ >= firstMark; }
    int value() const { return code_; }
    bool isAmong(QStringView marks) const {
        return isMark() && isOneOf(marks, QChar(code_ - firstMark));
    }
    QString text() const { return isMark() ? QChar(code_ - firstMark) : QString::number(code_); }

    auto operator<=>(const Cell&) const = default;

private:
    static constexpr int firstMark = 1 << 30;

    explicit constexpr Cell(int code) : code_(code) {}

    int code_;
};

/// Where a shape stands.
struct Place {
    /// No board goes on from one part to the next.
    bool isInSamePartAs(const Place& other) const {
        return list == other.list && headings == other.headings;
    }

    int line = 0;
    /// The bracket around it and its siblings, by number; 0 for none.
    int list = 0;
    /// The lines of words above it.
    int headings = 0;
    /// The brackets around it, its own aside.
    std::uint8_t depth = 0;
    bool hasOwnBracket = false;
    bool isAmongWords = false;
};

/// Cells in a row: part of a drawing, or a list of columns.
struct Row : Place {
    enum class Form : std::uint8_t { Numbers, Digits, Marks, Fen };

    Form form = Form::Numbers;
    /// Its cells, among those of the text.
    int first = 0;
    int size = 0;
};

/// A row and a column.
struct Pair : Place {
    enum class Form : std::uint8_t {
        Numbers,
        Chess,
        /// Any two numbers in a line of words.
        Guess
    };

    Form form = Form::Numbers;
    int row = 0;
    int column = 0;
    /// Equal for lines with the same words.
    std::size_t wording = 0;
    /// Only their order tells the row from the column: no label, header or letter does.
    bool isBare = false;
};

struct LoneNumber {
    Count value = 0;
    int line = 0;
    bool isAmongWords = false;
    /// Its line says that it is about this n; 0 if it does not.
    int n = 0;
    std::size_t wording = 0;
};

/// A line of numbers with one thing in it that is none.
struct NearList {
    int line = 0;
    int size = 0;
    QString stray;
};

struct Shapes {
    /// Throws Failure. With `onlyNumbers`, each number stands alone.
    static Shapes in(QStringView text, std::optional<int> givenN, bool onlyNumbers,
                     const ProgressAndStop& progress);

    std::span<const Cell> cellsOf(const Row& row) const {
        return std::span(cells).subspan(row.first, row.size);
    }

    std::vector<Cell> cells;
    std::vector<Row> rows;
    std::vector<Pair> pairs;
    std::vector<LoneNumber> numbers;
    std::vector<NearList> nearLists;
    /// The lines of each `[]` in a list.
    std::vector<int> emptyBoards;
    /// The first that "n =" gives.
    std::optional<int> statedN;
    /// It has a `[]` or a `None` that stands for the whole answer.
    bool hasEmptyAnswer = false;
    bool hasLetteredColumns = false;
};

// All of these throw Failure. Line 0 is the text as a whole.
[[noreturn]] void refuse(int line, const QString& cause);
[[noreturn]] void refuseText(int line, QStringView text);
[[noreturn]] void refuseOffBoard(int line, const QString& what, int n);
[[noreturn]] void refuseForWantOfSize();
void proceed(const ProgressAndStop& progress, double fraction);
/// Refuses a size that is no n, or not the given one.
void requireSize(Count size, int line, std::optional<int> givenN = {});

} // namespace nq::reader
