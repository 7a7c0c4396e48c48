#include "app/window/problem_bar.h"

#include "app/algorithms/problem_wording.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/number_box.h"

#include <QComboBox>
#include <Qt>

namespace nq {

ProblemBar::ProblemBar(Workspace& workspace, Commands& commands)
    : workspace_(workspace), commands_(commands),
      n_(new NumberBox(tr("The number of queens"), 1, maxN)),
      seed_(new NumberBox(tr("Seed"), 0, largestSeed)),
      seedTools_(boxed(row({plainLabel(tr("Seed")), seed_}))), strategy_(new QComboBox) {
    using enum Command;
    n_->setToolTip(tr("The number of queens, and the size of the board ([ and ])"));
    strategy_->setAccessibleName(tr("Strategy"));
    strategy_->setFocusPolicy(Qt::TabFocus);
    strategy_->setMinimumWidth(em(this, 5));
    for (const QAction* choice : commands.choices<Strategy>())
        strategy_->addItem(choice->text());
    QWidget* size = boxed(row({plainLabel(tr("Queens")), n_}));
    setLayout(
        row({size, new ButtonRow(commands[{FirstSolution, AllSolutions}], Button::Look::Segment),
             strategy_, commands.showOn(Screen::Watch, boxed(row({seedTools_})))},
            {}, 10));

    connect(seed_, &QSpinBox::valueChanged, this,
            [this](int seed) { change([=](Problem& problem) { problem.seed = seed; }); });

    connect(n_, &QSpinBox::valueChanged, this, &ProblemBar::chooseN);
    connect(strategy_, &QComboBox::activated, this,
            [this](int index) { commands_.choices<Strategy>()[index]->trigger(); });
    commands.onChoice<Strategy>(this, [this](Strategy strategy) {
        change([=](Problem& problem) { problem.strategy = strategy; });
    });
    commands.on(MoreQueens, n_, &QSpinBox::stepUp);
    commands.on(FewerQueens, n_, &QSpinBox::stepDown);
    commands.on(FirstSolution, this,
                [this] { change([](Problem& problem) { problem.mode = Mode::First; }); });
    commands.on(AllSolutions, this,
                [this] { change([](Problem& problem) { problem.mode = Mode::All; }); });
    commands.on(EmptyBoard, this, [this] { chooseN(workspace_.problem().n); });
    commands.onChoice<Mistake>(this, [this](Mistake mistake) {
        change([=](Problem& problem) { problem.mistake = mistake; });
    });
    connect(&workspace.timeline, &Timeline::runStarted, this, &ProblemBar::showProblem);
    connect(&commands, &Commands::screenChanged, this, &ProblemBar::showProblem);
    commands.showOn(Screen::Watch | Screen::Race, size);
    commands.showOn(Screen::Watch, strategy_);
    commands.showOn(Screen::Watch | Screen::Race | Screen::Growth, this);
    showProblem();
}

bool ProblemBar::comparing() const {
    return commands_.screen() == Screen::Race || commands_.screen() == Screen::Growth;
}

void ProblemBar::change(const std::function<void(Problem&)>& edit) {
    Problem problem = workspace_.problem();
    edit(problem);
    // Compare shows every strategy, so there the one being watched must not veto a mode.
    if (comparing() && feasible(problem).mode != problem.mode)
        problem.strategy = Problem().strategy;
    workspace_.setProblem(problem);
    if (const QString why = ProblemWording::whyInfeasible(problem); !why.isEmpty())
        workspace_.tell(why);
}

void ProblemBar::chooseN(int n) {
    change([=](Problem& problem) { problem = problem.startingFrom({n, {}, {}}); });
}

void ProblemBar::showProblem() {
    using enum Command;
    const Problem& problem = workspace_.problem();
    n_->display(problem.n);
    seed_->display(static_cast<int>(problem.seed));
    seedTools_->setVisible(applies(problem, Feature::Seed));
    strategy_->setCurrentIndex(static_cast<int>(problem.strategy));
    commands_[problem.mode == Mode::First ? FirstSolution : AllSolutions]->setChecked(true);
    commands_[problem.strategy]->setChecked(true);
    commands_[problem.mistake]->setChecked(true);
    commands_.setWhyNot(AllSolutions, comparing()
                                          ? QString()
                                          : ProblemWording::whyNot(problem, Feature::AllSolutions));
    commands_.setWhyNot(Predict, ProblemWording::whyNot(problem, Feature::Tree));
    const QString noMistakes = ProblemWording::whyNot(problem, Feature::Mistakes);

    for (const Mistake mistake : valuesOf<Mistake>())
        commands_.setWhyNot(mistake, mistake == problem.mistake ? QString() : noMistakes);
    commands_.require(FirstWrongStep, problem.makesMistake(), tr("This run makes no mistake."));
    commands_.require(EmptyBoard, !problem.startsEmpty(),
                      tr("This run starts from the empty board."));
}

} // namespace nq
