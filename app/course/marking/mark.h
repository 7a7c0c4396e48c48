#pragma once

#include "app/course/marking/hand_in.h"
#include "app/review/findings.h"
#include "app/review/review.h"

namespace nq {

/// One row of a class's results: all that is kept of a submission once it has been judged.
struct Mark {
    using State = SizeVerdict::State;

    /// With `isOfOneRun`, it speaks only of the run that was recorded, though a smaller one may be
    /// wrong too.
    static Mark of(const Judgement& judgement, const RunAnalysis& analysis, bool isOfOneRun);
    /// As in "Does not undo a move".
    static QString titleOf(Fault::Kind kind);
    /// Tells whether a submission is still the one that was judged.
    static std::size_t fingerprintOf(const Source& source);

    State state = State::Undecided;
    /// 0 for none, as is the line.
    int n = 0;
    std::optional<Fault::Kind> kind;
    int line = 0;
    bool isGuess = false;
    /// The verdict and the fault in words, or why there is none.
    QString text;
    /// How many sizes or tests there were, and how many are right.
    int tests = 0, passed = 0;
    /// What was asked, and the parts of `text`, for the student's own page.
    QString task;
    Findings findings;
    QString sourceLine;
    /// The file that holds a wrong program's recording, if those are kept, and the step of its
    /// fault.
    QString recording;
    Count faultStep = 1;
    /// In a folder, the file that the line is in.
    QString recorded;
    /// Nothing if no program could be read.
    std::optional<std::size_t> fingerprint;
};

/// One student's result. It has no mark until it has been judged.
struct ClassRow {
    HandIn handIn;
    std::optional<Mark> mark;
};

/// A class's download has further columns.
QString csvHeader(bool isOfStudents);
/// Always one line, without its end.
QString csvRow(const ClassRow& row);

} // namespace nq
