// Numbers and names as people read them.
#pragma once

#include "solver/problem.h"

#include <QCoreApplication>
#include <QString>

namespace nq {

/// With the locale's digit grouping.
QString grouped(Count number);
/// With a true minus sign.
QString signedNumber(int number);
/// To about two figures: "4.5", "1,200", "19 billion", "3.1 × 10¹⁷".
QString roughly(double number);
/// In the largest unit that fits: "40 seconds", "3 days", "12 million years".
QString roughDuration(double seconds);
QString superscript(int number);

/// For the last argument of tr(), which is an int: a small number with the same plural form.
/// English sources mark their forms as in "%1 step(s)" and "%1 tr(y|ies)".
int pluralOf(Count number);

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(nq::Wording)

public:
    static QString name(Mode mode);
    static QString name(Strategy strategy);
    static QString name(Mistake mistake);
    /// "column", "↘ diagonal" or "↙ diagonal".
    static QString name(Line line);
    static QString name(Square square);
    static QString why(Obstacle obstacle, Feature feature);
    /// Empty if the feature applies.
    static QString whyNot(const Problem& problem, Feature feature);
    /// "n = 8, all solutions", and whatever else is not the default.
    static QString summary(const Problem& problem);
    /// Names two queens that attack each other, and the line that they share.
    static QString clash(const Clash& clash);
    /// Why a position cannot start a search; empty if it can.
    static QString whyUnusable(const Position& position);

    static QString steps(Count count);
    static QString tries(Count count);
    static QString placements(Count count);
    static QString solutions(Count count);
};

} // namespace nq
