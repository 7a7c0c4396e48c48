#pragma once

#include "app/paint/board_painter.h"
#include "app/widgets/button.h"
#include "app/widgets/canvas.h"

#include <QAccessibleInterface>
#include <QAction>
#include <QVariantAnimation>

namespace nq {

/// Shows a board scene, and says which square a person chose.
///
/// Up or Down brings up a cursor. While it shows, the arrows move it, Enter chooses, X is the
/// right mouse button, and Escape puts it away.
class BoardView : public Canvas {
    Q_OBJECT

public:
    explicit BoardView(const QString& name);

    /// The queens move to the new scene in this many milliseconds. An earlier animation ends first.
    void setScene(const BoardScene& scene, int milliseconds = 0);
    const BoardScene& scene() const { return scene_; }
    BoardGeometry boardGeometry() const;
    QImage picture() const;
    /// Puts a picture of the board on the clipboard.
    void copy();

    /// Whether pointing at a square tells who attacks it.
    void setExplainsSquares(bool explains) { explains_ = explains; }
    QString describe(Square square) const;
    /// Where no transport needs the arrows and Space, the cursor answers to them at once.
    void setOwnsKeys(bool ownsKeys) { ownsKeys_ = ownsKeys; }
    std::optional<Square> cursorSquare() const { return cursor_; }

    QAccessibleInterface* createAccessible() override;
    QSize minimumSizeHint() const override;

signals:
    void sceneChanged();
    void chosen(nq::Square square);
    void secondaryChosen(nq::Square square);
    void queenDragged(nq::Square from, nq::Square to);
    void noticed(const QString& text);

protected:
    void paint(QPainter& painter) override;
    QRect covered() const override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCursor(int rows, int cols, bool carryQueen);
    void setHovered(std::optional<Square> square);

    BoardScene scene_;
    BoardScene previous_;
    QVariantAnimation glide_;
    bool explains_ = true;
    bool ownsKeys_ = false;
    std::optional<Square> hovered_, pressed_, cursor_;
};

} // namespace nq
