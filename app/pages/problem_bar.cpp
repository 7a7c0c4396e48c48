#include "app/pages/problem_bar.h"

#include "app/algorithms/problem_wording.h"
#include "app/widgets/button.h"
#include "app/widgets/fields.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"
#include "app/widgets/shape.h"

#include <QLabel>
#include <QMenu>

namespace nq {

ProblemBar::ProblemBar(CommandScope& commands, const QList<QAction*>& more)
    : commands_(commands), n_(new NumberBox(tr("The number of queens"), 1, maxN)) {
    using enum Command;
    n_->setToolTip(tr("The number of queens, and the size of the board ([ and ])"));
    auto* choices = new QMenu;
    choices->addActions(commands[{FirstSolution, AllSolutions}]);
    choices->addSeparator();
    choices->addActions(more);
    mode_ = new Button({}, choices);
    mode_->setAccessibleName(tr("What to search for"));
    setLayout(row({row({shownIf(&Shape::isRoomy, plainLabel(tr("Queens"))), n_}),
                   shownIf(&Shape::isRoomy, new ButtonRow(commands[{FirstSolution, AllSolutions}],
                                                          Button::Look::Segment)),
                   shownIf(&Shape::isCompact, mode_)},
                  {}, 6));
    const auto chooseN = [this](int n) { emit chosen(problem_.startingFrom({n, {}, {}})); };
    connect(n_, &QSpinBox::valueChanged, this, chooseN);
    commands.on(MoreQueens, n_, &QSpinBox::stepUp);
    commands.on(FewerQueens, n_, &QSpinBox::stepDown);
    commands.on(EmptyBoard, this, [=, this] { chooseN(problem_.n); });
    for (const Command command : {FirstSolution, AllSolutions}) {
        commands.on(command, this, [=, this] {
            Problem wanted = problem_;
            wanted.mode = command == FirstSolution ? Mode::First : Mode::All;
            emit chosen(wanted);
        });
    }
}

void ProblemBar::display(const Problem& problem) {
    problem_ = problem;
    n_->display(problem.n);
    mode_->defaultAction()->setText(ProblemWording::name(problem.mode).remove(u'&'));
    commands_.setChecked(Command::FirstSolution, problem.mode == Mode::First);
    commands_.setChecked(Command::AllSolutions, problem.mode == Mode::All);
    commands_.require(Command::EmptyBoard, !problem.startsEmpty(),
                      tr("This run starts from the empty board."));
}

StartBanner::StartBanner(const CommandScope& commands)
    : Banner(tr("Starting position"), Tone::Active,
             row({new Button(commands[Command::EmptyBoard], Button::Look::Quiet)})) {}

void StartBanner::display(const Problem& problem) {
    label().setText(tr("Given queens: %1. Blocked squares: %2.")
                        .arg(problem.pinned.size())
                        .arg(problem.blocked.size()));
    setVisible(!problem.startsEmpty());
}

} // namespace nq
