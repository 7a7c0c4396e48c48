#include "app/window/main_window.h"

#include "app/playback/failure.h"
#include "app/views/compare/growth_tab.h"
#include "app/views/compare/race_tab.h"
#include "app/views/kit/button.h"
#include "app/views/kit/dialogs.h"
#include "app/views/kit/layout.h"
#include "app/views/kit/tabs.h"
#include "app/views/try_it/text_source.h"
#include "app/window/appearance_commands.h"
#include "app/window/bookmark_menu.h"
#include "app/window/export_dialog.h"
#include "app/window/help.h"
#include "app/window/menus.h"
#include "app/window/presenter.h"
#include "app/window/problem_bar.h"
#include "app/window/toast.h"
#include "app/window/try_it_page.h"
#include "app/window/watch_page.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace nq {

MainWindow::MainWindow(const Settings& settings)
    : runFile_(*this, workspace_, commands_, settings.recentFiles) {
    using enum Command;
    settings.appearance.apply();
    setWindowIcon(QIcon(":/icons/nqueens.png"));
    setAcceptDrops(true);
    fillMenuBar(*menuBar(), commands_, runFile_.recentMenu(),
                *new BookmarkMenu(workspace_, commands_, this));
    // On the window too, so that keys work while the menu bar is hidden.
    addActions(commands_.all());

    header_ = buildHeader();
    presenter_ = new Presenter(*this, workspace_, commands_);
    watchPage_ = new WatchPage(workspace_, commands_);
    tryItPage_ = new TryItPage(workspace_.timeline, commands_);
    comparePage_ = buildComparePage();
    setCentralWidget(boxed(column({header_, presenter_,
                                   stackOf({{commands_[Watch], watchPage_},
                                            {commands_[TryIt], tryItPage_},
                                            {commands_[Compare], comparePage_}})},
                                  {}, 0)));
    connectCommands();
    restore(settings);
    showScreen();
}

// The views refer to the members, which would otherwise be gone before them.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete findChild<BookmarkMenu*>();
    delete centralWidget();
}

QWidget* MainWindow::buildHeader() {
    using enum Command;
    using Look = Button::Look;
    const auto buttons = [this](Screens screens, std::initializer_list<Command> commands,
                                Look look) {
        return commands_.showOn(screens, new ButtonRow(commands_[commands], look));
    };
    QHBoxLayout* bar = row(
        {new ButtonRow(commands_[{Watch, TryIt, Compare}], Look::Tab), Stretch(),
         buttons(Screen::YourBoard | Screen::CheckAnswer, {YourBoard, CheckAnswer}, Look::Segment),
         buttons(Screen::Race | Screen::Growth, {Race, Growth}, Look::Segment),
         new ProblemBar(workspace_, commands_), Stretch(),
         buttons(Screen::Watch, {Predict, Replay}, Look::Outlined)},
        {8, 4, 10, 8}, 8);
    QWidget* header = boxed(column({bar, hairline()}, {}, 0));
    header->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return header;
}

QWidget* MainWindow::buildComparePage() {
    auto* race = new RaceTab(workspace_.timeline, commands_);
    growthTab_ = new GrowthTab(workspace_.timeline, commands_);
    connect(race, &RaceTab::watchRequested, this, &MainWindow::watch);
    connect(growthTab_, &GrowthTab::watchRequested, this,
            [this](const Problem& problem) { watch(problem); });
    return stackOf({{commands_[Command::Race], race}, {commands_[Command::Growth], growthTab_}});
}

void MainWindow::connectCommands() {
    using enum Command;
    connectAppearanceCommands(commands_, workspace_, *this);

    connect(tryItPage_, &TryItPage::watchRequested, this, &MainWindow::watch);
    for (QAction* action :
         commands_[{Watch, TryIt, Compare, YourBoard, CheckAnswer, Race, Growth}]) {
        connect(action, &QAction::toggled, this, [this](bool checked) {
            if (checked)
                showScreen();
        });
    }
    connect(presenter_, &Presenter::toggled, this, &MainWindow::present);
    connect(&runFile_, &RunFile::opened, this, [this] { commands_[Watch]->setChecked(true); });
    connect(&UnheardFailures::instance(), &UnheardFailures::failed, &workspace_, &Workspace::tell);
    connect(&workspace_, &Workspace::noticed, this,
            [this, toast = new Toast(this)](const QString& notice) {
                toast->tell(watchPage_->isVisible() || !isVisible() ? QString() : notice);
            });

    commands_.on(Quit, this, &QWidget::close);
    commands_.on(Shortcuts, this, [this] { Help::showShortcuts(this, commands_); });
    commands_.on(About, this, [this] { Help::showAbout(this); });
    commands_.on(Export, this, [this] {
        workspace_.player.pause();
        const auto what = commands_.screen() == Screen::Growth ? ExportDialog::What::Growth
                                                               : ExportDialog::What::ThisStep;
        Dialogs::open(new ExportDialog(
                          this, workspace_, growthTab_->growth(),
                          commands_[Nodes]->isChecked() ? TreeForm::Nodes : TreeForm::Bars, what),
                      tr("Export"));
    });
}

void MainWindow::restore(const Settings& settings) {
    if (!restoreGeometry(settings.geometry))
        resize(QSize(1366, 850).boundedTo(screen()->availableSize() * .95));
    watchPage_->setArrangement(settings.splitters);
    settings.applyTo(workspace_);
}

void MainWindow::remember() const {
    Settings settings{.appearance = Appearance::current(),
                      .geometry = presenter_->usualGeometry(),
                      .splitters = watchPage_->arrangement(),
                      .recentFiles = runFile_.recentFiles()};
    settings.takeFrom(workspace_);
    // The window is closing, so it cannot show this.
    if (const QString failure = failureOf([&] { settings.save(); }); !failure.isEmpty())
        qWarning("nqueens: %s", qUtf8Printable(failure));
}

void MainWindow::showScreen() {
    const auto is = [this](Command command) { return commands_[command]->isChecked(); };
    if (is(Command::Watch))
        commands_.setScreen(is(Command::Present) ? Screen::Presentation : Screen::Watch);
    else if (is(Command::Compare))
        commands_.setScreen(is(Command::Race) ? Screen::Race : Screen::Growth);
    else
        commands_.setScreen(is(Command::YourBoard) ? Screen::YourBoard : Screen::CheckAnswer);
}

void MainWindow::present(bool presenting) {
    header_->setVisible(!presenting);
    setTypeForAudience(tryItPage_, presenting);
    setTypeForAudience(comparePage_, presenting);
    showScreen();
}

void MainWindow::watch(const Problem& problem, Count step) {
    commands_[Command::Watch]->setChecked(true);
    workspace_.show(problem, step);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (workspace_.bookmarks.unsaved() && !mayClose_) {
        event->ignore();
        runFile_.askAboutBookmarks([this] {
            mayClose_ = true;
            close();
        });
        return;
    }
    runFile_.recovery().discard();
    remember();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString file = fileIn(*event->mimeData());
    if (file.endsWith(".nqueens", Qt::CaseInsensitive))
        runFile_.open(file);
    else
        tryItPage_->receive(*event->mimeData());
}

} // namespace nq
