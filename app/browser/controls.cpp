// The page holds only a picture of the window. This lets a script, such as a test, find a control
// by the name that a screen reader would give it.
#include "app/base/browser/page.h"
#include "app/browser/mending.h"

#include <QAccessible>
#include <QApplication>
#include <QMetaEnum>
#include <QScreen>
#include <QWidget>

namespace nq {
namespace {

using emscripten::val;

void addControls(QAccessibleInterface& control, const QRect& within, val& list) {
    const QRect rect = control.rect() & within;
    const auto* widget = qobject_cast<QWidget*>(control.object());
    if (widget != nullptr ? !widget->isVisible() || !widget->updatesEnabled()
                          : control.state().invisible)
        return;
    val entry = val::object();
    entry.set("role",
              std::string(QMetaEnum::fromType<QAccessible::Role>().valueToKey(control.role())));
    entry.set("name", (widget != nullptr && !widget->accessibleName().isEmpty()
                           ? widget->accessibleName()
                           : control.text(QAccessible::Name))
                          .toEcmaString());
    entry.set("value", control.text(QAccessible::Value).toEcmaString());
    entry.set("hasFocus", widget != nullptr && widget->hasFocus());
    entry.set("isEnabled", !control.state().disabled);
    entry.set("isWhole", rect == control.rect());
    for (const auto& [key, number] : {std::pair("x", rect.x()),
                                      {"y", rect.y()},
                                      {"width", rect.width()},
                                      {"height", rect.height()}})
        entry.set(key, number);
    if (!rect.isEmpty())
        list.call<void>("push", entry);
    for (int place = 0; place < std::min(control.childCount(), 100); ++place) {
        QAccessibleInterface* child = control.child(place);
        const auto* inner = child != nullptr ? qobject_cast<QWidget*>(child->object()) : nullptr;
        if (child != nullptr && (inner == nullptr || !inner->isWindow()))
            addControls(*child, rect, list);
    }
}

} // namespace

void listControls() {
    page::answer("controls", [](const val&) {
        QWidget* top = QApplication::activePopupWidget() != nullptr
                           ? QApplication::activePopupWidget()
                           : QApplication::activeWindow();
        val list = val::array();
        if (top != nullptr)
            addControls(*QAccessible::queryAccessibleInterface(top), top->screen()->geometry(),
                        list);
        return list;
    });
}

} // namespace nq
