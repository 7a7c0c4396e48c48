#include "app/pages/compare/compare_header.h"

#include "app/pages/problem_bar.h"
#include "app/widgets/button.h"
#include "app/widgets/shape.h"

#include <QActionGroup>

namespace nq {

QWidget* compareHeader(PageKind own, CommandScope& commands, WindowState& state, PageStack& pages) {
    auto* views = new QActionGroup(&commands);
    for (const auto& [kind, command, name] :
         {std::tuple(PageKind::Race, Command::FirstView, Page::tr("Race")),
          {PageKind::Growth, Command::SecondView, Page::tr("Growth")}}) {
        QAction* view = views->addAction(name);
        view->setCheckable(true);
        view->setChecked(kind == own);
        commands.on(command, view, [&pages, chosen = kind] { pages.open(chosen); });
        QObject::connect(view, &QAction::triggered, commands[command], &QAction::trigger);
    }
    // The other page has a switch of its own.
    QObject::connect(views, &QActionGroup::triggered,
                     [shown = views->checkedAction()] { shown->setChecked(true); });
    auto* problem = new ProblemBar(commands, views->actions());
    QObject::connect(problem, &ProblemBar::chosen, &state, &WindowState::compare);
    QObject::connect(&state, &WindowState::comparedChanged, problem,
                     [problem, &state] { problem->display(state.compared()); });
    problem->display(state.compared());
    return boxed(row({Stretch(),
                      shownIf(std::not_fn(&Shape::isNarrow),
                              new ButtonRow(views->actions(), Button::Look::Segment)),
                      problem, Stretch()}));
}

} // namespace nq
