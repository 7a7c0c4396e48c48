#include "app/pages/puzzles/puzzles_page.h"

#include "app/base/wording.h"
#include "app/pages/puzzles/position_dialog.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/layout.h"
#include "app/widgets/number_box.h"

#include <QActionGroup>
#include <QClipboard>
#include <QFrame>
#include <QGuiApplication>
#include <QLocale>
#include <QRandomGenerator>
#include <QScrollArea>
#include <Qt>

#include <utility>

namespace nq {

PuzzlesPage::PuzzlesPage(Commands& commands)
    : commands_(commands), board_(new BoardView(tr("Your board"))),
      sentence_(new SentenceView(tr("Verdict"))),
      size_(new NumberBox(tr("The board size"), 1, maxN)), progress_(new LiveLabel(tr("Progress"))),
      stop_(new Button(commands[Command::Stop], Button::Look::Quiet)) {
    board_->setOwnsKeys(true);
    grace_.setSingleShot(true);
    connect(&grace_, &QTimer::timeout, this, &PuzzlesPage::showPuzzle);
    auto* boardCard = new Card(column({sentence_, board_, new KeyView(*board_)}, {8, 6, 8, 2}, 2));
    setLayout(row({split(Qt::Horizontal, {{boardCard, 64}, {buildTools(), 36}})}));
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
    watchCoordinates(commands, this, [this](const Coordinates& coordinates) {
        puzzle_.setCoordinates(coordinates);
    });
}

QWidget* PuzzlesPage::buildTools() {
    using enum Command;
    using Look = Button::Look;
    auto* tools = new QActionGroup(this);
    QAction* placing = tools->addAction(tr("Place queens"));
    blocking_ = tools->addAction(tr("Block squares"));
    placing->setCheckable(true);
    blocking_->setCheckable(true);
    placing->setChecked(true);

    QVBoxLayout* presets = column({}, {}, 0);
    for (const Puzzle::Preset& preset : Puzzle::presets())
        presets->addLayout(
            row({new Button(
                     preset.name, [this, preset] { puzzle_.setUp(preset.position); }, Look::Quiet),
                 Stretch()}));
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(boxed(column(
        {row({plainLabel(tr("Queens")), size_, Stretch()}),
         row({new ButtonRow(tools->actions(), Look::Segment), Stretch()}),
         paragraph(tr("Click a square to place or remove a queen, drag a queen to move it, and "
                      "right-click to block. By keyboard: the arrows, Enter, X to block, and Shift "
                      "with an arrow to move a queen.")),
         row({new ButtonRow(commands_[{Undo, Redo, ClearBoard}], Look::Outlined), Stretch()}),
         row({new ButtonRow(commands_[{Hint, Judge}], Look::Outlined), Stretch()}),
         row({new Button(commands_[WatchFromHere], Look::Primary), Stretch()}),
         row({progress_, stop_}), hairline(), heading(tr("Puzzles")), presets,
         row({new ButtonRow(commands_[{NewPuzzle, ReadPosition}], Look::Outlined), Stretch()}),
         Stretch()},
        {12, 8, 12, 8}, 10)));
    return new Card(row({scroll}, {4, 4, 4, 4}));
}

void PuzzlesPage::connectCommands() {
    commands_.on(Command::Undo, &puzzle_, &Puzzle::undo);
    commands_.on(Command::Redo, &puzzle_, &Puzzle::redo);
    commands_.on(Command::Judge, &puzzle_, &Puzzle::askForVerdict);
    connect(&puzzle_, &Puzzle::refused, this,
            [this](const QString& why) { progress_->setText(why, Tone::Bad); });
    commands_.on(Command::Hint, &puzzle_, &Puzzle::askForHint);
    commands_.on(Command::Stop, Screen::Puzzles, this, [this] { puzzle_.stop(); });
    commands_.on(Command::ClearBoard, this, [this] {
        puzzle_.setUp({puzzle_.position().n, {}, {}});
    });
    commands_.on(Command::NewPuzzle, this,
                 [this] { puzzle_.generate(QRandomGenerator::global()->generate64()); });
    commands_.on(Command::ReadPosition, this,
                 [this] { readPosition().setText(QGuiApplication::clipboard()->text()); });
    commands_.on(Command::WatchFromHere, this, [this] {
        if (const QString why =
                Wording::whyUnusable(puzzle_.position(), puzzle_.coordinates().numbering());
            !why.isEmpty())
            Dialogs::showError(this, tr("The search cannot start from here. %1").arg(why));
        else
            emit watchRequested(puzzle_.position());
    });
    board_->copyOn(commands_[Command::CopyBoard]);
    connect(board_, &BoardView::noticed, this,
            [this](const QString& text) { progress_->setText(text, Tone::Active); });
}

TextSource& PuzzlesPage::readPosition() {
    auto* dialog = new PositionDialog(this, puzzle_.coordinates().firstNumber);
    dialog->source().followCoordinates(commands_);
    connect(dialog, &PositionDialog::positionChosen, &puzzle_, &Puzzle::setUp);
    Dialogs::open(dialog, tr("Paste or open a position"));
    return dialog->source();
}

void PuzzlesPage::showPuzzle() {
    BoardScene scene = BoardScene::of(puzzle_.position());
    scene.pinned = puzzle_.given().queens;
    scene.coordinates.firstNumber = puzzle_.coordinates().firstNumber;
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
    commands_.require(Command::Undo, puzzle_.canUndo(), tr("There is nothing to undo."));
    commands_.require(Command::Redo, puzzle_.canRedo(), tr("There is nothing to redo."));
}

} // namespace nq
