#pragma once

#include "app/languages/syntax/syntax_tree.h"

#include <QMap>

#include <compare>

namespace nq {

/// A stretch of a program's text that a probe reports on. Site 0 is the program as a whole.
struct Site {
    /// Each is its letter in the stream.
    enum class Kind : char {
        Function = 'f',
        Statement = 's',
        /// The start of a turn, in a loop that has no other place for a probe.
        Turn = 't',
        /// These two stretch over the text in which they are in view.
        Variable = 'v',
        Parameter = 'p',
        Clause = 'c',
        Read = 'r',
        Write = 'w',
        /// As in `x in set` or `set.contains(x)`.
        Membership = 'm'
    };

    /// The line counts from 1, and the column in bytes from 0.
    struct Place {
        int line = 1;
        int column = 0;
        auto operator<=>(const Place&) const = default;
    };

    bool contains(const Site& other) const { return start <= other.start && other.end <= end; }

    Kind kind = Kind::Function;
    Place start, end;
    /// For a function or a variable, the site of the function around it. For `a[i][j]`, the site of
    /// `a[i]`. Otherwise 0.
    int owner = 0;
    /// A place in the recording's names. Of `a.b[i]`, that of "a.b".
    int name = 0;
};

/// A copy of a program that records its own run, as resources/probes/README.md describes.
struct ProbedProgram {
    /// With the same lines as the original.
    QByteArray bytes;
    /// The start of the stream, which says what each probe reports on.
    QByteArray sites;
    /// The files that it needs beside it, by their names.
    QMap<QString, QByteArray> runtime;
};

ProbedProgram withProbes(const SyntaxTree& tree);

} // namespace nq
