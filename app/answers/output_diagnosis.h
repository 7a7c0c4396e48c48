#pragma once

#include "app/answers/answer_check.h"

namespace nq {

/// What an output shows of the program behind it. Many bugs print the same, so it names a cause
/// only where the boards prove it.
struct OutputDiagnosis {
    static OutputDiagnosis of(const AnswerReport& report);

    /// The finding and the possibilities, a line each; empty if there is nothing to say.
    QString text() const;
    bool watchable() const { return mistake != Mistake{}; }

    QString finding;
    QStringList possibleCauses;
    /// One that can be watched, and is the cause or among the possible ones.
    Mistake mistake{};

private:
    static OutputDiagnosis ofPattern(const AnswerReport& report);
};

} // namespace nq
