#include "solver/positions/parsing/boxes.h"

#include <algorithm>

namespace nq::parsing {
namespace {

constexpr std::string_view spaces = " \t";

std::string_view without(std::string_view edge, std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(edge), text.size()));
    return text.substr(0, text.find_last_not_of(edge) + 1);
}

std::vector<std::string_view> piecesBetween(char bar, std::string_view line) {
    std::vector<std::string_view> pieces;
    for (std::size_t begin = 0; begin <= line.size(); begin += pieces.back().size() + 1)
        pieces.push_back(line.substr(begin, line.find(bar, begin) - begin));
    return pieces;
}

/// A box may be padded with spaces, quoted, or underlined as in "_Q_".
Word cellIn(std::string_view box) {
    const std::string_view text = without(" \t'\"", box);
    if (text.empty())
        return {" ", glyph::blank, Word::Kind::Cells};
    const std::string_view bare = without("_", text);
    return classify(bare.empty() ? text.substr(0, 1) : bare);
}

/// "[ ][Q][ ]"
std::optional<BoxedLine> readBrackets(std::string_view line) {
    constexpr std::size_t widestBox = 3;
    BoxedLine boxes;
    for (line = without(spaces, line); !line.empty();) {
        const std::size_t end = line.find(']');
        if (!line.starts_with('[') || end > widestBox + 1 ||
            line.substr(0, end).find_first_of(",[", 1) != line.npos)
            return std::nullopt;
        boxes.cells.push_back(cellIn(line.substr(1, end - 1)));
        line = without(spaces, line.substr(end + 1));
    }
    return boxes.cells.size() > 1 ? std::optional(boxes) : std::nullopt;
}

/// "|   | Q |", and a spreadsheet's ",Q,,".
std::optional<BoxedLine> readBars(char bar, std::string_view line) {
    // Empty boxes mean squares only beside one symbol, and not beside the 0s and dots of a full
    // row.
    const std::array<char, 3> padding{bar, ' ', '\t'};
    const std::string_view content = without({padding.data(), padding.size()}, line);
    const bool onlyQueens = std::ranges::all_of(content, [&](char c) {
        return (c == content[0] && within(glyphOf(c), glyph::letters)) ||
               std::ranges::count(padding, c) > 0;
    });
    if (bar != '|' && (!onlyQueens || content.empty()))
        return std::nullopt;

    // Among padded boxes, an empty one is the inside of a double bar.
    const bool emptyIsSquare = onlyQueens && (bar != '|' || line.find(' ') == line.npos);
    const std::vector<std::string_view> pieces = piecesBetween(bar, line);
    BoxedLine boxes;
    bool needsBars = false;
    for (const std::string_view& piece : pieces) {
        const Word cell = cellIn(piece);
        const bool isBlank = cell.glyphs == glyph::blank;
        if (isBlank && &piece == &pieces.front()) {
            boxes.openLeft = true;
        } else if (isBlank && &piece == &pieces.back()) {
            boxes.openRight = true;
        } else if (!piece.empty() || emptyIsSquare) {
            boxes.cells.push_back(cell);
            needsBars |= isBlank || cell.text.size() < without(spaces, piece).size();
        }
    }
    // What has spaces inside is a whole row, or a sentence.
    const auto isSeveral = [](const Word& cell) {
        return cell.glyphs != glyph::blank && cell.text.find_first_of(" \t:") != cell.text.npos;
    };
    return needsBars && pieces.size() > 2 && std::ranges::none_of(boxes.cells, isSeveral)
               ? std::optional(boxes)
               : std::nullopt;
}

} // namespace

std::optional<BoxedLine> readBoxes(std::string_view line) {
    if (without(spaces, line).starts_with('['))
        return line.find_first_not_of("[]") == line.npos ? std::nullopt : readBrackets(line);
    if (line.find('|') != line.npos)
        return readBars('|', without(",;", line));
    for (const char bar : {',', ';'}) {
        if (line.find(bar) != line.npos)
            return readBars(bar, line);
    }
    return std::nullopt;
}

std::optional<Word> readQuoted(std::string_view text) {
    if (text.size() == 3 && text.starts_with('[') && text.ends_with(']'))
        return cellIn(text.substr(1, 1));
    if (text.find_first_not_of(" Qq") != text.npos ||
        (!text.empty() && text.find(' ') == text.npos))
        return std::nullopt;
    return text.size() > 3 ? Word{text, glyph::queen | glyph::blank, Word::Kind::Cells}
                           : cellIn(text);
}

} // namespace nq::parsing
