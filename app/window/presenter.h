#pragma once

#include "app/lecture/stage.h"
#include "app/widgets/canvas.h"
#include "app/window/lectern.h"

#include <QMainWindow>
#include <QTimer>

namespace nq {

/// The presentation: a stage that covers the full-screen window, with controls that come up when
/// the mouse moves. The pages go on working beneath it, and so do their keys.
class Presenter : public Canvas {
    Q_OBJECT
public:
    Presenter(QMainWindow& window, Workspace& workspace, Commands& commands, Lectern& lectern);

    void present(bool presenting);
    /// For saveGeometry(): as it is, or as it was before the presentation.
    QByteArray usualGeometry() const { return geometryBefore_.value_or(window_.saveGeometry()); }
    const std::optional<Stage>& stage() const { return stage_; }
    /// The stage is on its way.
    bool busy() const { return staging_.busy() || refreshing_.isActive(); }
    QString spokenValue() const override;

protected:
    void paint(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    QWidget* buildControls();
    void showControls(bool shown);
    void refresh();
    void stageRun(const Slide& slide);
    void setStage(Stage stage);

    QMainWindow& window_;
    Workspace& workspace_;
    Commands& commands_;
    Lectern& lectern_;
    QWidget* controls_;
    std::optional<Stage> stage_;
    std::optional<QByteArray> geometryBefore_;
    QTimer mouseRest_;
    /// Many changes in a row make one new stage.
    QTimer refreshing_;
    Channel staging_;
};

} // namespace nq
