#pragma once

#include "app/answers/answer_check.h"
#include "app/base/sentence.h"
#include "app/languages/toolchains/toolchain.h"

namespace nq {

/// How a program did for one n, or in one test. It comes from its results alone.
struct SizeVerdict {
    /// Undecided: the result could not be read, or was not reached. That is never held against it.
    enum class State : std::uint8_t { Right, Wrong, Undecided };

    /// A cause that is certain without a recording.
    struct Cause {
        int line = 0;
        Sentence sentence;
    };

    int number() const { return test > 0 ? test : n; }
    bool mayHaveWrongCount() const { return !possibleCounts.isEmpty(); }
    /// `why`, after the n or the call, and the verdict.
    QString text() const {
        if (test > 0)
            return (call.isEmpty() ? QString() : tr("For %1.").arg(call) + u' ') +
                   std::array{tr("Right: %1"), tr("Wrong: %1"),
                              QStringLiteral("%1")}[qToUnderlying(state)]
                       .arg(why);
        return std::array{tr("For n = %1. Right: %2"), tr("For n = %1. Wrong: %2"),
                          tr("For n = %1. No verdict. %2")}[qToUnderlying(state)]
            .arg(QString::number(n), why);
    }

    /// 0 if it is not known, or there is no board.
    int n = 0;
    State state = State::Undecided;
    QString why;
    /// Nothing unless the result could be read.
    std::optional<AnswerReport> report;
    /// What it raised or crashed with, or the limit that it passed.
    std::optional<Diagnostic> diagnostic;
    bool endless = false;
    /// What it returned or printed.
    QString result;
    /// If it is right alone, the numbers that a process must be called with first for it to be
    /// wrong.
    std::vector<int> wrongOnlyAfter;
    std::optional<Cause> cause;
    /// Its boards are right, but these numbers follow them, and none is their count.
    QList<Count> possibleCounts;
    /// Otherwise nothing in its run is taken for a board.
    bool isNQueensResult = true;
    /// From 1; 0 if it was given an n.
    int test = 0;
    /// The test in short, if it is one of several.
    QString call;
    /// What was compared with a test's expected result. For an n, its count or what it returned.
    QJsonValue given = QJsonValue::Undefined;
    /// If `given` is a list: the place of its first item that does not belong, and of an earlier
    /// item which that repeats.
    qsizetype wrongItem = none, repeatedItem = none;
    /// The first expected item that it lacks.
    QJsonValue missingItem = QJsonValue::Undefined;
    bool wasTried = true;
};

} // namespace nq
