#include "app/window/toast.h"

#include "app/widgets/appearance.h"

namespace nq {

Toast::Toast(QWidget* window) : Banner(tr("Notice"), Tone::Active, row({}, {4, 4, 0, 4})) {
    setParent(window);
    hide();
    window->installEventFilter(this);
    lifetime_.setSingleShot(true);
    connect(&lifetime_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::tell(const QString& notice) {
    if (notice.isEmpty())
        return hide();
    label().setText(notice, Tone::Active);
    place();
    raise();
    show();
    lifetime_.start(std::chrono::seconds(4));
}

bool Toast::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Toast::place() {
    const QRect room = parentWidget()->rect();
    resize(std::min(room.width() - em(this, 2),
                    fontMetrics().horizontalAdvance(label().text()) + em(this, 2.5)),
           em(this, 2.2));
    move((room.width() - width()) / 2, room.height() - em(this, 7));
}

} // namespace nq
