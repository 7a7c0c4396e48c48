#include "app/pages/watch/board_panel.h"

#include "app/algorithms/problem_wording.h"
#include "app/widgets/button.h"

#include <QMenu>

#include <utility>

namespace nq {

BoardPanel::BoardPanel(Workspace& workspace, Commands& commands)
    : Card(column({}, {8, 6, 8, 6}, 4)), workspace_(workspace), commands_(commands),
      board_(new BoardView(tr("Board"))), sentence_(new SentenceView(tr("Explanation"))),
      question_(new SentenceView(tr("Question"))), startBanner_(new StartBanner(commands)) {
    using Look = Button::Look;
    const auto goRight = [this] { commands_[Mistake{}]->trigger(); };
    const auto hideScan = [this] { commands_[Command::ShowScan]->toggle(); };
    mistakeBanner_ =
        new Banner(tr("Mistake"), Tone::Bad,
                   row({Stretch(), new Button(commands[Command::FirstWrongStep], Look::Quiet),
                        new Button(tr("Back to the right run"), goRight, Look::Quiet)}),
                   Qt::Vertical);
    scanBanner_ =
        new Banner(tr("Scan"), Tone::Bad, row({new Button(tr("Hide"), hideScan, Look::Quiet)}));
    for (QWidget* part : std::initializer_list<QWidget*>{mistakeBanner_, startBanner_, scanBanner_,
                                                         question_, board_, sentence_})
        layout()->addWidget(part);

    setFocusProxy(board_);

    connectCommands();
    connect(&workspace.player, &Player::moved, this, &BoardPanel::showMoment);
    connect(&workspace.player, &Player::stateChanged, this, &BoardPanel::showMoment);
    connect(&workspace.prediction, &Prediction::changed, this, &BoardPanel::showBanners);

    connect(board_, &BoardView::secondaryChosen, this, &BoardPanel::offerBreakpoint);
    connect(board_, &BoardView::chosen, this, [this](Square square) {
        workspace_.prediction.question() ? workspace_.prediction.answer(square)
                                         : offerBreakpoint(square);
    });
    showBanners();
}

void BoardPanel::connectCommands() {
    connect(commands_[Command::ShowScan], &QAction::toggled, this, &BoardPanel::showBanners);
    commands_.on(Command::Predict, this, [this](bool on) {
        workspace_.prediction.setEnabled(on);
        board_->setFocus();
    });
    commands_.on(Command::FirstWrongStep, this, [this] { workspace_.goToFirstWrongStep(); });
    commands_.on(Command::BreakOnSquare, this, [this] {
        const Square square =
            board_->cursorSquare().value_or(workspace_.player.moment().step.square);
        if (square.col == none)
            workspace_.tell(tr("This step is about no square. Click one on the board."));
        else
            workspace_.toggleBreakpoint(square);
    });
    board_->copyOn(commands_[Command::CopyBoard]);
    connect(board_, &BoardView::noticed, &workspace_, &Workspace::noticed);
}

void BoardPanel::pointOut(std::optional<Square> square) {
    if (std::exchange(pointedOut_, square) != square)
        showMoment();
}

void BoardPanel::resizeEvent(QResizeEvent*) {
    const bool presenting = commands_.screen() == Screen::Presentation;
    sentence_->setLeastHeight(height() / (presenting ? 7 : 10));
    question_->setLeastHeight(height() / 10);
}

void BoardPanel::showBanners() {
    const Problem& problem = workspace_.problem();
    mistakeBanner_->label().setText(
        tr("Wrong on purpose: %1.").arg(ProblemWording::name(problem.mistake).toLower()),
        Tone::Bad);
    mistakeBanner_->setVisible(problem.makesMistake());
    startBanner_->display(problem);
    scanBanner_->setVisible(commands_[Command::ShowScan]->isChecked() &&
                            applies(problem, Feature::Mistakes));
    question_->setVisible(workspace_.prediction.active());
    board_->setExplainsSquares(!workspace_.prediction.active());
    showMoment();
}

void BoardPanel::showMoment() {
    const Player& player = workspace_.player;
    const Moment& moment = player.moment();
    BoardScene scene = moment.board;
    scene.breakpoints = player.breakpoints().squares;
    if (pointedOut_)
        scene.pointedOut = pointedOut_;
    if (!scanBanner_->isHidden()) {
        if (moment.tested)
            scene.scanned = scanFor(*moment.tested, moment.step.node.queens);
        scanBanner_->label().setText(moment.tested ? tr("Scan: %n square(s). Sets: 3 look-ups.",
                                                        nullptr, scene.scanned.size())
                                                   : tr("Each try shows what a scan reads."));
    }
    if (workspace_.prediction.active())
        askPrediction(scene);

    board_->setScene(scene, glideTime(std::exchange(shown_, moment.cursor())));
    Sentence sentence = moment.sentence;
    // Under a question, "Place a queen" would read as an instruction.
    if (workspace_.prediction.question())
        sentence = {{}, tr("Last step: %1").arg(sentence.text)};
    sentence_->setSentence(sentence, !player.playing() || player.speed() <= 2);
}

/// Takes out of the scene whatever would give an answer away, and puts the question in.
void BoardPanel::askPrediction(BoardScene& scene) {
    const Prediction& prediction = workspace_.prediction;
    scene.attacked = scene.options = scene.excluded = scene.struck = {};
    scene.labels.clear();
    const std::optional<Question>& question = prediction.question();
    if (question && question->type == Question::Type::Attacker) {
        const Step& step = workspace_.player.moment().step;
        if (step.kind == Kind::Reject && !scene.blocked.contains(step.square))
            scene.refused.add(step.square);
        scene.attacks.clear();
        scene.focus = {question->square, Tone::Active, true};
        scene.activeRow = question->square.row;
    } else if (question && question->type == Question::Type::NextQueen) {
        // Where the search chooses its row, that is half of the answer.
        const bool rowIsKnown = workspace_.trace().levels.front() != none;
        scene.activeRow = rowIsKnown ? question->square.row : none;
    }
    if (const std::optional<Square> miss = prediction.miss()) {
        scene.attacks.clear();
        if (question->type == Question::Type::NextQueen) {
            scene.focus = {*miss, Tone::Bad, !scene.queens.contains(*miss)};
            scene.addAttacksOn(*miss, true);
        } else {
            scene.pointedOut = miss;
        }
    }
    question_->setSentence(prediction.prompt());
}

int BoardPanel::glideTime(const Cursor& from) const {
    const Player& player = workspace_.player;
    const Count step = player.moment().step.number();
    // Step 1 may belong to a new run, of which nothing old may show.
    if (step == 1 || std::abs(step - from.step) > 1 || (player.playing() && player.speed() > 12))
        return 0;
    return player.playing() ? qRound(std::min(240.0, 700 / player.speed())) : 170;
}

void BoardPanel::offerBreakpoint(Square square) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* action = menu->addAction(
        tr("Stop when a queen is placed on %1").arg(workspace_.trace().coordinates.name(square)),
        this, [this, square] {
            if (std::max(square.row, square.col) < workspace_.problem().n)
                workspace_.toggleBreakpoint(square);
        });
    action->setCheckable(true);
    action->setChecked(workspace_.player.breakpoints().squares.contains(square));
    menu->setActiveAction(action);
    menu->popup(board_->mapToGlobal(board_->boardGeometry().rectOf(square).center().toPoint()));
}

} // namespace nq
