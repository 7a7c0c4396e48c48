#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/workspace.h"

#include <QMainWindow>

namespace nq {

/// The bar that takes the header's place in a presentation. It also takes the window to the full
/// screen and back.
class Presenter : public QWidget {
    Q_OBJECT

public:
    Presenter(QMainWindow& window, const Workspace& workspace, Commands& commands);

    void present(bool presenting);
    /// For saveGeometry(): as it is, or as it was before the presentation.
    QByteArray usualGeometry() const;

signals:
    /// The pages are to be rearranged now.
    void toggled(bool presenting);

private:
    QMainWindow& window_;
    std::optional<QByteArray> geometryBefore_;
};

} // namespace nq
