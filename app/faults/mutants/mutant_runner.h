#pragma once

#include "app/faults/mutants/mutant.h"
#include "app/judge/judgement.h"

#include <span>

namespace nq {

/// Builds the mutants of a judged program, runs them, and says how far each is from right.
class MutantRunner {
public:
    /// How one mutant did on some of the launch's numbers.
    struct Score {
        double total() const;

        /// For each number: 0 if it is right, 0.5 to 0.9 for a wrong result, and 1 for none.
        std::map<int, double> distances;
        /// Only for the program itself: the lines whose steps were counted.
        std::set<int> lines;
        qint64 steps = 0;
        /// It gives the same for several numbers, and so no longer searches.
        bool isConstant = false;
    };

    /// Throws Failure.
    MutantRunner(const Judgement& judgement, const std::stop_token& stop);

    /// Numbered from 1. Empty if the copy cannot be built.
    const std::vector<Mutant>& mutants() const { return mutants_; }
    bool isRefused(int mutant) const { return refused_.contains(mutant); }
    /// Scores the unchanged program on each number. A mutant may take several times its steps.
    std::map<int, Score> scoreEachAlone(const std::vector<int>& numbers);
    /// Scores these mutants in their order, until they have done about so many seconds of work.
    std::map<int, Score> score(const std::vector<int>& mutants, const std::vector<int>& numbers,
                               int patience, double seconds);

private:
    struct Job {
        int mutant = 0;
        std::vector<int> numbers;
        qint64 steps = 0;
        /// Nothing if its turn never came.
        std::optional<QByteArray> output;
    };

    void build();
    qint64 stepsFor(int number) const;
    void runAll(std::vector<Job>& jobs, double seconds) const;
    void runShare(std::vector<Job*> jobs, qint64 steps) const;
    Score scoreOf(std::span<const Job> jobs);

    const Judgement& judgement_;
    std::stop_token stop_;
    SyntaxTree tree_;
    qint64 stepsPerSecond_;
    std::vector<Mutant> mutants_;
    std::set<int> refused_;
    std::unique_ptr<BuiltProgram> copy_;
    std::map<int, qint64> ownSteps_;
    /// Most mutants give what another has given.
    QHash<QByteArray, Score> known_;
};

} // namespace nq
