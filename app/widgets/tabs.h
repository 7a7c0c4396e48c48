#pragma once

#include <QAction>
#include <QStackedWidget>

namespace nq {

/// A stack that shows the widget whose action is checked. The actions form one exclusive group.
inline QStackedWidget* stackOf(const QList<std::pair<QAction*, QWidget*>>& tabs) {
    auto* stack = new QStackedWidget;
    for (const auto& [action, widget] : tabs) {
        stack->addWidget(widget);
        const auto show = [stack, widget = widget](bool checked) {
            if (checked)
                stack->setCurrentWidget(widget);
        };
        QObject::connect(action, &QAction::toggled, stack, show);
        show(action->isChecked());
    }
    return stack;
}

/// Shows a widget only while an action is checked.
inline QWidget* shownWith(QAction* action, QWidget* widget) {
    QObject::connect(action, &QAction::toggled, widget, &QWidget::setVisible);
    if (!action->isChecked())
        widget->hide();
    return widget;
}

} // namespace nq
