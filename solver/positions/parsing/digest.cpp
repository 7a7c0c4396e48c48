#include "solver/positions/parsing/digest.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>

namespace nq::parsing {
namespace {

Digest::Sample sampleOf(const Phrase& phrase) {
    const int ranks = 1 + static_cast<int>(std::ranges::count(phrase.words.front().text, '/'));
    const int length = phrase.kind == Phrase::Kind::Fens ? ranks : phrase.rowLength();
    return {phrase.kind, phrase.line, phrase.depth, phrase.size(), length, phrase.glyphs};
}

/// "0", "None", "no solutions" or "Solution does not exist", but not "command not found".
bool deniesSolutions(const std::vector<Word>& words) {
    const auto isSolution = [](const Word& word) { return word.startsWith("solution"); };
    const auto denies = [&](const Word& word, const Word& next) {
        return (word.is("no") || word.is("0")) && isSolution(next);
    };
    if (words.size() == 1)
        return words.front().is("0") || words.front().is("none");
    return std::ranges::adjacent_find(words, denies) != words.end() ||
           (std::ranges::any_of(words, isSolution) &&
            std::ranges::any_of(words, [](const Word& word) { return word.is("not"); }));
}

class Digester {
public:
    Digest run(PhraseScanner& scanner) {
        while (const Phrase* phrase = scanner.next())
            note(*phrase);
        return found_;
    }

private:
    void note(const Phrase& phrase) {
        found_.blank = false;
        switch (phrase.kind) {
        case Phrase::Kind::Heading: noteHeading(phrase); return;
        case Phrase::Kind::LoneNumber: noteLoneNumber(phrase); return;
        case Phrase::Kind::Rule:
            if (!found_.shortestRule || phrase.rowLength() < found_.shortestRule->rowLength)
                found_.shortestRule = sampleOf(phrase);
            return;
        case Phrase::Kind::EmptyList:
            ++found_.emptyLists;
            found_.outerEmptyList = phrase.depth == 1 || phrase.labelled;
            return;
        case Phrase::Kind::Numbers: noteNumbers(phrase); break;
        case Phrase::Kind::Cells: found_.glyphs |= phrase.glyphs; break;
        case Phrase::Kind::Squares: noteSquares(phrase); break;
        case Phrase::Kind::Fens: break;
        }
        if (!found_.first) {
            found_.first = sampleOf(phrase);
            // There is no need to read on, whatever the notation turns out to be.
            if (phrase.kind != Phrase::Kind::Squares)
                requireSize(listOrRowLength(phrase), phrase.line);
        }
    }

    int listOrRowLength(const Phrase& phrase) const {
        const bool isList = phrase.kind == Phrase::Kind::Numbers && !found_.onlyBits;
        return isList ? phrase.size() : sampleOf(phrase).rowLength;
    }

    void noteHeading(const Phrase& phrase) {
        found_.saysNone |= deniesSolutions(phrase.words);
        for (const Word& word : phrase.words) {
            const bool isNumber = word.kind == Word::Kind::Number;
            if (isNumber && afterN_ && !found_.statedN)
                found_.statedN = word.number;
            afterN_ = word.is("n");
            found_.hasStrayNumber |= isNumber && phrase.size() == 1 && word.length() > 3;
        }
    }

    void noteLoneNumber(const Phrase& phrase) {
        noteHeading(phrase);
        found_.hasStrayNumber |= phrase.words.front().number != 0;
        const std::optional<Digest::Sample>& longest = found_.longestLoneBits;
        if (within(phrase.glyphs, glyph::bits) &&
            (!longest || phrase.rowLength() > longest->rowLength))
            found_.longestLoneBits = sampleOf(phrase);
    }

    void noteNumbers(const Phrase& phrase) {
        ++found_.numberLists;
        block_ = phrase.afterGap ? 1 : block_ + 1;
        found_.longestBlock = std::max(found_.longestBlock, block_);
        found_.glyphs |= phrase.glyphs;
        for (const Word& word : phrase.words) {
            found_.onlyBits &=
                within(word.glyphs, glyph::bits) && word.length() == phrase.words.front().length();
            found_.highestNumber = std::max(found_.highestNumber, word.number);
            if (word.number >= 0 && word.number <= maxN && found_.lineOfNumber[word.number] == 0)
                found_.lineOfNumber[word.number] = phrase.line;
        }
    }

    void noteSquares(const Phrase& phrase) {
        block_ = phrase.size() + (beginsBoardOfSquares(phrase, previousSquares_) ? 0 : block_);
        previousSquares_ = phrase.size();
        found_.mostSquares = std::max(found_.mostSquares, block_);
        for (const Word& word : phrase.words) {
            if (const int reach = std::max(word.file, word.number); reach > found_.reach) {
                found_.reach = reach;
                found_.reachLine = phrase.line;
            }
        }
    }

    Digest found_;
    int block_ = 0;
    int previousSquares_ = 0;
    bool afterN_ = false;
};

} // namespace

Digest digest(PhraseScanner& scanner) {
    return Digester().run(scanner);
}

} // namespace nq::parsing
