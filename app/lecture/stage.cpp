#include "app/lecture/stage.h"

#include "app/algorithms/computed_trace.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/base/time_limit.h"
#include "app/paint/nodes_layout.h"
#include "app/run/reach.h"
#include "app/run/tree_model.h"

namespace nq {

namespace {

/// How long a run is measured for the sake of its tree, and each point of a chart.
constexpr std::chrono::seconds timeToMeasure(3);
constexpr std::chrono::milliseconds timeForAPoint(150);

void addTree(Stage& stage, const TreeView& view, Count knownSteps, const std::stop_token& stop) {
    const Trace& trace = *stage.trace;
    const Count step = stage.moment.step.number();
    if (!trace.hasTree) {
        stage.conflicts = conflictsOf(trace);
        return;
    }
    knownSteps = std::max(knownSteps, step);
    stage.horizon = view.showsAhead ? knownSteps : step;
    const bool isSmall =
        trace.seek(Goal::step(knownSteps), stop).value_or(Step()).tally.placements <=
        placementsOfSmallRun;
    if (view.form.value_or(isSmall ? TreeForm::Nodes : TreeForm::Bars) == TreeForm::Bars)
        stage.barsSpan = view.zoom.value_or(StepSpan::whole(stage.horizon)).within(knownSteps);
    constexpr double barsWidth = 500;
    stage.tree = trace.outline(
        stage.horizon,
        [&](const Branch& branch) {
            return stage.barsSpan ? BarsLayout::needsChildren(branch, *stage.barsSpan, barsWidth)
                                  : NodesLayout::needsChildren(branch, step, {});
        },
        stop);
}

void addSteps(Stage& stage, const std::stop_token& stop) {
    constexpr Count mostListed = 14;
    const Count last = stage.moment.step.number();
    const std::unique_ptr<Walker> walker = stage.trace->start();
    for (Count step = std::max<Count>(1, last - mostListed + 1);
         step <= last && walker->walkTo(step, stop); ++step)
        stage.steps.emplace_back(step, stage.trace->sentence(walker->step()));
}

void addSolutions(Stage& stage, const std::stop_token& stop) {
    constexpr Count mostListed = 9;
    const Count last = stage.moment.tally.solutions;
    const std::unique_ptr<Walker> walker = stage.trace->start();
    for (Count number = std::max<Count>(1, last - mostListed + 1);
         number <= last && walker->walk(Goal::solution(number), stop); ++number)
        stage.solutions.emplace_back(number, walker->step().node.queens);
}

/// From the event of the slide's first step to that of its last.
std::vector<Moment> momentsOfSlide(const Slide& slide, const Trace& trace,
                                   const Supervision& supervision) {
    std::vector<Moment> moments;
    const std::unique_ptr<Walker> walker = reachStepOrEnd(trace, slide.first, supervision);
    const std::vector<Question> questions =
        slide.predicts ? questionsFrom(trace, slide.first, supervision.stop)
                       : std::vector<Question>();
    for (bool more = walker != nullptr; more;
         more = walker->step().number() < slide.last && walker->next()) {
        const Step& step = walker->step();
        const Script script = trace.script(step);
        const bool isFirst = moments.empty();
        if (!slide.byLine || !trace.hasLines)
            moments.push_back(trace.moment(step, {}));
        for (int line = isFirst ? script.event : 0;
             slide.byLine && trace.hasLines && (isFirst || !script.idle) &&
             line <= (step.number() < slide.last ? script.size() - 1 : script.event);
             ++line)
            moments.push_back(trace.moment(step, line));
        // As in the window, a question takes the place of the moment that it is asked at.
        const auto asked =
            std::ranges::find(questions, step.number(), [](const Question& question) {
                return question.moment.step.number();
            });
        if (asked != questions.end()) {
            moments.back() = asked->withItsChoices();
            // It would tell where to click.
            if (asked->choices.empty())
                moments.back().sentence.reason.clear();
            moments.push_back(asked->withItsAnswer());
        }
        if (std::ssize(moments) > Stage::mostOfASlide)
            throw Failure(Stage::tr("An export holds at most %1. Choose a shorter range.")
                              .arg(Wording::steps(Stage::mostOfASlide)));
    }
    return moments;
}

std::vector<Stage> stagesOfRace(const Slide& slide, const Supervision& supervision) {
    std::vector<Racer> racers;
    for (const Strategy strategy : slide.racers) {
        Problem own = slide.problem;
        own.strategy = strategy;
        racers.push_back({ComputedTrace::of(own, slide.dialect), {}});
    }
    std::vector<Stage> stages;
    for (const Count tick : slide.ticks()) {
        for (auto& [trace, step] : racers)
            step = stepAtTick(*trace, tick, supervision.stop);
        stages.push_back(Stage::ofRace(slide, tick, racers));
    }
    return stages;
}

} // namespace

Stage Stage::ofRun(const Slide& slide, const SharedTrace& trace, Moment moment, Count knownSteps,
                   const std::vector<Panel>& panels, const std::stop_token& stop) {
    const Count step = moment.step.number();
    Stage stage{.title = slide.shownTitle(),
                .where = ProblemWording::whichStep(trace->problem, step),
                .moment = std::move(moment),
                .panels = panels,
                .trace = trace};
    std::erase(stage.panels, Panel::Notes);
    if (stage.moment.asksAboutCode && std::ranges::count(stage.panels, Panel::Code) == 0)
        stage.panels = {Panel::Code};
    TreeView view = slide.tree;
    if (slide.predicts) {
        stage.moment.board.hideAnswers();
        std::erase_if(stage.moment.variables,
                      [](const Variable& variable) { return variable.foretells; });
        view.showsAhead = false;
    }
    for (const Panel panel : stage.panels) {
        if (panel == Panel::Tree)
            addTree(stage, view, knownSteps, stop);
        else if (panel == Panel::Steps)
            addSteps(stage, stop);
        else if (panel == Panel::Solutions)
            addSolutions(stage, stop);
    }
    return stage;
}

Stage Stage::ofRace(const Slide& slide, Count tick, const std::vector<Racer>& racers) {
    const Standings standings = Standings::of(racers);
    Stage stage{.kind = SlideKind::Race,
                .title = slide.shownTitle(),
                .where =
                    ProblemWording::summary({.n = slide.problem.n, .mode = slide.problem.mode}),
                .lanes = standings.lanes};
    stage.moment.sentence =
        standings.outcome.text.isEmpty()
            ? Sentence{tr("The clock stands at %1.").arg(grouped(tick)),
                       tr("At each tick, every search that is not done places one queen")}
            : standings.outcome;
    return stage;
}

Stage Stage::ofGrowth(const Slide& slide, const GrowthTable& table) {
    Stage stage{.kind = SlideKind::Growth,
                .title = slide.shownTitle(),
                .where = ProblemWording::name(slide.problem.mode).toLower(),
                .growth = table,
                .compared = slide.problem};
    stage.moment.sentence = {tr("How the work grows with n."),
                             tr("The scale is logarithmic: a straight line is exponential growth")};
    return stage;
}

Stage Stage::ofPuzzle(const Slide& slide) {
    const Problem& problem = slide.problem;
    Stage stage{.kind = SlideKind::Puzzle,
                .title = slide.shownTitle(),
                .where = tr("n = %1").arg(problem.n)};
    stage.moment.board = BoardScene::of(problem.start());
    stage.moment.board.pinned = problem.pinned;
    stage.moment.sentence = {tr("Place %n more queen(s), none attacking another.", nullptr,
                                problem.n - problem.pinned.size()),
                             problem.pinned.empty()
                                 ? tr("No two may share a row, a column or a diagonal")
                                 : tr("The given queens stay where they are")};
    return stage;
}

std::vector<Stage> Stage::allOf(const Slide& slide, const Supervision& supervision,
                                const std::vector<Panel>& morePanels, const GrowthTable& growth) {
    if (slide.kind == SlideKind::Race)
        return stagesOfRace(slide, supervision);
    if (slide.kind == SlideKind::Puzzle)
        return {ofPuzzle(slide)};
    if (slide.kind == SlideKind::Growth) {
        GrowthTable table = growth;
        if (table.empty())
            computeGrowth(slide.problem.mode, timeForAPoint, supervision.stop,
                          [&](const GrowthPoint& point) { table.push_back(point); });
        return {ofGrowth(slide, table)};
    }
    std::vector<Panel> panels = morePanels;
    if (slide.panel)
        panels.insert(panels.begin(), *slide.panel);
    const SharedTrace trace = ComputedTrace::of(slide.problem, slide.dialect);
    std::vector<Moment> moments = momentsOfSlide(slide, *trace, supervision);
    Count knownSteps = 1;
    if (std::ranges::count(panels, Panel::Tree) > 0) {
        const TimeLimit limit(timeToMeasure, supervision.stop);
        knownSteps = measure(*trace, {limit.token(), {}}).tally.steps;
    }
    std::vector<Stage> stages;
    stages.reserve(moments.size());
    for (Moment& moment : moments)
        stages.push_back(
            ofRun(slide, trace, std::move(moment), knownSteps, panels, supervision.stop));
    return stages;
}

} // namespace nq
