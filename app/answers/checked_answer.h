#pragma once

#include "app/answers/answer_check.h"

namespace nq {

/// A text that was read as an answer, with the verdict on it.
struct CheckedAnswer {
    /// Throws Failure, which is an Ambiguity if one of the text's readings is right and one wrong.
    static CheckedAnswer of(const QString& text, const ReadOptions& options, Mode mode,
                            const ProgressAndStop& progress = {});

    ParsedText parsed;
    AnswerReport report;
    /// The boards' places in the text. The first `faulty` are no solutions, or are repeats.
    std::vector<int> faultyFirst;
    int faulty = 0;
};

} // namespace nq
