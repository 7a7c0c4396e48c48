#pragma once

#include "app/lecture/link.h"
#include "app/pages/your_code/drafts.h"
#include "app/window/run_file.h"
#include "app/window/slide_navigator.h"

namespace nq {

/// Makes a link of what is on screen, and takes the window to a link. The main window owns it.
class Links : public QObject {
    Q_OBJECT
public:
    Links(QWidget& window, Workspace& workspace, Commands& commands, RunFile& runFile,
          SlideNavigator& navigator, Drafts& drafts);

    /// Where the web version is; empty if that is not known.
    const QString& site() const { return site_; }
    void setSite(const QString& site) { site_ = site; }

    /// For an address bar: without a person's program, or slides that do not fit.
    QString place() const;
    /// If it cannot, it says why. A program is only shown.
    void open(const QString& address);
    /// For a browser's Back and Forward. The address may hold the slides as they once were, so
    /// those that are here stay.
    void revisit(const QString& address);

signals:
    void placeChanged();

private:
    Link onScreen() const;
    void follow(const QString& address, bool takesSlides);
    void show(const Link& link);
    void showPuzzle(const Link& link);
    void copy();
    void askForSite(const std::function<void()>& then);

    QWidget& window_;
    Workspace& workspace_;
    Commands& commands_;
    RunFile& runFile_;
    SlideNavigator& navigator_;
    Drafts& drafts_;
    QString site_;
    mutable std::optional<bool> slidesFit_;
};

} // namespace nq
