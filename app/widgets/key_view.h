#pragma once

#include "app/paint/key.h"
#include "app/widgets/appearance.h"
#include "app/widgets/board_view.h"

namespace nq {

/// Names the marks of the picture above it.
class KeyView : public Canvas {
    Q_OBJECT

public:
    KeyView(const QString& name, std::function<Key()> key);
    explicit KeyView(const BoardView& board);

    /// Call when the picture has changed.
    void refresh();
    void setIndent(int pixels) { indent_ = pixels; }

    QString spokenValue() const override { return meanings_.join(tr("; ")); }
    QSize sizeHint() const override { return {0, em(this, 2)}; }

protected:
    void paint(QPainter& painter) override;

private:
    std::function<Key()> key_;
    QStringList meanings_;
    int indent_ = 0;
};

} // namespace nq
