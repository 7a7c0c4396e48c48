#include "app/pages/puzzles/puzzles_page.h"

#include "app/base/wording.h"
#include "app/pages/page.h"
#include "app/pages/puzzles/position_dialog.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/fields.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

#include <QClipboard>
#include <QFileInfo>
#include <QFrame>
#include <QGuiApplication>
#include <QLocale>
#include <QRandomGenerator>
#include <QScrollArea>
#include <Qt>

#include <utility>

namespace nq {

PuzzlesPage::PuzzlesPage(WindowState& state, PageStack& pages)
    : Page(state, pages), board_(new BoardView(tr("Your board"))),
      sentence_(new SentenceView(tr("Verdict"))),
      size_(new NumberBox(tr("The board size"), 1, maxN)), progress_(new LiveLabel(tr("Progress"))),
      stop_(new Button(commands[Command::Stop], Button::Look::Quiet)) {
    board_->setOwnsKeys(true);
    board_->setDraggable(true);
    grace_.setSingleShot(true);
    connect(&grace_, &QTimer::timeout, this, &PuzzlesPage::showPuzzle);
    auto* boardCard = new Card(column({sentence_, board_, new KeyView(*board_)}, {8, 6, 8, 2}, 2));
    setLayout(row({backdrop(
        row({stackedIfUpright(split(Qt::Horizontal, {{boardCard, 64}, {buildTools(), 36}}))}))}));
    setFocusProxy(board_);

    connectCommands();
    connect(board_, &BoardView::chosen, this, [this](Square square) {
        const bool isBlocked = puzzle_.position().blocked.contains(square);
        blocking_->isChecked() || isBlocked ? puzzle_.toggleBlock(square)
                                            : puzzle_.toggleQueen(square);
    });
    connect(board_, &BoardView::secondaryChosen, &puzzle_, &Puzzle::toggleBlock);
    connect(board_, &BoardView::queenDragged, &puzzle_, &Puzzle::moveQueen);
    connect(size_, &QSpinBox::valueChanged, this, [this](int n) { puzzle_.setUp({n, {}, {}}); });
    connect(&puzzle_, &Puzzle::changed, this, &PuzzlesPage::showPuzzle);
    connect(&puzzle_, &Puzzle::changed, this, &Page::changed);
    state.followCoordinates(
        this, [this](const Coordinates& coordinates) { puzzle_.setCoordinates(coordinates); });
}

QWidget* PuzzlesPage::buildTools() {
    using enum Command;
    using Look = Button::Look;
    const QList<QAction*> tools = exclusiveActions(this, {tr("Place queens"), tr("Block squares")});
    blocking_ = tools.last();
    QVBoxLayout* presets = column({}, {}, 0);
    for (const Puzzle::Preset& preset : Puzzle::presets())
        presets->addLayout(
            row({new Button(
                     preset.name, [this, preset] { puzzle_.setUp(preset.position); }, Look::Quiet),
                 Stretch()}));
    auto* fix = new Button(tr("Make this board the puzzle"), [this] {
        if (canStart())
            puzzle_.setUp(puzzle_.position());
    });
    fix->defaultAction()->setToolTip(
        tr("Whoever solves it cannot then move these queens or unblock these squares"));
    QScrollArea* scroll = scrolling(boxed(column(
        {row({plainLabel(tr("Queens")), size_, Stretch()}),
         row({new ButtonRow(tools, Look::Segment), Stretch()}),
         shownIf(&Shape::isRoomy,
                 paragraph(tr(
                     "Click a square to place or remove a queen, drag a queen to move it, and "
                     "right-click to block. By keyboard: the arrows, Enter, X to block, and Shift "
                     "with an arrow to move a queen."))),
         row({new ButtonRow(commands[{Undo, Redo, ClearBoard}], Look::Outlined), Stretch()}),
         row({new ButtonRow(commands[{Hint, Judge}], Look::Outlined), Stretch()}),
         row({new Button(commands[WatchFromHere], Look::Primary), Stretch()}),
         row({progress_, stop_}), hairline(), heading(tr("Puzzles")), presets,
         row({new ButtonRow(commands[{NewPuzzle, ReadPosition}], Look::Outlined), Stretch()}),
         row({fix, Stretch()}), Stretch()},
        {12, 8, 12, 8}, 10)));
    scroll->setMinimumWidth(scroll->widget()->minimumSizeHint().width() + 12);
    return new Card(row({scroll}, {4, 4, 4, 4}));
}

void PuzzlesPage::connectCommands() {
    commands.on(Command::Undo, &puzzle_, &Puzzle::undo);
    commands.on(Command::Redo, &puzzle_, &Puzzle::redo);
    commands.on(Command::Judge, &puzzle_, &Puzzle::askForVerdict);
    connect(&puzzle_, &Puzzle::refused, this,
            [this](const QString& why) { progress_->setText(why, Tone::Bad); });
    commands.on(Command::Hint, &puzzle_, &Puzzle::askForHint);
    commands.on(Command::Stop, this, [this] { puzzle_.stop(); });
    commands.on(Command::ClearBoard, this, [this] {
        puzzle_.setUp({puzzle_.position().n, {}, {}});
    });
    commands.on(Command::NewPuzzle, this,
                [this] { puzzle_.generate(QRandomGenerator::global()->generate64()); });
    commands.on(Command::ReadPosition, this,
                [this] { readPosition().setText(QGuiApplication::clipboard()->text()); });
    commands.on(Command::WatchFromHere, this, [this] {
        if (!canStart())
            return;
        // It keeps what it can of the problem that was being watched.
        Problem problem = pages_[PageKind::Watch].place().problem.startingFrom(puzzle_.position());
        problem.mistake = {};
        if (feasible(problem).start() != puzzle_.position())
            problem.strategy = Problem().strategy;
        pages_.watch(problem);
    });
    commands.on(Command::CopyBoard, board_, &BoardView::copy);
    connect(board_, &BoardView::noticed, this,
            [this](const QString& text) { progress_->setText(text, Tone::Active); });
}

bool PuzzlesPage::canStart() {
    const QString why = Wording::whyUnusable(puzzle_.position(), puzzle_.coordinates().numbering());
    if (!why.isEmpty())
        Dialogs::showError(this, tr("Nothing can start from this board. %1").arg(why));
    return why.isEmpty();
}

Place PuzzlesPage::place() const {
    Place place = usualPlace(PageKind::Puzzles);
    place.problem = Problem().startingFrom(puzzle_.given());
    for (int row = 0; row < place.problem.n; ++row) {
        place.ownQueens.setRow(row, puzzle_.position().queens.row(row) &
                                        ~puzzle_.given().queens.row(row));
        place.ownBlocks.setRow(row, puzzle_.position().blocked.row(row) &
                                        ~puzzle_.given().blocked.row(row));
    }
    return place;
}

bool PuzzlesPage::take(const QMimeData& offered) {
    const bool takes = commands.isActive() && !QFileInfo(fileIn(offered)).isDir();
    if (takes)
        readPosition().receive(offered);
    return takes;
}

Page::FrameMaker PuzzlesPage::frameMaker(const Slide& slide) const {
    SlideFrame frame = SlideFrame::ofPuzzle(slide);
    if (!clashes(puzzle_.position().queens).empty() || puzzle_.judged() || puzzle_.hint())
        frame.moment.sentence = puzzle_.sentence();
    return [frame](const std::stop_token&) { return frame; };
}

void PuzzlesPage::chooseSquare(Square square) {
    if (std::max(square.row, square.col) < puzzle_.position().n)
        puzzle_.toggleQueen(square);
}

TextSource& PuzzlesPage::readPosition() {
    auto* dialog = new PositionDialog(this, state_);
    connect(dialog, &PositionDialog::positionChosen, &puzzle_, &Puzzle::setUp);
    Dialogs::open(dialog, tr("Paste or open a position"));
    return dialog->source();
}

void PuzzlesPage::showPuzzle() {
    BoardScene scene =
        BoardScene::ofPuzzle(puzzle_.position(), puzzle_.given().queens, puzzle_.coordinates());
    if (const std::optional<Hint>& hint = puzzle_.hint(); hint && hint->square.col != none) {
        const bool places = hint->kind == Hint::Kind::Place;
        scene.focus = {hint->square, places ? Tone::Active : Tone::Bad, places};
    }
    scene.markSafeSquares();
    board_->setScene(scene, scene.solved ? 600 : 140);
    size_->display(scene.n);

    // Most verdicts take microseconds, and a flash of "looking" before each would only flicker.
    const PuzzleVerdict& verdict = puzzle_.verdict();
    if (!std::exchange(wasBusy_, puzzle_.busy()) && puzzle_.busy())
        grace_.start(250);
    const bool slow = puzzle_.busy() && !grace_.isActive();
    const bool justAsked = puzzle_.judged() && verdict.state == PuzzleVerdict::State::Searching &&
                           !slow && scene.attacks.empty();
    sentence_->setSentence(justAsked ? Sentence() : puzzle_.sentence(), !puzzle_.busy());
    const QString percent = tr("%1%").arg(QLocale().toString(100 * verdict.fractionDone, 'f', 1));
    progress_->setText(slow ? tr("Working… %1").arg(verdict.fractionDone > 0 ? percent : QString())
                            : QString(),
                       Tone::Plain);
    stop_->setVisible(slow);
    commands.require(Command::Undo, puzzle_.canUndo(), tr("There is nothing to undo."));
    commands.require(Command::Redo, puzzle_.canRedo(), tr("There is nothing to redo."));
}

} // namespace nq
