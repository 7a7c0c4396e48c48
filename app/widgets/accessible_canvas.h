#pragma once

#include "app/widgets/canvas.h"

#include <QAccessibleWidget>

namespace nq {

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

} // namespace nq
