// What each step and each line of a run means, in words.
#pragma once

#include "app/playback/moment.h"

#include <QCoreApplication>

namespace nq {

/// What a colour stands for. The first three follow Line.
enum class Tone : std::uint8_t { Column, Falling, Rising, Plain, Active, Good, Bad, Marked };

constexpr Tone toneOf(Line line) {
    return static_cast<Tone>(line);
}

/// The tone of the line that two squares share; Bad if it is a row.
Tone toneOf(Square a, Square b);

/// What a search accepts by mistake must not look like a success.
Tone toneOfSolutions(const Problem& problem);

struct Sentence {
    QString text;
    /// The reason, in numbers where there are any.
    QString reason;
    Tone tone = Tone::Plain;

    bool operator==(const Sentence&) const = default;
};

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(nq::Narrator)

public:
    static Sentence tell(const Moment& moment);
    static Sentence tell(const Rules& rules, const Step& step);
    /// "Same ↙ diagonal: 3 + 3 = 1 + 5 = 6".
    static QString whyAttacked(Square square, Square queen);
    /// What stands on a square, and who attacks it.
    static QString describe(Square square, const SquareSet& queens, const SquareSet& blocked);

private:
    Narrator(const Rules& rules, const Step& step);

    Sentence start() const;
    Sentence place() const;
    Sentence reject() const;
    Sentence wipeout() const;
    Sentence remove() const;
    Sentence move() const;
    Sentence solution() const;
    Sentence done() const;
    QString effort() const;

    const Rules& rules_;
    const Problem& problem_;
    const Step& step_;
};

/// "c = 3", "r − c = −1" or "r + c = 5".
QString lineEquation(Line line, Square square);
/// The name that the listings give a set.
QString setName(Line line);

} // namespace nq
