// Boards that are drawn, a row at a time.
#include "app/base/numbers.h"
#include "app/reader/boards.h"

#include <set>
#include <utility>

namespace nq::reader {

namespace {

using Rows = std::vector<Row>;

enum class Side : std::uint8_t { Left, Right };

/// Calls `visit` with each stretch of rows in which `goesOn` holds from one to the next.
template <class GoesOn, class Visit>
void forEachStretch(std::span<const Row> rows, GoesOn goesOn, Visit visit) {
    for (std::size_t first = 0, end = 1; first < rows.size(); first = end++) {
        while (end < rows.size() && goesOn(rows[end - 1], rows[end]))
            ++end;
        visit(rows.subspan(first, end - first));
    }
}

class DrawingReader {
public:
    DrawingReader(Shapes& shapes, const Request& request) : shapes_(shapes), request_(request) {}

    std::optional<Boards> take() {
        takeRows();
        throwIfStopped(request_.stop);
        if (!keepCommonestSize())
            return std::nullopt;
        removeSpacing();
        trimFrame();
        boards_.n = rows_[0].size;
        throwIfStopped(request_.stop);
        removeRules();
        if (rows_.empty())
            return std::nullopt;
        requireSize(boards_.n, rows_[0].line, request_.options.n);
        if (boards_.n == 1 && rows_.size() > 1 && !request_.options.n)
            refuse(rows_[0].line,
                   tr("The queens stand among blanks, so their columns cannot be counted. "
                      "Print a dot for each empty square."));
        // A title among the rows of the only board does not part it.
        if (std::ssize(rows_) != boards_.n || rows_[0].depth > 0)
            forEachStretch(rows_, std::mem_fn(&Row::isInSamePartAs),
                           [this](auto part) { requireWholeBoards(part); });
        draw();
        return std::move(boards_);
    }

private:
    std::span<const Cell> cellsOf(const Row& row) const { return shapes_.cellsOf(row); }

    bool hasQueen(const Row& row) const {
        return std::ranges::any_of(cellsOf(row), Legend::isQueen);
    }

    /// What a row with one symbol has, apart from a table's edges.
    Cell symbolOf(const Row& row) const { return cellsOf(row)[row.size / 2]; }

    /// One symbol, and no queen: an empty row, or a rule between rows or boards.
    bool isPlain(const Row& row) const {
        const Cell symbol = symbolOf(row);
        return !Legend::isQueen(symbol) && std::ranges::all_of(cellsOf(row), [symbol](Cell cell) {
            return cell == symbol || cell.isAmong(symbol.isAmong(u"+-") ? u"+-|" : u"|");
        });
    }

    bool hasOnlyBits(const Row& row, int from = 0) const {
        return std::ranges::all_of(cellsOf(row).subspan(from), [](Cell cell) {
            return cell.value() == 0 || cell.value() == 1;
        });
    }

    /// Only 0 and 1, perhaps after the row's label; or a queen's own number among zeros.
    bool couldBeDrawn(const Row& row) const {
        const auto cells = cellsOf(row);
        return hasOnlyBits(row, row.size > 4 ? 1 : 0) ||
               (row.size > 3 && std::ranges::count(cells, Cell::number(0)) == row.size - 1 &&
                hasQueen(row));
    }

    /// Rows of numbers are a drawing where they make whole boards, and else lists.
    bool areDrawn(std::span<const Row> rows, bool hasLists) const {
        const Row& first = rows[0];
        const auto count = std::ssize(rows);
        if (request_.options.notation)
            return request_.chose({Notation::Matrix, Notation::Grid, Notation::LeetCode});
        if (first.size <= 2)
            return first.size == 2 && count % 2 == 0 && request_.options.n.value_or(2) == 2 &&
                   !hasLists;
        const bool areLabelled =
            first.size > 4 && count % (first.size - 1) == 0 && cellsOf(rows[2])[0].value() > 1;
        const bool isBroken = !hasLists && first.form == Row::Form::Numbers &&
                              !first.isAmongWords && hasOnlyBits(first) && hasQueen(first);
        return count % first.size == 0 || areLabelled || isBroken;
    }

    void takeRows() {
        Rows numbers;
        std::set<int> sizesOfLists;
        for (const Row& row : std::exchange(shapes_.rows, {})) {
            (row.form >= Row::Form::Marks ? rows_ : numbers).push_back(row);
            if (row.form < Row::Form::Marks && !couldBeDrawn(row))
                sizesOfLists.insert(row.size);
        }
        const auto areAlike = [this](const Row& row, const Row& next) {
            return row.size == next.size && row.form == next.form && couldBeDrawn(row) &&
                   couldBeDrawn(next);
        };
        const auto marked = std::ssize(rows_);
        forEachStretch(numbers, areAlike, [&](std::span<const Row> rows) {
            const bool isDrawing =
                couldBeDrawn(rows[0]) && areDrawn(rows, sizesOfLists.contains(rows[0].size));
            std::ranges::copy(rows, std::back_inserter(isDrawing ? rows_ : shapes_.rows));
        });
        std::ranges::inplace_merge(rows_, rows_.begin() + marked, {}, &Row::first);
    }

    template <class Test>
    Rows rowsThat(Test test) const {
        Rows found;
        std::ranges::copy_if(rows_, std::back_inserter(found), test);
        return found;
    }

    /// Prose has marks too, so only a queen, or enough rows for a board, make a drawing.
    std::optional<int> drawnSize() const {
        const auto fillsBoard = [this](int size) {
            return (size > 2 || size == request_.options.n) &&
                   std::ranges::count(rows_, size, &Row::size) >= size;
        };
        const Rows sure =
            rowsThat([this](const Row& row) { return !row.isAmongWords && hasQueen(row); });
        if (!sure.empty())
            return commonestSize(sure);
        if (const int size =
                commonestSize(rowsThat([this](const Row& row) { return !isPlain(row); }));
            size > 0 && fillsBoard(size))
            return size;
        const int size = commonestSize(rowsThat([this](const Row& row) {
            return !row.isAmongWords && Legend::isEmpty(symbolOf(row));
        }));
        return size > 0 && fillsBoard(size) && size == request_.options.n.value_or(size)
                   ? std::optional(size)
                   : std::nullopt;
    }

    /// False if nothing is drawn.
    bool keepCommonestSize() {
        const std::optional<int> size = drawnSize();
        std::erase_if(rows_, [&](const Row& row) {
            if (!size || row.size == *size || row.isAmongWords || isPlain(row))
                return row.size != size;
            // To pass over what is nearly a row could make a wrong answer right.
            if (std::abs(row.size - *size) == 1 || (2 * row.size > *size && hasQueen(row)))
                refuse(row.line,
                       nq::tr("A row has %1 square(s), and others have %2.", nullptr, row.size)
                           .arg(grouped(row.size), grouped(*size)));
            return true;
        });
        return size.has_value();
    }

    Cell edgeOf(const Row& row, Side side) const {
        return side == Side::Left ? cellsOf(row).front() : cellsOf(row).back();
    }

    bool isEdgeAlways(Cell cell, Side side) const {
        return std::ranges::all_of(rows_,
                                   [&](const Row& row) { return edgeOf(row, side) == cell; });
    }

    void trim(Side side) {
        for (Row& row : rows_) {
            row.first += side == Side::Left && row.size > 1 ? 1 : 0;
            row.size = std::max(1, row.size - 1);
        }
    }

    /// A spreadsheet's empty rows below a title, where the rest is one board with a queen in each
    /// row.
    void removeSpacing() {
        const Cell blank = Cell::mark(u' ');
        const Rows drawn = rowsThat([this](const Row& row) { return hasQueen(row); });
        const auto n = static_cast<int>(drawn.size());
        const bool fits =
            n == rows_[0].size || (n == rows_[0].size - 1 && isEdgeAlways(blank, Side::Right));
        int headings = 0;
        for (const Row& row : rows_) {
            if (hasQueen(row))
                headings = row.headings;
            else if (!isPlain(row) || symbolOf(row) != blank || row.headings == headings)
                return;
        }
        if (!request_.isStart && fits && n > 3 && n == request_.options.n.value_or(n))
            rows_ = drawn;
    }

    /// Takes off the edges that are outside a table, a border, or the numbers of the rows.
    void trimFrame() {
        const Cell top = symbolOf(rows_[0]);
        const bool hasBorder = isPlain(rows_[0]) && !Legend::isEmpty(top) &&
                               std::ssize(rows_) >= rows_[0].size &&
                               isEdgeAlways(top, Side::Left) && isEdgeAlways(top, Side::Right);
        for (const Side side : {Side::Left, Side::Right}) {
            if (hasBorder || isEdgeAlways(Cell::mark(u'|'), side))
                trim(side);
            if (takeLabels(side))
                trim(side);
        }
        // A spreadsheet's unused column.
        if (rows_[0].size == std::ssize(rows_) + 1 && isEdgeAlways(Cell::mark(u' '), Side::Right))
            trim(Side::Right);
    }

    bool takeLabels(Side side) {
        std::vector<int> labels;
        for (auto row = rows_.begin(); row != rows_.end() && labels.size() < 3; ++row) {
            if (!edgeOf(*row, side).isMark())
                labels.push_back(edgeOf(*row, side).value());
        }
        const int step = labels.size() == 3 ? labels[1] - labels[0] : 0;
        if (std::abs(step) != 1 || labels[2] - labels[1] != step)
            return false;
        const int first = step > 0 ? labels[0] : 1;
        boards_.numbering = {first, first, step < 0, shapes_.hasLetteredColumns};
        return true;
    }

    /// A plain row is a rule if its symbol is no square's, or if it only stands between boards or
    /// between all rows.
    void removeRules() {

        const auto mayBeRule = [this](const Row& row) {
            return row.depth == 0 && !row.hasOwnBracket && row.form == Row::Form::Marks &&
                   isPlain(row);
        };
        if (std::ranges::none_of(rows_, mayBeRule))
            return;
        std::set<Cell> symbols;
        for (const Row& row : rowsThat([this](const Row& each) { return !isPlain(each); }))
            symbols.insert(cellsOf(row).begin(), cellsOf(row).end());
        std::erase_if(rows_, [&](const Row& row) {
            return mayBeRule(row) && !symbols.empty() && !symbols.contains(symbolOf(row)) &&
                   symbolOf(row).isAmong(u" -+_~*#");
        });
        const auto areAlike = [&](const Row& row, const Row& next) {
            return mayBeRule(row) == mayBeRule(next);
        };
        const std::size_t n = boards_.n;
        const Rows all = std::exchange(rows_, {});
        forEachStretch(all, std::mem_fn(&Row::isInSamePartAs), [&](std::span<const Row> part) {
            bool areWhole = true;
            bool alternate = (part.size() - std::ranges::count_if(part, mayBeRule)) % n == 0;
            forEachStretch(part, areAlike, [&](std::span<const Row> rows) {
                areWhole = areWhole && (mayBeRule(rows[0]) || rows.size() % n == 0);
                alternate = alternate && rows.size() == 1;
            });
            forEachStretch(part, areAlike, [&](std::span<const Row> rows) {
                const std::size_t rules =
                    mayBeRule(rows[0]) && (areWhole || alternate) ? rows.size() % n : 0;
                std::ranges::copy(rows.subspan(rules), std::back_inserter(rows_));
            });
        });
    }

    /// A board may go on past an empty line, but not into the next board.
    void requireWholeBoards(std::span<const Row> part) const {
        int rows = 0;
        int line = 0;
        const auto refuseBoard = [&] {
            refuse(
                line,
                nq::tr("A board has %1 row(s), not %2.", nullptr, rows).arg(rows).arg(boards_.n));
        };
        const auto isNext = [](const Row& row, const Row& next) {
            return next.line - row.line <= 1;
        };
        forEachStretch(part, isNext, [&](std::span<const Row> block) {
            if (rows > 0 && rows + std::ssize(block) > boards_.n)
                refuseBoard();
            line = rows > 0 ? line : block[0].line;
            rows += static_cast<int>(block.size());
            if (rows > boards_.n && rows % boards_.n != 0)
                refuseBoard();
            rows %= boards_.n;
        });
        if (rows > 0)
            refuseBoard();
    }

    void draw() {
        const Legend legend(shapes_, rows_, request_.isStart);
        const Row& first = rows_[0];
        boards_.notation = first.form == Row::Form::Fen             ? Notation::Fen
                           : legend.hasOnlyNumbers()                ? Notation::Matrix
                           : first.depth > 0 || first.hasOwnBracket ? Notation::LeetCode
                                                                    : Notation::Grid;
        if (first.form == Row::Form::Fen)
            boards_.numbering = Numbering::chess();
        boards_.isOneList = first.depth > 1;
        boards_.lastLine = rows_.back().line;
        SquareSet queens;
        for (int place = 0; const Row& row : rows_) {
            if (place % 4096 == 0)
                throwIfStopped(request_.stop);
            Square square{place++ % boards_.n, 0};
            for (const Cell cell : cellsOf(row)) {
                const Legend::Role role = legend.roleOf(cell);
                if (role == Legend::Role::Unknown)
                    refuseText(row.line, cell.text());
                if (role != Legend::Role::Empty)
                    (role == Legend::Role::Queen ? queens : boards_.blocked).add(square);
                ++square.col;
            }
            if (square.row == boards_.n - 1)
                boards_.boards.add(std::exchange(queens, {}), rows_[place - boards_.n].line);
        }
    }

    Shapes& shapes_;
    const Request& request_;
    Rows rows_;
    Boards boards_;
};

} // namespace

std::optional<Boards> takeDrawings(Shapes& shapes, const Request& request) {
    return DrawingReader(shapes, request).take();
}

} // namespace nq::reader
