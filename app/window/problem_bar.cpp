#include "app/window/problem_bar.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/problem_wording.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/number_box.h"

#include <QComboBox>
#include <Qt>

#include <utility>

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
    for (const Algorithm& algorithm : algorithms())
        strategy_->addItem(algorithm.name);

    setLayout(
        row({row({plainLabel(tr("Queens")), n_}),
             new ButtonRow(commands[{FirstSolution, AllSolutions}], Button::Look::Segment),
             commands.showIfNarrow(
                 false, row({strategy_, commands.showOn(Screen::Watch, boxed(row({seedTools_})))},
                            {}, 6))},
            {}, 6));

    connect(seed_, &QSpinBox::valueChanged, this,
            [this](int seed) { change([=](Problem& problem) { problem.seed = seed; }); });

    connect(n_, &QSpinBox::valueChanged, this, &ProblemBar::chooseN);
    connect(strategy_, &QComboBox::activated, this,
            [this](int index) { commands_.choices<Strategy>()[index]->trigger(); });
    commands.onChoice<Strategy>(this, [this](Strategy strategy) {
        change([=, this](Problem& problem) {
            if (std::exchange(problem.strategy, strategy) != strategy)
                problem.variant = variant_;
        });
    });
    commands.onChoice<Variant>(this, [this](Variant variant) {
        change([=, this](Problem& problem) { problem.variant = variant_ = variant; });
    });
    commands.on(MoreQueens, n_, &QSpinBox::stepUp);
    commands.on(FewerQueens, n_, &QSpinBox::stepDown);
    commands.on(FirstSolution, this,
                [this] { change([](Problem& problem) { problem.mode = Mode::First; }); });
    commands.on(AllSolutions, this,
                [this] { change([](Problem& problem) { problem.mode = Mode::All; }); });
    commands.on(EmptyBoard, this, [this] { chooseN(problem().n); });
    commands.onChoice<Mistake>(this, [this](Mistake mistake) {
        change([=](Problem& problem) { problem.mistake = mistake; });
    });
    connect(&workspace, &Workspace::comparedChanged, this, &ProblemBar::showProblem);
    connect(&workspace.timeline, &Timeline::runStarted, this, &ProblemBar::showProblem);
    connect(&workspace.timeline, &Timeline::traceChanged, this, &ProblemBar::showProblem);
    connect(&commands, &Commands::screenChanged, this, &ProblemBar::showProblem);

    commands.showOn(Screen::Watch, strategy_);
    commands.showOn(Screen::Watch | Screen::Race | Screen::Growth, this);
    showProblem();
}

bool ProblemBar::comparing() const {
    return commands_.screen() == Screen::Race || commands_.screen() == Screen::Growth;
}

const Problem& ProblemBar::problem() const {
    return comparing() ? workspace_.compared() : workspace_.problem();
}

void ProblemBar::change(const std::function<void(Problem&)>& edit) {
    Problem wanted = problem();
    edit(wanted);
    if (comparing()) {
        // Compare shows every strategy, so none may veto a size or a mode.
        wanted.strategy = Problem().strategy;
        return workspace_.compare(wanted);
    }
    // A starting position is not given up for the sake of a smaller board.
    if (wanted.startsEmpty() || wanted.n <= largestNFor(wanted.strategy))
        workspace_.setProblem(wanted);
    showProblem();
    if (const QString why = ProblemWording::whyInfeasible(wanted); !why.isEmpty())
        workspace_.tell(why);
}

void ProblemBar::chooseN(int n) {
    change([=](Problem& problem) { problem = problem.startingFrom({n, {}, {}}); });
}

void ProblemBar::showProblem() {
    using enum Command;
    const Problem& problem = this->problem();
    n_->display(problem.n);
    seed_->display(static_cast<int>(problem.seed));
    seedTools_->setVisible(applies(problem, Feature::Seed));
    const Coordinates& coordinates = workspace_.codeOptions().coordinates;
    for (int item = 0; item < strategy_->count(); ++item)
        strategy_->setItemData(item, coordinates.choose(algorithms()[item].summary),
                               Qt::ToolTipRole);
    strategy_->setCurrentIndex(
        static_cast<int>(commands_.choices<Strategy>().indexOf(commands_[problem.strategy])));
    commands_[problem.mode == Mode::First ? FirstSolution : AllSolutions]->setChecked(true);
    commands_[problem.strategy]->setChecked(true);
    commands_[problem.mistake]->setChecked(true);
    commands_[problem.variant]->setChecked(true);
    for (QAction* variant : commands_.choices<Variant>())
        variant->setVisible(applies(problem, Feature::Seed));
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
