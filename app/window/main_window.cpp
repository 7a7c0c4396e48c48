#include "app/window/main_window.h"

#include "app/pages/compare/growth_tab.h"
#include "app/pages/compare/race_tab.h"
#include "app/pages/puzzles/puzzles_page.h"
#include "app/pages/text_source.h"
#include "app/pages/watch/watch_page.h"
#include "app/pages/your_code/cost_view.h"
#include "app/pages/your_code/your_code_page.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/layout.h"
#include "app/window/appearance_commands.h"
#include "app/window/export_dialog.h"
#include "app/window/help.h"
#include "app/window/homework_dialog.h"
#include "app/window/homework_mark_dialog.h"
#include "app/window/menus.h"
#include "app/window/presenter.h"
#include "app/window/problem_bar.h"
#include "app/window/shared_keys.h"
#include "app/window/slide_editor.h"
#include "app/window/slide_strip.h"
#include "app/window/toast.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QIcon>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSessionManager>
#include <Qt>

namespace nq {

MainWindow::MainWindow(const Settings& settings)
    : runFile_(*this, workspace_, commands_, settings.recentFiles),
      screenChoice_(settings.presentOn),
      keeper_(settings, commands_, [this](Settings& now) { describe(now); }) {
    using enum Command;
    settings.appearance.apply();
    setWindowIcon(QIcon(":/icons/nqueens.png"));
    setAcceptDrops(true);
    fillMenuBar(*menuBar(), commands_, runFile_.recentMenu(), screenChoice_.menu());
    shareKeys(commands_);
    menuBar()->setCornerWidget(boxed(row(
        {commands_.showIfNarrow(false, new Button(commands_[Lecture], Button::Look::Quiet)),
         commands_.showIfNarrow(true, new Button(commands_[PresentFromHere], Button::Look::Quiet))},
        {0, 0, 8, 0})));
    // On the window too, so that keys work while the menu bar is hidden.
    addActions(commands_.all());

    QWidget* header = buildHeader();
    watchPage_ = new WatchPage(workspace_, commands_);
    yourCodePage_ = new YourCodePage(commands_, QFileInfo(Settings::path()).path());
    puzzles_ = new PuzzlesPage(commands_);
    auto* race = new RaceTab(workspace_, commands_);
    growthTab_ = new GrowthTab(workspace_, commands_);
    navigator_ =
        new SlideNavigator(*this, workspace_, commands_,
                           {watchPage_->panels(), *race, *growthTab_, *puzzles_, *yourCodePage_});
    auto* strip = new SlideStrip(workspace_.lecture, *navigator_, commands_);
    QWidget* beside = backdrop(row({strip}));
    beside->layout()->setContentsMargins(8, 8, 0, 8);
    beside->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    const auto showStrip = [=, this] {
        beside->setVisible(commands_[Lecture]->isChecked() && !commands_.isNarrow() &&
                           !commands_.presenting());
    };
    connect(commands_[Lecture], &QAction::toggled, beside, showStrip);
    connect(&commands_, &Commands::narrowChanged, beside, showStrip);
    connect(&commands_, &Commands::screenChanged, beside, showStrip);
    beside->hide();
    QLayout* pages =
        column({commands_.showOn(Screen::Watch | Screen::Presentation, watchPage_),
                commands_.showOn(Screen::YourCode | Screen::Output, yourCodePage_),
                commands_.showOn(Screen::Puzzles, backdrop(row({puzzles_}))),
                commands_.showOn(Screen::Race, race), commands_.showOn(Screen::Growth, growthTab_)},
               {}, 0);
    setCentralWidget(boxed(column({header, row({beside, pages}, {}, 0)}, {}, 0)));
    navigator_->setParent(centralWidget());
    links_ =
        new Links(*this, workspace_, commands_, runFile_, *navigator_, yourCodePage_->drafts());
    links_->setParent(centralWidget());
    presenter_ = new Presenter(*this, workspace_, commands_, *navigator_, screenChoice_);
    auto* editor = new SlideEditor(*this, workspace_, commands_, *navigator_);
    editor->setParent(centralWidget());
    connect(&runFile_, &RunFile::aboutToSave, editor, &SlideEditor::keepPuzzle);
    connect(race, &RaceTab::watchRequested, this, &MainWindow::watch);
    connect(growthTab_, &GrowthTab::watchRequested, this,
            [this](const Problem& problem) { watch(problem); });
    connectCommands();
    connectYourCode(*race);
    restore(settings);
    commands_.setScreen(Screen::Watch);
    connect(screen(), &QScreen::availableGeometryChanged, this, &MainWindow::fitMinimumSize);
    fitMinimumSize();
}

// The views refer to the members, which would otherwise be gone before them.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete presenter_;
    delete centralWidget();
}

QWidget* MainWindow::buildHeader() {
    using enum Command;
    using Look = Button::Look;
    const auto buttons = [this](Screens screens, std::initializer_list<CommandId> commands,
                                Look look) {
        return commands_.showOn(screens, new ButtonRow(commands_[commands], look));
    };
    // They make way for the seed, where neither applies.
    auto* switches = new ButtonRow(commands_[{ByLine, Predict}], Look::Switch);
    connect(&workspace_.timeline, &Timeline::runStarted, switches,
            [=, this] { switches->setVisible(workspace_.trace().hasTree); });
    QHBoxLayout* bar =
        row({new ButtonRow(commands_[{Watch, YourCode, Puzzles, Compare}], Look::Tab), Stretch(),

             buttons(Screen::Race | Screen::Growth, {Race, Growth}, Look::Segment),
             new ProblemBar(workspace_, commands_), Stretch(),
             commands_.showOn(Screen::Watch, boxed(row({commands_.showIfNarrow(false, switches)}))),
             buttons(Screen::YourCode, {ByLine}, Look::Switch)},
            {8, 2, 10, 6}, 8);
    QWidget* header = boxed(column({commands_.stackIfNarrow(bar), hairline()}, {}, 0));
    header->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return header;
}

void MainWindow::connectCommands() {
    using enum Command;
    connectAppearanceCommands(commands_, workspace_, *this);

    commands_.focusOn(Screen::Puzzles, puzzles_);
    connect(puzzles_, &PuzzlesPage::watchRequested, this, &MainWindow::watchFrom);
    connect(&runFile_, &RunFile::opened, this, [this] {
        commands_.setScreen(Screen::Watch);
        const std::vector<Slide>& slides = workspace_.lecture.slides();
        // A program that was saved alone is no lecture.
        commands_[Command::Lecture]->setChecked(slides.size() > 1 ||
                                                (!slides.empty() && !slides[0].program));
        if (!slides.empty() && (slides[0].kind == SlideKind::Puzzle || slides[0].program))
            navigator_->visit(0);
    });

    connect(&UnheardFailures::instance(), &UnheardFailures::failed, &workspace_, &Workspace::tell);
    connect(&workspace_, &Workspace::noticed, this,
            [this, toast = new Toast(this)](const QString& notice) {
                toast->tell((watchPage_->isVisible() && !commands_.presenting()) || !isVisible()
                                ? QString()
                                : notice);
            });

#if QT_CONFIG(sessionmanager)
    // Logging out closes no window, so it needs its own question.
    connect(
        qGuiApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager& session) {
            remember();
            if ((workspace_.lecture.unsaved() || holdsOnlyCopy()) && session.allowsInteraction()) {
                session.cancel();
                close();
            }
        },
        Qt::DirectConnection);
#endif
    commands_.on(Quit, this, &QWidget::close);
    commands_.on(Shortcuts, this, [this] { Help::showShortcuts(this, commands_); });
    commands_.on(About, this, [this] { Help::showAbout(this); });
    commands_.on(Export, this, &MainWindow::exportDialog);
    commands_.on(MarkHomework, this, [this] { HomeworkMarkDialog::openOver(this); });
    commands_.on(Homework, this, [this] {
        const Position& puzzle = puzzles_->puzzle().position();
        Dialogs::open(new HomeworkDialog(this, workspace_,
                                         commands_.screen() == Screen::Puzzles
                                             ? std::optional(puzzle)
                                             : std::nullopt),
                      tr("Homework"));
    });
}

void MainWindow::connectYourCode(RaceTab& race) {

    connect(yourCodePage_, &YourCodePage::watchRequested, this, &MainWindow::watch);
    connect(yourCodePage_, &YourCodePage::linkFollowed, links_, &Links::open);
    connect(yourCodePage_, &YourCodePage::boardChosen, this, [this](const Position& position) {
        puzzles_->puzzle().take(position);
        commands_.setScreen(Screen::Puzzles);
    });
    commands_.on(Command::SaveRecording, this, [this] {
        Slide slide = navigator_->onScreen();
        slide.title = yourCodePage_->drafts().current().name;
        runFile_.saveAlone(slide);
    });
    const CostView* costs = &yourCodePage_->costs();
    connect(costs, &CostView::changed, this, [this, costs, &race] {
        race.offer(costs->cost());
        growthTab_->offer(costs->cost());
    });
    connect(costs, &CostView::comparisonRequested, this,
            [this, &race](Screen screen, const Problem& problem) {
                workspace_.compare(problem);
                commands_.setScreen(screen);
                screen == Screen::Race ? race.enterProgram() : growthTab_->showProgram();
            });
}

void MainWindow::exportDialog() {
    using What = ExportDialog::What;
    workspace_.player.pause();
    const Slide shown = navigator_->onScreen();
    const What what =
        commands_[Command::Lecture]->isChecked() && workspace_.lecture.size() > 0 ? What::Slides
        : shown.kind == SlideKind::Run || (shown.kind == SlideKind::Program && !shown.program)
            ? What::ThisStep
        : shown.kind == SlideKind::Growth ? What::Growth
                                          : What::Screen;
    Dialogs::open(
        new ExportDialog(this, workspace_, growthTab_->growth(),
                         commands_[Command::Nodes]->isChecked() ? TreeForm::Nodes : TreeForm::Bars,
                         shown, what, runFile_.suggestedName()),
        tr("Export"));
}

void MainWindow::restore(const Settings& settings) {
    // Wayland calls the whole screen available, so room is left for a panel and a title bar.
    const QSize room = (screen()->availableSize() * .95).boundedTo(screen()->size() - QSize(0, 80));
    if (!restoreGeometry(settings.geometry))
        resize(QSize(1366, 850).boundedTo(room));
    watchPage_->panels().choose(settings.panels);
    settings.applyTo(workspace_);
    links_->setSite(settings.site);
}

void MainWindow::describe(Settings& settings) const {
    settings.appearance = Appearance::current();
    settings.geometry = presenter_->usualGeometry();
    settings.panels = watchPage_->panels().choice();
    settings.recentFiles = runFile_.recentFiles();
    settings.site = links_->site();
    settings.presentOn = screenChoice_.setting();
    settings.takeFrom(workspace_);
}

void MainWindow::remember() {
    yourCodePage_->drafts().keep();
    keeper_.keep();
}

bool MainWindow::holdsOnlyCopy() {
    return yourCodePage_->drafts().unkept() || runFile_.recovery().isFailing();
}

/// It keeps what it can of the problem that was being watched.
void MainWindow::watchFrom(const Position& position) {
    Problem problem = workspace_.problem().startingFrom(position);
    problem.mistake = {};
    if (feasible(problem).start() != position)
        problem.strategy = Problem().strategy;
    watch(problem);
}

void MainWindow::watch(const Problem& problem, Count step) {
    commands_.setScreen(Screen::Watch);
    workspace_.show(problem, step);
}

/// Were it left to the layouts, it could exceed the screen, and the window could then not fill it.
void MainWindow::fitMinimumSize() {
    setMinimumSize(Appearance::roomFor(Appearance::current().textPercent)
                       .boundedTo(screen()->availableSize()) -
                   QSize(40, 40));
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        fitMinimumSize();
    QMainWindow::changeEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    commands_.setNarrow(width() < em(this, 44));
    QMainWindow::resizeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    remember();
    const std::optional<Draft> unkept = yourCodePage_->drafts().unkept();
    if (mayClose_ || (!unkept && !workspace_.lecture.unsaved()))
        return runFile_.recovery().discard();
    event->ignore();
    const auto quit = [this] {
        mayClose_ = true;
        close();
    };
    const auto goOn = [=, this] {
        workspace_.lecture.unsaved() ? runFile_.askAboutSlides(quit) : quit();
    };
    unkept ? askAboutDraft(*unkept, goOn) : goOn();
}

void MainWindow::askAboutDraft(const Draft& draft, const std::function<void()>& proceed) {
    const auto save = [this, id = draft.id] {
        commands_.setScreen(Screen::YourCode);
        yourCodePage_->drafts().choose(id);
        commands_[Command::SaveAs]->trigger();
    };
    Dialogs::ask(this, tr("Unsaved program"),
                 tr("Your program “%1” could not be kept as a draft, so quitting loses it. %2")
                     .arg(draft.name, yourCodePage_->drafts().whyNotKept()),
                 {{tr("&Save As…"), QMessageBox::AcceptRole, save},
                  {tr("&Quit Without It"), QMessageBox::DestructiveRole, proceed},
                  {tr("Cancel"), QMessageBox::RejectRole}});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString file = fileIn(*event->mimeData());
    if (file.endsWith(".nqueens", Qt::CaseInsensitive)) {
        runFile_.open(file);
    } else if (commands_.screen() == Screen::Puzzles && !Source::languageOfFile(file) &&
               !QFileInfo(file).isDir()) {
        puzzles_->readPosition().receive(*event->mimeData());
    } else {
        presenter_->leave();
        yourCodePage_->receive(*event->mimeData());
    }
}

} // namespace nq
