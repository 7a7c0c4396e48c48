#pragma once

#include "app/widgets/live_label.h"

#include <QTimer>

namespace nq {

/// A notice that floats over the foot of the window for a moment, on pages that have no status line
/// for it. It keeps clear of the keys to boards and trees.
class Toast : public Banner {
    Q_OBJECT

public:
    explicit Toast(QWidget* window);

    /// An empty notice takes the last one away.
    void tell(const QString& notice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer lifetime_;
};

} // namespace nq
