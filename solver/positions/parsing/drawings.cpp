#include "solver/positions/parsing/frame.h"
#include "solver/positions/parsing/legend.h"

#include <algorithm>

namespace nq::parsing {
namespace {

/// The rows that show what a drawing is like: those as wide as `sample`, less the lines among them.
std::vector<const Row*> rowsLike(const Row& sample, Rows rows) {
    std::vector<const Row*> like;
    for (const Row& row : rows) {
        if (row.size == sample.size && (!row.mayBeLine() || sample.mayBeLine()))
            like.push_back(&row);
    }
    return like;
}

/// Stacks rows into boards of n rows each.
class Stacker {
public:
    Stacker(const Sheet& sheet, Rows rows, const Row& sample, const Request& request)
        : sheet_(sheet), rows_(rows), request_(request), width_(sample.size) {
        const std::vector<const Row*> picture = rowsLike(sample, rows);
        frame_ = Frame::of(sheet, picture, request.purpose);
        requireSize(frame_.n, sample.line);
        sheet.refuseUnread(frame_.n);
        for (const Row* row : picture)
            legend_.count(squaresOf(*row));
        legend_.decide(request.purpose);

        interlined_ = frame_.n > 2 && picture.size() % frame_.n == 0;
        for (std::size_t i = 1; i < picture.size(); ++i)
            interlined_ &= i % frame_.n == 0 || picture[i] != picture[i - 1] + 1;
        telling_.notation = sample.form;
        telling_.n = frame_.n;
        telling_.numbering = frame_.numbering;
    }

    Telling run() {
        Break before = Break::None;
        for (const Row& row : rows_) {
            request_.proceed();
            before = std::max(before, row.before);
            const bool afterGap = before >= Break::Label;
            if (before == Break::Wall)
                requireNoOpenBoard();
            if (row.size == 0) {
                telling_.boards.add({}, row.line);
            } else if (row.size == width_ && belongs(row, afterGap)) {
                add(row, afterGap);
                before = Break::None;
            } else {
                passOver(row);
                before = std::max(before, Break::Gap);
            }
        }
        requireNoOpenBoard();
        return std::move(telling_);
    }

private:
    using Meaning = Legend::Meaning;

    Cells squaresOf(const Row& row) const { return frame_.squaresIn(sheet_.cellsOf(row)); }
    Rows from(const Row& row) const { return rows_.subspan(&row - rows_.data()); }

    bool belongs(const Row& row, bool afterGap) const {
        if (!row.doubtful)
            return true;
        if (frame_.n == 1) // a second number is the count
            return telling_.boards.empty() || row.form != Notation::Matrix;
        const bool standsAlone =
            height_ == 0 && (from(row).size() == 1 || from(row)[1].line > row.line + 2);
        if (row.labelled && standsAlone) // "Time: 1000"
            return false;
        if (!row.monotone)
            return true;
        const bool isUsed = legend_.uses(sheet_.cellsOf(row)[0]);
        if (!within(row.glyphs, glyph::ruling | glyph::blank))
            return isUsed || within(row.glyphs, glyph::cells);
        // Straight under a finished board, it is a line even if it could be a row.
        return isUsed && !interlined_ && (height_ > 0 || afterGap || row.glyphs == glyph::blank);
    }

    /// Refuses a row that does not fit, unless it may well be something else.
    void passOver(const Row& row) const {
        const int squares = std::max(0, frame_.n + row.size - width_);
        const auto isLikeIt = [&](const Row& other) {
            return other.size == row.size && !other.mayBeLine();
        };
        const bool beginsBoard = height_ == 0 && squares > 3 && squares <= std::ssize(from(row)) &&
                                 std::ranges::all_of(from(row).first(squares), isLikeIt);
        if (beginsBoard && row.size != width_)
            refuse(Cause::SeveralSizes, row.line, {}, frame_.n, squares);
        const bool isSlip = height_ > 0 && std::abs(row.size - width_) == 1 &&
                            !within(row.glyphs, glyph::ruling) &&
                            legend_.uses(sheet_.cellsOf(row)[0]);
        if (!row.doubtful || isSlip)
            refuse(Cause::RowLength, row.line, sheet_.spell(sheet_.cellsOf(row)), frame_.n,
                   squares);
    }

    void add(const Row& row, bool afterGap) {
        // A board may have gaps inside if it also ends at one. Otherwise it was short of rows, and
        // has taken some from the next.
        if (height_ == 0) {
            if (heightAtGap_ > 0 && !afterGap)
                refuse(Cause::RowCount, line_, {}, frame_.n, heightAtGap_);
            heightAtGap_ = 0;
            line_ = row.line;
        } else if (afterGap && heightAtGap_ == 0) {
            heightAtGap_ = height_;
        }

        if (afterGap || blockHeight_ == 0) {
            blockLine_ = row.line;
            blockHeight_ = 0;
        }
        ++blockHeight_;

        const Cells squares = squaresOf(row);
        Mask queens = 0;
        Mask blocked = 0;
        for (int col = 0; col < frame_.n; ++col) {
            const Meaning meaning = legend_.of(squares[col]);
            if (meaning == Meaning::Unclear)
                refuse(Cause::UnexpectedText, row.line, sheet_.spell(squares.subspan(col, 1)));
            queens |= Mask{meaning == Meaning::Queen} << col;
            blocked |= Mask{meaning == Meaning::Blocked} << col;
        }
        queens_.setRow(height_, queens);
        telling_.blocked.setRow(height_, blocked);
        if (++height_ < frame_.n)
            return;
        // Squares in a form that we do not know would each pass for a board.
        if (frame_.n == 1 && !telling_.boards.empty())
            refuse(row.glyphs == glyph::queen && row.depth == 0 ? Cause::BlankSquares
                                                                : Cause::UnknownDrawing,
                   telling_.boards.line(0));
        telling_.boards.add(queens_, line_);
        height_ = 0;
    }

    void requireNoOpenBoard() const {
        if (height_ > 0 && blockHeight_ == frame_.n + height_) // the board above runs on
            refuse(Cause::RowCount, blockLine_, {}, frame_.n, blockHeight_);
        if (height_ > 0)
            refuse(Cause::RowCount, line_, {}, frame_.n, height_);
    }

    const Sheet& sheet_;
    Rows rows_;
    const Request& request_;
    int width_;
    Frame frame_;
    Legend legend_;
    /// Something stands between every two rows, as in boxes that are two lines high.
    bool interlined_ = false;

    Telling telling_;
    SquareSet queens_;
    int height_ = 0;
    int heightAtGap_ = 0;
    int line_ = 0;
    /// The rows since the last gap.
    int blockHeight_ = 0;
    int blockLine_ = 0;
};

} // namespace

const Row* sampleOfDrawing(Rows rows) {
    std::map<int, std::vector<const Row*>> byWidth;
    for (const Row& row : rows) {
        if (row.size > 0 && !row.doubtful)
            return &row;
        if (row.size > 2 && !row.monotone)
            byWidth[row.size].push_back(&row);
    }
    const auto most = std::ranges::max_element(
        byWidth, {}, [](const auto& entry) { return entry.second.size(); });
    return most != byWidth.end() && most->second.size() > 2 ? most->second[0] : nullptr;
}

Telling readDrawings(const Sheet& sheet, Rows rows, const Row& sample, const Request& request) {
    Telling telling = Stacker(sheet, rows, sample, request).run();
    // Only rows that do make boards tell an n.
    if (!telling.boards.empty())
        requireSize(telling.n, sample.line, request.options.n);
    return telling;
}

} // namespace nq::parsing
