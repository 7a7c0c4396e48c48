#include "solver/positions/parsing/phrase_scanner.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>
#include <utility>

namespace nq::parsing {
namespace {

constexpr std::size_t bytesBetweenReports = 1 << 20;
// Both are far more than any board needs. They only bound the memory.
constexpr int longestPhrase = 4 * maxN * maxN;
constexpr std::size_t deepestNesting = 64;

constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";

} // namespace

PhraseScanner::PhraseScanner(std::string_view text, Supervision supervision,
                             std::optional<char> commentMark)
    : text_(text), supervision_(std::move(supervision)), commentMark_(commentMark) {}

const Phrase* PhraseScanner::next() {
    phrase_.words.clear();
    phrase_.wholeList = false;
    semicolonsPartWords_ = false;
    if (!gather())
        return nullptr;
    phrase_.depth = static_cast<int>(brackets_.size());
    phrase_.labelled =
        std::exchange(afterLabel_, false) ||
        (at_ < text_.size() && std::string_view(":=>").find(text_[at_]) != text_.npos);
    phrase_.afterGap = afterGap_;
    if (phrase_.wholeList)
        close(text_[at_++]);
    justOpened_ = false;
    interpret(phrase_);
    afterGap_ = phrase_.kind == Phrase::Kind::Heading;
    return &phrase_;
}

/// Moves to the end of the next phrase, and says whether there is one.
bool PhraseScanner::gather() {
    while (at_ < text_.size() && phrase_.size() < longestPhrase) {
        if (at_ >= nextReport_)
            supervise();
        const char c = text_[at_];
        if (c == commentMark_) {
            at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            continue;
        }
        if (glyphOf(c) != 0) {
            takeWord();
            continue;
        }
        if (endsAt(c))
            return true;
        ++at_;
        switch (c) {
        case '\r': // Windows doubles the CR of a program that writes its own.
            if (!text_.substr(at_).starts_with('\n') && !text_.substr(at_).starts_with("\r\n"))
                endLine();
            break;
        case '\n': endLine(); break;
        case ',': afterComma_ = true; break;
        case ';': semicolonsPartWords_ = !phrase_.words.empty(); break;
        case ':':
        case '=':
        case '>': afterLabel_ = true; break;
        case '[':
        case '(':
        case '{': open(c); break;
        case ']':
        case ')':
        case '}':
            close(c);
            afterGap_ = true;
            break;
        default: break;
        }
    }
    if (phrase_.words.empty() && !brackets_.empty())
        refuse(Cause::UnbalancedBracket, brackets_.back().line, {&brackets_.back().character, 1});
    return !phrase_.words.empty();
}

bool PhraseScanner::endsAt(char separator) {
    const bool begun = !phrase_.words.empty();
    switch (separator) {
    case '\r':
    case '\n':
        // In brackets, a list may wrap after a comma, or have one item a line.
        return begun && (brackets_.empty() || (wordsOnLine_ > 1 && !afterComma_));
    case ';': // "1;3;0;2" is one list, and "1 3 0 2; 2 0 3 1" is two.
        return phrase_.size() > 1 && !semicolonsPartWords_;
    case ']':
    case '}':
    case ')':
        // "solve()" and "(2)" are asides, not lists.
        phrase_.wholeList =
            justOpened_ && (separator != ')' || brackets_.size() > 1 || phrase_.size() > 1);
        if (!begun)
            phrase_.line = line_;
        return begun || phrase_.wholeList;
    case ':':
    case '=':
    case '>':
    case '[':
    case '(':
    case '{': return begun;
    default: return false;
    }
}

void PhraseScanner::takeWord() {
    const std::size_t begin = at_;
    std::size_t end = begin;
    Glyphs glyphs = 0;
    for (; end < text_.size() && glyphOf(text_[end]) != 0; ++end)
        glyphs |= glyphOf(text_[end]);
    at_ = end;
    if (phrase_.words.empty())
        phrase_.line = line_;
    phrase_.words.push_back(classify(text_.substr(begin, end - begin), glyphs));
    ++wordsOnLine_;
    blankLine_ = false;
    afterComma_ = false;
}

void PhraseScanner::open(char bracket) {
    if (brackets_.size() == deepestNesting)
        refuse(Cause::UnbalancedBracket, line_, {&bracket, 1});
    brackets_.push_back({bracket, line_});
    afterLabel_ = afterLabel_ && !justOpened_;
    justOpened_ = true;
    blankLine_ = false;
    wordsOnLine_ = 0;
}

void PhraseScanner::close(char bracket) {
    justOpened_ = false;
    if (brackets_.empty() && bracket == ')') // as in "1) 1 3 0 2"
        return;
    if (brackets_.empty() || brackets_.back().character != openers[closers.find(bracket)])
        refuse(Cause::UnbalancedBracket, line_, {&bracket, 1});
    brackets_.pop_back();
    blankLine_ = false;
}

void PhraseScanner::endLine() {
    if (phrase_.words.empty()) {
        afterGap_ = afterGap_ || blankLine_;
        afterLabel_ = false;
    }
    blankLine_ = true;
    wordsOnLine_ = 0;
    ++line_;
}

void PhraseScanner::supervise() {
    nextReport_ = at_ + bytesBetweenReports;
    if (!supervision_.proceed(static_cast<double>(at_) / static_cast<double>(text_.size())))
        refuse(Cause::Stopped, 0);
}

} // namespace nq::parsing
