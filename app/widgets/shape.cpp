#include "app/widgets/shape.h"

#include "app/widgets/appearance.h"

#include <QApplication>
#include <QEvent>
#include <QMenu>
#include <QSplitter>

#include <utility>

namespace nq {
namespace {

constexpr const char* followerName = "shape follower";
Shape currentShape;

struct ShapeFollower : QObject {
    using QObject::QObject;

    std::function<void()> change;
    Shape seen = currentShape;
};

} // namespace

const Shape& shape() {
    return currentShape;
}

void takeShapeOf(QWidget& window) {
    const QSize size = window.size();
    const bool isCompact = size.expandedTo(Appearance::current().roomyWindow()) != size;
    const Shape now{
        isCompact, isCompact && (size.width() < size.height() || size.width() < em(&window, 36)),
        isCompact && (size.width() < em(&window, 44) || size.height() < em(&window, 32))};
    // A menu was placed for the old shape, and may now lie off the screen.
    for (QWidget* menu : window.findChildren<QMenu*>()) {
        if (now != currentShape)
            menu->hide();
    }
    if (std::exchange(currentShape, now).isCompact != isCompact) {
        QApplication::setAttribute(Qt::AA_DontShowShortcutsInContextMenus, isCompact);
        // Controls then ask the style for their sizes again.
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            QEvent restyled(QEvent::StyleChange);
            QApplication::sendEvent(widget, &restyled);
        }
    }
    for (QObject* found : window.findChildren<QObject*>(followerName)) {
        if (auto* follower = static_cast<ShapeFollower*>(found);
            std::exchange(follower->seen, now) != now)
            follower->change();
    }
}

void followShape(QObject* owner, const std::function<void()>& change) {
    auto* follower = new ShapeFollower(owner);
    follower->setObjectName(followerName);
    follower->change = change;
    change();
}

void layOutByShape(QWidget* widget, const std::function<QLayout*()>& build) {
    followShape(widget, [=] {
        delete widget->layout();
        widget->setLayout(build());
    });
}

QWidget* shownIf(const ShapeTest& test, Item item) {
    QWidget* box = boxed(row({item}));
    followShape(box, [=] {
        // Showing a box that has no parent yet would make it a window.
        if (!test(shape()) || box->parent() != nullptr)
            box->setVisible(test(shape()));
    });
    return box;
}

QBoxLayout* stackedIf(const ShapeTest& test, QBoxLayout* row) {
    followShape(row, [=] {
        row->setDirection(test(shape()) ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    });
    return row;
}

QSplitter* stackedIfUpright(QSplitter* splitter) {
    followShape(splitter, [splitter] {
        splitter->setOrientation(shape().isUpright ? Qt::Vertical : Qt::Horizontal);
    });
    return splitter;
}

} // namespace nq
