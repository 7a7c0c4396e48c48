#include "solver/positions/parsing/grids.h"

#include "solver/positions/parsing/refuse.h"

#include <span>

namespace nq::parsing {
namespace {

/// Stacks rows into boards of n rows each.
class GridReader {
public:
    GridReader(const Plan& plan, Collector& collector) : plan_(plan), collector_(collector) {}

    void read(PhraseScanner& scanner) {
        while (const Phrase* phrase = scanner.next()) {
            afterGap_ |= phrase->afterGap;
            if (holdsRows(*phrase)) {
                addRows(*phrase);
                afterGap_ = false;
            } else {
                if (phrase->kind == Phrase::Kind::EmptyList)
                    requireNoOpenBoard();
                collector_.addOther(*phrase);
                afterGap_ = true;
            }
        }
        requireNoOpenBoard();
    }

private:
    bool holdsRows(const Phrase& phrase) const {
        switch (phrase.kind) {
        case Phrase::Kind::Cells:
        case Phrase::Kind::Numbers: return true;
        case Phrase::Kind::LoneNumber:
            return phrase.rowLength() == plan_.n && within(phrase.glyphs, glyph::bits) &&
                   (plan_.n > 1 || (plan_.onlyLoneNumbers && collector_.empty()));
        case Phrase::Kind::Rule:
            // Straight under a finished board, it is a line even if it could be a row.
            return phrase.rowLength() == plan_.n && within(phrase.glyphs, plan_.drawnWith) &&
                   (rows_ > 0 || afterGap_);
        default: return false;
        }
    }

    void addRows(const Phrase& phrase) {
        const bool wholeBoards = !phrase.spelledOut() && phrase.size() > 1;
        if (wholeBoards)
            requireNoOpenBoard();
        noteGap();

        if (phrase.spelledOut()) {
            addRow(phrase.words, phrase.line);
        } else {
            for (const Word& word : phrase.words)
                addRow({&word, 1}, phrase.line);
        }
        if (wholeBoards)
            requireNoOpenBoard();
    }

    /// A board may have gaps inside if it also ends at one. Otherwise it was short of rows, and has
    /// taken some from the next.
    void noteGap() {
        if (rows_ == 0) {
            if (rowsBeforeGap_ > 0 && !afterGap_)
                refuse(Cause::RowCount, line_, {}, plan_.n, rowsBeforeGap_);
            rowsBeforeGap_ = 0;
        } else if (afterGap_ && rowsBeforeGap_ == 0) {
            rowsBeforeGap_ = rows_;
        }
    }

    void addRow(std::span<const Word> words, int line) {
        int length = 0;
        for (const Word& word : words) {
            if (!within(word.glyphs, glyph::cells) || (words.size() > 1 && word.length() > 1))
                refuse(Cause::UnexpectedText, line, word.text);
            length += word.length();
        }
        if (length != plan_.n)
            refuse(Cause::RowLength, line, words.front().text, plan_.n, length);

        Mask queens = 0;
        Mask blocked = 0;
        int col = 0;
        for (const Word& word : words) {
            for (const char c : word.text) {
                queens |= Mask{(glyphOf(c) & plan_.queens) != 0} << col;
                blocked |= Mask{(glyphOf(c) & plan_.blocked) != 0} << col;
                ++col;
            }
        }
        if (rows_ == 0)
            line_ = line;
        queens_.setRow(rows_, queens);
        blocked_.setRow(rows_, blocked);
        if (++rows_ == plan_.n) {
            collector_.add(line_, queens_, blocked_);
            rows_ = 0;
        }
    }

    void requireNoOpenBoard() const {
        if (rows_ > 0)
            refuse(Cause::RowCount, line_, {}, plan_.n, rows_);
    }

    const Plan& plan_;
    Collector& collector_;
    SquareSet queens_;
    SquareSet blocked_;
    int rows_ = 0;
    int rowsBeforeGap_ = 0;
    int line_ = 0;
    bool afterGap_ = true;
};

} // namespace

void readGrids(PhraseScanner& scanner, const Plan& plan, Collector& collector) {
    GridReader(plan, collector).read(scanner);
}

} // namespace nq::parsing
