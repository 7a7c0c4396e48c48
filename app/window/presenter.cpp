#include "app/window/presenter.h"

#include "app/lecture/slide_painter.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"

#include <QApplication>
#include <QMenuBar>
#include <QMouseEvent>

namespace nq {

Presenter::Presenter(QMainWindow& window, Workspace& workspace, Commands& commands,
                     SlideNavigator& navigator)
    : Canvas(QAccessible::StaticText, tr("Slide")), window_(window), workspace_(workspace),
      commands_(commands), navigator_(navigator), controls_(buildControls()) {
    setParent(&window);
    hide();
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    window.installEventFilter(this);
    mouseRest_.setSingleShot(true);
    refreshing_.setSingleShot(true);
    connect(&mouseRest_, &QTimer::timeout, this, [this] { showControls(controls_->underMouse()); });
    connect(&refreshing_, &QTimer::timeout, this, &Presenter::refresh);

    const auto follow = [this](const auto& sender, auto signal) {
        connect(&sender, signal, this, [this] {
            if (geometryBefore_)
                refreshing_.start(0);
        });
    };
    follow(workspace, &Workspace::shownChanged);
    follow(workspace.timeline, &Timeline::extentChanged);
    follow(workspace.lecture, &Lecture::changed);
    follow(workspace.lecture, &Lecture::placeChanged);
    follow(navigator, &SlideNavigator::besideChanged);
    follow(commands, &Commands::screenChanged);
    follow(navigator.pages().race.race(), &Race::changed);
    follow(navigator.pages().growth.growth(), &Growth::changed);
    follow(navigator.pages().puzzles.puzzle(), &Puzzle::changed);
    for (const Command command :
         {Command::Nodes, Command::Bars, Command::ShowAhead, Command::Blank})
        follow(*commands[command], &QAction::toggled);
    connect(
        &commands, &Commands::narrowChanged, this, [this] { showControls(false); },
        Qt::QueuedConnection);
    commands.on(Command::Present, this, &Presenter::present);
    commands.on(Command::Stop, this, [this] { present(false); });
}

QWidget* Presenter::buildControls() {
    using enum Command;
    using Look = Button::Look;
    auto* controls = new Card(row(
        {new ButtonRow(commands_[{GoBack, GoOn}], Look::Outlined),
         new Button(commands_[Play], Look::Primary, Icon::Play),
         commands_.showIfNarrow(
             false,
             row({new ButtonRow(commands_[{GoToSlide, Blank}], Look::Outlined),
                  new ButtonRow(commands_[{BesideNothing, BesideCode, BesideTree}], Look::Quiet)})),
         commands_.showIfNarrow(false, new Button(tr("Leave (Esc)"), [this] { present(false); })),
         commands_.showIfNarrow(true, new Button(tr("Leave"), [this] { present(false); }))},
        {10, 6, 10, 6}));
    controls->setParent(this);
    controls->hide();
    return controls;
}

void Presenter::present(bool presenting) {
    if (geometryBefore_.has_value() == presenting)
        return;
    const Slide shown = navigator_.onScreen();
    geometryBefore_ = presenting ? std::optional(window_.saveGeometry()) : std::nullopt;
    frame_.reset();
    framing_.cancel();
    commands_[Command::Blank]->setChecked(false);
    window_.menuBar()->setVisible(!presenting);
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, presenting));
    setVisible(presenting);
    commands_.setPresenting(presenting);
    if (!presenting)
        return;
    const Lecture& lecture = workspace_.lecture;
    if (lecture.size() > 0 && !navigator_.isOnSlide())
        navigator_.visit(std::max(0, lecture.place()));
    else
        navigator_.setBeside(lecture.size() > 0 ? lecture.current()->panel : shown.panel);
    setGeometry(window_.rect());
    raise();
    showControls(false);
}

void Presenter::refresh() {
    const Screen screen = commands_.screen();
    // A person's program is shown as the page has it.
    setVisible(geometryBefore_ && screen != Screen::YourCode && screen != Screen::Output);
    if (!isVisible())
        return;
    if (QApplication::activeModalWidget() == nullptr && !controls_->isVisible())
        setFocus();
    Slide slide = navigator_.onScreen();
    if (navigator_.isOnSlide())
        slide.title = workspace_.lecture.current()->title;
    if (slide.kind == SlideKind::Run)
        return showRun(slide);
    framing_.cancel();
    const SlidePages& pages = navigator_.pages();
    if (slide.kind == SlideKind::Growth)
        return setFrame(SlideFrame::ofGrowth(slide, pages.growth.growth().table()));
    if (slide.kind == SlideKind::Race)
        return setFrame(SlideFrame::ofRace(slide, slide.first, pages.race.race().racers()));
    const Puzzle& puzzle = pages.puzzles.puzzle();
    SlideFrame frame = SlideFrame::ofPuzzle(slide);
    frame.moment.board.pinned = puzzle.given().queens;
    if (puzzle.position() != puzzle.given() || puzzle.judged() || puzzle.hint())
        frame.moment.sentence = puzzle.sentence();
    setFrame(std::move(frame));
}

void Presenter::showRun(const Slide& slide) {
    const Question* question = workspace_.prediction.question();
    const bool awaitsChoice =
        question != nullptr && workspace_.moment().sentence == question->moment.sentence;
    framing_.post(
        [slide, trace = workspace_.timeline.trace(),
         moment = awaitsChoice ? question->withItsChoices() : workspace_.moment(),
         known = workspace_.timeline.lastStep()](Task& task) {
            return SlideFrame::ofRun(slide, trace, moment, known,
                                     slide.panel ? std::vector{*slide.panel} : std::vector<Panel>(),
                                     task.stop());
        },
        [this](SlideFrame frame) { setFrame(std::move(frame)); });
}

void Presenter::setFrame(SlideFrame frame) {
    if (navigator_.isOnSlide())
        frame.numberAs(workspace_.lecture.place() + 1, workspace_.lecture.size());
    // A run's own sentence is announced by the Watch page, which lies under this.
    const bool isNews =
        frame.kind != SlideKind::Run && (!frame_ || frame_->whichSlide != frame.whichSlide);
    frame_ = std::move(frame);
    if (isNews)
        announce();
    update();
}

QString Presenter::spokenValue() const {
    return frame_ ? QStringList{frame_->title, frame_->where, frame_->whichSlide,
                                frame_->moment.sentence.text, frame_->moment.sentence.reason}
                        .join(u'\n')
                  : QString();
}

QSize Presenter::slideSize() const {
    return size() - QSize(0, commands_.isNarrow() ? controls_->height() + 10 : 0);
}

void Presenter::paint(QPainter& painter) {
    if (commands_[Command::Blank]->isChecked())
        painter.fillRect(rect(), Qt::black);
    else if (frame_)
        paintSlide(painter, slideSize(), *frame_, theme());
}

void Presenter::showControls(bool shown) {
    controls_->adjustSize();
    // A phone has no keys, and no mouse to bring them up.
    controls_->move((width() - controls_->width()) / 2,
                    commands_.isNarrow() ? height() - controls_->height() - 6 : 6);
    controls_->setVisible(shown || commands_.isNarrow());
    setCursor(shown ? Qt::ArrowCursor : Qt::BlankCursor);
    if (shown)
        mouseRest_.start(2500);
}

void Presenter::mouseMoveEvent(QMouseEvent*) {
    showControls(true);
}

void Presenter::mousePressEvent(QMouseEvent* event) {
    showControls(true);
    const std::optional<Square> square =
        frame_ ? SlideLayout(slideSize(), *frame_, font()).squareAt(event->position(), *frame_)
               : std::nullopt;
    Puzzle& puzzle = navigator_.pages().puzzles.puzzle();
    if (square && frame_->kind == SlideKind::Puzzle &&
        frame_->moment.board.n == puzzle.position().n)
        puzzle.toggleQueen(*square);
    else if (square && frame_->kind == SlideKind::Run &&
             frame_->trace == workspace_.timeline.trace())
        workspace_.prediction.answer(*square);
}

bool Presenter::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(window_.rect());
    return false;
}

} // namespace nq
