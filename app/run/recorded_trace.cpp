#include "app/run/recorded_trace.h"

#include <span>

namespace nq {
namespace {

class StoredWalker : public Walker {
public:
    explicit StoredWalker(std::span<const Step> steps) : ahead_(steps) {}

    const Step& step() const override { return ahead_.front(); }
    bool next() override {
        const bool goesOn = ahead_.size() > 1;
        ahead_ = ahead_.subspan(goesOn ? 1 : 0);
        return goesOn;
    }
    bool walk(const Goal& goal, const std::stop_token&) override {
        while (!goal.reached(step()) && next()) {
        }
        return goal.reached(step());
    }

private:
    std::span<const Step> ahead_;
};

Step stepAfter(Step step, Kind kind, Square square) {
    step.kind = kind;
    step.square = square;
    step.tally = step.tally + Tally{1, step.isTry(), kind == Kind::Place, kind == Kind::Solution};
    if (kind == Kind::Place) {
        step.node.queens.put(square);
        step.rows.at(step.depth++) = static_cast<std::int8_t>(square.row);
    } else if (kind == Kind::Remove) {
        step.square = step.queenAt(--step.depth);
        step.node.queens.lift(step.square.row);
    }
    return step;
}

} // namespace

RecordedTrace::RecordedTrace(int n, const Coordinates& order, const std::vector<Event>& events)
    : steps_{{.node = {Queens(n)}, .tally = {.steps = 1}}} {
    problem = {.n = n, .mode = Mode::All};
    coordinates = order;
    for (const auto& [kind, square] : events) {
        const Step& step =
            steps_.emplace_back(stepAfter(steps_.back(), kind, order.turned(square)));
        if (step.depth > std::ssize(levels))
            levels.push_back(step.square.row);
        else if (kind == Kind::Place && levels[step.depth - 1] != step.square.row)
            levels[step.depth - 1] = none;
    }
}

std::unique_ptr<Walker> RecordedTrace::start() const {
    return std::make_unique<StoredWalker>(steps_);
}

std::optional<Step> RecordedTrace::seekLast(const Goal& goal, Count before,
                                            const std::stop_token&) const {
    const auto found = std::find_if(steps_.rend() - (before - 1), steps_.rend(), goal.reached);
    return found != steps_.rend() ? std::optional(*found) : std::nullopt;
}

Measurer RecordedTrace::measurer() const {
    return [whole = Extent{steps_.back().tally, true}](int, const auto&, const auto&) {
        return whole;
    };
}

Outline RecordedTrace::outline(Count limit, const std::function<bool(const Branch&)>& open,
                               const std::stop_token&) const {
    const auto end = steps_.begin() + std::min<Count>(limit, std::ssize(steps_));
    Outline tree{{.queens = Queens(problem.n),
                  .level = -1,
                  .firstStep = 1,
                  .below = end[-1].tally - steps_[0].tally,
                  .opened = true}};
    int current = 0;
    for (auto step = steps_.begin(); step < end; ++step) {
        if (step->kind == Kind::Reject)
            tree[current].refusals.push_back(step->number());
        if (step->kind == Kind::Remove)
            current = tree[current].parent;
        if (step->kind != Kind::Place)
            continue;
        const auto removal =
            std::find_if(step, end, [&](const Step& later) { return later.depth < step->depth; });
        tree.push_back({step->square, step->node.queens, step->depth - 1, current, step->number(),
                        removal[-1].tally - step->tally, removal != end});
        current = static_cast<int>(tree.size()) - 1;
        tree.back().opened = open(tree.back());
        if (!tree.back().opened)
            step = removal - 1;
    }
    return tree;
}

void RecordedTrace::forEachSolution(const std::function<bool(const Queens&)>& found,
                                    const std::stop_token&) const {
    for (const Step& step : steps_) {
        if (step.kind == Kind::Solution && !found(step.node.queens))
            return;
    }
}

Goal RecordedTrace::queenOn(const SquareSet& squares) const {
    return {Goal::queenOn(squares, problem).reached,
            [](const Step&, const Tally&) { return true; }};
}

Sentence RecordedTrace::sentence(const Step& step) const {
    const QString square = coordinates.name(step.square);
    const bool clashing = !clashes(SquareSet(step.node.queens)).empty();
    const QString state =
        clashing ? tr("Queens attack each other") : tr("No queens attack each other");
    const Tone tone = clashing ? Tone::Bad : Tone::Plain;
    switch (step.kind) {
    case Kind::Place: return {tr("A queen goes on %1.").arg(square), state, tone};
    case Kind::Reject: return {tr("The program refuses %1.").arg(square), state, tone};
    case Kind::Remove: return {tr("The queen leaves %1.").arg(square), state, tone};
    case Kind::Solution: return {tr("The program accepts this board."), state, tone};
    default: return {tr("The program starts."), tr("The board is empty")};
    }
}

Moment RecordedTrace::moment(const Step& step, std::optional<int> line) const {
    Moment moment{
        step,           line,      script(step), isLast(step), BoardScene::of(step.node.queens),
        sentence(step), step.tally};
    moment.board.coordinates = coordinates;
    moment.board.activeRow = step.square.row;
    if (step.square.col != none)
        moment.board.focus = {step.square, Tone::Active, step.kind != Kind::Place};
    return moment;
}

} // namespace nq
