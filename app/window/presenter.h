#pragma once

#include "app/lecture/slide_frame.h"
#include "app/widgets/canvas.h"
#include "app/window/slide_navigator.h"

#include <QMainWindow>
#include <QTimer>

namespace nq {

/// The presentation: a slide that covers the full-screen window, with controls that come up when
/// the mouse moves. The pages go on working beneath it, and so do their keys.
class Presenter : public Canvas {
    Q_OBJECT
public:
    Presenter(QMainWindow& window, Workspace& workspace, Commands& commands,
              SlideNavigator& navigator);

    void present(bool presenting);
    /// For saveGeometry(): as it is, or as it was before the presentation.
    QByteArray usualGeometry() const { return geometryBefore_.value_or(window_.saveGeometry()); }
    const std::optional<SlideFrame>& frame() const { return frame_; }
    /// The frame is on its way.
    bool busy() const { return framing_.busy() || refreshing_.isActive(); }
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
    QSize slideSize() const;
    void showRun(const Slide& slide);
    void setFrame(SlideFrame frame);

    QMainWindow& window_;
    Workspace& workspace_;
    Commands& commands_;
    SlideNavigator& navigator_;
    QWidget* controls_;
    std::optional<SlideFrame> frame_;
    std::optional<QByteArray> geometryBefore_;
    QTimer mouseRest_;
    /// Many changes in a row make one new frame.
    QTimer refreshing_;
    Channel framing_;
};

} // namespace nq
