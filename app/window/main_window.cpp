#include "app/window/main_window.h"

#include "app/teaching/slide_editor.h"
#include "app/teaching/slide_list.h"
#include "app/teaching/slide_view.h"
#include "app/teaching/teaching_dialogs.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/shape.h"
#include "app/window/menus.h"
#include "app/window/toast.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QSessionManager>

namespace nq {

namespace {

/// Widgets take their sizes from the font, so the appearance comes before any of them.
PageStack* pagesFor(WindowState& state, const Settings& settings) {
    settings.appearance.apply();
    state.speed = settings.speed;
    return new PageStack(state);
}

} // namespace

MainWindow::MainWindow(const Settings& settings)
    : state_(QFileInfo(Settings::path()).path()), pages_(pagesFor(state_, settings)),
      navigator_(*this, state_, *pages_), runFile_(*this, state_, navigator_, settings.recentFiles),
      opener_(*this, state_, *pages_, runFile_), screenChoice_(settings.presentOn),
      keeper_(settings, state_.actions, [this](Settings& now) { describe(now); }) {
    const Commands& actions = state_.actions;
    setWindowIcon(QIcon(":/icons/nqueens.png"));
    setAcceptDrops(true);
    fillMenuBar(*menuBar(), actions, runFile_.recentMenu(), screenChoice_.menu());
    menuBar()->setCornerWidget(
        boxed(row({new Button(actions[Command::Lecture], Button::Look::Quiet)}, {0, 0, 8, 0})));
    // On the window too, so that keys work while the menu bar is hidden.
    addActions(actions.all());

    setCentralWidget(
        boxed(column({buildHeader(), row({new SlideStrip(state_, navigator_),
                                          new SlideCaption(state_, *pages_, navigator_)},
                                         {}, 0)},
                     {}, 0)));
    presenter_ = new Presenter(*this, state_, *pages_, navigator_, screenChoice_);
    links_ = new LinkSharing(*this, state_, *pages_, navigator_, *presenter_, runFile_);
    links_->setParent(presenter_);
    (new SlideEditor(*this, state_, *pages_, navigator_))->setParent(presenter_);

    connectCommands();
    restore(settings);
    // Were it left to the layouts, the window could never become small enough to change its shape.
    setMinimumSize(QSize(360, 340).boundedTo(screen()->availableSize()));
}

// The views refer to the members, which would otherwise be gone before them.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    navigator_.blockSignals(true);
    delete presenter_;
    delete findChild<SlideStrip*>();
    delete pages_;
    delete centralWidget();
}

QWidget* MainWindow::buildHeader() {
    auto* menus = new QMenu;
    menus->addActions(state_.actions.choices<PageKind>());
    menus->addSeparator();
    menus->addActions(menuBar()->actions());
    tabs_ = new ButtonRow(state_.actions.choices<PageKind>(), Button::Look::Tab);
    QHBoxLayout* bar = row({shownIf(&Shape::isCompact, new Button(tr("Menu"), menus, Icon::Menu)),
                            tabs_, pages_->headers()});
    bar->setStretch(2, 1);
    bar->setAlignment(bar->itemAt(0)->widget(), Qt::AlignTop);
    QWidget* header = boxed(column({bar, hairline()}, {}, 0));
    followShape(header, [bar] {
        bar->setContentsMargins(shape().isCompact ? QMargins(6, 3, 6, 3) : QMargins(8, 2, 10, 6));
        bar->setSpacing(shape().isCompact ? 6 : 8);
    });
    connect(pages_, &PageStack::opened, this, &MainWindow::fitHeader);
    connect(&state_, &WindowState::presentingChanged, this, &MainWindow::fitHeader);
    header->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return header;
}

/// The button of the menus has the pages too.
void MainWindow::fitHeader() {
    tabs_->setVisible(!shape().isCompact || pages_->current().header == nullptr ||
                      (!shape().isPhone && width() >= em(this, 51)));
    menuBar()->setVisible(!shape().isCompact && !state_.isPresenting());
}

void MainWindow::connectCommands() {
    using enum Command;
    CommandScope& commands = state_.commands;
    connectAppearanceCommands(state_, *this);
    commands.on(Quit, this, &QWidget::close);
    commands.on(Shortcuts, this, [this] { showShortcuts(this, state_.actions); });
    commands.on(About, this, [this] { showAbout(this); });
    commands.on(Export, this, &MainWindow::exportDialog);
    commands.on(MarkHomework, this, [this] { openHomeworkMarking(this); });
    commands.on(Homework, this,
                [this] { openHomeworkDialog(this, state_, pages_->current().place()); });

    // A phone has no room for the strip of slides.
    connect(&runFile_, &RunFile::adopted, this, [this] {
        if (shape().isPhone && state_.lecture.size() > 0)
            presenter_->startReading();
    });
    connect(&UnheardFailures::instance(), &UnheardFailures::failed, &state_, &WindowState::tell);
    connect(&state_, &WindowState::noticed, this,
            [this, toast = new Toast(this)](const QString& notice) {
                const bool isCovered = state_.isPresenting() || pages_->isHidden();
                toast->tell(isCovered || shape().isCompact || !pages_->current().showNotice(notice)
                                ? notice
                                : QString());
            });
#if QT_CONFIG(sessionmanager)
    // Logging out closes no window, so it needs its own question.
    connect(
        qGuiApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager& session) {
            if ((!remember() || state_.lecture.unsaved()) && session.allowsInteraction()) {
                session.cancel();
                close();
            }
        },
        Qt::DirectConnection);
#endif
}

void MainWindow::exportDialog() {
    Page& page = pages_->current();
    page.pause();
    if (!page.whyNoSlide().isEmpty() && state_.lecture.size() == 0)
        return Dialogs::showError(this,
                                  tr("There is nothing here to export. %1").arg(page.whyNoSlide()));
    openExportDialog(this, state_, page, runFile_.suggestedName());
}

void MainWindow::restore(const Settings& settings) {
    // Wayland calls the whole screen available, so room is left for a panel and a title bar.
    const QSize room = (screen()->availableSize() * .95).boundedTo(screen()->size() - QSize(0, 80));
    if (!restoreGeometry(settings.geometry))
        resize(QSize(1366, 850).boundedTo(room));
    state_.setCoordinates(settings.places.at(PageKind::Watch).codeOptions.coordinates);
    for (const auto& [kind, place] : settings.places) {
        (*pages_)[kind].goTo(place);
    }
    pages_->open(settings.page);
    links_->setSite(settings.site);
}

void MainWindow::describe(Settings& settings) const {
    for (const Page* page : pages_->all()) {
        const Place place = page->place().withoutPersonsWork();
        settings.places[place.page] = place;
    }
    settings.page = pages_->currentKind();
    settings.speed = state_.speed;
    settings.appearance = Appearance::current();
    settings.geometry = presenter_->usualGeometry();
    settings.recentFiles = runFile_.recentFiles();
    settings.site = links_->site();
    settings.presentOn = screenChoice_.setting();
}

bool MainWindow::remember() {
    keeper_.keep();
    bool isKept = !runFile_.recovery().isFailing();
    for (Page* page : pages_->all())
        isKept = page->keepWork() && isKept;
    return isKept;
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        // Larger text keeps the usual layout, where the screen has room for it.
        if (!shape().isCompact && windowState() == Qt::WindowNoState)
            resize(size().expandedTo(
                Appearance::current().roomyWindow().boundedTo(screen()->availableSize())));
        takeShapeOf(*this);
        fitHeader();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    takeShapeOf(*this);
    fitHeader();
    for (QDialog* dialog : findChildren<QDialog*>())
        Dialogs::fit(*dialog);
    QMainWindow::resizeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    presenter_->leave();
    if ((remember() && !state_.lecture.unsaved()) || mayClose_)
        return runFile_.recovery().discard();
    event->ignore();
    std::function<void()> quit = [this] {
        runFile_.askAboutSlides([this] {
            mayClose_ = true;
            close();
        });
    };
    for (Page* page : pages_->all())
        quit = [page, then = quit] { page->askAboutWork(then); };
    quit();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    presenter_->leave();
    opener_.open(*event->mimeData());
}

} // namespace nq
