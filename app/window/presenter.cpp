#include "app/window/presenter.h"

#include "app/lecture/stage_painter.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"

#include <QApplication>
#include <QMenuBar>
#include <QMouseEvent>

namespace nq {

Presenter::Presenter(QMainWindow& window, Workspace& workspace, Commands& commands,
                     Lectern& lectern)
    : Canvas(QAccessible::StaticText, tr("Stage")), window_(window), workspace_(workspace),
      commands_(commands), lectern_(lectern), controls_(buildControls()) {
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
    follow(lectern, &Lectern::besideChanged);
    follow(commands, &Commands::screenChanged);
    follow(lectern.pages().race.race(), &Race::changed);
    follow(lectern.pages().growth.growth(), &Growth::changed);
    follow(lectern.pages().puzzles.puzzle(), &Puzzle::changed);
    for (const Command command :
         {Command::Nodes, Command::Bars, Command::ShowAhead, Command::Blank})
        follow(*commands[command], &QAction::toggled);
    commands.on(Command::Present, this, &Presenter::present);
    commands.on(Command::Stop, this, [this] { present(false); });
}

QWidget* Presenter::buildControls() {
    using enum Command;
    using Look = Button::Look;
    auto* controls = new Card(
        row({new ButtonRow(commands_[{GoBack, GoOn}], Look::Outlined),
             new Button(commands_[Play], Look::Primary, Icon::Play),
             new ButtonRow(commands_[{GoToSlide, Blank}], Look::Outlined),
             new ButtonRow(commands_[{BesideNothing, BesideCode, BesideTree}], Look::Quiet),
             new Button(tr("Leave (Esc)"), [this] { present(false); })},
            {10, 6, 10, 6}));
    controls->setParent(this);
    controls->hide();
    return controls;
}

void Presenter::present(bool presenting) {
    if (geometryBefore_.has_value() == presenting)
        return;
    const Slide shown = lectern_.onScreen();
    geometryBefore_ = presenting ? std::optional(window_.saveGeometry()) : std::nullopt;
    stage_.reset();
    staging_.cancel();
    commands_[Command::Blank]->setChecked(false);
    window_.menuBar()->setVisible(!presenting);
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, presenting));
    setVisible(presenting);
    commands_.setPresenting(presenting);
    if (!presenting)
        return;
    const Lecture& lecture = workspace_.lecture;
    if (lecture.size() > 0 && !lectern_.isOnSlide())
        lectern_.visit(std::max(0, lecture.place()));
    else
        lectern_.setBeside(lecture.size() > 0 ? lecture.current()->panel : shown.panel);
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
    Slide slide = lectern_.onScreen();
    if (lectern_.isOnSlide())
        slide.title = workspace_.lecture.current()->title;
    if (slide.kind == SlideKind::Run)
        return stageRun(slide);
    staging_.cancel();
    const StagedPages& pages = lectern_.pages();
    if (slide.kind == SlideKind::Growth)
        return setStage(Stage::ofGrowth(slide, pages.growth.growth().table()));
    if (slide.kind == SlideKind::Race)
        return setStage(Stage::ofRace(slide, slide.first, pages.race.race().racers()));
    const Puzzle& puzzle = pages.puzzles.puzzle();
    Stage stage = Stage::ofPuzzle(slide);
    stage.moment.board.pinned = puzzle.given().queens;
    if (puzzle.position() != puzzle.given() || puzzle.judged() || puzzle.hint())
        stage.moment.sentence = puzzle.sentence();
    setStage(std::move(stage));
}

void Presenter::stageRun(const Slide& slide) {
    const Question* question = workspace_.prediction.question();
    const bool awaitsChoice =
        question != nullptr && workspace_.moment().sentence == question->moment.sentence;
    staging_.post(
        [slide, trace = workspace_.timeline.trace(),
         moment = awaitsChoice ? question->withItsChoices() : workspace_.moment(),
         known = workspace_.timeline.lastStep()](Task& task) {
            return Stage::ofRun(slide, trace, moment, known,
                                slide.panel ? std::vector{*slide.panel} : std::vector<Panel>(),
                                task.stop());
        },
        [this](Stage stage) { setStage(std::move(stage)); });
}

void Presenter::setStage(Stage stage) {
    if (lectern_.isOnSlide())
        stage.numberAs(workspace_.lecture.place() + 1, workspace_.lecture.size());
    stage_ = std::move(stage);
    update();
}

QString Presenter::spokenValue() const {
    return stage_ ? QStringList{stage_->title, stage_->where, stage_->whichSlide,
                                stage_->moment.sentence.text, stage_->moment.sentence.reason}
                        .join(u'\n')
                  : QString();
}

void Presenter::paint(QPainter& painter) {
    if (commands_[Command::Blank]->isChecked())
        painter.fillRect(rect(), Qt::black);
    else if (stage_)
        paintStage(painter, size(), *stage_, theme());
}

void Presenter::showControls(bool shown) {
    controls_->adjustSize();
    controls_->move((width() - controls_->width()) / 2, 6);
    controls_->setVisible(shown);
    setCursor(shown ? Qt::ArrowCursor : Qt::BlankCursor);
    if (shown)
        mouseRest_.start(2500);
}

void Presenter::mouseMoveEvent(QMouseEvent*) {
    showControls(true);
}

void Presenter::mousePressEvent(QMouseEvent* event) {
    const std::optional<Square> square =
        stage_ ? StageLayout(size(), *stage_, font()).squareAt(event->position(), *stage_)
               : std::nullopt;
    Puzzle& puzzle = lectern_.pages().puzzles.puzzle();
    if (square && stage_->kind == SlideKind::Puzzle &&
        stage_->moment.board.n == puzzle.position().n)
        puzzle.toggleQueen(*square);
    else if (square && stage_->kind == SlideKind::Run &&
             stage_->trace == workspace_.timeline.trace())
        workspace_.prediction.answer(*square);
}

bool Presenter::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(window_.rect());
    return false;
}

} // namespace nq
