#pragma once

#include "app/lecture/slide_frame.h"
#include "app/teaching/slide_navigator.h"
#include "app/widgets/canvas.h"

class QTextBrowser;

namespace nq {

class LiveLabel;

/// One frame of a slide, as large as it can be.
class SlideView : public Canvas {
    Q_OBJECT

public:
    explicit SlideView(const QString& name);

    /// With `isSpoken`, screen readers hear it if it says anything new.
    void setFrame(std::optional<SlideFrame> frame, bool isSpoken = false);
    const std::optional<SlideFrame>& frame() const { return frame_; }
    void setBlank(bool isBlank);
    QString spokenValue() const override;

signals:
    void squareClicked(nq::Square square);
    void pointerMoved();

protected:
    void paint(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent*) override { emit pointerMoved(); }
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<SlideFrame> frame_;
    bool isBlank_ = false;
    QString spoken_;
};

/// The page, under the words and the menu of the slide that it is on. A slide of words alone takes
/// its place.
class SlideCaption : public QWidget {
    Q_OBJECT

public:
    SlideCaption(WindowState& state, PageStack& pages, const SlideNavigator& navigator);

protected:
    void resizeEvent(QResizeEvent*) override { fitWords(); }
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void fitWords();

    const WindowState& state_;
    PageStack& pages_;
    const SlideNavigator& navigator_;
    LiveLabel* which_;
    QTextBrowser* words_;
    SlideView* alone_;
    QWidget* caption_ = nullptr;
    /// What `words_` holds.
    QString html_;
};

} // namespace nq
