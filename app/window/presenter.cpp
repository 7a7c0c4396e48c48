#include "app/window/presenter.h"

#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"
#include "app/window/screen_saver.h"

#include <QApplication>
#include <QMenuBar>
#include <QPainter>

namespace nq {

Presenter::Presenter(QMainWindow& window, Workspace& workspace, Commands& commands,
                     SlideNavigator& navigator, const ScreenChoice& screens)
    : QWidget(&window), window_(window), covered_(*window.centralWidget()), workspace_(workspace),
      commands_(commands), navigator_(navigator), screens_(screens),
      slide_(new SlideView(tr("Slide"))), next_(new SlideView(tr("Next slide"))),
      nextName_(new LiveLabel(tr("What comes next"))) {
    hide();

    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
    QVBoxLayout* speakers =
        column({new Card(column({nextName_, next_}, {10, 8, 10, 8})), Stretch()});
    speakersPart_ = boxed(speakers);
    QHBoxLayout* parts = row({slide_, speakersPart_});
    parts->setStretch(0, 3);
    parts->setStretch(1, 2);
    setLayout(parts);
    controls_ = buildControls();
    wayBack_ = new Button(
        tr("Back to the slide (Shift+F5)"), [this] { commands_[Command::EndDetour]->trigger(); },
        Button::Look::Primary);
    wayBack_->setParent(&window);
    wayBack_->hide();
    window.installEventFilter(this);
    mouseRest_.setSingleShot(true);
    refreshing_.setSingleShot(true);
    connect(&mouseRest_, &QTimer::timeout, this, [this] { showControls(controls_->underMouse()); });
    connect(&refreshing_, &QTimer::timeout, this, &Presenter::refresh);
    connect(slide_, &SlideView::pointerMoved, this, [this] { showControls(true); });
    connect(slide_, &SlideView::squareClicked, this, &Presenter::choose);
    connect(&screens, &ScreenChoice::changed, this, &Presenter::takeScreens);
    connect(
        &commands, &Commands::narrowChanged, this, [this] { showControls(false); },
        Qt::QueuedConnection);
    connect(commands[Command::Blank], &QAction::toggled, this, &Presenter::showBlank);
    followPages();
    commands.on(Command::Present, this, [this](bool isOn) { isOn ? start(0) : leave(); });
    commands.on(Command::PresentFromHere, this, [this] { start({}); });
    commands.on(Command::Stop, this, &Presenter::leave);
}

void Presenter::followPages() {
    const auto follow = [this](const auto& sender, auto signal) {
        connect(&sender, signal, this, [this] {
            if (geometryBefore_)
                refreshing_.start(0);
        });
    };
    const SlidePages& pages = navigator_.pages();
    follow(workspace_, &Workspace::shownChanged);
    follow(workspace_.timeline, &Timeline::extentChanged);
    follow(workspace_.lecture, &Lecture::changed);
    follow(workspace_.lecture, &Lecture::placeChanged);
    follow(navigator_, &SlideNavigator::viewChanged);
    follow(commands_, &Commands::screenChanged);
    follow(pages.race.race(), &Race::changed);
    follow(pages.growth.growth(), &Growth::changed);
    follow(pages.puzzles.puzzle(), &Puzzle::changed);
    follow(pages.yourCode.workspace(), &Workspace::shownChanged);
    follow(pages.yourCode.judge(), &BackgroundJudge::changed);
    for (const Command command : {Command::Nodes, Command::Bars, Command::ShowAhead})
        follow(*commands_[command], &QAction::toggled);
}

QWidget* Presenter::buildControls() {
    using enum Command;
    using Look = Button::Look;
    auto* back = new Button(commands_[EndDetour]);
    auto* controls = new Card(row(
        {new ButtonRow(commands_[{GoBack, GoOn}], Look::Outlined),
         new Button(commands_[Play], Look::Primary, Icon::Play),
         commands_.showIfNarrow(
             false,
             row({new ButtonRow(commands_[{GoToSlide, Blank}], Look::Outlined), back,
                  new ButtonRow(commands_[{BesideNothing, BesideCode, BesideTree}], Look::Quiet)})),
         commands_.showIfNarrow(false, new Button(tr("Leave (Esc)"), [this] { leave(); })),
         commands_.showIfNarrow(true, new Button(tr("Leave"), [this] { leave(); }))},
        {10, 6, 10, 6}));
    controls->setParent(this);
    controls->hide();
    return controls;
}

void Presenter::start(std::optional<int> slide) {
    if (geometryBefore_)
        return;
    const Lecture& lecture = workspace_.lecture;
    const bool staysOnScreen = lecture.size() == 0 || (!slide && navigator_.isOnSlide());
    navigator_.setBeside(staysOnScreen && lecture.size() > 0 ? *lecture.current()
                                                             : navigator_.onScreen());
    geometryBefore_ = window_.saveGeometry();
    awake_ = keepScreenAwake();
    window_.menuBar()->hide();
    takeScreens();
    setGeometry(window_.rect());
    show();
    raise();
    commands_.setPresenting(true);
    if (!staysOnScreen)
        navigator_.visit(slide.value_or(std::max(0, lecture.place())));
}

void Presenter::leave() {
    if (!geometryBefore_)
        return;
    const QByteArray geometry = *std::exchange(geometryBefore_, std::nullopt);
    awake_.reset();
    framing_.cancel();
    framingNext_.cancel();
    nextSlide_.reset();
    slide_->setFrame({});
    commands_[Command::Blank]->setChecked(false);
    commands_.setWhyNot(Command::RunProgram, {});
    window_.menuBar()->show();
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, false));
    // It may have moved to another screen.
    if (std::exchange(audience_, nullptr))
        window_.restoreGeometry(geometry);
    hide();
    wayBack_->hide();
    commands_.setPresenting(false);
}

void Presenter::takeScreens() {
    if (!geometryBefore_)
        return;
    const auto [ofSlide, ofSpeaker] = screens_.screensFor(window_.screen());
    const auto fill = [](QWidget& window, QScreen* screen) {
        if (window.screen() != screen) {
            window.setScreen(screen);
            window.move(screen->geometry().topLeft());
        }
        window.showFullScreen();
    };
    audience_.reset();
    if (ofSpeaker != nullptr) {
        audience_ = std::make_unique<SlideView>(tr("The audience's slide"));
        audience_->setWindowTitle(tr("Presentation"));
        audience_->setAttribute(Qt::WA_ShowWithoutActivating);
        audience_->setAttribute(Qt::WA_QuitOnClose, false);
        audience_->addActions(commands_.all());
        audience_->installEventFilter(this);
        connect(audience_.get(), &SlideView::squareClicked, this, &Presenter::choose);
        audience_->setGeometry(ofSlide->geometry());
        fill(*audience_, ofSlide);
    }
    if (ofSlide != nullptr)
        fill(window_, ofSpeaker != nullptr ? ofSpeaker : ofSlide);
    window_.activateWindow();
    showBlank();
    speakersPart_->setVisible(audience_ != nullptr);
    showControls(false);
    refreshing_.start(0);
}

/// The speaker goes on seeing the slide.
void Presenter::showBlank() {
    const bool isBlank = commands_[Command::Blank]->isChecked();
    slide_->setBlank(isBlank && !audience_);
    if (audience_)
        audience_->setBlank(isBlank);
}

void Presenter::refresh() {
    if (!geometryBefore_)
        return;
    const bool isOnSlide = navigator_.isOnSlide();
    const Screen screen = commands_.screen();
    // A program that is no slide is shown as the page has it, and only there can it be run.
    setVisible(isOnSlide || (screen != Screen::YourCode && screen != Screen::Output));
    commands_.require(Command::RunProgram, !isVisible(), tr("A slide is never run."));
    wayBack_->setVisible(!isVisible() && navigator_.isOnDetour());
    wayBack_->adjustSize();
    wayBack_->move((window_.width() - wayBack_->width()) / 2, 4);
    wayBack_->raise();
    if (isVisible() && QApplication::activeModalWidget() == nullptr &&
        !controls_->isAncestorOf(QApplication::focusWidget()))
        setFocus();

    showNext();

    Slide slide = navigator_.onScreen();
    if (const Slide* current = workspace_.lecture.current(); isOnSlide) {
        std::tie(slide.title, slide.text, slide.answer) =
            std::tie(current->title, current->text, current->answer);
        slide.kind = current->kind;
    }
    const SlidePages& pages = navigator_.pages();
    if (slide.kind == SlideKind::Run)
        return showRun(slide, workspace_);
    framing_.cancel();
    if (slide.kind == SlideKind::Program && pages.yourCode.judge().shown() != nullptr)
        return showRun(slide, pages.yourCode.workspace());
    // The room keeps its slide while a program is being written.
    if (slide.kind == SlideKind::Program && !isOnSlide)
        return;
    if (slide.kind == SlideKind::Growth)
        return setFrame(SlideFrame::ofGrowth(slide, pages.growth.growth().table()));
    if (slide.kind == SlideKind::Race)
        return setFrame(SlideFrame::ofRace(slide, slide.first, pages.race.race().racers()));
    if (slide.kind != SlideKind::Puzzle)
        return setFrame(SlideFrame::ofText(slide));
    const Puzzle& puzzle = pages.puzzles.puzzle();
    SlideFrame frame = SlideFrame::ofPuzzle(slide);
    frame.moment.board.pinned = puzzle.given().queens;
    if (puzzle.position() != puzzle.given() || puzzle.judged() || puzzle.hint())
        frame.moment.sentence = puzzle.sentence();
    setFrame(std::move(frame));
}

void Presenter::showRun(const Slide& slide, const Workspace& workspace) {
    const Question* question = workspace.prediction.question();
    const bool awaitsChoice =
        question != nullptr && workspace.moment().sentence == question->moment.sentence;
    framing_.post(
        [slide, trace = workspace.timeline.trace(),
         moment = awaitsChoice ? question->withItsChoices() : workspace.moment(),
         known = workspace.timeline.lastStep()](Job& job) {
            return SlideFrame::ofRun(slide, trace, moment, known, slide.panels(), job.stop());
        },
        [this](SlideFrame frame) { setFrame(std::move(frame)); });
}

void Presenter::showNext() {
    const Lecture& lecture = workspace_.lecture;
    const int place = lecture.place() + 1;
    std::optional<Slide> next =
        audience_ && place < lecture.size() ? std::optional(lecture.slides()[place]) : std::nullopt;
    nextName_->setText(next ? tr("Next, slide %1: %2").arg(QString::number(place + 1), next->name())
                            : tr("No slide comes after this one."));
    if (std::exchange(nextSlide_, next) == next)
        return;
    framingNext_.cancel();
    next_->setFrame({});
    if (!next)
        return;

    framingNext_.post(
        [slide = *next](Job& job) { return SlideFrame::quickFirstOf(slide, job.stop()); },
        [this](std::optional<SlideFrame> frame) { next_->setFrame(std::move(frame)); });
}

void Presenter::setFrame(SlideFrame frame) {
    const Lecture& lecture = workspace_.lecture;
    frame.showsAnswer = navigator_.showsAnswer();
    if (navigator_.isOnDetour())
        frame.whichSlide = tr("Backspace ends the detour");
    else if (navigator_.isOnSlide())
        frame.numberAs(lecture.place() + 1, lecture.size());
    // A run's own sentence is announced by its page, which lies under this.
    const std::optional<SlideFrame>& last = slide_->frame();
    const bool isNews =
        (frame.kind != SlideKind::Run || !frame.text.isEmpty()) &&
        (!last || last->whichSlide != frame.whichSlide || last->showsAnswer != frame.showsAnswer);
    if (audience_)
        audience_->setFrame(frame);
    slide_->setFrame(std::move(frame), isNews);
}

void Presenter::showControls(bool shown) {
    // A phone has no keys, and no mouse to bring them up.
    const bool stay = commands_.isNarrow() || audience_;
    controls_->adjustSize();
    controls_->move((width() - controls_->width()) / 2,
                    stay ? height() - controls_->height() - 6 : 6);
    controls_->setVisible(shown || stay);
    controls_->raise();
    next_->setFixedHeight(width() * 27 / 100);
    const int margin = audience_ ? 12 : 0;
    layout()->setContentsMargins(margin, margin, margin,
                                 stay ? controls_->height() + 10 + margin : 0);
    slide_->setCursor(shown || audience_ ? Qt::ArrowCursor : Qt::BlankCursor);
    if (shown)
        mouseRest_.start(2500);
}

void Presenter::choose(Square square) {
    Puzzle& puzzle = navigator_.pages().puzzles.puzzle();
    if (frame()->kind == SlideKind::Puzzle && frame()->moment.board.n == puzzle.position().n)
        puzzle.toggleQueen(square);
    else if (frame()->kind == SlideKind::Run && frame()->trace == workspace_.timeline.trace())
        workspace_.prediction.answer(square);
}

void Presenter::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), audience_ ? theme().well : theme().card);
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == &window_)
        setGeometry(window_.rect());
    if (event->type() == QEvent::Close && watched == audience_.get())
        QMetaObject::invokeMethod(this, &Presenter::leave, Qt::QueuedConnection);
    return false;
}

} // namespace nq
