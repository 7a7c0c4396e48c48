#include "app/window/presenter.h"

#include "app/algorithms/problem_wording.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"

#include <QMenuBar>
#include <Qt>

namespace nq {

Presenter::Presenter(QMainWindow& window, const Workspace& workspace, Commands& commands)
    : window_(window) {
    using enum Command;
    using Look = Button::Look;
    QAction* action = commands[Present];
    auto* problem = new LiveLabel(tr("Problem"));
    setLayout(row({new ButtonRow(commands[{Watch, YourCode, Puzzles, Compare}], Look::Tab),
                   commands.showOn(Screen::Presentation | Screen::Race, problem), Stretch(),
                   commands.showOn(Screen::Presentation,
                                   new ButtonRow(commands[{BesideNothing, BesideCode, BesideTree}],
                                                 Look::Quiet)),
                   new Button(
                       tr("Leave (Esc)"), [this] { present(false); }, Look::Quiet)},
                  {8, 2, 8, 2}, 16));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();

    const auto showProblem = [=, &workspace, &commands] {
        Problem shown = workspace.problem();
        // A race has every strategy, and no mistake.
        if (commands.screen() == Screen::Race)
            shown = Problem{.mode = shown.mode}.startingFrom(shown.start());
        const QString summary = ProblemWording::summary(shown);
        problem->reserve(summary);
        problem->setText(summary, Tone::Plain);
    };
    connect(&workspace.timeline, &Timeline::runStarted, this, showProblem);
    connect(&commands, &Commands::screenChanged, this, showProblem);
    connect(action, &QAction::triggered, this, &Presenter::present);
    commands.on(Stop, this, [this] { present(false); });
}

QByteArray Presenter::usualGeometry() const {
    return geometryBefore_.value_or(window_.saveGeometry());
}

/// The pages change only while the screen is full, so that they cannot stretch the usual window.
void Presenter::present(bool presenting) {
    if (geometryBefore_.has_value() == presenting)
        return;
    geometryBefore_ = presenting ? std::optional(window_.saveGeometry()) : std::nullopt;
    if (presenting)
        window_.setWindowState(window_.windowState() | Qt::WindowFullScreen);
    window_.menuBar()->setVisible(!presenting);
    setVisible(presenting);
    emit toggled(presenting);
    if (!presenting)
        window_.setWindowState(window_.windowState() & ~Qt::WindowFullScreen);
}

} // namespace nq
