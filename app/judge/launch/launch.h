#pragma once

#include "app/judge/tasks/task.h"

namespace nq {

/// How one program is run for a task, with all that the task leaves open filled in.
struct Launch {
    static constexpr const char* usualInput = "{n}\n";

    /// The likeliest first. The others are tried if that shows nothing. Throws Failure if there is
    /// nothing to run.
    static std::vector<Launch> guesses(const ProgramOutline& outline, Language language,
                                       const Task& task);
    /// As in "Solution.solveNQueens(n)" and "Queens(n).solve()".
    static QString callOf(const Entry& entry);

    bool isLeetCodes() const { return entry && entry->isLeetCodes; }
    bool hasTests() const { return task.hasTests(); }
    /// All its runs are made in one process, as on LeetCode.
    bool sharesProcess() const { return isLeetCodes() || (hasTests() && entry); }
    bool mayDeclineSmallSizes(const ProgramOutline& outline) const {
        return outline.testsForSmallN && !task.sizes && !task.isSet && !hasOwnSize &&
               !sharesProcess();
    }
    Mode mode() const { return wanted == Wanted::One ? Mode::First : Mode::All; }
    /// The numbers of its runs: the sizes, or the tests from 1.
    std::vector<int> numbers() const;
    QByteArray inputFor(int n) const;
    /// Fills in what the task leaves open from this launch, so that nothing is guessed from the
    /// programs that it will judge.
    Task settled(Task open) const;
    /// Describes the launch in one line.
    QString sentence() const;

    /// The person's task, or the built-in one that the program's function is named after.
    Task task;
    /// Nobody has said what is wanted.
    bool isGuess = false;
    /// The function to call; nothing if the program is run as it is.
    std::optional<Entry> entry;
    /// The program has no function such as the task asks for.
    bool lacksFunction = false;
    /// With "{n}" for the size.
    QString input = usualInput;
    SizeRange sizes;
    /// The program takes no n. `sizes` holds its own, or 0 where that is not known.
    bool hasOwnSize = false;
    Wanted wanted = Wanted::One;

    bool operator==(const Launch&) const = default;
};

} // namespace nq
