#pragma once

#include "app/study/workspace.h"
#include "app/views/kit/commands.h"

#include <QMainWindow>

namespace nq {

/// The bar that takes the header's place in a presentation. It also takes the window to the full
/// screen and back.
class Presenter : public QWidget {
    Q_OBJECT

public:
    Presenter(QMainWindow& window, const Workspace& workspace, Commands& commands);

    /// For saveGeometry(): as it is, or as it was before the presentation.
    QByteArray usualGeometry() const;

signals:
    /// The pages are to be rearranged now.
    void toggled(bool presenting);

private:
    void present(bool presenting);

    QMainWindow& window_;
    std::optional<QByteArray> geometryBefore_;
};

} // namespace nq
