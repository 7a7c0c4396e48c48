#include "app/reader/shapes.h"

#include "app/base/numbers.h"
#include "app/reader/line.h"
#include "app/reader/list_columns.h"

#include <deque>
#include <utility>

namespace nq::reader {

namespace {

/// As in "0100" or "1302", which may be a digit for each cell.
bool isDigitString(const Token& token) {
    return token.is(Token::Kind::Number) && token.text.size() >= 3 &&
           std::ranges::all_of(token.text, [](QChar c) { return c.isDigit(); });
}

/// Follows brackets from line to line, and gathers numbers and marks into runs.
class ShapeFinder {
public:
    ShapeFinder(std::optional<int> givenN, bool onlyNumbers)
        : givenN_(givenN), onlyNumbers_(onlyNumbers) {}

    void readLine(QStringView text, int number) {
        lineNumber_ = number;
        // A run that goes on from the lines above still refers to their text.
        if (run_.tokens.empty())
            storage_.clear();
        text = plainLine(text, storage_.emplace_back());
        if (std::ranges::any_of(text, [](QChar c) { return c < u'\a'; }))
            refuse(lineNumber_, tr("This is binary data, or text that is not UTF-8."));
        if (listColumns_ && listColumns_->count < listColumns_->all) {
            text = storage_.emplace_back(listColumns_->cut(text));
        } else if (const auto named =
                       lineNumber_ <= lastHeaderLine ? ListColumns::namedIn(text) : std::nullopt) {
            listColumns_ = named;
            ++headings_;
            return;
        }
        line_.read(text, givenN_, onlyNumbers_);
        const std::size_t shapesBefore = shapes_.rows.size() + shapes_.pairs.size();
        noteWholeLine();
        for (std::size_t i = 0; i < line_.tokens.size() && !line_.isTableRow; ++i)
            readToken(i);
        // Words may leave a parenthesis open.
        while (line_.hasWords && !open_.empty() && open_.back().character == u'(')
            open_.pop_back();
        if (open_.empty())
            endRun();
        if (line_.hasWords && shapes_.rows.size() + shapes_.pairs.size() == shapesBefore)
            ++headings_;
    }

    Shapes finish() {
        endRun();
        // A list that is cut off may have lost boards.
        if (!open_.empty() && shapes_.cells.size() > open_.front().cellsBefore)
            refuseBracket(open_.front().line, open_.front().character);
        return std::move(shapes_);
    }

private:
    using enum Token::Kind;
    static constexpr int lastHeaderLine = 20;

    struct Bracket {
        int number = 0;
        int line = 0;
        QChar character;
        std::size_t cellsBefore = 0;
    };

    /// Numbers and marks side by side.
    struct Run {
        std::vector<Token> tokens;
        int line = 0;
        bool isAmongWords = false;
        bool startsBracket = false;
        bool hasCommas = false;
        bool hasSemicolons = false;
        bool endsInComma = false;
    };

    [[noreturn]] static void refuseBracket(int line, QChar bracket) {
        refuse(line, tr("The bracket “%1” has no partner.").arg(bracket));
    }

    Place here(bool ownsBracket = false) const {
        const int depth = static_cast<int>(open_.size()) - (ownsBracket ? 1 : 0);
        const bool isOfRun = !run_.tokens.empty();
        return {isOfRun ? run_.line : lineNumber_,
                depth > 0 ? open_[depth - 1].number : 0,
                headings_,
                static_cast<std::uint8_t>(std::min(depth, 9)),
                ownsBracket,
                isOfRun ? run_.isAmongWords : line_.hasWords};
    }

    void noteWholeLine() {
        if (line_.n != 0 && !shapes_.statedN)
            shapes_.statedN = line_.n;
        if (line_.saysNone)
            shapes_.numbers.push_back({0, lineNumber_, false, line_.n});
        if (line_.tokens.size() == 1 && line_[0].meaning == Meaning::Null)
            shapes_.hasEmptyAnswer = true;
        if (line_.possiblePair)
            addPair(here(), line_.possiblePair->number, line_.possiblePair->column,
                    reader::Pair::Form::Guess, !line_.namesRowFirst && !hasRowFirst_);
        if (line_.isTableRow)
            addRow(line_.tokens, here(), Row::Form::Marks);
        shapes_.hasLetteredColumns = shapes_.hasLetteredColumns || line_.lettersColumns;
        if ((line_.namesColumnFirst || line_.namesRowFirst) &&
            std::ranges::count(line_.tokens, Pair, &Token::kind) == 0)
            (line_.namesColumnFirst ? hasColumnFirst_ : hasRowFirst_) = true;
    }

    void readToken(std::size_t index) {
        const Token& token = line_[index];
        switch (token.kind) {
        case Number:
        case Marks:
        case Fraction: addToRun(token); break;
        case Semicolon:
            if (run_.tokens.size() > 1 && !run_.hasSemicolons)
                endRun();
            run_.hasSemicolons = !run_.tokens.empty();
            [[fallthrough]];
        case Comma: run_.hasCommas = run_.endsInComma = !run_.tokens.empty(); break;
        case Colon: endLabel(); break;
        case Open:
            endRun();
            open_.push_back({++brackets_, lineNumber_, token.text[0], shapes_.cells.size()});
            run_.startsBracket = true;
            break;
        case Close: close(token.text[0]); break;
        case Square:
            endRun();
            addPair(here(), token.number - 1, token.column, reader::Pair::Form::Chess, false);
            break;
        case Pair:
            endRun();
            addPair(here(), token.number, token.column, reader::Pair::Form::Numbers,
                    !line_.labelsPairs && !hasRowFirst_);
            break;
        case Fen:
            endRun();
            addFen(token.text);
            break;
        case Word:
            noteStrayWord(index);
            endRun();
            break;
        }
    }

    void addToRun(const Token& token) {
        const bool startsLine = &token == line_.tokens.data();
        if (!run_.tokens.empty() && (onlyNumbers_ || (startsLine && !run_.endsInComma)))
            endRun();
        if (run_.tokens.empty()) {
            run_.line = lineNumber_;
            run_.isAmongWords = line_.hasWords;
        }
        run_.tokens.push_back(token);
        run_.endsInComma = false;
    }

    /// As in "Solution 2:" or "2)".
    void endLabel() {
        if (run_.tokens.size() == 1)
            run_.tokens.clear();
        endRun();
    }

    void noteStrayWord(std::size_t index) {
        if (run_.tokens.empty() || line_.tokens.size() > 2 * maxN + 2 ||
            std::ranges::count(line_.tokens, Word, &Token::kind) > 1)
            return;
        const auto numbers = std::ranges::count(line_.tokens, Number, &Token::kind);
        shapes_.nearLists.push_back(
            {lineNumber_, static_cast<int>(numbers) + 1, line_[index].text.toString()});
    }

    void close(QChar character) {
        if (open_.empty() && character != u')' && !line_.hasWords && !shapes_.cells.empty())
            refuseBracket(lineNumber_, character);
        if (open_.empty())
            return endLabel();
        if (run_.startsBracket && run_.tokens.empty() && character == u']') {
            if (open_.size() > 1 && open_.end()[-2].character == u'[')
                shapes_.emptyBoards.push_back(lineNumber_);
            else
                shapes_.hasEmptyAnswer = true;
        }
        endRun(run_.startsBracket);
        open_.pop_back();
    }

    void addFen(QStringView fen) {
        Place place = here();
        place.list = ++brackets_;
        for (const QStringView rank : fen.tokenize(u'/')) {
            const std::size_t first = shapes_.cells.size();
            int empty = 0;
            for (const QChar character : rank) {
                if (character.isDigit()) {
                    empty = empty * 10 + character.digitValue();
                    requireSize(std::max(empty, 1), lineNumber_);
                    continue;
                }
                if (!Cell::mark(character).isAmong(u"Q♛♕."))
                    refuseText(lineNumber_, rank);
                shapes_.cells.insert(shapes_.cells.end(), std::exchange(empty, 0),
                                     Cell::mark(u'.'));
                shapes_.cells.push_back(Cell::mark(character));
            }
            shapes_.cells.insert(shapes_.cells.end(), empty, Cell::mark(u'.'));
            endRow(first, place, Row::Form::Fen);
        }
    }

    /// Whether each token is a row, as in [".Q..", "...Q"], and not a square.
    bool holdsSeveralRows() const {
        const qsizetype length = run_.tokens[0].text.size();
        return run_.tokens.size() > 1 && std::ranges::all_of(run_.tokens, [&](const Token& token) {
                   return ((token.is(Marks) && token.text.size() > 1) || isDigitString(token)) &&
                          (run_.hasCommas || (length > 2 && token.text.size() == length));
               });
    }

    void endRun(bool ownsBracket = false) {
        std::vector<Token>& tokens = run_.tokens;
        const auto stray =
            std::ranges::find_if(tokens, [](const Token& token) { return !token.is(Number); });
        const auto isColumn = [](const Token& token) { return token.number > 1; };
        // The first number may be the label of a drawing's row.
        if (tokens.size() > 2 &&
            std::ranges::count(tokens, Number, &Token::kind) + 1 == std::ssize(tokens) &&
            std::any_of(tokens.begin() + 1, tokens.end(), isColumn)) {
            shapes_.nearLists.push_back(
                {run_.line, static_cast<int>(tokens.size()), stray->text.toString()});
            tokens.clear();
        }
        std::erase_if(tokens, [](const Token& token) { return token.is(Fraction); });
        if (!tokens.empty() && holdsSeveralRows()) {
            for (const Token& token : tokens)
                addRun({&token, 1}, here());
        } else if (!tokens.empty()) {
            addRun(tokens, here(ownsBracket));
        }
        tokens.clear();
        run_ = {std::move(tokens)};
    }

    /// A run can be several shapes at once: the text as a whole decides.
    void addRun(std::span<const Token> run, const Place& place) {
        const bool areNumbers = std::ranges::count(run, Number, &Token::kind) == std::ssize(run);
        for (const Token& token : run.first(areNumbers && run.size() <= 2 ? run.size() : 0)) {
            if (token.meaning == Meaning::Unknown && token.number >= 0 &&
                !token.text.chopped(1).contains(u'.'))
                shapes_.numbers.push_back(
                    {token.number, place.line, place.isAmongWords, line_.n, line_.wording});
        }
        if (areNumbers && run.size() == 2)
            addPair(place, run[hasColumnFirst_ ? 1 : 0].number, run[hasColumnFirst_ ? 0 : 1].number,
                    reader::Pair::Form::Numbers, !hasColumnFirst_ && !hasRowFirst_);
        if (run.size() == 1 && isDigitString(run[0]))
            addRow(run, place, Row::Form::Digits);
        else if (!areNumbers || run.size() > 1 || place.hasOwnBracket)
            addRow(run, place, areNumbers ? Row::Form::Numbers : Row::Form::Marks);
    }

    void addRow(std::span<const Token> run, const Place& place, Row::Form form) {
        const std::size_t first = shapes_.cells.size();
        for (const Token& token : run) {
            if (token.is(Number) && form != Row::Form::Digits) {
                shapes_.cells.push_back(Cell::number(clamped(token.number)));
                continue;
            }
            for (const QChar character : token.text) {
                if (!character.isHighSurrogate())
                    shapes_.cells.push_back(character.isDigit()
                                                ? Cell::number(character.digitValue())
                                                : Cell::mark(character));
            }
        }
        endRow(first, place, form);
    }

    void endRow(std::size_t first, const Place& place, Row::Form form) {
        if (shapes_.cells.size() == first)
            return;
        shapes_.rows.push_back(
            {place, form, static_cast<int>(first), static_cast<int>(shapes_.cells.size() - first)});
    }

    void addPair(const Place& place, Count row, Count column, reader::Pair::Form form,
                 bool isBare) {
        shapes_.pairs.push_back(
            {place, form, clamped(row), clamped(column), line_.wording, isBare});
    }

    std::optional<int> givenN_;
    bool onlyNumbers_;
    Shapes shapes_;
    std::deque<QString> storage_;
    Line line_;
    std::optional<ListColumns> listColumns_;
    Run run_;
    std::vector<Bracket> open_;
    int lineNumber_ = 0;
    int headings_ = 0;
    int brackets_ = 0;
    /// A table's header has said so.
    bool hasColumnFirst_ = false;
    bool hasRowFirst_ = false;
};

} // namespace

Shapes Shapes::in(QStringView text, std::optional<int> givenN, bool onlyNumbers,
                  const ProgressAndStop& progress) {
    constexpr qsizetype betweenReports = 1 << 14;
    ShapeFinder finder(givenN, onlyNumbers);
    int line = 1;
    for (qsizetype from = 0, end = 0, reported = 0; from < text.size();) {
        end = std::find_if(text.begin() + std::max(from, end), text.end(),
                           [](QChar c) { return c == u'\n' || c == u'\r'; }) -
              text.begin();
        // A program may print all its boards on one line, which is then read in pieces.
        const qsizetype cut = end - from > 2 * betweenReports
                                  ? text.first(end).indexOf(u"],", from + betweenReports)
                                  : none;
        const qsizetype to = cut == none ? end : cut + 2;
        finder.readLine(text.sliced(from, to - from), line);
        line += to == end ? 1 : 0;
        // Windows may have added a second CR.
        const QStringView rest = text.sliced(to);
        from = to + (to < end                     ? 0
                     : rest.startsWith(u"\r\r\n") ? 3
                     : rest.startsWith(u"\r\n")   ? 2
                                                  : 1);
        if (from - reported > betweenReports) {
            reported = from;
            proceed(progress, static_cast<double>(to) / static_cast<double>(text.size()));
        }
    }
    return finder.finish();
}

void refuse(int line, const QString& cause) {
    throw Failure(line > 0 ? tr("Line %1: %2").arg(grouped(line), cause) : cause);
}

void refuseText(int line, QStringView text) {
    refuse(line, tr("“%1” has no meaning here.").arg(text.left(40)));
}

void refuseOffBoard(int line, const QString& what, int n) {
    refuse(line, tr("“%1” lies outside a board with n = %2.").arg(what).arg(n));
}

void refuseForWantOfSize() {
    refuse(0, tr("The text does not tell the size of the board. Give n."));
}

void requireSize(Count size, int line, std::optional<int> givenN) {
    if (size < 1 || size > maxN)
        refuse(line, tr("The board would have n = %1, and n goes from 1 to %2.")
                         .arg(grouped(size))
                         .arg(maxN));
    if (givenN && size != *givenN)
        refuse(line, tr("The text has n = %2, and should have n = %1.").arg(*givenN).arg(size));
}

void proceed(const ProgressAndStop& progress, double fraction) {
    if (!progress.proceed(fraction))
        refuse(0, tr("Reading was stopped."));
}

} // namespace nq::reader
