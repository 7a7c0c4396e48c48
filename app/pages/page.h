#pragma once

#include "app/lecture/export/export.h"
#include "app/pages/window_state.h"

#include <QWidget>

namespace nq {

class PageStack;

/// All that the window, its files, its links and a presentation know of a page. The PageStack owns
/// it.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Makes a frame, and is called on another thread.
    using FrameMaker = std::function<SlideFrame(const std::stop_token&)>;

    /// Quick enough to ask at each step.
    virtual Place place() const = 0;
    /// Shows that place, paused. The window has taken the place's coordinates already.
    virtual void goTo(const Place& place) = 0;
    /// Returns a function that brings the page back to how it is now.
    virtual std::function<void()> bookmark();
    virtual void pause() {}

    /// A file, a folder or a text that was opened, dropped or pasted. False if it is not for this
    /// page.
    virtual bool take(const QMimeData&) { return false; }
    /// False if the page has no line for notices.
    virtual bool showNotice(const QString&) { return false; }
    /// Stores the person's work at once. False if some of it is still nowhere but in this window.
    virtual bool keepWork() { return true; }
    /// Calls `quit`, but asks first if some work could not be stored.
    virtual void askAboutWork(const std::function<void()>& quit) { quit(); }

    /// Empty if what it shows can be a slide.
    virtual QString whyNoSlide() const { return {}; }
    virtual Slide newSlide() const { return Slide::of(place()); }
    /// The step at which a range would end, if it ended here.
    virtual Count lastStepShown() const { return place().step; }
    /// Adds what the page has worked out already, so that an export need not do it again.
    virtual void prepareExport(ExportRequest&) const {}

    /// What an audience sees of the page, under the slide's words. Null if there is nothing to see.
    virtual FrameMaker frameMaker(const Slide&) const { return {}; }
    /// Unless it is on a slide, a presentation steps aside for it, so that the person can type.
    virtual bool needsTyping() const { return false; }
    /// The page has finished carrying out the last command.
    virtual bool isSettled() const { return true; }
    /// One press of a clicker, within the slide if it is on one. False if the page has no use for
    /// it.
    virtual bool goOn(const Slide*, Direction) { return false; }
    /// Shows the slide's last step, as if the presenter had stepped through it.
    virtual void goToEndOf(const Slide& slide) { goTo(slide.end()); }
    /// A click on the board of a slide.
    virtual void chooseSquare(Square) {}

    /// Active while this is the current page. What Save and Undo mean here is said through it too.
    CommandScope commands;
    /// Its controls for the window's header; null if it has none.
    QWidget* header = nullptr;

signals:
    /// The page's place or frame has changed, or whether it is settled.
    void changed();

protected:
    Page(WindowState& state, PageStack& pages);

    /// Place::usual(), with the window's coordinates.
    Place usualPlace(PageKind kind) const;

    WindowState& state_;
    PageStack& pages_;
};

/// One row of page_table.cpp.
struct PageRow {
    PageKind kind;
    Page* (*make)(WindowState&, PageStack&);
    /// The page under whose tab it stands, which may be itself.
    PageKind tab;
    /// The tab's name and shortcut, if the page has a tab of its own.
    QString name, keys;
};

std::vector<PageRow> pageTable();

/// The pages of a window, of which it shows one.
class PageStack : public QWidget {
    Q_OBJECT

public:
    explicit PageStack(WindowState& state);
    ~PageStack() override;

    Page& operator[](PageKind kind) const { return *pages_.at(kind); }
    PageKind currentKind() const { return current_; }
    Page& current() const { return (*this)[current_]; }
    /// In the order of PageKind.
    std::vector<Page*> all() const;
    /// Holds the current page's header. The caller lays it out, and it is gone with this.
    QWidget* headers() const { return headers_; }

    void open(PageKind kind);
    void goTo(const Place& place);
    /// Opens that run on the Watch page, whose panels stay as they are.
    void watch(const Problem& problem, Count step = 1);
    /// Opens the first page that takes it.
    void give(const QMimeData& offered);
    /// Returns a function that brings every page back to how it is now.
    std::function<void()> bookmark();

signals:
    /// A page has been opened, perhaps the one that was open already.
    void opened();
    /// A page has been opened, or the current one has changed.
    void changed();

private:
    WindowState& state_;
    std::map<PageKind, Page*> pages_;
    std::map<PageKind, PageKind> tabOf_;
    /// For each tab, the page that it last showed.
    std::map<PageKind, PageKind> lastOf_;
    QWidget* headers_;
    PageKind current_ = PageKind::Watch;
};

} // namespace nq
