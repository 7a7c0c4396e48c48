// CSPLib's parameter files: n, with lists of queens, of blocked squares and of blocked diagonals.
#include "solver/positions/parsing/telling.h"

#include <algorithm>
#include <utility>

namespace nq::parsing {
namespace {

class ParamReader {
public:
    explicit ParamReader(std::optional<int> givenN) : n_(givenN) {}

    void take(const Clause& clause) {
        const Words words = clause.words;
        if (!words.empty() &&
            (clause.depth > 0 || (words.size() > 1 && std::ranges::all_of(words, &Word::isNumber))))
            return addPair(clause);
        for (const Word& word : words)
            readWord(word, clause.line);
    }

    Telling finish() const {
        if (named_.empty())
            refuse(Cause::NoBoards, 0);
        if (!n_)
            refuse(Cause::SizeNeeded, 0, {}, 0, 1);
        Telling telling;
        telling.notation = Notation::Param;
        telling.n = *n_;
        SquareSet queens;
        for (const Pair& pair : pairs_) {
            if (pair.name == Name::Diagonals)
                blockDiagonal(pair, telling.blocked);
            else
                (pair.name == Name::Queens ? queens : telling.blocked).add(squareOf(pair));
        }
        telling.boards.add(queens, firstLine_);
        return telling;
    }

private:
    enum class Name : std::uint8_t { None, Size, Queens, Blocks, Diagonals, NumberOfDiagonals };

    /// Since n may come last, these wait until the end.
    struct Pair {
        Name name;
        int line;
        std::array<Word, 2> words;
    };

    static Name nameIn(const Word& word) {
        return word.is("n")          ? Name::Size
               : word.is("init")     ? Name::Queens
               : word.is("blocks")   ? Name::Blocks
               : word.is("diags")    ? Name::Diagonals
               : word.is("numdiags") ? Name::NumberOfDiagonals
                                     : Name::None;
    }

    void readWord(const Word& word, int line) {
        if (std::exchange(afterLetting_, word.is("letting")) ||
            (word.isLabel && nameIn(word) != Name::None)) {
            name_ = nameIn(word);
            if (name_ == Name::None)
                refuse(Cause::UnexpectedText, line, word.text);
            if (std::ranges::count(named_, name_) > 0)
                refuse(Cause::SeveralBoards, line, word.text);
            firstLine_ = named_.empty() ? line : firstLine_;
            named_.push_back(name_);
        } else if (name_ == Name::Size && !word.is("be")) {
            if (!word.isNumber())
                refuse(Cause::UnexpectedText, line, word.text);
            const auto n = static_cast<int>(std::clamp<Count>(word.number, INT32_MIN, INT32_MAX));
            requireSize(n, line, n_);
            n_ = n;
            name_ = Name::None;
        }
    }

    void addPair(const Clause& clause) {
        const auto stray = std::ranges::find_if_not(clause.words, &Word::isNumber);
        if (stray != clause.words.end() || name_ < Name::Queens || name_ > Name::Diagonals)
            refuse(Cause::UnexpectedText, clause.line,
                   (stray != clause.words.end() ? *stray : clause.words[0]).text);
        if (clause.words.size() != 2)
            refuse(Cause::ListLength, clause.line, {}, 2, static_cast<int>(clause.words.size()));
        pairs_.push_back({name_, clause.line, {clause.words[0], clause.words[1]}});
    }

    int valueOf(const Pair& pair, int index, int least, int most) const {
        const Word& word = pair.words[index];
        if (word.number < least || word.number > most)
            refuse(Cause::OffBoard, pair.line, word.text, *n_);
        return static_cast<int>(word.number) - least;
    }

    /// `init` counts from 0, and `blocks` from 1.
    Square squareOf(const Pair& pair) const {
        const int base = pair.name == Name::Blocks ? 1 : 0;
        return {valueOf(pair, 0, base, *n_ - 1 + base), valueOf(pair, 1, base, *n_ - 1 + base)};
    }

    /// [k, 1] is where row + column = k, and [k, 0] where row - column + n - 1 = k.
    void blockDiagonal(const Pair& pair, SquareSet& blocked) const {
        const int k = valueOf(pair, 0, 0, 2 * *n_ - 2);
        const Word& direction = pair.words[1];
        if (direction.number != 0 && direction.number != 1)
            refuse(Cause::UnexpectedText, pair.line, direction.text);
        const bool rising = direction.number == 1;
        for (int row = 0; row < *n_; ++row) {
            if (const int col = rising ? k - row : row + *n_ - 1 - k; col >= 0 && col < *n_)
                blocked.add({row, col});
        }
    }

    std::optional<int> n_;
    Name name_ = Name::None;
    bool afterLetting_ = false;
    std::vector<Name> named_;
    std::vector<Pair> pairs_;
    int firstLine_ = 0;
};

} // namespace

Telling readParam(std::string_view text, std::optional<int> givenN,
                  const ProgressAndStop& progress) {
    ParamReader reader(givenN);
    scan(
        text, progress, [&](const Clause& clause) { reader.take(clause); }, '$');
    return reader.finish();
}

} // namespace nq::parsing
