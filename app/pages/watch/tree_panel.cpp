#include "app/pages/watch/tree_panel.h"

#include "app/algorithms/problem_wording.h"
#include "app/pages/watch/bars_view.h"
#include "app/pages/watch/workspace.h"
#include "app/paint/conflicts_painter.h"
#include "app/run/blocking_seek.h"
#include "app/widgets/appearance.h"
#include "app/widgets/canvas.h"
#include "app/widgets/layout.h"

#include <QMouseEvent>

namespace nq {
namespace {

/// Local search's conflicts over time, in the place of a tree. A click goes to the step.
class ConflictsView : public Canvas {
public:
    explicit ConflictsView(Workspace& workspace)
        : Canvas(QAccessible::Chart, tr("Conflicts over time")), workspace_(workspace) {
        connect(&workspace.timeline, &Timeline::runReplaced, this, [this] {
            channel_.cancel();
            conflicts_.clear();
            if (workspace_.trace().hasTree)
                return;
            channel_.post(
                [trace = workspace_.timeline.trace()](Job&) { return conflictsOf(*trace); },
                [this](std::vector<int> conflicts) {
                    conflicts_ = std::move(conflicts);
                    update();
                });
        });
        connect(&workspace.player, &Player::moved, this, [this] { update(); });
    }

    QString spokenValue() const override {
        const Count step = workspace_.player.moment().step.number();
        return step <= std::ssize(conflicts_)
                   ? tr("Attacking pairs after step %1: %2").arg(step).arg(conflicts_[step - 1])
                   : QString();
    }

protected:
    void paint(QPainter& painter) override {
        paintConflicts(painter, {rect(), conflicts_, font()}, conflicts_,
                       workspace_.player.moment().step.number(), theme());
    }

    void mousePressEvent(QMouseEvent* event) override {
        const ConflictsLayout layout(rect(), conflicts_, font());
        workspace_.goTo(layout.stepAt(event->position().x()));
    }

    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    Workspace& workspace_;
    std::vector<int> conflicts_;
    Channel channel_{Channel::Priority::Low};
};

} // namespace

TreePanel::TreePanel(Workspace& workspace, CommandScope& commands, const BoardView& board)
    : workspace_(workspace), commands_(commands), nodes_(new NodesView(workspace)),
      bars_(new BarsView(workspace)), plot_(new ConflictsView(workspace)),
      key_(new KeyView(tr("Key to the tree"), [this] { return chosenForm()->key(); })),
      pictures_(new QStackedWidget) {
    using enum Command;
    auto* options = new QMenu;
    options->addActions(commands[{Nodes, Bars}]);
    options->addSeparator();
    options->addActions(commands[{ShowAhead, Fit, Follow}]);
    tools_ = new Button({}, options);
    boxed(row({tools_}));

    for (const auto& [command, view] : {std::pair(Nodes, nodes_), {Bars, bars_}}) {
        pictures_->addWidget(view);
        view->lineUpWith(board);
        commands.on(command, this, &TreePanel::showRun);
        commands.on(Fit, view, &TreeCanvas::fit);
        connect(commands[Follow], &QAction::toggled, view, &TreeCanvas::setFollows);
        connect(commands[ShowAhead], &QAction::toggled, view, &TreeCanvas::setShowsAhead);
        connect(view, &TreeCanvas::panned, this, [this] { commands_[Follow]->setChecked(false); });
        connect(view, &TreeCanvas::keyChanged, key_, &KeyView::refresh);
    }
    pictures_->addWidget(plot_);
    key_->setIndent(10);
    setLayout(column({pictures_, key_}, {}, 0));

    connect(&workspace.timeline, &Timeline::runStarted, this,
            [this] { commands_[Follow]->setChecked(true); });
    connect(&workspace.timeline, &Timeline::extentChanged, this, &TreePanel::showRun);
    showRun();
}

TreeView TreePanel::view() const {
    TreeView view{.form = chosenForm() == nodes_ ? TreeForm::Nodes : TreeForm::Bars,
                  .zoom = bars_->zoomed(),
                  .showsAhead = commands_[Command::ShowAhead]->isChecked()};
    if (view.zoom)
        view.zoom = {std::floor(view.zoom->from), std::ceil(view.zoom->to)};
    return view;
}

void TreePanel::setView(const TreeView& view) {
    commands_[view.form == TreeForm::Nodes ? Command::Nodes : Command::Bars]->setChecked(true);
    commands_[Command::ShowAhead]->setChecked(view.showsAhead);
    bars_->setZoomed(view.zoom);
    showRun();
}

TreeCanvas* TreePanel::chosenForm() const {
    return commands_[Command::Nodes]->isChecked() ? nodes_ : static_cast<TreeCanvas*>(bars_);
}

void TreePanel::showRun() {
    using enum Command;
    const QString noTree = ProblemWording::whyNot(workspace_.problem(), Feature::Tree);
    for (const Command command : {Nodes, Bars, ShowAhead, Fit, Follow})
        commands_.setWhyNot(command, noTree);
    pictures_->setCurrentWidget(noTree.isEmpty() ? chosenForm() : plot_);
    key_->setVisible(noTree.isEmpty());
    key_->refresh();
    tools_->setVisible(noTree.isEmpty());
    tools_->defaultAction()->setText(commands_[chosenForm() == nodes_ ? Nodes : Bars]->iconText());
    commands_[Panel::Tree]->setIconText(noTree.isEmpty() ? tr("Tree") : tr("Conflicts"));
}

} // namespace nq
