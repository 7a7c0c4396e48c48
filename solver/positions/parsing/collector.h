#pragma once

#include "solver/positions/parsing/plan.h"

namespace nq::parsing {

/// Receives the boards of a text, in whatever notation, and the phrases between them.
class Collector {
public:
    Collector(Notation notation, int n, Purpose purpose);

    void add(int line, const SquareSet& queens, const SquareSet& blocked = {});
    /// Deals with a phrase that is not in the notation: [] is an empty board, headings and counts
    /// are skipped, and anything else is refused.
    void addOther(const Phrase& phrase);
    bool empty() const { return reading_.boards.empty(); }

    Reading takeAnswer() { return std::move(reading_); }
    StartReading start() const;

private:
    Reading reading_;
    Purpose purpose_;
    SquareSet blocked_;
};

} // namespace nq::parsing
