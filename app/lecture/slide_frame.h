#pragma once

#include "app/algorithms/growth_table.h"
#include "app/algorithms/standings.h"
#include "app/lecture/slide.h"
#include "app/run/trace.h"
#include "solver/progress_and_stop.h"

namespace nq {

enum class FrameKind : std::uint8_t { Run, Race, Growth, Puzzle, Text };

/// One picture of a slide, with all that it takes to paint it. Present, the thumbnails and every
/// export paint these.
struct SlideFrame {
    static constexpr int mostOfASlide = 2000;

    // These may take long, and throw Failure.
    /// A place in a run of which `knownSteps` are measured, with what those panels show.
    static SlideFrame ofRun(const Slide& slide, const SharedTrace& trace, Moment moment,
                            Count knownSteps, const std::vector<Panel>& panels,
                            const std::stop_token& stop);
    /// All the pictures of a slide, in the order of Page Down. They end early if it is stopped.
    static std::vector<SlideFrame> allOf(const Slide& slide, const ProgressAndStop& progress,
                                         const std::vector<Panel>& morePanels = {},
                                         const GrowthTable& growth = {});

    /// For a preview: a step that lies too deep, or a chart, gets what there is time for.
    static std::optional<SlideFrame> quickFirstOf(Slide slide, const std::stop_token& stop);
    static SlideFrame ofRace(const Slide& slide, Count tick, const std::vector<Racer>& racers);
    static SlideFrame ofGrowth(const Slide& slide, const GrowthTable& table);
    /// Shows the puzzle without any hint of its solution.
    static SlideFrame ofPuzzle(const Slide& slide);

    /// With only its words.
    static SlideFrame ofText(const Slide& slide);

    /// "n = 4, first solution · step 7".
    static QString whereIn(const Trace& trace, Count step);

    /// Works out the tree of its trace at its moment, for a picture of about that width.
    void addTree(const TreeView& view, Count knownSteps, double width, const std::stop_token& stop);
    /// For a question that waits. The step's reason goes too, with the marks of an attack or a
    /// fault.
    void hideAnswer();
    void numberAs(Count slide, Count slides) {
        whichSlide = tr("slide %1 of %2").arg(slide).arg(slides);
    }

    FrameKind kind = FrameKind::Run;
    QString title;
    /// The answer has its room before it is revealed, so that nothing moves then.
    QString text, answer;
    bool showsAnswer = true;
    bool showsCalls = true;
    QString where;
    /// "slide 3 of 12", in a lecture.
    QString whichSlide;
    /// A race or a chart uses only the moment's sentence.
    Moment moment;
    std::vector<Panel> panels;
    SharedTrace trace;

    /// Bars have no labels.
    LabelledTree tree;
    /// Nothing for a tree of nodes.
    std::optional<StepSpan> barsSpan;
    /// The last step that the tree shows.
    Count horizon = 1;
    std::vector<int> conflicts;
    /// The latest ones, with their numbers.
    std::vector<std::pair<Count, Sentence>> steps;
    std::vector<std::pair<Count, Queens>> solutions;
    /// As HTML, and the paragraph to begin at.
    QString notes;
    int notesFrom = 0;

    std::vector<Standings::Lane> lanes;
    GrowthTable growth;
    /// The n and the mode of the growth chart.
    Problem compared;
};

} // namespace nq
