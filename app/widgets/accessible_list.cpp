#include "app/widgets/accessible_list.h"

#include "app/widgets/accessible_parts.h"
#include "app/widgets/long_list.h"

#include <QAccessibleWidget>

namespace nq {
namespace {

/// A place in the view, which shows another item after scrolling.
class AccessibleItem : public AccessiblePart {
public:
    AccessibleItem(LongList* list, int place) : AccessiblePart(list), list_(list), place_(place) {}

    int place() const { return place_; }
    bool isValid() const override { return item() < list_->endOfView(); }
    QAccessible::Role role() const override { return QAccessible::ListItem; }

    void doAction(const QString&) override {
        if (!isValid())
            return;
        list_->reveal(item());
        list_->activateCursor();
    }

private:
    Count item() const { return list_->startOfView() + place_; }
    QString words() const override { return isValid() ? list_->itemText(item()) : QString(); }
    QRect rectInWhole() const override { return list_->rectOf(item()); }
    bool hasCursor() const override { return list_->hasFocus() && list_->cursorItem() == item(); }

    LongList* list_;
    int place_;
};

class AccessibleList : public QAccessibleWidget {
public:
    explicit AccessibleList(LongList* list)
        : QAccessibleWidget(list, QAccessible::List), list_(list) {}

    int childCount() const override {
        return static_cast<int>(std::max<Count>(0, list_->endOfView() - list_->startOfView()));
    }

    QAccessibleInterface* child(int index) const override {
        return index >= 0 && index < childCount() ? items_.at(list_, index) : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* item = dynamic_cast<const AccessibleItem*>(child);
        return item == nullptr ? -1 : item->place();
    }

private:
    LongList* list_;
    AccessibleParts<AccessibleItem, int> items_;
};

} // namespace

QAccessibleInterface* createAccessibleList(const QString&, QObject* object) {
    auto* list = qobject_cast<LongList*>(object);
    return list != nullptr ? new AccessibleList(list) : nullptr;
}

} // namespace nq
