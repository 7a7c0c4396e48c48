#pragma once

#include "solver/board.h"

#include <QStringList>

#include <span>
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
    /// The same for values that differ in their identities alone.
    int content = 0;
};

/// What a program did, line by line. It knows nothing of queens.
struct Recording {
    struct Binding {
        int name = 0;
        int value = 0;
    };

    /// The variables that are in view.
    using Scope = std::span<const Binding>;

    struct Event {
        enum class Kind : std::uint8_t { Call, Line, Return };
        Kind kind = Kind::Line;
        int frame = 0;
        int line = 0;
        /// The variables before the line runs, as a stretch of `bindings`.
        int firstBinding = 0;
        int bindingCount = 0;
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
        /// A place in `parameterLists`.
        int parameters = 0;
    };

    Scope scopeAt(int event) const {
        return Scope(bindings).subspan(events[event].firstBinding, events[event].bindingCount);
    }
    /// Null if the name is not in view.
    const Value* valueAt(int event, int name) const;
    /// The event whose variables show what a line has done, or what a return came back to.
    int after(int event) const;
    bool hasReturned(int frame) const {
        return events[frames[frame].lastEvent].kind == Event::Kind::Return;
    }
    /// As a program would print it, cut short at about `most` characters.
    QString written(const Value& value, qsizetype most = 400) const;
    /// "place(2)", with the arguments that are small.
    QString callName(int frame) const;
    QString outputUpTo(int event) const;

    std::vector<Event> events;
    std::vector<Frame> frames;
    std::vector<Binding> bindings;
    std::vector<Value> values;
    QStringList names;
    std::vector<std::vector<int>> parameterLists;
    QString output;
    /// Each line that printed, with the length of the output after it.
    std::vector<std::pair<int, qsizetype>> prints;
    int lines = 0;
    /// It was cut off by a limit, or is still arriving.
    bool partial = true;
};

} // namespace nq
