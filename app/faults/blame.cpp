#include "app/faults/blame.h"

#include "app/base/json.h"
#include "app/faults/mutants/mutant_copy.h"

#include <cmath>

namespace nq {

namespace {

/// docs/reference/programs.md tells its steps. The factors were fitted to programs with known bugs.
class Experiment {
public:
    Experiment(const Judgement& judgement, MutantRunner& runner, const std::vector<int>& involved)
        : judgement_(judgement), runner_(runner), involved_(involved) {}

    Blame run() {
        sortTests();
        for (double share = 0.6; const int line : involved_)
            credit_[line] = std::exchange(share, 0.6 * share);
        alone_ = runner_.scoreEachAlone(small_);
        scoreOnSmallTests(screened());
        Blame blame;
        const int proven = provenRepair();
        const std::map<int, double> voted = votes();
        blame.suspects = bestFirst(voted);
        std::ranges::copy_if(bestFirst(credit_), std::back_inserter(blame.suspects),
                             [&](int line) { return !voted.contains(line); });
        if (proven == 0)
            return blame;
        blame.passed = static_cast<int>(judgement_.verdicts.size());
        // A change can mend a single failing test by luck.
        blame.isCertain =
            blame.passed >= Blame::fewestTestsForProof && blame.passed - judgement_.passed() > 1 &&
            (voted.size() == 1 || voted.at(blame.suspects[0]) > 3 * voted.at(blame.suspects[1]));
        blame.hint = mutant(proven).hint();
        blame.repair = mutant(proven).instruction();
        return blame;
    }

private:
    const Mutant& mutant(int number) const { return runner_.mutants()[number - 1]; }
    int lineOf(int number) const { return mutant(number).blamed.line(); }
    void sortByLikelihood(std::vector<int>& numbers) const {
        std::ranges::stable_sort(numbers, std::greater(),
                                 [this](int number) { return likelihoods_[number]; });
    }

    void sortTests() {
        constexpr qsizetype mostOfSmallResult = 800;
        const QList<Task::Test>& tests = judgement_.launch.task.tests;
        std::vector<int> wrong;
        for (const SizeVerdict& verdict : judgement_.verdicts) {
            const bool isWrong = verdict.state == SizeVerdict::State::Wrong;
            const bool isSmall =
                (isWrong && wrong.empty()) ||
                (tests.isEmpty()
                     ? verdict.n <= Limits::largestQuickN
                     : jsonText(tests[verdict.test - 1].expected).size() < mostOfSmallResult);
            (isSmall ? small_ : large_).push_back(verdict.number());
            if (isWrong && isSmall)
                wrong.push_back(verdict.number());
        }
        // The smallest boards can be got right in too many ways.
        if (tests.isEmpty() && wrong.back() >= 4)
            std::erase_if(wrong, [](int n) { return n < 4; });
        probes_ = {wrong.front(), wrong[wrong.size() > 1 ? 1 : 0], wrong[wrong.size() / 2]};
    }

    /// Ochiai's measure: how well running its line goes together with failing.
    double spectrumOf(const Mutant& change) const {
        const int edited = MutantCopy::lineOfStep(change.edits[0].node);
        const int blamed = MutantCopy::lineOfStep(change.blamed);
        double failing = 0, running = 0, both = 0;
        for (const auto& [number, score] : alone_) {
            const bool runs =
                edited == 0 || score.lines.contains(edited) || score.lines.contains(blamed);
            failing += score.total() > 0 ? 1 : 0;
            running += runs ? 1 : 0;
            both += runs && score.total() > 0 ? 1 : 0;
        }
        // It may fail only after other tests.
        return failing == 0 ? 1 : both == 0 ? 0 : both / std::sqrt(failing * running);
    }

    /// The program itself, and then those that do better on one of the probes, the best first.
    std::vector<int> screened() {
        constexpr std::ptrdiff_t mostKept = 120;
        std::vector<int> all{0};
        for (int number = 1; number <= std::ssize(runner_.mutants()); ++number) {
            const auto place = std::ranges::find(involved_, lineOf(number));
            // On a few tests, undoing a memo may pass by luck.
            const bool isRash = mutant(number).kind == Mutant::Kind::Undo &&
                                std::ssize(judgement_.verdicts) < Blame::fewestTestsForProof;
            const double bonus = place == involved_.end()     ? (isRash ? 0.05 : 1)
                                 : place == involved_.begin() ? 6
                                                              : 2;
            likelihoods_.push_back(mutant(number).weight() * spectrumOf(mutant(number)) * bonus);
            if (!runner_.isRefused(number) && likelihoods_.back() > 0)
                all.push_back(number);
        }
        sortByLikelihood(all);
        auto scores = runner_.score(all, {probes_.begin(), probes_.end()}, 1, 2.5);
        std::erase_if(all, [&](int number) {
            return number > 0 &&
                   std::ranges::none_of(scores[number].distances, [&](const auto& each) {
                       return each.second < scores[0].distances[each.first];
                   });
        });
        std::ranges::stable_sort(
            all, {}, [&](int number) { return number == 0 ? -1 : scores[number].total(); });
        all.erase(all.begin() + std::min(std::ssize(all), mostKept), all.end());
        return all;
    }

    void scoreOnSmallTests(const std::vector<int>& hopeful) {
        auto scores =
            runner_.score(hopeful.size() > 1 ? hopeful : std::vector<int>(), small_, 3, 1.5);
        // To find nothing on a board that has no solution is hardly a gain.
        for (auto& [number, score] : scores) {
            for (const int n : judgement_.launch.hasTests() || *probes_.begin() < 4
                                   ? std::vector<int>()
                                   : std::vector{2, 3})
                score.distances[n] *= 0.1;
        }
        const double before = scores[0].total();
        std::map<int, double> gains;
        for (const auto& [number, score] : scores) {
            if (score.total() >= before || (score.isConstant && score.total() > 0))
                continue;
            if (score.total() == 0)
                repairs_.push_back(number);
            double& gain = gains[lineOf(number)];
            gain = std::max(gain, std::pow(1 - score.total() / before, 2) *
                                      std::sqrt(likelihoods_[number]));
        }
        for (const auto& [line, gain] : gains)
            credit_[line] += gain;
        sortByLikelihood(repairs_);
    }

    /// Often several lines can mend a program. A line's further repairs count for little, since a
    /// bound or a size can be widened in any number of ways.
    std::map<int, double> votes() const {
        std::map<int, double> all;
        for (const int number : repairs_) {
            double& sum = all[lineOf(number)];
            sum += likelihoods_[number] * (sum > 0 ? 0.1 : 1);
        }
        return all;
    }

    static std::vector<int> bestFirst(const std::map<int, double>& scores) {
        std::vector<int> lines;
        for (const auto& [line, score] : scores)
            lines.insert(lines.begin(), line);
        std::ranges::stable_sort(lines, std::greater(), [&](int line) { return scores.at(line); });
        return lines;
    }

    /// The likeliest repair of the likeliest line, once it has passed the large tests too; else 0.
    int provenRepair() {
        constexpr int mostTried = 4;
        for (int tried = 0; tried < mostTried && !repairs_.empty(); ++tried) {
            const int best = *std::ranges::find(repairs_, bestFirst(votes()).front(),
                                                [this](int number) { return lineOf(number); });
            if (auto scores = runner_.score({best}, large_, 3, 4);
                large_.empty() || (scores.contains(best) && scores[best].total() == 0))
                return best;
            std::erase(repairs_, best);
        }
        return 0;
    }

    const Judgement& judgement_;
    MutantRunner& runner_;
    const std::vector<int>& involved_;
    /// The launch's numbers. The probes are a few small ones that fail.
    std::vector<int> small_, large_;
    std::set<int> probes_;
    std::map<int, MutantRunner::Score> alone_;
    /// By the mutants' numbers.
    std::vector<double> likelihoods_{HUGE_VAL};
    /// The mutants that pass all the small tests, the likeliest first.
    std::vector<int> repairs_;
    /// By lines: for being involved in the fact, and for the most that a mutant there has gained.
    std::map<int, double> credit_;
};

} // namespace

bool Blame::canBeFound(const Judgement& judgement) {
    // A longer program is hardly a student's.
    constexpr qsizetype mostCharacters = 20'000;
    constexpr qsizetype mostLines = 2000;
    const Submission& submission = judgement.program->submission();
    const SizeVerdict& verdict = judgement.toShow();
    const Diagnostic failure = verdict.diagnostic.value_or(Diagnostic());
    return verdict.state == SizeVerdict::State::Wrong && !verdict.cause &&
           !failure.isCompileError && !submission.outline.usesChance &&
           submission.source.text.size() <= mostCharacters &&
           submission.source.text.count(u'\n') < mostLines;
}

Blame Blame::find(const Judgement& judgement, MutantRunner& runner,
                  const std::vector<int>& involved) {
    return runner.mutants().empty() ? Blame() : Experiment(judgement, runner, involved).run();
}

} // namespace nq
