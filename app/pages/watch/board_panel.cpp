#include "app/pages/watch/board_panel.h"

#include "app/algorithms/problem_wording.h"
#include "app/pages/watch/board_area.h"
#include "app/pages/watch/prediction.h"
#include "app/widgets/button.h"
#include "app/widgets/live_label.h"
#include "app/widgets/shape.h"

#include <QMenu>
#include <Qt>

#include <utility>

namespace nq {
namespace {

/// Predict's progress, with the choices of its question or the review of its round.
class PredictionBar : public Banner {
public:
    explicit PredictionBar(Prediction& prediction, QHBoxLayout* buttons = row({}, {}, 4))
        : Banner(tr("Score"), Tone::Active, buttons), prediction_(prediction),
          skip_(new Button(tr("Skip"), [this] { prediction_.skip(); })),
          reader_(new Button(tr("Review the misses"), [this] { prediction_.reviewNextMiss(); })),
          again_(new Button(tr("New round"), [this] { prediction_.beginAnotherRound(); })) {
        constexpr int mostChoices = 3;
        for (int choice = 0; choice < mostChoices; ++choice)
            buttons->addWidget(choices_.emplace_back(new Button(
                {}, [this, choice] { prediction_.choose(choice); }, Button::Look::Primary)));
        for (Button* button : {skip_, reader_, again_})
            buttons->addWidget(button);
        // It keeps its height between questions, so that the board holds still.
        buttons->addStrut(skip_->sizeHint().height());
        connect(&prediction, &Prediction::changed, this, &PredictionBar::refresh);
        hide();
    }

private:
    void refresh() {
        const Question* question = prediction_.question();
        for (std::size_t i = 0; i < choices_.size(); ++i) {
            const bool offered = question != nullptr && i < question->choices.size();
            choices_[i]->defaultAction()->setText(offered ? question->choices[i].text : QString());
            choices_[i]->setVisible(offered);
        }
        skip_->setVisible(question != nullptr);
        reader_->defaultAction()->setText(prediction_.reviewing() ? tr("Next miss")
                                                                  : tr("Review the misses"));
        reader_->setVisible(prediction_.canReview());
        again_->setVisible(prediction_.roundIsOver());
        label().setText(prediction_.progress());
        setVisible(prediction_.active());
    }

    Prediction& prediction_;
    std::vector<Button*> choices_;
    Button* skip_;
    Button* reader_;
    Button* again_;
};

} // namespace

BoardPanel::BoardPanel(Workspace& workspace, CommandScope& commands)
    : Card(column({}, {12, 6, 10, 4}, 2)), workspace_(workspace), commands_(commands),
      board_(new BoardView(tr("Board"))),
      sentence_(new SentenceView(tr("Explanation"), Qt::AlignLeft)),
      startBanner_(new StartBanner(commands)) {
    using Look = Button::Look;
    const auto goRight = [this] { commands_[Mistake{}]->trigger(); };

    mistakeBanner_ = new Banner(tr("Mistake"), Tone::Bad,
                                row({new Button(commands[Command::FirstWrongStep], Look::Quiet),
                                     new Button(tr("Remove the mistake"), goRight, Look::Quiet)}));

    auto* area = new BoardArea(workspace, board_);
    commands.setWhyNot(Command::ShowCalls, {});
    commands[Command::ShowCalls]->setChecked(true);
    connect(commands[Command::ShowCalls], &QAction::toggled, area, &BoardArea::setShowsCalls);
    for (QWidget* part :
         std::initializer_list<QWidget*>{mistakeBanner_, startBanner_, sentence_, area,
                                         new PredictionBar(workspace.prediction)})
        layout()->addWidget(part);

    setFocusProxy(board_);

    connectCommands();
    connect(&workspace, &Workspace::shownChanged, this, &BoardPanel::showMoment);
    connect(&workspace.player, &Player::stateChanged, this, &BoardPanel::showMoment);
    connect(&workspace.prediction, &Prediction::changed, this, &BoardPanel::showBanners);

    for (const auto signal : {&BoardView::chosen, &BoardView::secondaryChosen}) {
        connect(board_, signal, this, [this](Square square) {
            workspace_.prediction.active() ? workspace_.prediction.answer(square)
                                           : offerBreakpoint(square);
        });
    }
    showBanners();
}

void BoardPanel::connectCommands() {
    commands_.on(Command::Predict, this, [this](bool on) {
        workspace_.prediction.setEnabled(on);
        board_->setFocus();
    });
    commands_.on(Command::FirstWrongStep, this, [this] { workspace_.goToFirstWrongStep(); });
    commands_.on(Command::BreakOnSquare, this, [this] {
        const Square square =
            board_->cursorSquare().value_or(workspace_.player.moment().step.square);
        if (square.col == none)
            workspace_.tell(
                tr("This step has no square of its own. Choose a square on the board to "
                   "set a breakpoint."));
        else
            workspace_.toggleBreakpoint(square);
    });
    commands_.on(Command::CopyBoard, board_, &BoardView::copy);
    connect(board_, &BoardView::noticed, &workspace_, &Workspace::noticed);
}

void BoardPanel::lendSentence(QLayout* home) {
    layout()->setContentsMargins(home != nullptr ? QMargins(4, 2, 4, 2) : QMargins(12, 6, 10, 4));
    if (home != nullptr)
        home->addWidget(sentence_);
    else if (layout()->indexOf(sentence_) < 0)
        static_cast<QBoxLayout*>(layout())->insertWidget(2, sentence_);
    // A screen reader goes by the order of the children, and should meet it before the board.
    sentence_->lower();
    sentence_->show();
}

void BoardPanel::resizeEvent(QResizeEvent*) {
    sentence_->setLeastHeight(shape().isCompact ? 0 : height() / 11);
}

void BoardPanel::showBanners() {
    const Problem& problem = workspace_.problem();
    mistakeBanner_->label().setText(
        tr("Wrong on purpose: %1.").arg(ProblemWording::name(problem.mistake).toLower()),
        Tone::Bad);
    mistakeBanner_->setVisible(problem.makesMistake());
    startBanner_->display(problem);

    board_->setExplainsSquares(!workspace_.prediction.active());
    showMoment();
}

void BoardPanel::showMoment() {
    const Player& player = workspace_.player;
    const Moment& moment = workspace_.moment();
    BoardScene scene = moment.board;
    scene.breakpoints = player.breakpoints().squares;
    if (const std::optional<int> depth = workspace_.chosenCall()) {
        const Square queen = moment.calls[*depth].square;
        if (queen.row < scene.n && scene.queens.row(queen.row) != 0)
            scene.pointedOut = Square{queen.row, lowest(scene.queens.row(queen.row))};
    }

    if (workspace_.prediction.active())
        scene.hideAnswers();

    board_->setScene(scene, glideTime(std::exchange(shown_, moment.cursor())));
    sentence_->setSentence(moment.sentence, !player.playing() || player.speed() <= 2);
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
