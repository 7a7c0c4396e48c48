#include "solver/positions/parsing/forms.h"

#include <algorithm>

namespace nq::parsing {
namespace {

bool isNumbers(const Row& row) {
    return row.form == Notation::Columns;
}

bool areBits(Cells cells) {
    return std::ranges::all_of(cells, isBit);
}

/// Where some rows have a square outside the outer bar, a blank there is a square too.
void widenOpenBoxes(std::vector<Row>& rows) {
    const bool left =
        std::ranges::any_of(rows, [](const Row& row) { return row.boxed && !row.openLeft; });
    const bool right =
        std::ranges::any_of(rows, [](const Row& row) { return row.boxed && !row.openRight; });
    for (Row& row : rows) {
        if (left && row.openLeft) {
            --row.begin;
            ++row.size;
        }
        if (right && row.openRight)
            ++row.size;
    }
}

/// Lists such as "1302". One with each column once shows them to be lists, and not other numbers.
void listRunsOfDigits(Sheet& sheet, std::optional<int> givenN) {
    const auto digitsOf = [](const Figure& figure) {
        std::vector<Cell> digits;
        for (const char digit : figure.weight <= bareNumberWeight ? figure.word.text : "")
            digits.push_back(static_cast<Cell>(digit - '0'));
        return digits;
    };
    const std::vector<Figure>& figures = sheet.prose.loneNumbers;
    const auto sure = std::ranges::find_if(figures, [&](const Figure& figure) {
        const int length = figure.word.length();
        return length > 3 && length == givenN.value_or(length) && isPermutation(digitsOf(figure));
    });
    for (const Figure& figure : figures) {
        if (sure != figures.end() && std::ssize(digitsOf(figure)) == sure->word.length())
            sheet.add({.line = figure.line}, digitsOf(figure));
    }
}

/// Lists with a line for each number. Only if all hold each column once can they be told from a
/// log.
void listNumbersByLine(Sheet& sheet) {
    const std::vector<Figure>& figures = sheet.prose.loneNumbers;
    std::vector<Cell> numbers(figures.size());
    std::ranges::transform(figures, numbers.begin(),
                           [](const Figure& figure) { return numberCell(figure.word.number); });
    const std::size_t n =
        numbers.empty() ? 0 : std::ranges::max(numbers) - std::ranges::min(numbers) + 1;
    if (n < 4 || numbers.size() % n != 0)
        return;
    const auto listAt = [&](std::size_t i) { return Cells(numbers).subspan(i, n); };
    for (std::size_t i = 0; i < numbers.size(); i += n) {
        if (!isPermutation(listAt(i)) || countsUp(listAt(i)))
            return;
    }
    for (std::size_t i = 0; i < numbers.size(); i += n)
        sheet.add({.line = figures[i].line}, listAt(i));
}

/// A row of a grid that has 0 or 1 among its squares, so that other rows of it may have only
/// digits.
std::optional<Row> gridWithDigits(const Sheet& sheet) {
    for (const Row& row : sheet.rows) {
        const bool isGrid = row.form == Notation::Grid || row.form == Notation::LeetCode;
        const int edge = row.size > 2 ? 1 : 0; // where the row's own number may stand
        if (isGrid && !row.doubtful && (row.glyphs & glyph::bits) != 0 &&
            std::ranges::any_of(sheet.cellsOf(row).subspan(edge, row.size - 2 * edge), isBit))
            return row;
    }
    return std::nullopt;
}

/// Where all the lists hold only 0s and 1s, they are rows, unless they make no square and a program
/// might mean columns.
bool areAllMatrixRows(const Sheet& sheet, const Request& request) {
    constexpr int depthOfMatrixRows = 3;
    Glyphs glyphs = 0;
    int count = 0;
    int block = 0;
    int longestBlock = 0;
    for (const Row& row : sheet.rows) {
        if (isNumbers(row)) {
            glyphs |= row.glyphs;
            ++count;
            block = row.before >= Break::Label ? 1 : block + 1;
            longestBlock = std::max(longestBlock, block);
        }
    }
    if (!within(glyphs, glyph::bits))
        return false;
    const Row& first = *std::ranges::find_if(sheet.rows, isNumbers);
    if (request.options.notation || first.depth >= depthOfMatrixRows)
        return true;
    if (first.size == 2 && count % 2 != 0)
        return false;
    if (first.size == 1 || count % first.size != 0)
        return glyphs != glyph::zero;
    if (glyphs == glyph::zero && longestBlock != first.size)
        refuse(Cause::Ambiguous, first.line, Notation::Matrix, Notation::Columns);
    return true;
}

/// The one column in which the cells differ from all the others, as a mask.
Mask oddOneOut(Cells cells) {
    const Cell usual = cells[0] == cells[1] ? cells[0] : cells[2];
    Mask odd = 0;
    for (int col = 0; col < std::ssize(cells); ++col)
        odd |= cells[col] != usual ? bit(col) : 0;
    return std::has_single_bit(odd) ? odd : 0;
}

/// How many of these rows, from the first, draw a board among other lists: in 0s and 1s, or with
/// one number standing out in each row and each column. Each row begins with its own number if
/// `numbered`.
int heightOfMatrix(const Sheet& sheet, Rows rows, bool numbered) {
    const int n = rows[0].size - (numbered ? 1 : 0);
    if (n < (numbered ? 3 : 4) || n > maxN)
        return 0;
    int height = 0;
    bool bits = true;
    Mask oddColumns = 0;
    for (; height < std::min<Count>(n, std::ssize(rows)); ++height) {
        const Row& row = rows[height];
        if (!isNumbers(row) || row.size != rows[0].size)
            break;
        const Cells squares = sheet.cellsOf(row).last(n);
        const bool isNext = std::abs(sheet.cellsOf(row)[0] - sheet.cellsOf(rows[0])[0]) == height;
        if ((numbered && !isNext) || (oddOneOut(squares) == 0 && !areBits(squares)))
            break;
        bits &= areBits(squares);
        oddColumns |= oddOneOut(squares);
    }
    if (n > 3 && oddColumns == firstBits(n))
        return n;
    // With a row too few, or a slip in its last, it is still a matrix, and is refused as one.
    if (!bits || height < std::max(3, n - 1))
        return 0;
    const bool hasSlip = height < std::min<Count>(n, std::ssize(rows)) && isNumbers(rows[height]) &&
                         rows[height].size == rows[0].size &&
                         std::ranges::count_if(sheet.cellsOf(rows[height]).last(n), isBit) == n - 1;
    return hasSlip ? n : height;
}

void findMatrices(Sheet& sheet, const Request& request) {
    std::vector<Row>& rows = sheet.rows;
    if (const std::optional<Row> grid = gridWithDigits(sheet)) {
        for (Row& row : rows) {
            const bool isDigits = row.form == Notation::Matrix || isNumbers(row);
            if (isDigits && row.size == grid->size && areBits(sheet.cellsOf(row).subspan(1)))
                row.form = grid->form;
        }
    }
    if (std::ranges::none_of(rows, isNumbers))
        return;
    const bool all = areAllMatrixRows(sheet, request);
    for (auto row = rows.begin(); row != rows.end();) {
        const Rows below(row, rows.end());
        const int height =
            all ? (isNumbers(*row) ? 1 : 0)
                : std::max(heightOfMatrix(sheet, below, false), heightOfMatrix(sheet, below, true));
        std::for_each_n(row, height, [](Row& drawn) { drawn.form = Notation::Matrix; });
        row += std::max(height, 1);
    }
}

/// Takes out the numbers straight above and below drawings.
void dropHeadings(Sheet& sheet) {
    std::vector<Row>& rows = sheet.rows;
    const auto showsQueens = [](const Row& row) {
        return isDrawing(row.form) && row.size > 2 && !row.monotone;
    };
    if (std::ranges::count_if(rows, showsQueens) < 3)
        return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Row row = rows[i];
        const Cells cells = sheet.cellsOf(row);
        const auto touches = [&](const Row& other) {
            return isDrawing(other.form) && std::abs(other.line - row.line) <= 2;
        };
        const bool hasNext = i + 1 < rows.size();
        const bool isBeside =
            (hasNext && touches(rows[i + 1])) || (kept > 0 && touches(rows[kept - 1]));
        const bool followsList = kept > 0 && isNumbers(rows[kept - 1]) &&
                                 rows[kept - 1].line + 1 == row.line &&
                                 rows[kept - 1].labelled == row.labelled;
        if (!isNumbers(row) || row.depth > 0 || !countsUp(cells) || !isBeside || followsList) {
            rows[kept++] = row;
            continue;
        }
        sheet.heading = Numbering{cells[0], cells[0]};
        if (hasNext)
            rows[i + 1].before = std::max(rows[i + 1].before, Break::Gap);
    }
    rows.resize(kept);
}

/// Two numbers are a square, unless they may be the columns of a board with n = 2.
void findPairs(Sheet& sheet, const Request& request) {
    const auto isTwo = [](const Row& row) { return isNumbers(row) && row.size == 2; };
    Cell lowest = 1;
    Cell highest = 1;
    bool hasLargerBoards = false;
    for (const Row& row : sheet.rows) {
        hasLargerBoards |= row.size > 3 && !row.doubtful;
        for (const Cell cell : isTwo(row) ? sheet.cellsOf(row) : Cells()) {
            lowest = cell == 0 ? cell : lowest;
            highest = std::max(highest, cell);
        }
    }
    const int n = request.sizeIn(sheet).value_or(2);
    if (n == 2 && highest - lowest < 2 && !hasLargerBoards && !request.chose(Notation::Pairs))
        return;
    for (Row& row : sheet.rows)
        row.form = isTwo(row) ? Notation::Pairs : row.form;
}

std::vector<Rows> group(std::vector<Row>& rows) {
    // A [] is an empty board in whatever form the other boards have.
    const auto first =
        std::ranges::find_if(rows, [](const Row& row) { return row.size > 0 && !row.doubtful; });
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].size == 0 && first != rows.end())
            rows[i].form = first->form;
        if (i > 0 && rows[i].form != rows[i - 1].form)
            rows[i].before = std::max(rows[i].before, Break::Gap);
    }
    const auto order = [](const Row& row) { return orderOf(row.form); };
    if (!std::ranges::is_sorted(rows, {}, order))
        std::ranges::stable_sort(rows, {}, order);
    std::vector<Rows> groups;
    for (auto begin = rows.begin(); begin != rows.end(); begin += std::ssize(groups.back()))
        groups.emplace_back(begin, std::ranges::upper_bound(rows, order(*begin), {}, order));
    return groups;
}

} // namespace

std::vector<Rows> sortIntoForms(Sheet& sheet, const Request& request) {
    widenOpenBoxes(sheet.rows);
    if (sampleOfDrawing(sheet.rows) == nullptr &&
        std::ranges::count(sheet.rows, Notation::Pairs, &Row::form) < 3) {
        listRunsOfDigits(sheet, request.options.n);
        listNumbersByLine(sheet);
    }
    if (!request.chose(Notation::Columns)) {
        findPairs(sheet, request);
        findMatrices(sheet, request);
        dropHeadings(sheet);
    }
    return group(sheet.rows);
}

} // namespace nq::parsing
