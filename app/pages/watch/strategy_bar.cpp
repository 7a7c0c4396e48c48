#include "app/pages/watch/strategy_bar.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/problem_wording.h"
#include "app/pages/problem_bar.h"
#include "app/widgets/appearance.h"
#include "app/widgets/fields.h"
#include "app/widgets/shape.h"

#include <QComboBox>
#include <QLabel>

namespace nq {

StrategyBar::StrategyBar(Workspace& workspace, CommandScope& commands)
    : workspace_(workspace), commands_(commands),
      problem_(new ProblemBar(commands, commands.choices<Strategy>() +
                                            commands[{Command::ByLine, Command::Predict}])),
      seed_(new NumberBox(tr("Seed"), 0, largestSeed)),
      seedTools_(boxed(row({plainLabel(tr("Seed")), seed_}))), strategy_(new QComboBox) {
    strategy_->setAccessibleName(tr("Strategy"));
    strategy_->setFocusPolicy(Qt::TabFocus);
    strategy_->setMinimumWidth(em(this, 5));
    for (const Algorithm& algorithm : algorithms())
        strategy_->addItem(algorithm.name);
    setLayout(stackedIf(&Shape::isNarrow,
                        row({problem_, row({strategy_, seedTools_, Stretch()}, {}, 6)}, {}, 6)));

    connect(problem_, &ProblemBar::chosen, this,
            [this](const Problem& chosen) { change([&](Problem& problem) { problem = chosen; }); });
    connect(seed_, &QSpinBox::valueChanged, this,
            [this](int seed) { change([=](Problem& problem) { problem.seed = seed; }); });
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
    commands.onChoice<Mistake>(this, [this](Mistake mistake) {
        change([=](Problem& problem) { problem.mistake = mistake; });
    });
    connect(&workspace.timeline, &Timeline::traceChanged, this, &StrategyBar::showProblem);
    followShape(this, [this] {
        seed_->setMaximumWidth(shape().isNarrow() ? 2 * Shape::fingerSize + em(this, 2)
                                                  : QWIDGETSIZE_MAX);
        showProblem();
    });
}

void StrategyBar::change(const std::function<void(Problem&)>& edit) {
    Problem wanted = workspace_.problem();
    edit(wanted);
    // A starting position is not given up for the sake of a smaller board.
    if (wanted.startsEmpty() || wanted.n <= largestNFor(wanted.strategy))
        workspace_.setProblem(wanted);
    showProblem();
    if (const QString why = ProblemWording::whyInfeasible(wanted); !why.isEmpty())
        workspace_.tell(why);
}

void StrategyBar::showProblem() {
    using enum Command;
    const Problem& problem = workspace_.problem();
    problem_->display(problem);
    seed_->display(static_cast<int>(problem.seed));
    // On a phone it takes a row of its own, so the usual strategy goes unnamed.
    strategy_->setVisible(!shape().isNarrow() || problem.strategy != Problem().strategy);
    seedTools_->setVisible(applies(problem, Feature::Seed));
    const Coordinates& coordinates = workspace_.codeOptions().coordinates;
    for (int item = 0; item < strategy_->count(); ++item)
        strategy_->setItemData(item, coordinates.choose(algorithms()[item].summary),
                               Qt::ToolTipRole);
    strategy_->setCurrentIndex(
        static_cast<int>(commands_.choices<Strategy>().indexOf(commands_[problem.strategy])));
    commands_[problem.strategy]->setChecked(true);
    commands_[problem.mistake]->setChecked(true);
    commands_[problem.variant]->setChecked(true);
    for (QAction* variant : commands_.choices<Variant>())
        variant->setVisible(applies(problem, Feature::Seed));

    commands_.setWhyNot(AllSolutions, ProblemWording::whyNot(problem, Feature::AllSolutions));
    commands_.setWhyNot(Predict, ProblemWording::whyNot(problem, Feature::Tree));
    const QString noMistakes = ProblemWording::whyNot(problem, Feature::Mistakes);
    for (const Mistake mistake : valuesOf<Mistake>())
        commands_.setWhyNot(mistake, mistake == problem.mistake ? QString() : noMistakes);
    commands_.require(FirstWrongStep, problem.makesMistake(), tr("This run makes no mistake."));
}

} // namespace nq
