#include "solver/positions/parsing/param.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>

namespace nq::parsing {
namespace {

constexpr std::string_view letting = "letting";

class ParamReader {
public:
    explicit ParamReader(std::optional<int> givenN) : n_(givenN) {}

    Collector read(PhraseScanner& scanner, Purpose purpose) {
        while (const Phrase* phrase = scanner.next()) {
            if (phrase->kind == Phrase::Kind::Numbers)
                addSquare(*phrase);
            else if (phrase->kind == Phrase::Kind::Heading ||
                     phrase->kind == Phrase::Kind::LoneNumber)
                readStatement(*phrase);
            else if (phrase->kind != Phrase::Kind::EmptyList && phrase->kind != Phrase::Kind::Rule)
                refuse(Cause::OtherNotation, phrase->line, phrase->words.front().text, 0, 0,
                       {Notation::Param});
        }
        if (firstLine_ == 0)
            refuse(Cause::NoBoards, 0);
        if (!n_)
            refuse(Cause::SizeNeeded, 0, {}, 0, std::max(1, farthest_.reach));
        if (farthest_.reach > *n_)
            refuse(Cause::OffBoard, farthest_.line, farthest_.token, *n_);
        Collector collector(Notation::Param, *n_, purpose);
        collector.add(firstLine_, queens_, blocked_);
        return collector;
    }

private:
    enum class Expect : std::uint8_t { Nothing, Name, Size, Queens, Blocks };

    /// Since n may come last, the board's edge is checked at the end.
    struct Farthest {
        int reach = 0;
        int line = 0;
        std::string_view token;
    };

    void readStatement(const Phrase& phrase) {
        for (const Word& word : phrase.words) {
            if (word.is(letting) && expect_ != Expect::Size) {
                expect_ = Expect::Name;
            } else if (expect_ == Expect::Name) {
                readName(word, phrase.line);
            } else if (expect_ == Expect::Size && word.kind == Word::Kind::Number) {
                requireSize(word.number, phrase.line, n_);
                n_ = word.number;
                expect_ = Expect::Nothing;
            } else if (phrase.depth > 0 || (expect_ == Expect::Size && !word.is("be"))) {
                refuse(Cause::UnexpectedText, phrase.line, word.text);
            }
        }
    }

    void readName(const Word& name, int line) {
        if (name.is("n"))
            expect_ = Expect::Size;
        else if (name.is("init"))
            expect_ = Expect::Queens;
        else if (name.is("blocks"))
            expect_ = Expect::Blocks;
        else
            refuse(Cause::UnexpectedText, line, name.text);
        if (std::ranges::count(named_, expect_) > 0)
            refuse(Cause::SeveralBoards, line, name.text);
        named_.push_back(expect_);
        if (firstLine_ == 0)
            firstLine_ = line;
    }

    void addSquare(const Phrase& pair) {
        if (expect_ != Expect::Queens && expect_ != Expect::Blocks)
            refuse(Cause::UnexpectedText, pair.line, pair.words.front().text);
        if (pair.size() != 2)
            refuse(Cause::ListLength, pair.line, {}, 2, pair.size());
        const Square square{coordinate(pair.words[0], pair.line),
                            coordinate(pair.words[1], pair.line)};
        (expect_ == Expect::Queens ? queens_ : blocked_).add(square);
    }

    /// `init` counts from 0, and `blocks` from 1.
    int coordinate(const Word& word, int line) {
        const int value = word.number - (expect_ == Expect::Blocks ? 1 : 0);
        if (value < 0 || value >= maxN)
            refuse(Cause::OffBoard, line, word.text, n_.value_or(maxN));
        if (value >= farthest_.reach)
            farthest_ = {value + 1, line, word.text};
        return value;
    }

    std::optional<int> n_;
    Expect expect_ = Expect::Nothing;
    std::vector<Expect> named_;
    int firstLine_ = 0;
    Farthest farthest_;
    SquareSet queens_;
    SquareSet blocked_;
};

} // namespace

bool looksLikeParam(std::string_view text) {
    constexpr std::size_t longestPreamble = 1 << 16;
    text = text.substr(0, longestPreamble);
    for (std::size_t at = 0; at < text.size(); at = text.find_first_of("\r\n", at)) {
        at = std::min(text.find_first_not_of(" \t\r\n\"", at), text.size());
        if (Word{text.substr(at)}.startsWith(letting))
            return true;
    }
    return false;
}

Collector readParam(std::string_view text, std::optional<int> givenN, Purpose purpose,
                    const Supervision& supervision) {
    PhraseScanner scanner(text, supervision, '$');
    return ParamReader(givenN).read(scanner, purpose);
}

} // namespace nq::parsing
