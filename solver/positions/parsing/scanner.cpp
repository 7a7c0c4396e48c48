#include "solver/positions/parsing/scanner.h"

#include "solver/positions/parsing/boxes.h"
#include "solver/positions/parsing/refuse.h"

#include <algorithm>
#include <utility>

namespace nq::parsing {
namespace {

constexpr std::size_t bytesBetweenReports = 1 << 20;
// These are far more than any board needs. They only bound the memory and the time.
constexpr std::size_t longestNumber = 24;
constexpr std::size_t longestBoxedLine = 12 * maxN;
constexpr std::size_t deepestNesting = 64;
constexpr int mostPrompts = 4;

constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";

class Scanner {
public:
    Scanner(std::string_view text, const std::function<void(Clause&)>& take,
            std::optional<char> commentMark)
        : text_(text), take_(take), commentMark_(commentMark) {}

    void run(const ProgressAndStop& progress) {
        for (std::size_t nextReport = 0; at_ < text_.size();) {
            if (at_ >= nextReport) {
                nextReport = at_ + bytesBetweenReports;
                if (!progress.proceed(static_cast<double>(at_) / static_cast<double>(text_.size())))
                    refuse(Cause::Stopped, 0);
            }
            if (std::exchange(mayBeBoxed_, false) && takeBoxes())
                continue;
            if (beginsComment())
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            else if (endsWord(at_))
                takeSeparator();
            else
                takeWord();
        }
        endClause();
        if (!brackets_.empty())
            refuse(Cause::UnbalancedBracket, brackets_.back().line,
                   {&brackets_.back().character, 1});
    }

private:
    struct Bracket {
        char character;
        int line;
    };

    char peek(std::size_t at) const { return at < text_.size() ? text_[at] : '\n'; }

    bool endsWord(std::size_t at) const {
        const char c = peek(at);
        if (glyphOf(c) == glyph::other && (c == '?' || c == '!')) // of a sentence, or a square
            return (glyphOf(peek(at - 1)) & (glyph::letter | glyph::digits)) != 0;
        return glyphOf(c) == 0 || (c == '-' && peek(at + 1) == '>');
    }

    /// A # is also a square, and the sign of a number, so it begins a comment only after a row.
    bool beginsComment() const {
        if (text_[at_] != '#')
            return text_[at_] == commentMark_ || (text_[at_] == '/' && peek(at_ + 1) == '/');
        const auto isLetter = [this](std::size_t at) {
            return (glyphOf(peek(at)) & glyph::letters) != 0;
        };
        const std::size_t next = at_ + (peek(at_ + 1) == ' ' ? 2 : 1);
        const bool wordFollows =
            isLetter(next) && isLetter(next + 1) &&
            (glyphOf(peek(next)) == glyph::letter || glyphOf(peek(next + 1)) == glyph::letter);
        return wordFollows && !blankLine_ &&
               std::ranges::count(clause_.words, Word::Kind::Prose, &Word::kind) == 0;
    }

    void takeWord() {
        const std::size_t begin = at_;
        while (!endsWord(at_))
            ++at_;
        takeThousands(begin);
        const std::string_view text = text_.substr(begin, at_ - begin);
        // "np.int64(3)" and "Some(3)" are just 3.
        if (peek(at_) == '(' && (text.starts_with("np.") || text == "Some")) {
            ++at_;
            ++wrappers_;
        } else {
            addWord(classify(text));
        }
    }

    void addWord(const Word& word) {
        if (clause_.words.empty())
            clause_.line = line_;
        clause_.words.push_back(word);
        ++wordsOnLine_;
        blankLine_ = afterComma_ = false;
        if (clause_.words.size() == mostCells)
            endClause();
    }

    /// Goes on over the commas of a count such as 14,200.
    void takeThousands(std::size_t begin) {
        const auto digitsAt = [this](std::size_t at) {
            std::size_t end = at;
            while (isDigit(peek(end)))
                ++end;
            return end - at;
        };
        if (peek(at_) != ',' || !brackets_.empty() || at_ - begin > 3 ||
            digitsAt(begin) != at_ - begin)
            return;
        std::size_t end = at_;
        while (end - at_ < longestNumber && peek(end) == ',' && digitsAt(end + 1) == 3)
            end += 4;
        if (text_.substr(begin, end - begin).find_first_not_of("01,") != text_.npos)
            at_ = end;
    }

    bool takeBoxes() {
        std::string_view line = text_.substr(at_, longestBoxedLine);
        line = {line.begin(),
                std::ranges::find_if(line, [](char c) { return c == '\r' || c == '\n'; })};
        std::optional<BoxedLine> boxes =
            line.size() < longestBoxedLine ? readBoxes(line) : std::nullopt;
        if (!boxes)
            return false;
        endClause();
        clause_.words = std::move(boxes->cells);
        clause_.line = line_;
        clause_.boxed = true;
        clause_.openLeft = boxes->openLeft;
        clause_.openRight = boxes->openRight;
        at_ += line.size();
        blankLine_ = false;
        endClause();
        return true;
    }

    /// The "[3]" of "board[3] = 1", and the "[1]" that numbers a line, are no lists.
    bool takeSubscript() {
        std::size_t end = at_;
        while (isDigit(peek(end)))
            ++end;
        const bool attached = (glyphOf(peek(at_ - 2)) & glyph::letters) != 0 &&
                              text_.substr(end, 3).find('=') != text_.npos;
        const bool numbersLine = blankLine_ && peek(end + 1) == ' ' && isDigit(peek(end + 2));
        if (end == at_ || peek(end) != ']' || !(attached || numbersLine))
            return false;
        takeWord();
        if (!clause_.words.empty()) {
            clause_.words.back().isSubscript = attached;
            clause_.words.back().ordinal = numbersLine;
        }
        ++at_;
        return true;
    }

    /// In a list, quotes can hold what would otherwise be lost: ' ', '[Q]' or " Q  ".
    void takeQuotedSquares(char quote) {
        if (brackets_.empty() || std::string_view("[({, \n").find(peek(at_ - 2)) == text_.npos)
            return;
        const std::string_view rest = text_.substr(at_, maxN + 1);
        const std::size_t length = rest.find(quote);
        const std::optional<Word> word =
            length == rest.npos ? std::nullopt : readQuoted(rest.substr(0, length));
        if (word) {
            at_ += length + 1;
            addWord(*word);
        }
    }

    void takeSeparator() {
        const char c = text_[at_++];
        switch (c) {
        case '\r': // Windows doubles the CR of a program that writes its own.
            if (!text_.substr(at_).starts_with('\n') && !text_.substr(at_).starts_with("\r\n"))
                endLine();
            break;
        case '\n': endLine(); break;
        case ',': afterComma_ = true; break;
        case '"':
        case '\'': takeQuotedSquares(c); break;
        case ';': // "1;3;0;2" is one list, and "1 3 0 2; 2 0 3 1" is two.
            if (!semicolonsPartWords_ && !afterComma_ && wordsInValue() > 1) {
                endClause();
                clause_.before = Break::Line;
            }
            semicolonsPartWords_ = !clause_.words.empty();
            break;
        case ':':
        case '=':
        case '>':
        case '?':
            if (!clause_.words.empty())
                clause_.words.back().isLabel = true;
            // A prompt may stand before the first row.
            mayBeBoxed_ = brackets_.empty() && peek(at_) != c && ++labelsOnLine_ <= mostPrompts;
            break;
        case '[':
        case '(':
        case '{':
            if (c != '[' || !takeSubscript())
                open(c);
            break;
        case ']':
        case ')':
        case '}': close(c); break;
        default: break;
        }
    }

    /// Those of the value that is being read, without its label.
    std::ptrdiff_t wordsInValue() const {
        return std::find_if(clause_.words.rbegin(), clause_.words.rend(),
                            [](const Word& word) { return word.isLabel; }) -
               clause_.words.rbegin();
    }

    void open(char bracket) {
        if (brackets_.size() == deepestNesting)
            refuse(Cause::UnbalancedBracket, line_, {&bracket, 1});
        const bool labelled = !clause_.words.empty() && clause_.words.back().isLabel;
        endClause();
        clause_.labelled = labelled;
        brackets_.push_back({bracket, line_});
        justOpened_ = true;
        blankLine_ = false;
        wordsOnLine_ = 0;
    }

    void close(char bracket) {
        if (bracket == ')' && wrappers_ > 0) {
            --wrappers_;
            return;
        }
        // "solve()" and "(2)" are asides, not lists.
        const bool inList = brackets_.size() > 1 && brackets_.front().character != '(';
        const bool wholeList =
            justOpened_ && (bracket != ')' || inList || clause_.words.size() > 1);
        clause_.wholeList = wholeList;
        if (clause_.words.empty())
            clause_.line = line_;
        endClause();
        if (!wholeList)
            clause_.before = Break::Gap;
        justOpened_ = blankLine_ = false;
        if (brackets_.empty() && bracket == ')') // as in "1) 1 3 0 2"
            return;
        if (brackets_.empty() || brackets_.back().character != openers[closers.find(bracket)])
            refuse(Cause::UnbalancedBracket, line_, {&bracket, 1});
        brackets_.pop_back();
    }

    bool closerFollows() const {
        const std::string_view next = text_.substr(at_, longestBoxedLine);
        const std::size_t first = next.find_first_not_of(" \t");
        return first != next.npos && closers.find(next[first]) != closers.npos;
    }

    void endLine() {
        // In brackets, a list may wrap after a comma, or have one item a line.
        if (brackets_.empty() || (wordsOnLine_ > 1 && !afterComma_ && !closerFollows()))
            endClause();
        if (clause_.words.empty() && (blankLine_ || brackets_.empty()))
            clause_.before = std::max(clause_.before, blankLine_ ? Break::Gap : Break::Line);
        blankLine_ = true;
        mayBeBoxed_ = brackets_.empty();
        wordsOnLine_ = labelsOnLine_ = 0;
        ++line_;
    }

    void endClause() {
        if (clause_.words.empty() && !clause_.wholeList)
            return;
        clause_.depth = static_cast<int>(brackets_.size());
        take_(clause_);
        clause_.words.clear();
        clause_ = {.words = std::move(clause_.words)};
        justOpened_ = semicolonsPartWords_ = false;
    }

    std::string_view text_;
    const std::function<void(Clause&)>& take_;
    std::optional<char> commentMark_;
    std::size_t at_ = 0;
    int line_ = 1;
    int wordsOnLine_ = 0;
    int labelsOnLine_ = 0;
    int wrappers_ = 0;
    bool blankLine_ = true;
    bool mayBeBoxed_ = true;
    bool afterComma_ = false;
    bool justOpened_ = false;
    bool semicolonsPartWords_ = false;
    std::vector<Bracket> brackets_;
    Clause clause_;
};

} // namespace

void scan(std::string_view text, const ProgressAndStop& progress,
          const std::function<void(Clause&)>& take, std::optional<char> commentMark) {
    Scanner(text, take, commentMark).run(progress);
}

} // namespace nq::parsing
