#include "solver/positions/parsing/transcriber.h"

#include "solver/positions/parsing/refuse.h"
#include "solver/positions/parsing/rows.h"

#include <algorithm>
#include <utility>

namespace nq::parsing {
namespace {

using Kind = Word::Kind;

constexpr Numbering letteredColumns{.firstRow = 1, .firstColumn = 1, .lettered = true};

bool has(Words words, Kind kind) {
    return std::ranges::find(words, kind, &Word::kind) != words.end();
}

bool isSentence(Words words) {
    return has(words, Kind::Prose) || std::ranges::any_of(words, &Word::isLabel);
}

/// Only the fields after it mark "Q" as the FEN of one square.
bool holdsFen(Words words) {
    return has(words, Kind::Fen) ||
           (words.size() > 2 && words[0].is("q") && words[1].isOneOf("w b"));
}

/// In a list of values, True is 1, False is 0 and None is -1. Elsewhere they are prose.
void translateKeywords(std::span<Word> words) {
    const auto valueOf = [](const Word& word) {
        return word.is("true")                 ? classify("1")
               : word.is("false")              ? classify("0")
               : word.isOneOf("none null nil") ? classify("-1")
                                               : word;
    };
    if (words.size() > 1 && has(words, Kind::Prose) &&
        std::ranges::all_of(words, [&](const Word& word) { return valueOf(word).isNumber(); }))
        std::ranges::transform(words, words.begin(), valueOf);
}

class Transcriber {
public:
    void take(Clause& clause) {
        clause_ = &clause;
        labelled_ = false;
        widenBreak(clause.before);
        sheet.prose.blank = false;
        const std::size_t rowsBefore = sheet.rows.size();
        const Words words = clause.words;

        if (words.empty())
            addEmptyList();
        else if (clause.boxed)
            addBoxes(words);
        else if (!addNamedSquares(words))
            addValues(clause.words);

        const bool hasRows = sheet.rows.size() > rowsBefore;
        if (!hasRows || isSentence(words) || sheet.rows.back().doubtful)
            sheet.prose.read(clause);
        if (!hasRows && sentenceLine_ == 0 && clause.line != lastRowLine_)
            sentenceLine_ = clause.line;
    }

    Sheet sheet;

private:
    void addEmptyList() {
        const bool outer = clause_->depth == 1 || clause_->labelled;
        widenBreak(Break::Wall);
        add({.form = Notation::LeetCode, .doubtful = outer});
    }

    void addBoxes(Words words) {
        const Words labels = words.subspan(words[0].glyphs == glyph::blank ? 1 : 0);
        if (!std::ranges::all_of(words, fitsOneCell))
            notePicture(words);
        else if (isAlphabet(labels))
            sheet.heading = letteredColumns;
        else if (labels.size() > 2 && !has(labels, Kind::Cells) && !has(labels, Kind::Prose))
            addCells(labels);
        else
            addCells(words);
    }

    bool addNamedSquares(Words words) {
        const Words rest = isSentence(words) ? afterHeading(words) : Words();
        if (!isSentence(rest) || holdsFen(rest))
            return false;
        const std::vector<std::pair<Count, Count>> squares = squaresNamedIn(rest);
        if (!squares.empty() && rest.size() < words.size())
            widenBreak(Break::Gap);
        const Break edge = squares.size() > 1 && clause_->wholeList ? Break::Gap : Break::None;
        widenBreak(edge);
        for (const auto& [row, col] : squares) {
            cells_ = {numberCell(row), numberCell(col)};
            add({.form = Notation::Pairs, .doubtful = squares.size() == 1});
        }
        widenBreak(edge);
        return !squares.empty();
    }

    /// Labels part a clause: "Solution 1: 1 3 0 2" is a heading and a list.
    void addValues(std::span<Word> words) {
        const Word* label = nullptr;
        while (!words.empty()) {
            const auto last = std::find_if(words.begin(), words.end() - 1,
                                           [](const Word& word) { return word.isLabel; });
            std::span<Word> part(words.begin(), last + 1);
            words = words.subspan(part.size());
            // "2. 2 0 3 1" is numbered, and "2. 0. 3. 1." is floats.
            if (clause_->depth == 0 && part[0].ordinal && (part.size() == 1 || !part[1].ordinal))
                part = part.subspan(1);
            translateKeywords(part);
            partPromptFromRow(part);
            if (part.size() > (last->isLabel ? 2 : 0))
                addPart(part, label);
            label = &*last;
        }
    }

    void addPart(Words words, const Word* label) {
        labelled_ = label != nullptr;
        if (holdsFen(words))
            return addFens(words);
        if (isAlphabet(words)) {
            sheet.heading = letteredColumns;
            return;
        }
        if (addDrawing(words))
            return;
        if (std::ranges::all_of(words, &Word::isNumber))
            return addNumbers(words, label);
        if (has(words, Kind::Squares) && addChessSquares(words))
            return;
        if (has(words, Kind::Prose) && addRowAmid(words))
            return;
        if (const auto flaw = flawIn(words))
            sheet.scraps.try_emplace(flaw->second, Scrap{clause_->line, flaw->first});
        else
            notePicture(words);
    }

    bool addDrawing(Words words) {
        switch (layoutOf(words, clause_->depth > 0)) {
        case Layout::None: return false;
        case Layout::Line: break;
        case Layout::CellAWord: addCells(words); break;
        case Layout::Joined: addCharacters(words); break;
        case Layout::RowAWord:
            const Break edge = words.size() > 1 ? Break::Wall : Break::None;
            widenBreak(edge);
            for (const Word& word : words)
                addCharacters({&word, 1});
            widenBreak(edge);
            break;
        }
        return true;
    }

    void addNumbers(Words words, const Word* label) {
        if (words.size() == 1 && (!clause_->wholeList || label != nullptr)) {
            if (label == nullptr && within(words[0].glyphs, glyph::bits))
                addCharacters(words);
            return;
        }
        for (const Word& word : words) {
            if (cells_.emplace_back(numberCell(word.number)) != word.number)
                sheet.hugeNumbers.try_emplace(clause_->line, word.text);
        }
        // "Rows: 0 1 2 3" only heads the list below it.
        if (label != nullptr && label->isOneOf("row* index*") && countsUp(cells_))
            return cells_.clear();
        add({.form = Notation::Columns});
    }

    /// A prompt with no line's end runs into the first row. But in a sentence, numbers may be
    /// anything.
    bool addRowAmid(Words sentence) {
        Words row = rowAmid(sentence);
        if (row.empty() || addDrawing(row))
            return !row.empty();
        for (const Word& word : row)
            cells_.push_back(word.isNumber() ? numberCell(word.number) : firstSymbol);
        if (!isPermutation(cells_) && cells_.size() > 4 && isPermutation(Cells(cells_).subspan(1)))
            cells_.erase(cells_.begin()); // the 2 of "Solution 2 2 0 3 1"
        const bool isRow = isPermutation(cells_) || std::ranges::all_of(cells_, isBit);
        if (isRow)
            add({.form = Notation::Columns});
        cells_.clear();
        return isRow;
    }

    /// One square in a sentence may be just a name, such as "v2".
    bool addChessSquares(Words words) {
        const bool doubtful =
            words.size() > 1 && std::ranges::count(words, Kind::Squares, &Word::kind) == 1;
        for (const Word& word : words) {
            if (!doubtful && word.kind != Kind::Squares)
                requirePlainWord(word);
            std::string_view rest = word.kind == Kind::Squares ? word.text : "";
            while (const std::optional<Square> square = takeSquare(rest)) {
                cells_ = {numberCell(square->row), numberCell(square->col)};
                add({.form = Notation::Squares, .doubtful = doubtful});
            }
        }
        return !doubtful;
    }

    /// Plain words may stand among squares and FENs, as in "queens on b4 and d5".
    void requirePlainWord(const Word& word) const {
        if (word.length() < 2 || !within(word.glyphs, glyph::letters | glyph::other))
            refuse(Cause::UnexpectedText, clause_->line, word.text);
    }

    void addFens(Words words) {
        constexpr int fieldsAfterBoard = 5; // "w - - 0 1"
        int fields = 0;
        for (const Word& word : words) {
            if (word.kind == Kind::Fen || (fields == 0 && word.is("q"))) {
                addFen(word.text);
                fields = &word != &words.back() && (&word)[1].isOneOf("w b") ? fieldsAfterBoard : 0;
            } else if (fields > 0 && word.length() <= 4) {
                --fields;
            } else {
                requirePlainWord(word);
            }
        }
    }

    /// A FEN is a drawing whose empty squares are counted.
    void addFen(std::string_view fen) {
        const int n = 1 + static_cast<int>(std::ranges::count(fen, '/'));
        requireSize(n, clause_->line);
        widenBreak(Break::Wall);
        for (int row = 0; row < n; ++row) {
            const std::string_view rank = fen.substr(0, fen.find('/'));
            for (std::string_view rest = rank; !rest.empty() && cells_.size() < mostCells;) {
                if (within(glyphOf(rest[0]), glyph::digits))
                    cells_.insert(cells_.end(), std::min<Count>(takeNumber(rest), mostCells),
                                  symbolCell('.'));
                else if (within(glyphOf(rest[0]), glyph::queen | glyph::vacant))
                    cells_.push_back(sheet.cellFor(takeCharacter(rest)));
                else
                    refuse(Cause::UnexpectedText, clause_->line, rank);
            }
            if (std::ssize(cells_) != n)
                refuse(Cause::RowLength, clause_->line, rank, n, static_cast<int>(cells_.size()));
            add({.form = Notation::Fen});
            fen.remove_prefix(std::min(rank.size() + 1, fen.size()));
        }
    }

    void addCells(Words words) {
        for (const Word& word : words) {
            std::string_view text = word.text;
            cells_.push_back(word.isNumber() ? numberCell(word.number)
                                             : sheet.cellFor(takeCharacter(text)));
        }
        addDrawn(true);
    }

    void addCharacters(Words words) {
        for (const Word& word : words) {
            std::string_view rest = word.text;
            if (words.size() > 1 && word.isNumber() && &word == words.data()) // the row's own
                cells_.push_back(numberCell(takeNumber(rest)));
            while (!rest.empty() && cells_.size() < mostCells)
                cells_.push_back(sheet.cellFor(takeCharacter(rest)));
        }
        addDrawn(false);
    }

    void addDrawn(bool spelledOut) {
        const auto isFamiliar = [](Cell cell) {
            return within(glyphOfCell(cell), glyph::cells | glyph::digits);
        };
        const bool isStrange = 2 * std::ranges::count_if(cells_, isFamiliar) <= std::ssize(cells_);
        const auto likeFirst = std::ranges::count(cells_, cells_[0]);
        const bool inList = clause_->depth > 0 && clause_->wholeList && !labelled_;
        Row& row = add({.form = clause_->depth > 0 ? Notation::LeetCode : Notation::Grid});
        if (within(row.glyphs, glyph::digits)) {
            row.form = spelledOut ? Notation::Columns : Notation::Matrix;
            row.doubtful = !spelledOut && !inList;
            return;
        }
        const bool isLine = row.monotone && row.glyphs != glyph::queen && !inList;
        // "-*-*-*" or "-----o"
        const bool isOrnament =
            !spelledOut && (row.glyphs & glyph::queen) == 0 &&
            (!within(row.glyphs, glyph::cells) ||
             (within(row.glyphs, glyph::ruling) && likeFirst > 1 && likeFirst + 1 < row.size));
        row.doubtful = row.size == 1 || isLine || isOrnament || isStrange;
    }

    void notePicture(Words words) {
        if (sheet.pictureLines.size() < maxN && isPicture(words))
            sheet.pictureLines.push_back(clause_->line);
    }

    /// Adds the cells that have been gathered.
    Row& add(Row row) {
        if (sentenceLine_ != 0 && sentenceLine_ < clause_->line)
            widenBreak(Break::Gap);
        else if (sentenceLine_ != 0 || labelled_)
            widenBreak(Break::Label);
        row.before = std::exchange(before_, {});
        row.line = lastRowLine_ = clause_->line;
        row.depth = static_cast<std::uint8_t>(clause_->depth);
        row.labelled = std::exchange(labelled_, false);
        row.boxed = clause_->boxed;
        row.openLeft = clause_->openLeft;
        row.openRight = clause_->openRight;
        sentenceLine_ = 0;
        Row& added = sheet.add(row, cells_);
        cells_.clear();
        return added;
    }

    void widenBreak(Break least) { before_ = std::max(before_, least); }

    const Clause* clause_ = nullptr;
    std::vector<Cell> cells_;
    Break before_ = Break::Gap;
    bool labelled_ = false;
    int lastRowLine_ = 0;
    /// The first line of prose since the last row, or 0.
    int sentenceLine_ = 0;
};

} // namespace

Sheet transcribe(std::string_view text, const ProgressAndStop& progress) {
    Transcriber transcriber;
    scan(text, progress, [&](Clause& clause) { transcriber.take(clause); });
    return std::move(transcriber.sheet);
}

} // namespace nq::parsing
