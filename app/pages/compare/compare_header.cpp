#include "app/pages/compare/compare_header.h"

#include "app/pages/problem_bar.h"
#include "app/widgets/button.h"
#include "app/widgets/shape.h"

#include <QActionGroup>

namespace nq {

QWidget* compareHeader(PageKind own, CommandScope& commands, WindowState& state, PageStack& pages) {
    commands.on(Command::FirstView, &pages, [&pages] { pages.open(PageKind::Race); });
    commands.on(Command::SecondView, &pages, [&pages] { pages.open(PageKind::Growth); });
    const QList<QAction*> views =
        exclusiveActions(&commands, {tr("Race"), tr("Growth")}, [&commands](int place) {
            commands.run(place == 0 ? Command::FirstView : Command::SecondView);
        });
    // The other page has a switch of its own, so this one goes back to its page.
    QAction* shown = views[own == PageKind::Race ? 0 : 1];
    shown->setChecked(true);
    QObject::connect(shown->actionGroup(), &QActionGroup::triggered,
                     [shown] { shown->setChecked(true); });
    auto* problem = new ProblemBar(commands, views);
    QObject::connect(problem, &ProblemBar::chosen, &state, &WindowState::compare);
    QObject::connect(&state, &WindowState::comparedChanged, problem,
                     [problem, &state] { problem->display(state.compared()); });
    problem->display(state.compared());
    return boxed(
        row({Stretch(),
             shownIf(std::not_fn(&Shape::isNarrow), new ButtonRow(views, Button::Look::Segment)),
             problem, Stretch()}));
}

} // namespace nq
