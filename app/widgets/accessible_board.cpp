#include "app/widgets/accessible_board.h"

#include "app/widgets/accessible_parts.h"
#include "app/widgets/board_view.h"

#include <QAccessibleWidget>

namespace nq {
namespace {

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

} // namespace

QAccessibleInterface* createAccessibleBoard(BoardView* board) {
    return new AccessibleBoard(board);
}

} // namespace nq
