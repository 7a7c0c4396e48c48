// Qt turns a finger into a pressed mouse button at once, so a swipe would select text or choose a
// row. web/site/pointer.js keeps touches from it, and tells taps from swipes with what is here.
#include "app/base/browser/page.h"
#include "app/browser/mending.h"
#include "app/widgets/canvas.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QMenu>
#include <QNativeGestureEvent>
#include <QPointer>
#include <QScrollBar>
#include <QSplitter>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

#include <cmath>
#include <limits>

namespace nq {
namespace {

using emscripten::val;

QPoint pointOf(const val& value) {
    return QPointF(value["x"].as<double>(), value["y"].as<double>()).toPoint();
}

/// Null behind a dialog.
QWidget* widgetAt(const val& point) {
    QWidget* widget = QApplication::widgetAt(pointOf(point));
    const QWidget* top = QApplication::activePopupWidget() != nullptr
                             ? QApplication::activePopupWidget()
                             : QApplication::activeModalWidget();
    return widget != nullptr && (top == nullptr || widget->window() == top) ? widget : nullptr;
}

bool isDraggable(const QWidget* widget) {
    const auto* canvas = qobject_cast<const Canvas*>(widget);
    return (canvas != nullptr && canvas->isDraggable()) ||
           qobject_cast<const QAbstractSlider*>(widget) != nullptr ||
           qobject_cast<const QSplitterHandle*>(widget) != nullptr;
}

/// The innermost scroll bar that can still move that way, and the pixels in one of its steps.
std::pair<QScrollBar*, double> scrollBarFor(const val& move) {
    const double across = move["across"].as<double>();
    const double down = move["down"].as<double>();
    const bool isSideways = std::abs(across) > std::abs(down);
    for (QWidget* widget = widgetAt(move); widget != nullptr;
         widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        const auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        if (area == nullptr)
            continue;
        QScrollBar* bar = isSideways ? area->horizontalScrollBar() : area->verticalScrollBar();
        const double page = isSideways ? area->viewport()->width() : area->viewport()->height();
        if (bar->value() != ((isSideways ? across : down) > 0 ? bar->maximum() : bar->minimum()))
            return {bar, page / std::max(1, bar->pageStep())};
    }
    return {};
}

/// Returns the pixels that it has used, since some lists move only by whole rows.
val scroll(const val& move) {
    const auto [bar, stepSize] = scrollBarFor(move);
    if (bar == nullptr)
        return val(0);
    const int steps =
        static_cast<int>((move["across"].as<double>() + move["down"].as<double>()) / stepSize);
    const int usual = bar->singleStep();
    bar->setSingleStep(1);
    for (int step = 0; step < std::abs(steps); ++step)
        bar->triggerAction(steps > 0 ? QScrollBar::SliderSingleStepAdd
                                     : QScrollBar::SliderSingleStepSub);
    bar->setSingleStep(usual);
    return val(steps * stepSize);
}

val whatIsAt(const val& move) {
    const QWidget* widget = widgetAt(move);
    const auto* canvas = qobject_cast<const Canvas*>(widget);
    val found = val::object();
    found.set("drags", isDraggable(widget));
    found.set("zooms", isDraggable(canvas) && canvas->role() == QAccessible::Chart);
    found.set("scrolls", scrollBarFor(move).first != nullptr);
    found.set("isText", widget != nullptr && widget->cursor().shape() == Qt::IBeamCursor);
    return found;
}

val sendMouse(const val& event) {
    static QPointer<QWindow> window;
    const std::string type = event["type"].as<std::string>();
    const Qt::MouseButton button = event["isRight"].isTrue() ? Qt::RightButton : Qt::LeftButton;
    const QPointF at = pointOf(event);
    const auto send = [&](QEvent::Type kind, Qt::MouseButtons held, Qt::MouseButton changed) {
        if (window)
            QWindowSystemInterface::handleMouseEvent(window, window->mapFromGlobal(at), at, held,
                                                     changed, kind);
    };
    if (type == "press") {
        window = QGuiApplication::topLevelAt(at.toPoint());
        send(QEvent::MouseMove, {}, Qt::NoButton);
        send(QEvent::MouseButtonPress, button, button);
    } else if (type == "move") {
        send(QEvent::MouseMove, button, Qt::NoButton);
    } else {
        send(QEvent::MouseButtonRelease, {}, button);
        // A finger hovers over nothing.
        if (window && QApplication::activePopupWidget() == nullptr)
            QWindowSystemInterface::handleLeaveEvent(window);
    }
    return val::undefined();
}

val pinch(const val& change) {
    if (QWidget* widget = widgetAt(change)) {
        const QPointF at = pointOf(change);
        QNativeGestureEvent event(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(),
                                  2, widget->mapFromGlobal(at), at, at,
                                  change["factor"].as<double>() - 1, {});
        QApplication::sendEvent(widget, &event);
    }
    return val::undefined();
}

/// Dragging text or a slide would run an event loop inside the browser's, which freezes the page.
/// A menu ignores the pointer until it has gone the same distance, so it must have the usual one.
class NoDragAndDrop : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->isPointerEvent() && watched->isWidgetType())
            QApplication::setStartDragDistance(
                qobject_cast<QMenu*>(watched) != nullptr ? 4 : std::numeric_limits<int>::max());
        return false;
    }
};

} // namespace

void mendPointer() {
    static NoDragAndDrop filter;
    qApp->installEventFilter(&filter);
    page::answer("whatIsAt", whatIsAt);
    page::answer("scroll", scroll);
    page::answer("mouse", sendMouse);
    page::answer("pinch", pinch);
}

} // namespace nq
