#pragma once

#include "app/answers/checked_answer.h"
#include "app/programs/built_program.h"
#include "app/programs/verdicts/size_verdict.h"

#include <map>

namespace nq {

/// Judges each of a program's results in the light of the others, which show how it writes them.
class ResultJudge {
    Q_DECLARE_TR_FUNCTIONS(nq::ResultJudge)
public:
    ResultJudge(std::shared_ptr<const BuiltProgram> program, Launch guess, std::stop_token stop);

    /// For use by other work than that which made it.
    ResultJudge stoppedBy(std::stop_token stop) const;

    void add(const ProgramRun& run);
    /// Of the numbers that it prints after its boards, the one at this place is their count.
    void takeForCount(qsizetype place) { placeOfCount_ = place; }
    bool has(int n) const { return runs_.contains(n); }
    /// The guess, as the results so far have corrected it.
    const Launch& launch() const { return launch_; }
    std::vector<SizeVerdict> verdicts() const;
    /// Of any run of the same launch.
    SizeVerdict verdictOn(const ProgramRun& run) const;
    /// Every run ended well, and none gave anything.
    bool gaveNothing() const;
    /// What it was refused, even if it is right; empty if nothing.
    QString refusal() const;

private:
    /// An answer, or why there is none.
    struct Result {
        std::optional<CheckedAnswer> answer;
        QString doubt;
    };

    const ProgramOutline& outline() const { return program_->submission().outline; }
    const Task& task() const { return guess_.task; }
    bool answersByReturning(const ProgramRun& run) const;
    QByteArray textOf(const ProgramRun& run) const;
    Result read(const QByteArray& text, const ReadOptions& options, Mode mode) const;

    void findOwnSize();
    void findFormat();
    void findSmallestSize();
    bool saysWhatItSaysOfThree(const ProgramRun& run) const;
    Result readCount(const ProgramRun& run) const;
    std::optional<Count> countIn(const ProgramRun& run, int n) const;
    Result readBoards(const ProgramRun& run) const;
    Result readSmallBoard(const ProgramRun& run) const;
    QString benefitOfDoubt(const CheckedAnswer& answer, const ProgramRun& run) const;
    QString whyNotItsForm(const CheckedAnswer& answer, const ProgramRun& run) const;
    SizeVerdict verdictOnResult(const ProgramRun& run) const;
    SizeVerdict verdictAsLeetCode(const ProgramRun& run) const;

    std::shared_ptr<const BuiltProgram> program_;
    Launch guess_;
    std::stop_token stop_;
    /// By their numbers.
    std::map<int, ProgramRun> runs_;
    /// A test's verdict owes nothing to the others.
    std::map<int, SizeVerdict> tested_;

    Launch launch_;
    /// How it writes boards, if it has shown any.
    std::optional<Notation> notation_;
    bool givesCounts_ = false;
    /// One of its larger results is in no notation that the reader knows.
    bool isUnreadable_ = false;
    /// Some result shows that it is about queens.
    bool showsQueens_ = false;
    /// For each larger n, it shows one of every group of turns and reflections.
    bool leavesOutSymmetric_ = false;
    std::optional<qsizetype> placeOfCount_;
};

} // namespace nq
