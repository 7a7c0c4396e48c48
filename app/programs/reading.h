// People's files and pasted text, read and checked.
#pragma once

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
    // These throw what failureOf() catches.
    static QByteArray load(const QString& path);
    static StartReading start(const QByteArray& utf8, const ReadOptions& options,
                              const ProgressAndStop& progress = {});
    static CheckedAnswer check(const QByteArray& utf8, const ReadOptions& options, Mode mode,
                               const ProgressAndStop& progress = {});

    /// "Read as columns from 0: 2 boards with n = 4."
    static QString howRead(const Reading& reading);
    static QString howRead(const StartReading& reading);
    /// What was left out or assumed, and so bears on the verdict; empty if nothing was.
    static QString caveats(const Reading& reading);
};

} // namespace nq
