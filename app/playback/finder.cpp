#include "app/playback/finder.h"

#include "solver/outline.h"

namespace nq {
namespace {

struct Outcome {
    bool found = false;
    /// The step found, or else the one at which the search ended.
    Step step;
};

Outcome searchAfter(Index& index, Count from, const Goal& goal, const std::stop_token& stop) {
    Search search(index.problem());
    const bool found =
        index.walk(search, Goal::step(from + 1), stop) && index.walk(search, goal, stop);
    return {found, search.step()};
}

Outcome searchBefore(Index& index, Count from, const Goal& goal, const std::stop_token& stop) {
    const std::optional<Search> search = seekLast(index, goal, from, stop);
    return {search.has_value(), search.value_or(Search(index.problem())).step()};
}

} // namespace

Finder::Finder(Timeline& timeline) : timeline_(timeline) {}

void Finder::find(const Moment& from, Direction direction, const Target& target,
                  const Found& found) {
    stop();
    const auto [step, line] = from.cursor();
    const std::optional<int> inSameStep =
        line ? target.lineIn(from.step(), from.rules(), direction, line) : std::nullopt;
    if (inSameStep)
        found(Cursor{step, inSameStep});
    else
        search(step, direction, target, found);
}

void Finder::findFirst(const Target& target, const Found& found) {
    stop();
    search(0, Direction::Forward, target, found);
}

void Finder::stop() {
    channel_.cancel();
    setProgress(std::nullopt);
}

void Finder::search(Count from, Direction direction, const Target& target, const Found& found) {
    const auto report = [this](Count step) { setProgress(step); };
    channel_.post(
        [=, index = timeline_.index()](Task& task) {
            Goal goal = target.goal;
            goal.reached = [&, calls = 0U](const Step& step) mutable {
                if (++calls % 1024 == 0)
                    task.progress([=, number = step.number()] { report(number); });
                return target.goal.reached(step);
            };
            return direction == Direction::Forward ? searchAfter(*index, from, goal, task.stop())
                                                   : searchBefore(*index, from, goal, task.stop());
        },
        [=, this](const Outcome& outcome) {
            setProgress(std::nullopt);
            timeline_.include(outcome.step);
            if (!outcome.found)
                return found(std::nullopt);
            found(Cursor{outcome.step.number(),
                         target.lineIn(outcome.step, timeline_.rules(), direction)});
        });
}

void Finder::setProgress(std::optional<Count> step) {
    if (std::exchange(progress_, step) != step)
        emit progressChanged();
}

} // namespace nq
