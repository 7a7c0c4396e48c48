#include "app/widgets/accessible.h"

#include "app/widgets/board_view.h"
#include "app/widgets/long_list.h"

#include <QAccessibleActionInterface>
#include <QAccessibleWidget>
#include <QWidget>

#include <map>

namespace nq {
namespace {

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

class AccessibleSquare : public AccessiblePart, public QAccessibleTableCellInterface {
public:
    AccessibleSquare(BoardView* board, Square square)
        : AccessiblePart(board), board_(board), square_(square) {}

    bool isValid() const override { return std::max(square_.row, square_.col) < board_->scene().n; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void doAction(const QString&) override { emit board_->chosen(square_); }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface
                   ? static_cast<QAccessibleTableCellInterface*>(this)
                   : AccessiblePart::interface_cast(type);
    }
    QAccessibleInterface* table() const override { return parent(); }
    int rowIndex() const override { return board_->scene().coordinates.oriented(square_).row; }
    int columnIndex() const override { return board_->scene().coordinates.oriented(square_).col; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }

private:
    QString words() const override { return board_->describe(square_); }
    QRect rectInWhole() const override { return board_->boardGeometry().rectOf(square_).toRect(); }
    bool hasCursor() const override { return board_->cursorSquare() == square_; }

    BoardView* board_;
    Square square_;
};

/// What a table must answer though it has no headers and nothing to select.
class PlainTable : public QAccessibleTableInterface {
public:
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString rowDescription(int) const override { return {}; }
    QString columnDescription(int) const override { return {}; }
    int selectedCellCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int) const override { return false; }
    bool isColumnSelected(int) const override { return false; }
    bool selectRow(int) override { return false; }
    bool selectColumn(int) override { return false; }
    bool unselectRow(int) override { return false; }
    bool unselectColumn(int) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent*) override {}
};

class AccessibleBoard : public QAccessibleWidget, public PlainTable {
public:
    explicit AccessibleBoard(BoardView* board)
        : QAccessibleWidget(board, board->role()), board_(board) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    int rowCount() const override { return n(); }
    int columnCount() const override { return n(); }

    QAccessibleInterface* cellAt(int row, int column) const override {
        if (std::min(row, column) < 0 || std::max(row, column) >= n())
            return nullptr;
        return interfaceOf(board_->scene().coordinates.oriented(Square{row, column}));
    }

    int childCount() const override { return n() * n(); }

    QAccessibleInterface* child(int index) const override {
        return index >= 0 && index < childCount() ? cellAt(index / n(), index % n()) : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleSquare*>(child);
        return cell == nullptr ? -1 : cell->rowIndex() * n() + cell->columnIndex();
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        return interfaceOf(board_->boardGeometry().squareAt(board_->mapFromGlobal(QPointF(x, y))));
    }

    QAccessibleInterface* focusChild() const override {
        return interfaceOf(board_->cursorSquare());
    }

private:
    int n() const { return board_->scene().n; }

    QAccessibleInterface* interfaceOf(std::optional<Square> square) const {
        return square ? squares_.at(board_, *square) : nullptr;
    }

    BoardView* board_;
    AccessibleParts<AccessibleSquare, Square> squares_;
};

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

QAccessibleInterface* createAccessibleBoard(BoardView* board) {
    return new AccessibleBoard(board);
}

QAccessibleInterface* createAccessibleList(const QString&, QObject* object) {
    auto* list = qobject_cast<LongList*>(object);
    return list != nullptr ? new AccessibleList(list) : nullptr;
}

} // namespace nq
