#pragma once

#include <QAction>
#include <QStackedWidget>

namespace nq {

/// Shows a widget only while an action is checked.
inline QWidget* shownWith(QAction* action, QWidget* widget) {
    QObject::connect(action, &QAction::toggled, widget, &QWidget::setVisible);
    if (!action->isChecked())
        widget->hide();
    return widget;
}

} // namespace nq
