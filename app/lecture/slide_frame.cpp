#include "app/lecture/slide_frame.h"

#include "app/algorithms/computed_trace.h"
#include "app/algorithms/notes.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/background.h"
#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/run/blocking_seek.h"
#include "solver/threads.h"

namespace nq {

namespace {

/// How long a run is measured for the sake of its tree, and each point of a chart.
constexpr std::chrono::seconds timeToMeasure(3);
constexpr std::chrono::milliseconds timeForAPoint(150);

/// In pixels, about. Bars that would be narrower than a few of them are not worked out.
constexpr double widthOfTree = 500;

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
    const std::unique_ptr<Walker> walker = reachStepOrEnd(trace, slide.place->step, progress);
    const std::vector<Question> questions =
        slide.place->predicts ? questionsFrom(trace, slide.place->step, progress.stop)
                              : std::vector<Question>();
    for (bool more = walker != nullptr; more;
         more = walker->step().number() < slide.last && walker->next()) {
        const Step& step = walker->step();
        const Script script = trace.script(step);
        const bool isFirst = moments.empty();
        if (!slide.place->byLine || !trace.hasLines)
            moments.push_back(trace.moment(step, {}));
        const auto lineOf = [&](const Place& place) {
            return std::min(place.line.value_or(script.event), script.size() - 1);
        };
        const int lastLine = step.number() < slide.last ? script.size() - 1 : lineOf(slide.end());
        for (int line = isFirst ? lineOf(*slide.place) : 0;
             slide.place->byLine && trace.hasLines && (isFirst || !script.idle) && line <= lastLine;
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
            throw Failure(tr("An export holds at most %1. Choose a shorter range.")
                              .arg(Wording::steps(SlideFrame::mostOfASlide)));
    }
    return moments;
}

std::vector<SlideFrame> framesOfRun(const Slide& slide, const std::vector<Panel>& morePanels,
                                    const ProgressAndStop& progress) {
    std::vector<Panel> panels = slide.place->panels();
    std::ranges::copy(morePanels, std::back_inserter(panels));
    const SharedTrace trace =
        slide.place->recording ? SharedTrace(slide.place->recording->replay(progress.stop))
                               : ComputedTrace::of(slide.place->problem, slide.place->codeOptions);
    std::vector<Moment> moments = momentsOfSlide(slide, *trace, progress);
    Count knownSteps = 1;
    if (std::ranges::count(panels, Panel::Tree) > 0 || trace->isRecorded) {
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
    if (slide.place->recording) {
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
    for (const Strategy strategy : slide.place->racers) {
        Problem own = slide.place->problem;
        own.strategy = strategy;
        racers.push_back({ComputedTrace::of(own, slide.place->codeOptions), {}});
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
    return {.kind = FrameKind::Text,
            .title = slide.shownTitle(),
            .text = Slide::shownWords(slide.text),
            .answer = Slide::shownWords(slide.answer)};
}

SlideFrame SlideFrame::ofRun(const Slide& slide, const SharedTrace& trace, Moment moment,
                             Count knownSteps, const std::vector<Panel>& panels,
                             const std::stop_token& stop) {
    SlideFrame frame = ofText(slide);
    frame.kind = FrameKind::Run;
    frame.where = whereIn(*trace, moment.step.number());
    frame.moment = std::move(moment);
    frame.panels = panels;
    frame.trace = trace;
    frame.showsCalls = slide.place->showsCalls;
    frame.notesFrom = slide.place->notesFrom;
    if (trace->isRecorded) {

        frame.panels = {Panel::Code};
        if (trace->hasBoard && std::ranges::count(panels, Panel::Tree) > 0)
            frame.panels.push_back(Panel::Tree);
    }
    if (frame.moment.asksAboutCode && std::ranges::count(frame.panels, Panel::Code) == 0)
        frame.panels = {Panel::Code};
    TreeView view = trace->isRecorded ? TreeView{.showsAhead = true} : slide.place->tree;
    // With no board, the tree takes its place.
    if (!trace->hasBoard)
        frame.addTree(view, knownSteps, widthOfTree, stop);
    if (slide.place->predicts) {
        frame.moment.board.hideAnswers();
        std::erase_if(frame.moment.variables,
                      [](const Variable& variable) { return variable.revealsAnswer; });
        view.showsAhead = false;
    }
    for (const Panel panel : frame.panels) {
        if (panel == Panel::Tree)
            frame.addTree(view, knownSteps, widthOfTree, stop);
        else if (panel == Panel::Steps)
            addSteps(frame, stop);
        else if (panel == Panel::Solutions)
            addSolutions(frame, stop);
        else if (panel == Panel::Notes)
            addNotes(frame, stop);
    }
    return frame;
}

void SlideFrame::addTree(const TreeView& view, Count knownSteps, double width,
                         const std::stop_token& stop) {
    const Count step = moment.step.number();
    knownSteps = std::max(knownSteps, step);
    horizon = view.showsAhead ? knownSteps : step;
    if (!trace->hasTree) {
        conflicts = conflictsOf(*trace);
    } else if (view.form == TreeForm::Nodes) {
        tree = trace->labelledTree({step, horizon}, stop);
    } else {
        barsSpan = view.zoom.value_or(StepSpan::whole(horizon)).within(knownSteps);
        tree.branches = trace->outline(
            horizon,
            [&](const Branch& branch) {
                return BarsLayout::needsChildren(branch, *barsSpan, width);
            },
            stop);
    }
}

QString SlideFrame::whereIn(const Trace& trace, Count step) {
    return trace.isRecorded ? tr("a program's run · step %1").arg(grouped(step))
                            : ProblemWording::whichStep(trace.problem, step);
}

SlideFrame SlideFrame::ofRace(const Slide& slide, Count tick, const std::vector<Racer>& racers) {
    const Standings standings = Standings::of(racers);
    SlideFrame frame = ofText(slide);
    frame.kind = FrameKind::Race;
    frame.where =
        ProblemWording::summary({.n = slide.place->problem.n, .mode = slide.place->problem.mode});
    frame.lanes = standings.lanes;
    frame.moment.sentence =
        standings.outcome.text.isEmpty()
            ? Sentence{tr("This is turn %1.").arg(grouped(tick)),
                       tr("In each turn, every search that is not done places one queen")}
            : standings.outcome;
    return frame;
}

SlideFrame SlideFrame::ofGrowth(const Slide& slide, const GrowthTable& table) {
    SlideFrame frame = ofText(slide);
    frame.kind = FrameKind::Growth;
    frame.where = ProblemWording::name(slide.place->problem.mode).toLower();
    frame.growth = table;
    frame.compared = slide.place->problem;
    frame.moment.sentence = {tr("How the work grows with n."),
                             tr("The scale is logarithmic: a straight line is exponential growth")};
    return frame;
}

SlideFrame SlideFrame::ofPuzzle(const Slide& slide) {
    const Problem& problem = slide.place->problem;
    SlideFrame frame = ofText(slide);
    frame.kind = FrameKind::Puzzle;
    frame.where = tr("n = %1").arg(problem.n);
    frame.moment.board = BoardScene::ofPuzzle(slide.place->position(), problem.pinned,
                                              slide.place->codeOptions.coordinates);
    frame.moment.sentence = {nq::tr("Place %n more queen(s), none attacking another.", nullptr,
                                    std::max(0, problem.n - frame.moment.board.queens.size())),
                             problem.pinned.empty()
                                 ? tr("No two may share a row, a column or a diagonal")
                                 : tr("The given queens stay where they are")};
    return frame;
}

void SlideFrame::hideAnswer() {
    showsAnswer = false;
    if (!trace)
        return;
    tree.showsWrong = false;
    moment.sentence.reason.clear();
    moment.trueClause.reset();
    if (moment.sentence.tone == Tone::Bad || !moment.board.attacks.empty() ||
        trace->faultStep == moment.step.number()) {
        moment.sentence = {};
        moment.board.attacks.clear();
        moment.board.pointedOut.reset();
        moment.board.scanned = {};
        if (moment.board.focus)
            moment.board.focus->tone = Tone::Active;
    }
    for (Variable& variable : moment.variables)
        variable.tone = variable.tone == Tone::Bad ? Tone::Plain : variable.tone;
}

std::vector<SlideFrame> SlideFrame::allOf(const Slide& slide, const ProgressAndStop& progress,
                                          const std::vector<Panel>& morePanels,
                                          const GrowthTable& growth) {
    std::vector<SlideFrame> frames;
    if (!slide.place)
        frames = {ofText(slide)};
    else if (slide.isOn(PageKind::Race))
        frames = framesOfRace(slide, progress);
    else if (slide.isOn(PageKind::Puzzles))
        frames = {ofPuzzle(slide)};
    else if (slide.isOn(PageKind::Growth))
        frames = {ofGrowth(
            slide, growth.empty() ? growthFor(slide.place->problem.mode, progress.stop) : growth)};
    else
        frames = framesOfRun(slide, morePanels, progress);
    if (!frames.empty() && !frames.front().answer.isEmpty())
        frames.insert(frames.begin(), SlideFrame(frames.front()))->hideAnswer();
    return frames;
}

std::optional<SlideFrame> SlideFrame::quickFirstOf(Slide slide, const std::stop_token& stop) {
    slide.last = slide.place ? slide.place->step : slide.last;
    const TimeLimit limit(std::chrono::seconds(2), stop);
    std::vector<SlideFrame> frames = allOf(slide, {limit.token(), {}});
    return frames.empty() ? std::nullopt : std::optional(std::move(frames.front()));
}

} // namespace nq
