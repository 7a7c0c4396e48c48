#include "app/widgets/accessible_board.h"

#include "app/widgets/board_view.h"

#include <QAccessibleActionInterface>
#include <QAccessibleWidget>

#include <map>

namespace nq {
namespace {

class AccessibleSquare : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSquare(BoardView* board, Square square) : board_(board), square_(square) {}

    Square square() const { return square_; }

    bool isValid() const override { return std::max(square_.row, square_.col) < board_->scene().n; }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(board_);
    }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text, const QString&) override {}

    QString text(QAccessible::Text kind) const override {
        const QString text = board_->describe(square_);
        return kind == QAccessible::Name          ? text.section(u'\n', 0, 0)
               : kind == QAccessible::Description ? text.section(u'\n', 1)
                                                  : QString();
    }

    QRect rect() const override {
        return board_->boardGeometry().rectOf(square_).toRect().translated(
            board_->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = board_->cursorSquare() == square_;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString&) const override { return {}; }
    void doAction(const QString&) override { emit board_->chosen(square_); }

private:
    BoardView* board_;
    Square square_;
};

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* board)
        : QAccessibleWidget(board, board->role()), board_(board) {}

    ~AccessibleBoard() override {
        for (const auto& [square, id] : squares_)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return n() * n(); }

    QAccessibleInterface* child(int index) const override {
        return index >= 0 && index < childCount() ? interfaceOf(Square{index / n(), index % n()})
                                                  : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleSquare*>(child);
        return cell == nullptr ? -1 : cell->square().row * n() + cell->square().col;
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
        if (!square)
            return nullptr;
        if (!squares_.contains(*square))
            squares_[*square] =
                QAccessible::registerAccessibleInterface(new AccessibleSquare(board_, *square));
        return QAccessible::accessibleInterface(squares_[*square]);
    }

    BoardView* board_;
    mutable std::map<Square, QAccessible::Id> squares_;
};

} // namespace

QAccessibleInterface* createAccessibleBoard(BoardView* board) {
    return new AccessibleBoard(board);
}

} // namespace nq
