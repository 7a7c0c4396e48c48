#include "app/pages/watch/gallery.h"

#include "app/algorithms/problem_wording.h"
#include "app/base/files.h"

#include <QSignalBlocker>

#include <utility>

namespace nq {
namespace {

Gallery::Entry entryOf(const Step& step) {
    return {step.node.queens, step.tally.solutions, step.number()};
}

std::vector<Step> solutionStepsOf(const Trace& trace, const std::vector<Count>& numbers,
                                  const std::stop_token& stop) {
    std::vector<Step> steps;
    const std::unique_ptr<Walker> walker = trace.start();
    for (const Count number : numbers) {
        if (walker->walk(Goal::solution(number), stop))
            steps.push_back(walker->step());
    }
    return steps;
}

std::vector<Count> numbersOfFamilyLeaders(const Trace& trace, const std::stop_token& stop) {
    std::vector<Count> numbers;
    Count number = 0;
    const auto keepIfLeader = [&](const Queens& board) {
        ++number;
        if (leadsFamily(board))
            numbers.push_back(number);
        return true;
    };
    trace.forEachSolution(keepIfLeader, stop);
    return numbers;
}

} // namespace

Gallery::Gallery(Timeline& timeline) : timeline_(timeline) {
    connect(&timeline, &Timeline::runReplaced, this, [this] {
        const QSignalBlocker untilAllAreReset(this);
        relatives_.cancel();
        family_.clear();
        reset();
    });
    connect(&timeline, &Timeline::runStarted, this, &Gallery::familyChanged);
    connect(&timeline, &Timeline::extentChanged, this, [this] {
        if (timeline_.complete() && !family_.empty() && family_.back().entry.number == 0)
            choose(Entry(family_.front().entry));
        emit changed();
    });
}

Count Gallery::size() const {
    return uniqueOnly() ? positionOf(timeline_.known().solutions + 1) : timeline_.known().solutions;
}

const Gallery::Entry* Gallery::at(Count position) const {
    const Count offset = position - first_;
    return offset >= 0 && offset < std::ssize(entries_) ? &entries_[offset] : nullptr;
}

void Gallery::request(Count first, Count count) {
    const Count end = std::min(first + count, size());
    if (first >= end || (at(first) != nullptr && at(end - 1) != nullptr) ||
        std::exchange(requested_, {first, end}) == std::pair(first, end))
        return;
    std::vector<Count> numbers;
    for (Count position = first; position < end; ++position)
        numbers.push_back(uniqueOnly() ? uniqueNumbers_[position] : position + 1);
    boards_.post([trace = timeline_.trace(),
                  numbers](Job& job) { return solutionStepsOf(*trace, numbers, job.stop()); },
                 [this, first](const std::vector<Step>& steps) {
                     first_ = first;
                     entries_.clear();
                     std::ranges::transform(steps, std::back_inserter(entries_), entryOf);
                     emit changed();
                 });
}

Count Gallery::positionOf(Count number) const {
    return uniqueOnly() ? std::ranges::lower_bound(uniqueNumbers_, number) - uniqueNumbers_.begin()
                        : number - 1;
}

void Gallery::setUniqueOnly(bool uniqueOnly) {
    uniqueOnly_ = uniqueOnly;
    reset();
}

QString Gallery::whyNotUnique() const {
    const Problem& problem = timeline_.problem();
    if (!applies(problem, Feature::Symmetry))
        return ProblemWording::whyNot(problem, Feature::Symmetry);
    if (problem.mode == Mode::First)
        return tr("A first-solution run has only one solution to show.");
    if (problem.n > largestUniqueN)
        return tr("This filter goes up to n = %1.").arg(largestUniqueN);
    return {};
}

void Gallery::choose(const Entry& entry) {
    relatives_.cancel();
    family_ = {{Symmetry::Identity, entry}};
    const Problem& problem = timeline_.problem();
    if (applies(problem, Feature::Symmetry)) {
        for (const auto& [symmetry, queens] : nq::family(entry.queens)) {
            if (symmetry != Symmetry::Identity)
                family_.push_back({symmetry, {queens}});
        }
    }
    if (problem.mode == Mode::All && timeline_.complete()) {
        relatives_.post(
            [trace = timeline_.trace(), members = family_](Job& job) {
                std::vector<Member> located = members;
                for (Member& member : std::span(located).subspan(1)) {
                    if (const auto found =
                            trace->seek(Goal::board(member.entry.queens), job.stop()))
                        member.entry = entryOf(*found);
                }
                return located;
            },
            [this](std::vector<Member> located) {
                family_ = std::move(located);
                emit familyChanged();
            });
    }
    emit familyChanged();
}

const Gallery::Entry* Gallery::listedChoice() const {
    const auto listed = std::ranges::find_if(family_, [this](const Member& member) {
        return !uniqueOnly() || leadsFamily(member.entry.queens);
    });
    return listed != family_.end() ? &listed->entry : nullptr;
}

void Gallery::reset() {
    boards_.cancel();
    filter_.cancel();
    entries_.clear();
    uniqueNumbers_.clear();
    requested_ = {};
    if (uniqueOnly()) {
        filter_.post([trace = timeline_.trace()](
                         Job& job) { return numbersOfFamilyLeaders(*trace, job.stop()); },
                     [this](std::vector<Count> numbers) {
                         uniqueNumbers_ = std::move(numbers);
                         emit changed();
                     });
    }
    emit changed();
}

qint64 sizeOfSolutions(int n, Format format, Count total) {
    Queens sample(n);
    for (int row = 0; row < n; ++row)
        sample.put({row, row});
    std::string text;
    BoardWriter(format).add(sample, text);
    return std::ssize(text) * total;
}

bool saveSolutions(const QString& path, const Trace& trace, Format format, bool uniqueOnly,
                   Count total, const ProgressAndStop& progress) {
    return Files::write(path, [&](const Files::Append& append) {
        BoardWriter writer(format);
        std::string text;
        Count seen = 0;
        const auto flush = [&] {
            append(text);
            text.clear();
            return progress.proceed(static_cast<double>(seen) / static_cast<double>(total));
        };
        const auto add = [&](const Queens& board) {
            if (!uniqueOnly || leadsFamily(board))
                writer.add(trace.coordinates.oriented(board), text);
            return ++seen % 1024 != 0 || flush();
        };
        trace.forEachSolution(add, progress.stop);
        writer.finish(text);
        return flush();
    });
}

} // namespace nq
