// For the parts that a widget paints itself, and that screen readers should still see one by one.
#pragma once

#include <QAccessibleActionInterface>
#include <QWidget>

#include <map>

namespace nq {

/// A leaf that can be pressed. The first line of its words is its name, and the rest describes it.
class AccessiblePart : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    explicit AccessiblePart(QWidget* whole) : whole_(whole) {}

    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(whole_);
    }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    QRect rect() const override { return rectInWhole().translated(whole_->mapToGlobal(QPoint())); }
    void setText(QAccessible::Text, const QString&) override {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name          ? words().section(u'\n', 0, 0)
               : kind == QAccessible::Description ? words().section(u'\n', 1)
                                                  : QString();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = hasCursor();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString&) const override { return {}; }

protected:
    virtual QString words() const = 0;
    virtual QRect rectInWhole() const = 0;
    virtual bool hasCursor() const = 0;

private:
    QWidget* whole_;
};

/// Makes each part when it is first asked for, and keeps it registered for as long as it lives.
template <class Part, class Place>
class AccessibleParts {
public:
    AccessibleParts() = default;
    Q_DISABLE_COPY_MOVE(AccessibleParts)

    ~AccessibleParts() {
        for (const auto& [place, id] : ids_)
            QAccessible::deleteAccessibleInterface(id);
    }

    template <class Whole>
    QAccessibleInterface* at(Whole* whole, Place place) const {
        if (!ids_.contains(place))
            ids_[place] = QAccessible::registerAccessibleInterface(new Part(whole, place));
        return QAccessible::accessibleInterface(ids_[place]);
    }

private:
    mutable std::map<Place, QAccessible::Id> ids_;
};

} // namespace nq
