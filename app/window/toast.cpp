#include "app/window/toast.h"

#include "app/widgets/appearance.h"
#include "app/widgets/key_view.h"
#include "app/widgets/shape.h"

#include <QEvent>

#include <algorithm>
#include <array>

namespace nq {

Toast::Toast(QWidget* window) : Banner(tr("Notice"), Tone::Active, row({}, {4, 4, 0, 4})) {
    setParent(window);
    hide();
    setAttribute(Qt::WA_TransparentForMouseEvents);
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
    // Long enough to read it.
    lifetime_.start(std::chrono::seconds(std::max<qsizetype>(4, notice.size() / 15)));
}

bool Toast::eventFilter(QObject*, QEvent* event) {
    // A notice may outlast its page. The next one is laid out only after it is shown.
    const QEvent::Type type = event->type();
    if (isVisible() && (type == QEvent::Resize || type == QEvent::Move || type == QEvent::Show))
        QMetaObject::invokeMethod(this, &Toast::place, Qt::QueuedConnection);
    return false;
}

void Toast::place() {
    const QRect room = parentWidget()->rect();
    const int wide = std::min(room.width() - em(this, 2),
                              fontMetrics().horizontalAdvance(label().text()) + em(this, 2.5));
    resize(wide, std::max(em(this, 2.2), heightForWidth(wide)));
    QRegion keys;
    for (KeyView* key : parentWidget()->findChildren<KeyView*>()) {
        key->installEventFilter(this);
        if (key->isVisible())
            keys += QRect(key->mapTo(parentWidget(), QPoint()), key->size());
    }
    const int middle = (room.width() - width()) / 2;
    const int foot = room.height() - height() - em(this, shape().isUpright ? 8 : 4.8);
    const std::array places{QPoint(middle, foot), QPoint(room.width() - width() - em(this), foot),
                            QPoint(middle, em(this, .3))};
    const auto clear = std::ranges::find_if(
        places, [&](const QPoint& corner) { return !keys.intersects(QRect(corner, size())); });
    move(clear == places.end() ? places.back() : *clear);
}

} // namespace nq
