#pragma once

#include "app/judge/verdicts/result_judge.h"

namespace nq {

/// The verdicts on a program, for each size or each test of one launch.
struct Judgement {
    using State = SizeVerdict::State;
    using Arriving = std::function<void(const Judgement&)>;

    /// Builds the program and runs it. `arriving` gets the verdicts so far, on any thread but one
    /// at a time. Throws Failure if it cannot be tried.
    static Judgement of(const std::shared_ptr<const Submission>& submission, const Task& task,
                        const std::stop_token& stop, const Arriving& arriving = {});

    /// Wrong if any run is, and right only if every run is.
    State stateOfResults() const;
    /// With an objection, right results get no verdict.
    State state() const { return objection.isEmpty() ? stateOfResults() : State::Undecided; }
    /// How many runs are right.
    int passed() const;
    /// Takes the number at this place, among those printed after the boards, as their count.
    void takeForCount(qsizetype place);
    /// The first wrong run, or else the first undecided, or else the best for watching.
    const SizeVerdict& toShow() const;
    /// The verdict on the whole program, in a sentence or two.
    QString summary() const;

    std::shared_ptr<const BuiltProgram> program;
    /// For judging a further run as these were judged.
    std::shared_ptr<const ResultJudge> judge;
    Launch launch;
    /// In the order of their numbers.
    std::vector<SizeVerdict> verdicts;
    /// Why right results are not enough for the task; empty if they are, or are not right.
    QString objection;
    /// What confinement did not allow it, even if it is right; empty if nothing.
    QString refusal;
    /// How often its quick runs were made.
    int rounds = 1;
    /// With no verdict for a guess: the things that may be wanted, of which one makes it right.
    std::vector<Wanted> possiblyWanted;
};

/// Runs one launch for all its sizes, or all its tests. The rest is as for Judgement::of().
Judgement runLaunch(const std::shared_ptr<const Submission>& submission, const Launch& guess,
                    const std::stop_token& stop, const Judgement::Arriving& arriving);

} // namespace nq
