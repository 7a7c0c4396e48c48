#pragma once

#include "app/judge/verdicts/size_verdict.h"
#include "app/recording/search/tries.h"

namespace nq {

/// Why a result is wrong: a fact of the recording, and the lines that may have caused it.
struct Fault {
    enum class Kind : std::uint8_t {
        Shared,
        NotUndone,
        Attacked,
        Skipped,
        Incomplete,
        Result,
        Error,
        Endless,
        Unknown
    };

    bool isFailure() const { return kind == Kind::Error || kind == Kind::Endless; }
    QString asObservation() const {
        return tr("This may be on purpose: %1 %2").arg(sentence.text, sentence.reason);
    }

    Kind kind = Kind::Unknown;
    /// The event at which the fact shows.
    int event = none;
    Sentence sentence;
    /// The likeliest first. They are those that the fact involves, until small changes are tried.
    std::vector<int> suspects;
    /// The first suspect is proven to be at fault.
    bool isCertain = false;
    /// The line to mark. It is 0 until that is settled, and may stay so.
    int line = 0;
    /// How many tests or sizes a change on that line passes, if that is all of them; else 0.
    int passed = 0;
    /// The variable that it is about, as a place in the recording's names.
    int variable = none;
    /// On the board: the square that it is about, the queen that attacks that, and what the test
    /// read.
    std::optional<Square> square, attacker;
    SquareSet read;
};

template <>
struct Names<Fault::Kind> {
    static constexpr std::array list{"shared", "not-undone", "attacked", "skipped", "incomplete",
                                     "result", "error",      "endless",  "unknown"};
};

/// All that a fact is found from.
struct Evidence {
    const Recording::Event& at(int event) const { return recording.events[event]; }
    int lineAt(int event) const { return recording.lineOf(at(event)); }
    int lastEvent() const { return static_cast<int>(recording.events.size()) - 1; }
    /// Null unless the event is that of a line.
    SyntaxNode nodeAt(int event) const;
    /// In a call of the search, or of one of its helpers.
    bool isInSearch(int event) const;
    /// The line whose effect first shows at an event.
    int causeOf(int event) const;
    /// The loop around a node, and the lines that give its variables their values.
    static std::vector<int> linesBehind(SyntaxNode node);

    const SizeVerdict& verdict;
    Mode mode;
    Language language;
    const Recording& recording;
    const SiteNodes& nodes;
    const std::optional<SearchFunction>& search;
    const RecordedSearch& recordedSearch;
    const std::vector<Try>& tries;
};

/// The first thing in a wrong run that is not as it should be.
Fault findFault(const Evidence& evidence);
/// What may be a fault in a run that has no verdict.
std::vector<Fault> findObservations(const Evidence& evidence);

// Each of these needs a recording, and has a file of its own.
/// One list that stands in two places.
std::optional<Fault> findSharedList(const Evidence& evidence);
/// Code that does nothing, or is never called.
std::optional<Fault> findIdleCode(const Evidence& evidence);
/// A change that one branch of the search leaves for the next.
std::optional<Fault> findLastingChange(const Evidence& evidence);
/// An attacked queen that passes, or a safe square that gets none.
std::optional<Fault> findWrongSquare(const Evidence& evidence);
/// An item of the result that is wrong, repeated or missing.
std::optional<Fault> findWrongResult(const Evidence& evidence);
/// A crash, or a run without end. It needs a diagnostic, and no recording.
Fault faultOfFailure(const Evidence& evidence);
/// The lines on which something stands twice over, which is seldom meant.
std::vector<int> linesWithTwins(SyntaxNode root);

} // namespace nq
