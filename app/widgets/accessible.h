// What screen readers get of the widgets that paint themselves.
#pragma once

#include "app/widgets/canvas.h"

#include <QAccessibleWidget>

namespace nq {

class BoardView;

/// Gives a screen reader a canvas's spoken value.
class AccessibleCanvas : public QAccessibleWidget {
public:
    explicit AccessibleCanvas(Canvas* canvas) : QAccessibleWidget(canvas, canvas->role()) {}

    QString text(QAccessible::Text kind) const override {
        // Linux's bus carries no value in words, and of static text only the name is spoken.
        const QAccessible::Text spoken =
            role() == QAccessible::StaticText ? QAccessible::Name : QAccessible::Description;
        const QString value = static_cast<Canvas*>(widget())->spokenValue();
        return (kind == QAccessible::Value || kind == spoken) && !value.isEmpty()
                   ? value
                   : QAccessibleWidget::text(kind);
    }
};

/// Shows a screen reader the board as a table of squares, each with what stands on it.
QAccessibleInterface* createAccessibleBoard(BoardView* board);

/// Shows a screen reader a LongList as a list of the items that are in view. Null for other
/// objects.
QAccessibleInterface* createAccessibleList(const QString& className, QObject* object);

} // namespace nq
