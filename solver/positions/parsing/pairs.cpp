#include "solver/positions/parsing/telling.h"

#include <algorithm>

namespace nq::parsing {
namespace {

class PairReader {
public:
    PairReader(const Sheet& sheet, Rows rows, const Request& request)
        : sheet_(sheet), rows_(rows), request_(request), chess_(rows[0].form == Notation::Squares) {
        for (const Row& row : rows) {
            for (std::size_t axis = 0; axis < row.size; ++axis) {
                Axis& seen = axes_[axis];
                seen.hasZero |= at(row, axis) == 0;
                if (at(row, axis) > seen.highest)
                    seen = {seen.hasZero, at(row, axis), row.line};
            }
        }
    }

    Telling read() {
        const std::vector<Rows> boards = split();
        chooseSize(static_cast<int>(std::ranges::max(boards, {}, &Rows::size).size()));
        for (const Rows board : boards) {
            request_.proceed();
            telling_.boards.add(queensOf(board), board[0].line);
        }
        return std::move(telling_);
    }

private:
    struct Axis {
        bool hasZero = false;
        int highest = 0;
        int line = 0;
    };

    Cell at(const Row& row, std::size_t axis) const { return sheet_.cellsOf(row)[axis]; }

    /// Boards end at any break that is greater than the least one between two squares.
    std::vector<Rows> split() const {
        Break inside = Break::Gap;
        for (const Row& row : rows_.subspan(1))
            inside = std::min(inside, row.before);
        std::vector<Rows> boards;
        for (auto begin = rows_.begin(); begin != rows_.end();) {
            const auto end = std::find_if(begin + 1, rows_.end(), [&](const Row& row) {
                return row.before > inside || begin->size == 0;
            });
            const std::size_t length = periodOf({begin, end});
            for (; begin != end; begin += static_cast<std::ptrdiff_t>(length))
                boards.emplace_back(begin, length);
        }
        return boards;
    }

    /// With nothing between them, boards show by their rows, or their columns, beginning again.
    std::size_t periodOf(Rows group) const {
        const int reach = std::max(axes_[0].highest, axes_[1].highest);
        for (const std::size_t period : {reach, reach + 1}) {
            if (period < 3 || period >= group.size() || group.size() % period != 0)
                continue;
            for (const std::size_t axis : {0, 1}) {
                const auto same = [&](const Row& a, const Row& b) {
                    return at(a, axis) == at(b, axis);
                };
                if (std::equal(group.begin() + static_cast<std::ptrdiff_t>(period), group.end(),
                               group.begin(), same))
                    return period;
            }
        }
        return group.size();
    }

    void chooseSize(int mostSquares) {
        const std::optional<Notation> chosen = request_.options.notation;
        std::optional<int> n = request_.sizeIn(sheet_);
        const bool anyZero = axes_[0].hasZero || axes_[1].hasZero;
        // "Queen 1: column 0" counts its two axes differently.
        const auto baseOf = [&](const Axis& axis) {
            if (!chess_ && request_.chose(Notation::Pairs))
                return chosen == Notation::Pairs ? 0 : 1;
            return !axis.hasZero && (!anyZero || axis.highest == n.value_or(mostSquares)) ? 1 : 0;
        };
        const int firstRow = baseOf(axes_[0]);
        const int firstColumn = baseOf(axes_[1]);
        const int reach =
            std::max(axes_[0].highest + 1 - firstRow, axes_[1].highest + 1 - firstColumn);
        const int line = std::ranges::max(axes_, {}, &Axis::highest).line;
        if (!n) {
            requireSize(reach, line);
            // A few pinned queens in the corner do not make a tiny board.
            const bool full =
                mostSquares >= reach && (reach >= 4 || request_.purpose == Purpose::Answer);
            n = full ? reach : sheet_.prose.mentionedN;
        }
        if (!n)
            refuse(Cause::SizeNeeded, 0, {}, 0, reach);
        requireSize(*n, 0);
        if (mostSquares >= reach && reach > *n + 1)
            requireSize(reach, rows_[0].line, n);
        if (!chess_ && !chosen && !anyZero && reach < *n && request_.purpose == Purpose::Start)
            refuse(Cause::Ambiguous, rows_[0].line, Notation::Pairs, Notation::PairsFrom1);

        telling_.n = *n;
        telling_.numbering = chess_ ? Numbering::chess() : Numbering{firstRow, firstColumn};
        telling_.notation = chess_             ? Notation::Squares
                            : firstColumn == 1 ? Notation::PairsFrom1
                                               : Notation::Pairs;
    }

    SquareSet queensOf(Rows board) const {
        const int n = telling_.n;
        const Numbering& numbering = telling_.numbering;
        // A line for each queen that a search places, and takes back, is no board.
        if (!chess_ && std::ssize(board) > n && board[0].line != board[1].line)
            refuse(Cause::TooManySquares, board[0].line, {}, n, static_cast<int>(board.size()));
        SquareSet queens;
        for (const Row& pair : board) {
            if (pair.size == 0 || at(pair, 0) == none || at(pair, 1) == none)
                continue;
            const int row = at(pair, 0) - numbering.firstRow;
            const Square square{chess_ ? n - 1 - row : row, at(pair, 1) - numbering.firstColumn};
            if (std::min(row, square.col) < 0 || std::max(row, square.col) >= n)
                refuse(Cause::OffBoard, pair.line, spell(pair), n);
            if (queens.contains(square))
                refuse(Cause::RepeatedSquare, pair.line, spell(pair));
            queens.add(square);
        }
        return queens;
    }

    std::string spell(const Row& pair) const {
        const std::string row = sheet_.spell(pair, at(pair, 0));
        return chess_ ? fileName(at(pair, 1) - 1) + row
                      : '(' + row + ", " + sheet_.spell(pair, at(pair, 1)) + ')';
    }

    const Sheet& sheet_;
    Rows rows_;
    const Request& request_;
    bool chess_;
    std::array<Axis, 2> axes_;
    Telling telling_;
};

} // namespace

Telling readPairs(const Sheet& sheet, Rows rows, const Request& request) {
    return PairReader(sheet, rows, request).read();
}

} // namespace nq::parsing
