#include "app/teaching/slide_strip.h"

#include "app/teaching/slide_editor.h"
#include "app/teaching/slide_list.h"
#include "app/widgets/button.h"
#include "app/widgets/shape.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QShortcut>

namespace nq {

SlideStrip::SlideStrip(WindowState& state, SlideNavigator& navigator)
    : undoing_(state.actions, CommandScope::Rank::Slides),
      saving_(state.actions, CommandScope::Rank::Slides) {
    using enum Command;
    const Commands& actions = state.actions;
    auto* list = new SlideList(state.lecture, navigator);
    list->setDragDropMode(QAbstractItemView::InternalMove);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addActions(slideActions(actions));
    QLabel* hint = paragraph(tr("Set up what you want to show, and press + Slide."));
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* ground = backdrop(row({new Card(
        column({row({new Button(actions[AddSlide]),
                     new Button(actions[PresentFromHere], Button::Look::Primary), Stretch()},
                    {}, 6),
                hint, list},
               {6, 6, 2, 6}))}));
    ground->layout()->setContentsMargins(8, 8, 0, 8);
    setLayout(row({ground}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    hide();

    new QShortcut(Qt::Key_Delete, list, actions[RemoveSlide], &QAction::trigger,
                  Qt::WidgetShortcut);
    connect(list, &SlideList::visited, list, qOverload<>(&QWidget::setFocus));
    connect(&state.lecture, &nq::Lecture::changed, hint,
            [hint, &state] { hint->setVisible(state.lecture.size() == 0); });

    undoing_.borrow(state.commands, {Undo, Redo});
    saving_.borrow(state.commands, {Save, SaveAs});
    const auto offerSaving = [this, &navigator] {
        saving_.setActive(!isHidden() && (undoing_.isActive() || navigator.isOnSlide()));
    };
    const auto refresh = [=, this, &state] {
        setVisible(state.actions[Lecture]->isChecked() && !shape().isPhone &&
                   !state.isPresenting());
        offerSaving();
    };
    state.commands.on(Lecture, this, refresh);
    connect(actions[Lecture], &QAction::toggled, this, refresh);
    connect(&navigator, &SlideNavigator::changed, this, refresh);
    followShape(this, refresh);
    connect(qApp, &QApplication::focusChanged, this, [=, this](const QWidget*, QWidget* now) {
        // A menu or a dialog only borrows the focus.
        if (now == nullptr || now->window() != window() || qobject_cast<QMenuBar*>(now) != nullptr)
            return;
        undoing_.setActive(isAncestorOf(now));
        offerSaving();
    });
}

} // namespace nq
