#include "app/faults/mutants/mutant_runner.h"

#include "app/base/json.h"
#include "app/faults/mutants/mutant_copy.h"
#include "solver/threads.h"

#include <atomic>
#include <cmath>
#include <numeric>

namespace nq {

namespace {

/// From 0 to 1: the share of missing and extra items, or the relative error of a number.
double unlikeness(const QJsonValue& given, const QJsonValue& expected) {
    if (given.isDouble() && expected.isDouble())
        return std::abs(given.toDouble() - expected.toDouble()) /
               (std::abs(given.toDouble()) + std::abs(expected.toDouble()) + 1);
    if (!given.isArray() || !expected.isArray())
        return 1;
    QByteArrayList missing;
    for (const QJsonValue item : expected.toArray())
        missing << jsonText(item);
    double shared = 0;
    for (const QJsonValue item : given.toArray())
        shared += missing.removeOne(jsonText(item)) ? 1 : 0;
    return 1 - shared / std::max<double>(1, double(given.toArray().size() + missing.size()));
}

double distanceOf(const SizeVerdict& verdict, const Task& task) {
    using enum SizeVerdict::State;
    // How it writes small boards may not be known.
    if (verdict.state != Wrong)
        return verdict.state == Right || (verdict.test == 0 && verdict.n < 4) ? 0 : 0.95;
    double share = 1;
    if (verdict.test > 0) {
        share = unlikeness(verdict.given, task.tests[verdict.test - 1].expected);
    } else if (const std::optional<AnswerReport>& report = verdict.report) {
        share =
            report->trueCount
                ? unlikeness(verdict.given, qint64{*report->trueCount})
                : 1 - std::max(0, report->valid - report->duplicates) /
                          std::max<double>(1, double(report->boards + report->missing.value_or(0)));
    }
    return 0.5 + 0.4 * share;
}

} // namespace

double MutantRunner::Score::total() const {
    return std::accumulate(distances.begin(), distances.end(), 0.,
                           [](double sum, const auto& each) { return sum + each.second; });
}

MutantRunner::MutantRunner(const Judgement& judgement, const std::stop_token& stop)
    : judgement_(judgement), stop_(stop),
      tree_(judgement.program->submission().source.bytes(),
            judgement.program->submission().source.language, stop),
      stepsPerSecond_(factsOf(tree_.language()).mutants.stepsPerSecond),
      mutants_(Mutant::allOf(tree_)) {
    constexpr std::size_t mostMutants = 2000;
    mutants_.resize(std::min(mutants_.size(), mostMutants));
    build();
}

/// The text does not tell every type, so the compiler may refuse some mutants.
void MutantRunner::build() {
    constexpr int mostBuilds = 4;
    const bool hasFailed = std::ranges::any_of(judgement_.verdicts, [](const SizeVerdict& each) {
        return each.diagnostic && !each.endless;
    });
    for (int builds = 0; builds < mostBuilds; ++builds) {
        const MutantCopy copy = MutantCopy::of(tree_, mutants_, refused_);
        copy_ = std::make_unique<BuiltProgram>(
            *judgement_.program, hasFailed ? BuildKind::Mutants : BuildKind::QuickMutants,
            copy.program, stop_);
        if (!copy_->compileError())
            return;
        const std::size_t before = refused_.size();
        for (const int line : copy_->refusedLines()) {
            for (auto [at, end] = copy.mutantsOnLine.equal_range(line); at != end; ++at)
                refused_.insert(at->second);
        }
        // Only a whole statement can be at fault on a line that has no mutant.
        const bool isUnexplained = refused_.size() == before;
        for (int number = 1; isUnexplained && number <= std::ssize(mutants_); ++number) {
            if (const Edit& edit = mutants_[number - 1].edits[0];
                isListed(edit.node) || edit.place == Edit::Place::AsReference)
                refused_.insert(number);
        }
    }
    mutants_.clear();
}

/// Several times what a right search takes. That grows about fivefold with each n.
qint64 MutantRunner::stepsFor(int number) const {
    const Launch& launch = judgement_.launch;
    double usual = 3000 * std::pow(5, std::max(0, number - 4));
    if (launch.hasTests()) {
        const Task::Test& test = launch.task.tests[number - 1];
        usual = std::max<double>(
            3000, 100. * double(jsonText(test.arguments).size() + jsonText(test.expected).size()));
    }
    const auto own = ownSteps_.find(number);
    return std::max(std::min(stepsPerSecond_, qRound64(std::min(usual, 1e9))),
                    own == ownSteps_.end() ? 0 : 4 * own->second);
}

std::map<int, MutantRunner::Score> MutantRunner::scoreEachAlone(const std::vector<int>& numbers) {
    std::vector<Job> jobs;
    jobs.reserve(numbers.size());
    for (const int number : numbers)
        jobs.push_back({0, {number}, std::min(stepsPerSecond_, 10 * stepsFor(number))});
    runAll(jobs, 1);
    std::map<int, Score> scores;
    for (const Job& job : jobs) {
        const Score& score = scores[job.numbers[0]] = scoreOf({&job, 1});
        ownSteps_[job.numbers[0]] = score.steps < job.steps ? score.steps : 0;
    }
    return scores;
}

std::map<int, MutantRunner::Score> MutantRunner::score(const std::vector<int>& mutants,
                                                       const std::vector<int>& numbers,
                                                       int patience, double seconds) {
    std::vector<Job> jobs;
    for (const int mutant : mutants) {
        for (const int number : numbers) {
            if (number == numbers.front() || !judgement_.launch.sharesProcess())
                jobs.push_back({mutant});
            jobs.back().numbers.push_back(number);
            jobs.back().steps += patience * stepsFor(number);
        }
    }
    runAll(jobs, seconds);
    std::map<int, Score> scores;
    const std::size_t jobsOfEach = jobs.size() / std::max<std::size_t>(1, mutants.size());
    for (std::size_t first = 0; first < jobs.size() && !mustStop(stop_); first += jobsOfEach) {
        if (jobs[first + jobsOfEach - 1].output)
            scores[jobs[first].mutant] = scoreOf(std::span(jobs).subspan(first, jobsOfEach));
    }
    return scores;
}

/// The shares are the same on any machine, so the same mutants get their turn.
void MutantRunner::runAll(std::vector<Job>& jobs, double seconds) const {
    std::array<std::vector<Job*>, 2> shares;
    for (std::size_t place = 0, turn = 0; place < jobs.size(); ++place) {
        turn += place > 0 && jobs[place].mutant != jobs[place - 1].mutant ? 1 : 0;
        shares[turn % shares.size()].push_back(&jobs[place]);
    }
    std::atomic<std::size_t> next = 0;
    std::stop_source failed;
    runOnThreads(std::min(judgement_.program->submission().threads(), 2), failed, [&] {
        for (std::size_t share = 0; (share = next++) < shares.size();)
            runShare(shares[share], qRound64(seconds * double(stepsPerSecond_)));
    });
}

/// A mutant may take its whole process with it. The next then starts another.
void MutantRunner::runShare(std::vector<Job*> jobs, qint64 steps) const {
    while (!jobs.empty() && steps > 0 && !stop_.stop_requested()) {
        QByteArray list;
        for (const Job* job : jobs) {
            list += QByteArray::number(job->mutant) + ' ' + QByteArray::number(job->steps);
            for (const int number : job->numbers)
                list += ' ' + QByteArray::number(number);
            list += '\n';
        }
        const Child::Outcome outcome = copy_->runMutants(list, steps, stop_);
        const QByteArrayList outputs = outcome.output.split('\x1d').mid(1, std::ssize(jobs));
        for (qsizetype place = 0; place < outputs.size(); ++place) {
            jobs[place]->output = outputs[place];
            steps -= outputs[place]
                         .mid(outputs[place].lastIndexOf('\x1c'))
                         .split(' ')
                         .value(1)
                         .trimmed()
                         .toLongLong();
        }
        // The output of all together may have been too much, through no fault of the last.
        const bool isLastCut = outcome.end == Child::End::Output && outputs.size() > 1 &&
                               outputs.last().size() < Child::mostOutput / 2;
        jobs.erase(jobs.begin(), jobs.begin() + outputs.size() - (isLastCut ? 1 : 0));
        const bool isOutOfTime =
            outcome.end == Child::End::Working || outcome.end == Child::End::Waiting;
        steps = outputs.isEmpty() || isOutOfTime ? 0 : steps - stepsPerSecond_ / 5;
    }
}

MutantRunner::Score MutantRunner::scoreOf(std::span<const Job> jobs) {
    constexpr qsizetype mostRead = 1 << 17;
    Score score;
    QByteArray key;
    std::vector<std::pair<QByteArray, bool>> printed;
    for (const Job& job : jobs) {
        const QByteArray output = job.output.value_or("");
        const qsizetype mark = output.lastIndexOf('\x1c');
        const QByteArrayList report =
            mark < 0 ? QByteArrayList() : output.mid(mark + 1).trimmed().split(' ');
        const bool isRead = mark >= 0 && mark < mostRead;
        printed.emplace_back(isRead ? output.first(mark) : "", isRead && report.value(0) == "1");
        score.steps += report.value(1).toLongLong();
        for (const QByteArray& line : report.mid(2))
            score.lines.insert(line.toInt());
        for (const int number : job.numbers)
            key += '\x1d' + QByteArray::number(number);
        key += report.value(0) + printed.back().first;
    }
    if (!known_.contains(key)) {
        std::map<int, ProgramRun> runs;
        for (std::size_t place = 0; place < jobs.size(); ++place)
            runs.merge(
                copy_->runsIn(printed[place].first, jobs[place].numbers, printed[place].second));
        known_[key].isConstant =
            runs.size() > 2 && std::ranges::all_of(runs, [&](const auto& each) {
                const ProgramRun& first = runs.begin()->second;
                return each.second.returned == first.returned &&
                       each.second.outcome.output == first.outcome.output &&
                       (!first.returned.isNull() || each.second.argument == first.argument);
            });
        const ResultJudge judge = judgement_.judge->stoppedBy(stop_).ofMutant(runs);
        for (const Job& job : jobs) {
            for (const int number : job.numbers)
                known_[key].distances[number] =
                    runs.contains(number)
                        ? distanceOf(judge.verdictOn(runs[number]), judge.launch().task)
                        : 1;
        }
    }
    score.distances = known_[key].distances;
    score.isConstant = known_[key].isConstant;
    return score;
}

} // namespace nq
