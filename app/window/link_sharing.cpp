#include "app/window/link_sharing.h"

#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/lecture/link.h"
#include "app/widgets/dialogs.h"

#include <QUrl>

namespace nq {

LinkSharing::LinkSharing(QWidget& window, WindowState& state, PageStack& pages,
                         SlideNavigator& navigator, Presenter& presenter, RunFile& runFile)
    : window_(window), state_(state), pages_(pages), navigator_(navigator), presenter_(presenter),
      runFile_(runFile) {
    using enum Command;
    CommandScope& commands = state.commands;
    commands.on(CopyLink, this, [this] {
        copy({pages_.current().place()}, tr("Copied a link to what this page shows."));
    });
    commands.on(CopyLectureLink, this, [this] {
        copy({.slides = state_.lecture.slides(), .slide = 0, .startsAtSlide = true},
             tr("Copied a link to the lecture. It opens at the first slide."));
    });
    commands.on(SiteAddress, this, [this] { askForSite([] {}); });
    commands.on(OpenLink, this, [this] {
        Dialogs::askForText(&window_, tr("Open a link"), tr("Link:"), {},
                            [this](const QString& link) { open(link); });
    });
    const auto followLecture = [this] {
        slidesFit_.reset();
        state_.commands.require(CopyLectureLink, state_.lecture.size() > 0,
                                tr("There are no slides."));
    };
    followLecture();
    connect(&state.lecture, &nq::Lecture::changed, this, followLecture);
    connect(&pages, &PageStack::changed, this, &LinkSharing::addressChanged);
    connect(&navigator, &SlideNavigator::changed, this, &LinkSharing::addressChanged);
}

QString LinkSharing::address() const {
    SavedRun run = navigator_.onScreen();
    // This is asked at each step, and packing a large lecture takes long.
    if (!slidesFit_)
        slidesFit_ = Link::fits(run, site_);
    return Link::fragmentOf(*slidesFit_ ? run : SavedRun{run.place});
}

void LinkSharing::copy(const SavedRun& run, const QString& notice) {
    if (site_.isEmpty())
        return askForSite([=, this] { copy(run, notice); });
    if (!Link::fits(run, site_))
        return Dialogs::showError(&window_, tr("This is too much for a link, which has at most %1 "
                                               "characters. Save this as a file instead.")
                                                .arg(grouped(Link::longest)));
    const QString link = site_ + Link::fragmentOf(run);
    constexpr int longestInAChat = 2000;
    const QString warning = tr("Copied a link of %1 characters. A chat or a mail may cut it short, "
                               "so a saved file is safer there.")
                                .arg(grouped(link.size()));
    Dialogs::copy(this, link,
                  [=, this] { state_.tell(link.size() > longestInAChat ? warning : notice); });
}

void LinkSharing::askForSite(const std::function<void()>& then) {
    Dialogs::askForText(
        &window_, tr("Links"), tr("The address at which your course keeps the web version:"), site_,
        [=, this](const QString& typed) {
            const QUrl url(typed, QUrl::StrictMode);
            if (!url.isValid() || url.host().isEmpty() ||
                (url.scheme() != "https" && url.scheme() != "http"))
                return Dialogs::showError(
                    &window_,
                    tr("That is not a web address. It must begin with https:// or http://."));
            site_ = url.toString(QUrl::RemoveFragment | QUrl::FullyEncoded);
            then();
        });
}

void LinkSharing::revisit(const QString& address) {
    follow(address, state_.lecture.size() == 0 && !state_.lecture.canUndo());
}

void LinkSharing::follow(const QString& address, bool takesSlides) {
    SavedRun run;
    if (const QString failure = failureOf(
            [&] { run = Link::parse(address, pages_[PageKind::Watch].place().codeOptions); });
        !failure.isEmpty())
        return Dialogs::showError(&window_, tr("That link cannot be opened. %1").arg(failure));
    // A link without slides leaves those that are here.
    const bool bringsSlides = !run.slides.empty() && run.slides != state_.lecture.slides();
    if (bringsSlides && !takesSlides)
        return pages_.goTo(run.place);
    const auto take = [=, this] {
        bringsSlides ? runFile_.adopt(run, {}) : navigator_.goTo(run);
        if (run.startsAtSlide)
            presenter_.startReading();
    };
    bringsSlides ? runFile_.askAboutSlides(take) : take();
}

} // namespace nq
