// What a check found, in words.
#pragma once

#include "app/answers/checked_answer.h"

namespace nq {

struct AnswerWording {
    /// That the answer is right, or what is wrong with it, in counts.
    static QString summary(const CheckedAnswer& answer);
    /// The summary without its "Right:" or "Wrong:".
    static QString reason(const CheckedAnswer& answer);
    /// What is wrong with one board; empty if nothing is.
    static QString fault(const CheckedAnswer& answer, int board);
    /// Like fault(), for a board that must keep a puzzle's queens and avoid its blocked squares.
    static QString faultAsCompletion(const CheckedAnswer& answer, int board,
                                     const Position& puzzle);
    /// A solution that is absent, in the numbering of the text.
    static QString missing(const Queens& solution, const Numbering& numbering);
};

} // namespace nq
