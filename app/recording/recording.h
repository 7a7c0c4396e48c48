#pragma once

#include "app/languages/probes/probed_program.h"

#include <QByteArrayList>
#include <QHash>
#include <QStringList>

#include <deque>
#include <map>
#include <optional>
#include <vector>

namespace nq {

/// The value of a variable at one time. Equal values are stored once, and named by their place.
struct Value {
    enum class Kind : std::uint8_t { Number, Text, Word, List, Set, Map };

    bool isContainer() const {
        return kind == Kind::List || kind == Kind::Set || kind == Kind::Map;
    }

    Kind kind = Kind::Word;
    qint64 number = 0;
    QString text;
    /// Which container it is; 0 for one that cannot change.
    qint64 identity = 0;
    /// A map's keys and values take turns.
    std::vector<int> items;
    /// Equal for values that differ only in their identities.
    int content = 0;
};

/// All that a recording is made from.
struct Transcript {
    static constexpr qsizetype pieceSize = 60'000;
    static constexpr qsizetype mostPieces = 1000;

    /// The stream, each piece deflated by itself, so that none can unpack to much.
    QByteArrayList pieces;
    /// As StreamReader::finish() takes them.
    QByteArray output;
    bool hasEnded = false;
    qsizetype outputStart = 0;
};

/// What a program did, line by line. It knows nothing of queens.
struct Recording {
    /// The limits of a recording.
    static constexpr int mostLines = 1'000'000;
    static constexpr int mostDepth = 200;

    struct Binding {
        int name = 0;
        int value = 0;
        bool operator==(const Binding&) const = default;
    };

    /// The variables that are in view.
    using Scope = std::vector<Binding>;

    /// A stretch of `bindings`.
    struct Stretch {
        static constexpr unsigned lastFirst = (1U << 25) - 1;

        unsigned first : 25 = 0;
        unsigned count : 7 = 0;
    };

    /// What a clause came to, or which index a lookup had.
    struct Observation {
        int site = 0;
        /// Of a clause, 0 or 1. Otherwise a place in `values`.
        int value = 0;
    };

    /// A subscript or a test of membership, as it ran. What is not known is null.
    struct Lookup {
        int site = 0;
        /// The variable that it starts from, as a place in `names`.
        int variable = none;
        /// One for each subscript of `board[2][-1]`.
        std::vector<const Value*> indices;
        const Value* container = nullptr;
        /// Before the line ran.
        const Value* item = nullptr;
    };

    struct Event {
        enum class Kind : std::uint8_t { Call, Line, Return };
        Kind kind : 8 = Kind::Line;
        int frame : 24 = 0;
        /// Its statement; of a call, its function.
        int site = 0;
        /// The variables before the line runs: the call's own, and the others that are in view.
        Stretch own, outer;
        /// Its observations go from this index to that of the next event.
        int firstObservation = 0;
        /// The frame's next event.
        int next = none;
    };

    struct Frame {
        /// A place in `names`.
        int function = 0;
        int caller = none;
        int depth = 0;
        /// Its call, the caller's line that made it, and its latest event.
        int firstEvent = 0;
        int callingEvent = none;
        int lastEvent = 0;
        int result = none;
        /// If an exception has ended it: its name as a place in `names`, which is 0 if not known.
        int exception = none;
    };

    /// A generator's line has handed a value to its caller.
    struct Yield {
        int event = 0;
        int value = 0;
    };

    int lineOf(const Event& event) const { return sites[event.site].start.line; }
    Scope scopeAt(int event) const;
    /// Null if the name is not in view.
    const Value* valueAt(int event, int name) const;
    /// The observations of a line, without those of the calls that it makes.
    std::vector<Observation> observationsAt(int event) const;
    /// The lookups of a line, without those of its calls. `a[i][j]` counts as one.
    std::vector<Lookup> lookupsAt(int event) const;
    /// What `container[index]` is, or the member of a set. Null if there is none.
    const Value* itemOf(const Value& container, const Value& index) const;
    /// What a lookup would find in another value of its variable, which may be null.
    const Value* itemOf(const Value* variable, const Lookup& lookup) const;
    /// The event whose line is running: for a return, the one that made the call.
    int standingAt(int event) const;
    /// The event whose variables show what a line has done, or what a return came back to.
    int after(int event) const;
    bool hasReturned(int frame) const {
        return events[frames[frame].lastEvent].kind == Event::Kind::Return;
    }
    /// As a program would print it, cut short at about `most` characters.
    QString written(const Value& value, qsizetype most = 400) const;
    /// "board[2][-1] → 0", or "3 ∈ cols".
    QString written(const Lookup& lookup) const;
    /// "place(2)", with the arguments that are numbers.
    QString callName(int frame) const;
    /// "extend([1, 2], found)", with every argument: by its value if that is short, and else by its
    /// name.
    QString callWithArguments(int frame) const;
    /// How often each line has run, by its number.
    std::map<int, qint64> lineCounts() const;
    QString outputUpTo(int event) const;
    /// What is missing of the run; empty if nothing.
    QString limitsMet() const;

    /// Makes it the latest event of its frame.
    void addEvent(Event::Kind kind, int frame, int site, Stretch own, Stretch outer);
    /// Keeps only these frames and their callers, each with its start and its latest lines.
    /// Returns the new place of each frame, or `none`.
    std::vector<int> keepOnly(const std::vector<int>& wanted);

    // A vector that grows needs its memory three times over.
    std::deque<Event> events;
    std::deque<Binding> bindings;
    std::deque<Observation> observations;
    std::vector<Frame> frames;
    std::vector<Yield> yields;
    std::vector<Value> values;
    std::vector<Site> sites{Site()};
    QStringList names{QString()};
    /// By their codes, the places in `values` of the characters that texts are made of.
    QHash<char16_t, int> characters;
    QString output;
    /// Each line that printed, with the length of the output after it.
    std::vector<std::pair<int, qsizetype>> prints;
    int lines = 0;
    /// How many lines were dropped to make room for later ones.
    qint64 linesLeftOut = 0;
    /// Whether a negative index counts from the end, as in Python.
    bool countsFromEnd = false;
    /// It was cut off by a limit, or is still arriving.
    bool partial = true;
    /// By site: how often its statement ran, its function was called, or its lookup was made. It
    /// counts what was left out too.
    std::vector<qint64> timesRun{0};
    /// Nothing if it is too long to keep.
    std::optional<Transcript> transcript;
};

} // namespace nq
