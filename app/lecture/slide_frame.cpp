#include "app/lecture/slide_frame.h"

#include "app/algorithms/computed_trace.h"
#include "app/algorithms/notes.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/base/time_limit.h"
#include "app/paint/nodes_layout.h"
#include "app/run/blocking_seek.h"
#include "app/run/tree_model.h"
#include "solver/threads.h"

namespace nq {

namespace {

/// How long a run is measured for the sake of its tree, and each point of a chart.
constexpr std::chrono::seconds timeToMeasure(3);
constexpr std::chrono::milliseconds timeForAPoint(150);

void addTree(SlideFrame& frame, const TreeView& view, Count knownSteps,
             const std::stop_token& stop) {
    const Trace& trace = *frame.trace;
    const Count step = frame.moment.step.number();
    if (!trace.hasTree) {
        frame.conflicts = conflictsOf(trace);
        return;
    }
    knownSteps = std::max(knownSteps, step);
    frame.horizon = view.showsAhead ? knownSteps : step;
    const bool isSmall =
        trace.seek(Goal::step(knownSteps), stop).value_or(Step()).tally.placements <=
        placementsOfSmallRun;
    if (view.form.value_or(isSmall ? TreeForm::Nodes : TreeForm::Bars) == TreeForm::Bars)
        frame.barsSpan = view.zoom.value_or(StepSpan::whole(frame.horizon)).within(knownSteps);
    constexpr double barsWidth = 500;
    frame.tree = trace.outline(
        frame.horizon,
        [&](const Branch& branch) {
            return frame.barsSpan ? BarsLayout::needsChildren(branch, *frame.barsSpan, barsWidth)
                                  : NodesLayout::needsChildren(branch, step, {});
        },
        stop);
}

void addSteps(SlideFrame& frame, const std::stop_token& stop) {
    constexpr Count mostListed = 14;
    const Count last = frame.moment.step.number();
    const std::unique_ptr<Walker> walker = frame.trace->start();
    for (Count step = std::max<Count>(1, last - mostListed + 1);
         step <= last && walker->walkTo(step, stop); ++step)
        frame.steps.emplace_back(step, frame.trace->sentence(walker->step()));
}

void addSolutions(SlideFrame& frame, const std::stop_token& stop) {
    constexpr Count mostListed = 9;
    const Count last = frame.moment.tally.solutions;
    const std::unique_ptr<Walker> walker = frame.trace->start();
    for (Count number = std::max<Count>(1, last - mostListed + 1);
         number <= last && walker->walk(Goal::solution(number), stop); ++number)
        frame.solutions.emplace_back(number, walker->step().node.queens);
}

void addNotes(SlideFrame& frame, const std::stop_token& stop) {
    const TimeLimit limit(timeForAPoint, stop);
    frame.notes = Notes::on(frame.trace->problem, measure(*frame.trace, {limit.token(), {}}));
}

/// From the event of the slide's first step to that of its last.
std::vector<Moment> momentsOfSlide(const Slide& slide, const Trace& trace,
                                   const ProgressAndStop& progress) {
    std::vector<Moment> moments;
    const std::unique_ptr<Walker> walker = reachStepOrEnd(trace, slide.first, progress);
    const std::vector<Question> questions =
        slide.predicts ? questionsFrom(trace, slide.first, progress.stop) : std::vector<Question>();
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
        for (bool isFirstOfStep = true; const Question& asked : questions) {
            if (asked.moment.step.number() != step.number())
                continue;
            if (std::exchange(isFirstOfStep, false))
                moments.pop_back();
            moments.push_back(asked.withItsChoices());
            // It would tell where to click.
            if (asked.choices.empty())
                moments.back().sentence.reason.clear();
            moments.push_back(asked.withItsAnswer());
        }
        if (std::ssize(moments) > SlideFrame::mostOfASlide)
            throw Failure(SlideFrame::tr("An export holds at most %1. Choose a shorter range.")
                              .arg(Wording::steps(SlideFrame::mostOfASlide)));
    }
    return moments;
}

std::vector<SlideFrame> framesOfRun(const Slide& slide, const std::vector<Panel>& morePanels,
                                    const ProgressAndStop& progress) {
    std::vector<Panel> panels = slide.panels();
    std::ranges::copy(morePanels, std::back_inserter(panels));
    const SharedTrace trace = slide.program ? SharedTrace(slide.program->replay(progress.stop))
                                            : ComputedTrace::of(slide.problem, slide.codeOptions);
    std::vector<Moment> moments = momentsOfSlide(slide, *trace, progress);
    Count knownSteps = 1;
    if (std::ranges::count(panels, Panel::Tree) > 0) {
        const TimeLimit limit(timeToMeasure, progress.stop);
        knownSteps = measure(*trace, {limit.token(), {}}).tally.steps;
    }
    std::vector<SlideFrame> frames;
    frames.reserve(moments.size());
    for (Moment& moment : moments) {
        if (mustStop(progress.stop))
            break;
        frames.push_back(
            SlideFrame::ofRun(slide, trace, std::move(moment), knownSteps, panels, progress.stop));
    }
    // An export keeps the frames of all its slides, and a recording may take 200 MB.
    if (slide.program) {
        const SharedTrace facts = RecordedTrace::withoutSteps(*trace);
        for (SlideFrame& frame : frames)
            frame.trace = facts;
    }
    return frames;
}

GrowthTable growthFor(Mode mode, const std::stop_token& stop) {
    GrowthTable table;
    computeGrowth(mode, timeForAPoint, stop,
                  [&](const GrowthPoint& point) { table.push_back(point); });
    return table;
}

std::vector<SlideFrame> framesOfRace(const Slide& slide, const ProgressAndStop& progress) {
    std::vector<Racer> racers;
    for (const Strategy strategy : slide.racers) {
        Problem own = slide.problem;
        own.strategy = strategy;
        racers.push_back({ComputedTrace::of(own, slide.codeOptions), {}});
    }
    std::vector<SlideFrame> frames;
    for (const Count tick : slide.ticks()) {
        for (auto& [trace, step] : racers)
            step = stepAtTick(*trace, tick, progress.stop);
        frames.push_back(SlideFrame::ofRace(slide, tick, racers));
    }
    return frames;
}

} // namespace

SlideFrame SlideFrame::ofText(const Slide& slide) {
    return {.kind = SlideKind::Text,
            .title = slide.shownTitle(),
            .text = Slide::shownWords(slide.text),
            .answer = Slide::shownWords(slide.answer)};
}

SlideFrame SlideFrame::ofRun(const Slide& slide, const SharedTrace& trace, Moment moment,
                             Count knownSteps, const std::vector<Panel>& panels,
                             const std::stop_token& stop) {
    const Count step = moment.step.number();
    SlideFrame frame = ofText(slide);
    frame.kind = SlideKind::Run;
    frame.where = ProblemWording::whichStep(trace->problem, step);
    frame.moment = std::move(moment);
    frame.panels = panels;
    frame.trace = trace;
    frame.showsCalls = slide.showsCalls;
    frame.notesFrom = slide.notesFrom;
    if (trace->isRecorded) {
        frame.where = tr("a recording · step %1").arg(grouped(step));
        frame.panels = {Panel::Code};
    }

    if (frame.moment.asksAboutCode && std::ranges::count(frame.panels, Panel::Code) == 0)
        frame.panels = {Panel::Code};
    TreeView view = slide.tree;
    if (slide.predicts) {
        frame.moment.board.hideAnswers();
        std::erase_if(frame.moment.variables,
                      [](const Variable& variable) { return variable.revealsAnswer; });
        view.showsAhead = false;
    }
    for (const Panel panel : frame.panels) {
        if (panel == Panel::Tree)
            addTree(frame, view, knownSteps, stop);
        else if (panel == Panel::Steps)
            addSteps(frame, stop);
        else if (panel == Panel::Solutions)
            addSolutions(frame, stop);
        else if (panel == Panel::Notes)
            addNotes(frame, stop);
    }
    return frame;
}

SlideFrame SlideFrame::ofRace(const Slide& slide, Count tick, const std::vector<Racer>& racers) {
    const Standings standings = Standings::of(racers);
    SlideFrame frame = ofText(slide);
    frame.kind = SlideKind::Race;
    frame.where = ProblemWording::summary({.n = slide.problem.n, .mode = slide.problem.mode});
    frame.lanes = standings.lanes;
    frame.moment.sentence =
        standings.outcome.text.isEmpty()
            ? Sentence{tr("The clock stands at %1.").arg(grouped(tick)),
                       tr("At each tick, every search that is not done places one queen")}
            : standings.outcome;
    return frame;
}

SlideFrame SlideFrame::ofGrowth(const Slide& slide, const GrowthTable& table) {
    SlideFrame frame = ofText(slide);
    frame.kind = SlideKind::Growth;
    frame.where = ProblemWording::name(slide.problem.mode).toLower();
    frame.growth = table;
    frame.compared = slide.problem;
    frame.moment.sentence = {tr("How the work grows with n."),
                             tr("The scale is logarithmic: a straight line is exponential growth")};
    return frame;
}

SlideFrame SlideFrame::ofPuzzle(const Slide& slide) {
    const Problem& problem = slide.problem;
    SlideFrame frame = ofText(slide);
    frame.kind = SlideKind::Puzzle;
    frame.where = tr("n = %1").arg(problem.n);
    frame.moment.board = BoardScene::of(problem.start());
    frame.moment.board.pinned = problem.pinned;
    frame.moment.board.coordinates.firstNumber = slide.codeOptions.coordinates.firstNumber;
    frame.moment.sentence = {tr("Place %n more queen(s), none attacking another.", nullptr,
                                problem.n - problem.pinned.size()),
                             problem.pinned.empty()
                                 ? tr("No two may share a row, a column or a diagonal")
                                 : tr("The given queens stay where they are")};
    return frame;
}

std::vector<SlideFrame> SlideFrame::allOf(const Slide& slide, const ProgressAndStop& progress,
                                          const std::vector<Panel>& morePanels,
                                          const GrowthTable& growth) {
    std::vector<SlideFrame> frames;
    switch (slide.kind) {
    case SlideKind::Race: frames = framesOfRace(slide, progress); break;
    case SlideKind::Puzzle: frames = {ofPuzzle(slide)}; break;
    case SlideKind::Growth:
        frames = {ofGrowth(slide,
                           growth.empty() ? growthFor(slide.problem.mode, progress.stop) : growth)};
        break;
    case SlideKind::Text: frames = {ofText(slide)}; break;
    case SlideKind::Run:
    case SlideKind::Program: frames = framesOfRun(slide, morePanels, progress); break;
    }
    if (!frames.empty() && !frames.front().answer.isEmpty())
        frames.insert(frames.begin(), SlideFrame(frames.front()))->showsAnswer = false;
    return frames;
}

std::optional<SlideFrame> SlideFrame::quickFirstOf(Slide slide, const std::stop_token& stop) {
    slide.last = slide.first;
    const TimeLimit limit(std::chrono::seconds(2), stop);
    std::vector<SlideFrame> frames = allOf(slide, {limit.token(), {}});
    return frames.empty() ? std::nullopt : std::optional(std::move(frames.front()));
}

} // namespace nq
