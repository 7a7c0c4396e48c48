#include "app/pages/watch/tree_panel.h"

#include "app/algorithms/problem_wording.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/pages/watch/bars_view.h"
#include "app/pages/watch/conflicts_view.h"
#include "app/pages/watch/nodes_view.h"
#include "app/pages/watch/solutions_tab.h"
#include "app/widgets/button.h"
#include "app/widgets/number_box.h"
#include "app/widgets/tabs.h"

namespace nq {

TreePanel::TreePanel(Workspace& workspace, Commands& commands)
    : Card(column({}, {1, 1, 1, 6}, 1)), workspace_(workspace), commands_(commands),
      seed_(new NumberBox(tr("Seed"), 0, largestSeed)), treeOrPlot_(new QStackedWidget) {
    using enum Command;
    using Look = Button::Look;
    treeTools_ = boxed(row({new ButtonRow(commands[{Nodes, Bars}], Look::Quiet),
                            new ButtonRow(commands[{Fit, Follow}], Look::Quiet)},
                           {}, 14));
    seedTools_ = boxed(row({plainLabel(tr("Seed")), seed_}));
    header_ = boxed(column(
        {row({new ButtonRow(commands[{Tree, Solutions}], Look::Tab), Stretch(), seedTools_,
              shownWith(commands[Tree], boxed(row({treeTools_}))),
              shownWith(
                  commands[Solutions],
                  new ButtonRow(commands[{UniqueOnly, GoToSolution, CopySolution, SaveSolutions}],
                                Look::Quiet))},
             {7, 0, 5, 0}),
         hairline()},
        {}, 0));
    header_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    treeOrPlot_->addWidget(buildTree());
    treeOrPlot_->addWidget(new ConflictsView(workspace));
    layout()->addWidget(header_);
    layout()->addWidget(stackOf({{commands[Tree], treeOrPlot_},
                                 {commands[Solutions], new SolutionsTab(workspace, commands)}}));

    connect(seed_, &QSpinBox::valueChanged, this, [this](int seed) {
        Problem problem = workspace_.problem();
        problem.seed = seed;
        workspace_.setProblem(problem);
    });

    connect(&workspace.timeline, &Timeline::extentChanged, this, &TreePanel::showRun);
    connect(&workspace.gallery, &Gallery::changed, this, &TreePanel::showSolutionCount);
    showRun();
}

QWidget* TreePanel::buildTree() {
    using enum Command;
    const std::array<std::pair<Command, TreeCanvas*>, 2> forms{
        {{Nodes, new NodesView(workspace_)}, {Bars, new BarsView(workspace_)}}};
    for (const auto& [command, view] : forms) {
        commands_.on(command, this, [this] { formWasChosen_ = true; });
        commands_.on(Fit, view, &TreeCanvas::fit);
        connect(commands_[Follow], &QAction::toggled, view, &TreeCanvas::setFollows);
        connect(view, &TreeCanvas::panned, this, [this] { commands_[Follow]->setChecked(false); });
    }
    connect(&workspace_.timeline, &Timeline::runStarted, this,
            [this] { commands_[Follow]->setChecked(true); });
    return stackOf({{commands_[Nodes], forms[0].second}, {commands_[Bars], forms[1].second}});
}

void TreePanel::setPresenting(bool presenting) {
    header_->setVisible(!presenting);
}

void TreePanel::showRun() {
    using enum Command;
    const Problem& problem = workspace_.problem();
    const Timeline& timeline = workspace_.timeline;
    const QString noTree = ProblemWording::whyNot(problem, Feature::Tree);
    treeOrPlot_->setCurrentIndex(noTree.isEmpty() ? 0 : 1);
    treeTools_->setVisible(noTree.isEmpty());
    seedTools_->setVisible(applies(problem, Feature::Seed));
    seed_->display(static_cast<int>(problem.seed));
    for (const Command command : {Nodes, Bars, Fit, Follow})
        commands_.setWhyNot(command, noTree);
    // The first page says too little about the run's size to choose by.
    if (!formWasChosen_ && (timeline.complete() || timeline.lastStep() > pageSize))
        commands_[timeline.known().placements <= placementsOfSmallRun ? Nodes : Bars]->setChecked(
            true);

    commands_[Tree]->setIconText(noTree.isEmpty() ? tr("Search tree") : tr("Conflicts"));
    showSolutionCount();
}

void TreePanel::showSolutionCount() {
    const Gallery& gallery = workspace_.gallery;
    const std::optional<Count> total = workspace_.timeline.totalSolutions();
    QString name = Wording::finds(workspace_.problem());
    if (total && gallery.uniqueOnly() && gallery.size() > 0)
        name = tr("%1 (%2 of %3)").arg(name, grouped(gallery.size()), grouped(*total));
    else if (total)
        name = tr("%1 (%2)").arg(name, grouped(*total));
    commands_[Command::Solutions]->setIconText(name);
}

} // namespace nq
