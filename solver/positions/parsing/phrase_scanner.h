#pragma once

#include "solver/positions/parsing/phrase.h"
#include "solver/supervision.h"

#include <optional>

namespace nq::parsing {

/// Cuts a text into phrases, in constant memory. Quotes, commas and the kind of bracket carry no
/// meaning, which is why JSON and the printing of Python, Java and C++ all read alike.
class PhraseScanner {
public:
    /// `commentMark` begins a comment that runs to the end of its line.
    PhraseScanner(std::string_view text, Supervision supervision,
                  std::optional<char> commentMark = std::nullopt);

    /// The next phrase, which lasts until the next call, or null at the end.
    const Phrase* next();

private:
    struct Bracket {
        char character;
        int line;
    };

    bool gather();
    void takeWord();
    void open(char bracket);
    void close(char bracket);
    bool endsAt(char separator);
    void endLine();
    void supervise();

    std::string_view text_;
    Supervision supervision_;
    std::optional<char> commentMark_;
    std::size_t at_ = 0;
    std::size_t nextReport_ = 0;
    int line_ = 1;
    int wordsOnLine_ = 0;
    bool blankLine_ = true;
    bool afterComma_ = false;
    bool afterLabel_ = false;
    bool afterGap_ = false;
    bool justOpened_ = false;
    bool semicolonsPartWords_ = false;
    std::vector<Bracket> brackets_;
    Phrase phrase_;
};

} // namespace nq::parsing
