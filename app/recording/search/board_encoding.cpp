#include "app/recording/search/board_encoding.h"

#include <algorithm>
#include <set>

namespace nq {

namespace {

using Shape = BoardEncoding::Shape;

std::optional<int> smallNumber(const Value& value) {
    return value.kind == Value::Kind::Number && std::abs(value.number) <= 2 * maxN
               ? std::optional(static_cast<int>(value.number))
               : std::nullopt;
}

/// Each item of a list or a map whose index or key is a small number.
template <class Visit>
void forEachItem(const Recording& recording, const Value& container, Visit visit) {
    const std::vector<int>& items = container.items;
    for (int i = 0; container.kind == Value::Kind::List && i < std::ssize(items); ++i)
        visit(i, recording.values[items[i]]);
    for (std::size_t i = 0; container.kind == Value::Kind::Map && i + 1 < items.size(); i += 2) {
        if (const std::optional<int> key = smallNumber(recording.values[items[i]]))
            visit(*key, recording.values[items[i + 1]]);
    }
}

/// A square's content, by which its marks are told apart. A row may be a string.
template <class Visit>
void forEachCell(const Recording& recording, const Value& grid, Visit visit) {
    forEachItem(recording, grid, [&](int row, const Value& line) {
        for (int col = 0; line.kind == Value::Kind::Text && col < line.text.size(); ++col)
            visit(Square{row, col}, -2 - line.text[col].unicode(), false);
        forEachItem(recording, line, [&](int col, const Value& cell) {
            if (!cell.isContainer())
                visit(Square{row, col}, cell.content,
                      cell.kind == Value::Kind::Number && cell.number > 0);
        });
    });
}

std::optional<Square> pairIn(const Recording& recording, const Value& value) {
    // A point with two fields is a map of them.
    const std::size_t stride = value.kind == Value::Kind::Map ? 2 : 1;
    if (value.items.size() != 2 * stride)
        return std::nullopt;
    const std::optional<int> row = smallNumber(recording.values[value.items[stride - 1]]);
    const std::optional<int> col = smallNumber(recording.values[value.items.back()]);
    return row && col ? std::optional(Square{*row, *col}) : std::nullopt;
}

std::optional<int> entryOf(const Recording& recording, const Value& value, int index) {
    if (value.kind == Value::Kind::Text)
        return index < value.text.size() && value.text[index].isDigit()
                   ? std::optional(value.text[index].digitValue())
                   : std::nullopt;
    if (value.kind == Value::Kind::List)
        return index < std::ssize(value.items) ? smallNumber(recording.values[value.items[index]])
                                               : std::nullopt;
    for (std::size_t key = 0; value.kind == Value::Kind::Map && key + 1 < value.items.size();
         key += 2) {
        if (smallNumber(recording.values[value.items[key]]) == index)
            return smallNumber(recording.values[value.items[key + 1]]);
    }
    return std::nullopt;
}

} // namespace

std::vector<BoardEncoding> BoardEncoding::allAt(const Recording& recording, int event) {
    constexpr std::size_t mostMarks = 6;
    std::vector<BoardEncoding> encodings;
    for (const auto [name, index] : recording.scopeAt(event)) {
        const Value& value = recording.values[index];
        std::set<int> marks;
        forEachCell(recording, value, [&](Square, int content, bool isPositive) {
            marks.insert({content, isPositive ? none : content});
        });
        for (const int first : {0, 1}) {
            for (const int mark : marks.size() <= mostMarks ? marks : std::set{none})
                encodings.push_back({name, Shape::Grid, first, first, mark});
            if (value.kind == Value::Kind::Number) {
                encodings.push_back({name, Shape::Counter, 0, first});
                encodings.push_back({name, Shape::Bit});
                encodings.push_back({name, Shape::Argument, 0, first});
            } else if (!value.items.empty() &&
                       pairIn(recording, recording.values[value.items.front()])) {
                encodings.push_back({name, Shape::Pairs, first, first});
            } else if (entryOf(recording, value, first)) {
                if (value.kind == Value::Kind::Map)
                    encodings.push_back({name, Shape::Entries, first, first});
                for (const int firstColumn : {0, 1}) {
                    encodings.push_back({name, Shape::Columns, first, firstColumn});
                    encodings.push_back({name, Shape::Columns, first, firstColumn, none, true});
                }
            }
        }
    }
    return encodings;
}

std::optional<SquareSet> BoardEncoding::queensAt(const Recording& recording, int event,
                                                 int n) const {
    const Value* value = recording.valueAt(event, name);
    if (value == nullptr || !value->isContainer() || shape == Shape::Columns || keepsNoBoard())
        return std::nullopt;
    SquareSet queens;
    const auto add = [&](Square written) {
        if (const Square square{written.row - firstRow, written.col - firstColumn}; isOn(square, n))
            queens.add(square);
    };
    if (shape == Shape::Grid) {
        forEachCell(recording, *value, [&](Square square, int content, bool isPositive) {
            if (mark == none ? isPositive : content == mark)
                add(square);
        });
        return queens;
    }
    for (int row = firstRow; isList() && row < n + firstRow; ++row)
        add({row, entryOf(recording, *value, row).value_or(none)});
    for (const int item : value->items)
        add(pairIn(recording, recording.values[item]).value_or(Square()));
    return queens;
}

std::optional<Square> BoardEncoding::nextQueen(const Recording& recording, int event,
                                               const QueenPath& path, int n) const {
    const Value* value = recording.valueAt(event, name);
    const int depth = static_cast<int>(path.size());
    if (value == nullptr || depth >= n)
        return std::nullopt;
    if (std::optional<SquareSet> queens = queensAt(recording, event, n)) {
        for (const Square queen : path)
            queens->toggle(queen);
        const bool addsOne =
            queens->size() == 1 && std::ranges::count(path, queens->squares().front()) == 0;
        return addsOne ? std::optional(queens->squares().front()) : std::nullopt;
    }
    const int row = upwards ? n - 1 - depth : depth;
    std::optional<int> col;
    if (shape == Shape::Columns)
        col = entryOf(recording, *value, row + firstRow);
    else if (shape == Shape::Counter || shape == Shape::Argument)
        col = smallNumber(*value);
    else if (const auto bits = static_cast<Mask>(value->number);
             shape == Shape::Bit && std::has_single_bit(bits))
        col = lowest(bits);
    const Square queen{row, col.value_or(none) - firstColumn};
    return isOn(queen, n) ? std::optional(queen) : std::nullopt;
}

} // namespace nq
