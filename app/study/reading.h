// People's files and pasted text, read and checked, with the solver's findings put into words.
#pragma once

#include "app/study/failure.h"
#include "solver/positions/answer_check.h"
#include "solver/problem.h"

#include <QCoreApplication>

namespace nq {

struct CheckedAnswer {
    Reading reading;
    AnswerReport report;
    /// The boards' places in the reading. The first `faulty` are no solutions, or are repeats.
    std::vector<int> faultyFirst;
    int faulty = 0;
};

struct Reader {
    Q_DECLARE_TR_FUNCTIONS(nq::Reader)

public:
    // These throw Failure.
    static QByteArray load(const QString& path);
    static StartReading start(const QByteArray& bytes, const ReadOptions& options,
                              const Supervision& supervision = {});
    static CheckedAnswer check(const QByteArray& bytes, const ReadOptions& options, Mode mode,
                               const Supervision& supervision = {});

    static QString name(Notation notation);
    static QString explain(const ReadError& error);
    /// "Read as columns from 0: 2 boards with n = 4."
    static QString howRead(Notation notation, int n, int boards);
    /// "The answer is right." or what is wrong with it, in counts.
    static QString summary(const AnswerReport& report);
    /// What is wrong with one board; empty if nothing is.
    static QString fault(const CheckedAnswer& answer, int board);
    /// Empty for none.
    static QString explain(LikelyBug bug);
};

/// The runnable mistake that behaves like a bug, if there is one.
Mistake mistakeLike(LikelyBug bug);

} // namespace nq
