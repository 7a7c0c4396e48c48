#pragma once

#include "app/base/channel.h"
#include "app/teaching/screens.h"
#include "app/teaching/slide_navigator.h"
#include "app/teaching/slide_view.h"

#include <QMainWindow>
#include <QPointer>
#include <QTimer>

namespace nq {

class LiveLabel;

/// The presentation. It covers the window, under which the pages go on working, and so do their
/// keys. With one screen it is the slide, and its controls come up when the mouse moves. With two,
/// a window of its own has the slide, and this has the next one too, and the controls for good.
class Presenter : public QWidget {
    Q_OBJECT

public:
    Presenter(QMainWindow& window, WindowState& state, PageStack& pages, SlideNavigator& navigator,
              const ScreenChoice& screens);

    /// For whoever has been sent a lecture: in the window, from the current slide, with the list of
    /// slides.
    void startReading();
    void leave();
    /// For saveGeometry(): as it is, or as it was before the presentation.
    QByteArray usualGeometry() const {
        return before_ ? before_->geometry : window_.saveGeometry();
    }

    const std::optional<SlideFrame>& frame() const { return slide_->frame(); }
    /// The frames are on their way.
    bool busy() const { return framing_.busy() || framingNext_.busy() || refreshing_.isActive(); }

signals:
    /// In a browser, only the page's script can ask for the full screen.
    void fullScreenWanted(bool isWanted);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void showEvent(QShowEvent*) override { setCovered(covered_, true); }
    void hideEvent(QHideEvent*) override;
    void resizeEvent(QResizeEvent*) override { showControls(false); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// How the window was.
    struct Before {
        QByteArray geometry;
        Qt::WindowStates state;
        QPointer<QWidget> focus;
        /// Null for a lecture that came by a link, before which there was nothing to go back to.
        std::function<void()> restorePages;
        /// The slide that the window showed, or `none`.
        int slide = none;
    };

    QWidget* buildControls();
    void connectCommands();
    /// It begins at that slide, or else where the screen is.
    void start(std::optional<int> slide);
    void takeScreens();
    void showBlank();
    void showControls(bool shown);
    void refresh();
    void showNext();
    void setFrame(SlideFrame frame);
    void choose(Square square);

    QMainWindow& window_;
    QWidget& covered_;
    WindowState& state_;
    PageStack& pages_;
    SlideNavigator& navigator_;
    const ScreenChoice& screens_;
    /// The second is active only while this covers the page.
    CommandScope commands_, covering_;
    QAction* showsList_;
    QWidget* list_;
    SlideView* slide_;
    SlideView* next_;
    LiveLabel* nextName_;
    QWidget* speakersPart_;
    QWidget* controls_;
    /// Over the page, while this has stepped aside for it.
    QWidget* wayBack_;
    /// Only with two screens.
    std::unique_ptr<SlideView> audience_;
    /// What `next_` shows.
    std::optional<Slide> nextSlide_;
    std::optional<Before> before_;
    bool isReading_ = false;
    std::shared_ptr<void> awake_;
    QTimer mouseRest_;
    /// Many changes in a row make one new frame.
    QTimer refreshing_;
    Channel framing_;
    Channel framingNext_{Channel::Priority::Low};
};

} // namespace nq
