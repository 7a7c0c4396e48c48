#include "solver/positions/parsing/lists.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>
#include <climits>

namespace nq::parsing {
namespace {

SquareSet queensOfColumns(const Phrase& phrase, const Plan& plan) {
    if (phrase.size() != plan.n)
        refuse(Cause::ListLength, phrase.line, {}, plan.n, phrase.size());
    const int firstColumn = plan.notation == Notation::ColumnsFrom1 ? 1 : 0;
    SquareSet queens;
    for (int row = 0; row < plan.n; ++row) {
        const Word& word = phrase.words[row];
        const int col = word.number - firstColumn;
        if (word.number < none || col >= plan.n)
            refuse(Cause::OffBoard, phrase.line, word.text, plan.n);
        if (col >= 0)
            queens.add({row, col});
    }
    return queens;
}

Mask queensOfRank(std::string_view rank, int n, int line) {
    Mask queens = 0;
    Count length = 0;
    for (std::string_view rest = rank; !rest.empty();) {
        const Glyphs kind = glyphOf(rest.front());
        if (within(kind, glyph::digits)) {
            length += takeNumber(rest);
            continue;
        }
        if (!within(kind, glyph::queen | glyph::vacant))
            refuse(Cause::UnexpectedText, line, rank);
        if (kind == glyph::queen && length < n)
            queens |= bit(static_cast<int>(length));
        ++length;
        rest.remove_prefix(1);
    }
    if (length != n)
        refuse(Cause::RowLength, line, rank, n, static_cast<int>(std::min<Count>(length, INT_MAX)));
    return queens;
}

SquareSet queensOfFen(std::string_view fen, int n, int line) {
    const int ranks = 1 + static_cast<int>(std::ranges::count(fen, '/'));
    if (ranks != n)
        refuse(Cause::RowCount, line, fen, n, ranks);
    SquareSet queens;
    for (int row = 0; row < n; ++row) {
        const std::string_view rank = fen.substr(0, fen.find('/'));
        queens.setRow(row, queensOfRank(rank, n, line));
        fen.remove_prefix(std::min(rank.size() + 1, fen.size()));
    }
    return queens;
}

void addSquares(const Phrase& phrase, int n, SquareSet& queens) {
    for (const Word& word : phrase.words) {
        if (word.file > n || word.number > n)
            refuse(Cause::OffBoard, phrase.line, word.text, n);
        const Square square{n - word.number, word.file - 1}; // rank 1 is the bottom row
        if (queens.contains(square))
            refuse(Cause::RepeatedSquare, phrase.line, word.text);
        queens.add(square);
    }
}

} // namespace

void readColumns(PhraseScanner& scanner, const Plan& plan, Collector& collector) {
    while (const Phrase* phrase = scanner.next()) {
        const bool isOnlySquare =
            phrase->kind == Phrase::Kind::LoneNumber && plan.onlyLoneNumbers && collector.empty();
        if (phrase->kind == Phrase::Kind::Numbers || isOnlySquare)
            collector.add(phrase->line, queensOfColumns(*phrase, plan));
        else
            collector.addOther(*phrase);
    }
}

void readFens(PhraseScanner& scanner, const Plan& plan, Collector& collector) {
    while (const Phrase* phrase = scanner.next()) {
        if (phrase->kind != Phrase::Kind::Fens) {
            collector.addOther(*phrase);
            continue;
        }
        for (const Word& word : phrase->words)
            collector.add(phrase->line, queensOfFen(word.text, plan.n, phrase->line));
    }
}

void readSquares(PhraseScanner& scanner, const Plan& plan, Collector& collector) {
    SquareSet queens;
    int line = 0;
    int squaresInPrevious = 0;
    const auto finishBoard = [&] {
        if (!queens.empty())
            collector.add(line, queens);
        queens = {};
    };
    while (const Phrase* phrase = scanner.next()) {
        if (phrase->kind != Phrase::Kind::Squares) {
            // Among squares, one in a sentence is no longer just a name.
            const auto square = std::ranges::find(phrase->words, Word::Kind::Square, &Word::kind);
            if (square != phrase->words.end())
                refuse(Cause::UnexpectedText, phrase->line, square->text);
            finishBoard();
            collector.addOther(*phrase);
            continue;
        }
        if (beginsBoardOfSquares(*phrase, squaresInPrevious))
            finishBoard();
        if (queens.empty())
            line = phrase->line;
        addSquares(*phrase, plan.n, queens);
        squaresInPrevious = phrase->size();
    }
    finishBoard();
}

} // namespace nq::parsing
