// What a check found, in words.
#pragma once

#include "app/study/reading.h"

namespace nq {

struct AnswerWording {
    Q_DECLARE_TR_FUNCTIONS(nq::AnswerWording)

public:
    /// That the answer is right, or what is wrong with it, in counts.
    static QString summary(const AnswerReport& report);
    /// What is wrong with one board; empty if nothing is.
    static QString fault(const CheckedAnswer& answer, int board);
    /// Empty for none.
    static QString explain(LikelyBug bug);
};

/// The runnable mistake that behaves like a bug, if there is one.
Mistake mistakeLike(LikelyBug bug);

} // namespace nq
