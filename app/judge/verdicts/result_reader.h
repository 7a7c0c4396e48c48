#pragma once

#include "app/answers/checked_answer.h"
#include "app/judge/built_program.h"

#include <map>

namespace nq {

/// How one program writes its results for N-Queens, as its trial runs show.
struct ResultStyle {
    /// How it writes boards, if it has shown any.
    std::optional<Notation> notation;
    bool givesCounts = false;
    /// Of the several numbers that it prints, the one at this place was always the true count.
    std::optional<qsizetype> placeOfCount;
    /// One of its larger results is in no notation that the reader knows.
    bool isUnreadable = false;
    /// Some result shows that it is about queens.
    bool showsQueens = false;
    /// It shows one of every group of turns and reflections.
    bool leavesOutSymmetric = false;
    /// Every run ended well, and none gave anything.
    bool givesNothing = false;
    /// What it gives for n = 3, which has no solution.
    std::optional<QByteArray> textOfThree;
};

/// Reads the boards, or the count, that a run of N-Queens gave.
struct ResultReader {
    /// Counting further takes too long for trying a guess.
    static constexpr int largestGuessedN = 14;

    /// An answer, or why there is none.
    struct Result {
        bool hasBoards() const { return answer && answer->report.boards > 0; }
        bool isRight() const { return answer && answer->report.right; }

        std::optional<CheckedAnswer> answer;
        QString doubt;
    };

    const ProgramOutline& outline() const { return program->submission().outline; }
    /// A function's answer is what it returns, unless that only says whether it printed one.
    bool answersByReturning(const ProgramRun& run) const;
    QByteArray textOf(const ProgramRun& run) const;
    Result read(const QByteArray& text, const ReadOptions& options, Mode mode) const;
    /// In the program's style, and as what the launch wants.
    Result read(const ProgramRun& run) const;
    bool saysWhatItSaysOfThree(const ProgramRun& run) const;

    std::shared_ptr<const BuiltProgram> program;
    Launch launch;
    std::stop_token stop;
    ResultStyle style;

private:
    Result readCount(const ProgramRun& run) const;
    Result readBoards(const ProgramRun& run) const;
    Result readSmallBoard(const ProgramRun& run) const;
};

/// Fills in what the program's text could not tell: its own n, its smallest n, what it is after,
/// and how it writes that. This is done once, and no later result changes it.
ResultReader afterTrial(ResultReader guess, const std::map<int, ProgramRun>& runs);

/// For the same task, with the style that these runs show. A mended program may well print what the
/// faulty one never did.
ResultReader restyled(ResultReader settled, const std::map<int, ProgramRun>& runs);

} // namespace nq
