#pragma once

#include "solver/positions/parsing/word.h"
#include "solver/progress_and_stop.h"

namespace nq::parsing {

/// Far more words than any clause needs, or cells than any row. It only bounds the memory.
inline constexpr std::size_t mostCells = 4 * maxN * maxN;

/// What parts something from the thing before it, from the least to the most.
enum class Break : std::uint8_t {
    None,
    Line,
    /// Words on the same line.
    Label,
    /// A blank line, a heading, or the end of a list of lists.
    Gap,
    /// No board can reach across it.
    Wall,
};

/// Words that belong together: a line, or the inside of a pair of brackets.
struct Clause {
    std::vector<Word> words;
    int line = 0;
    /// The number of brackets around it.
    int depth = 0;
    Break before = Break::None;
    /// It is all that a pair of brackets holds.
    bool wholeList = false;
    /// It is the value of a label that stands before it.
    bool labelled = false;
    /// These three are as in BoxedLine.
    bool boxed = false;
    bool openLeft = false;
    bool openRight = false;
};

/// Cuts a text into clauses, in constant memory, and leaves out its comments. Quotes, commas and
/// the kind of bracket carry no meaning, which is why JSON and the printing of Python, Java and C++
/// all read alike. A clause lasts only until `take` returns. `commentMark` is one more way to begin
/// a comment.
void scan(std::string_view text, const ProgressAndStop& progress,
          const std::function<void(Clause&)>& take, std::optional<char> commentMark = {});

} // namespace nq::parsing
