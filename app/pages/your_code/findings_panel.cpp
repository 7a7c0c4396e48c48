#include "app/pages/your_code/findings_panel.h"

#include "app/pages/watch/board_area.h"
#include "app/pages/your_code/recording_tree.h"
#include "app/pages/your_code/test_button.h"
#include "app/review/findings.h"
#include "app/widgets/button.h"
#include "app/widgets/live_label.h"
#include "app/widgets/sentence_view.h"
#include "app/widgets/shape.h"

#include <QTextDocument>
#include <Qt>

namespace nq {

FindingsPanel::FindingsPanel(Workspace& workspace, BackgroundJudge& judge)
    : Card(column({}, {12, 6, 10, 4}, 2)), workspace_(workspace), judge_(judge),
      board_(new BoardView(tr("Your program's board"))),
      sentence_(new SentenceView(tr("Finding"), Qt::AlignLeft)), summary_(paragraph()),
      reading_(new LiveLabel(tr("Board variable"))), faces_(new QStackedWidget) {
    auto* boards = new QMenu;
    connect(boards, &QMenu::aboutToShow, this, [=, this] { fillBoards(*boards); });
    change_ = new Button(tr("Change"), boards);
    repair_ = new Button(
        tr("Repair the text and run it"), [this] { emit repairRequested(repair()->mended); },
        Button::Look::Primary);
    faces_->addWidget(new BoardArea(workspace, board_));
    faces_->addWidget(recordingTree(workspace, *board_));
    QSizePolicy keepsItsRoom = faces_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    faces_->setSizePolicy(keepsItsRoom);
    summary_->setMinimumHeight(em(this, 2));
    summary_->setAlignment(Qt::AlignTop);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* words =
        column({buildHeader(), buildAcceptance(), sentence_, summary_, buildHints(),
                buildOtherTasks(), buildObservations(), row({repair_, Stretch()}), Stretch()},
               {}, 2);
    QVBoxLayout* picture = column({faces_, row({reading_, change_})}, {}, 2);
    // A phone held sideways and an upright tablet give this panel more width than height.
    const auto isTall = [](const Shape& now) { return now.isPhone == now.isUpright; };
    QBoxLayout* parts = stackedIf(isTall, row({words, picture}, {}, 2));
    parts->setStretch(1, 5);
    followShape(parts, [=] { parts->setStretch(0, isTall(shape()) ? 0 : 6); });
    static_cast<QBoxLayout*>(layout())->addLayout(parts);
    setFocusPolicy(Qt::ClickFocus);
    connect(&judge, &BackgroundJudge::changed, this, &FindingsPanel::showFindings);
    connect(&workspace, &Workspace::shownChanged, this, &FindingsPanel::showMoment);
    showFindings();
}

QLayout* FindingsPanel::buildHeader() {
    QHBoxLayout* chips = row({}, {}, 4);
    for (int place = 0; place < Task::mostSizes; ++place) {
        sizes_ << new Button(
            {}, [this, place] { judge_.record(judge_.verdicts().at(place).n); },
            Button::Look::Chip);
        sizes_.last()->defaultAction()->setCheckable(true);
        chips->addWidget(sizes_.last());
    }
    QHBoxLayout* header = row({shownIf(&Shape::isRoomy, chips), new TestButton(judge_)}, {}, 4);
    views_ = exclusiveActions(this, {tr("Board"), tr("Tree")}, [this](int) { showFace(); });
    header->addStretch(1);
    tabs_ = new ButtonRow(views_, Button::Look::Tab);
    header->addWidget(tabs_);
    return header;
}

QWidget* FindingsPanel::buildAcceptance() {
    auto* next = new Button(
        {}, [this] { emit challengeRequested(*judge_.answered()->next()); }, Button::Look::Primary);
    auto* accepted = new Banner(tr("Accepted"), Tone::Good, row({next}));
    QLabel* objection = heading();
    objection->setWordWrap(true);
    auto* refused = new Card(row({objection}, {10, 5, 10, 5}), Tone::Marked);
    const auto refresh = [=, this] {
        const Challenge* challenge = judge_.answered();
        accepted->setVisible(challenge != nullptr && judge_.objection().isEmpty());
        refused->setVisible(challenge != nullptr && !judge_.objection().isEmpty());
        objection->setText(tr("Not accepted yet. %1").arg(judge_.objection()));
        const Challenge* after = challenge != nullptr ? challenge->next() : nullptr;
        accepted->label().setText(after != nullptr
                                      ? tr("✓ Accepted")
                                      : tr("✓ Accepted. That was the last problem of the path."),
                                  Tone::Good);
        next->defaultAction()->setText(after != nullptr ? tr("Next: %1").arg(after->title)
                                                        : QString());
        next->setVisible(after != nullptr);
    };
    QWidget* both = boxed(column({accepted, refused}, {}, 0));
    connect(&judge_, &BackgroundJudge::changed, this, refresh);
    refresh();
    return both;
}

QLayout* FindingsPanel::buildOtherTasks() {
    QBoxLayout* buttons = stackedIf(&Shape::isCompact, row({}));
    for (const auto& [wanted, text] : {std::pair(Wanted::One, tr("Judge it as one solution")),
                                       {Wanted::All, tr("Judge it as all solutions")},
                                       {Wanted::Number, tr("Judge it as a count of solutions")}}) {
        auto* button = new Button(text, [this, chosen = wanted] {
            Task task = judge_.judgement().launch.task;
            task.wanted = chosen;
            emit taskChosen(task);
        });
        button->hide();
        buttons->addWidget(button);
        connect(&judge_, &BackgroundJudge::changed, button, [this, button, offered = wanted] {
            button->setVisible(!judge_.isStale() &&
                               std::ranges::count(judge_.judgement().possiblyWanted, offered) > 0);
        });
    }
    buttons->addStretch(1);
    return buttons;
}

/// The first click tells the kind of repair, and the second the repair.
QWidget* FindingsPanel::buildHints() {
    QLabel* told = paragraph();
    told->setAccessibleName(tr("Hint"));
    told->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* ask = new Button({}, [this] { judge_.askForHint(); });
    QHBoxLayout* parts = row({ask, told});
    parts->setStretchFactor(told, 1);
    QWidget* both = boxed(parts);
    both->hide();
    connect(&judge_, &BackgroundJudge::changed, both, [=, this] {
        const Findings found = judge_.shown() != nullptr && !judge_.isStale()
                                   ? Findings::of({}, judge_.shown()->analysis())
                                   : Findings();
        const int asked = judge_.hintsAsked();
        if (asked > 1 && ask->hasFocus())
            setFocus();
        // Its room is kept from the fact on, so that the board does not jump.
        both->setVisible(!found.fact.isEmpty() && judge_.judgement().program);
        both->setMinimumHeight(ask->sizeHint().height());
        ask->setVisible(!found.hint.isEmpty() && asked < 2);
        ask->defaultAction()->setText(asked == 0 ? tr("Give me a hint") : tr("Show the repair"));
        told->setText(asked == 0 ? QString() : asked == 1 ? found.hint : found.repair);
    });
    return both;
}

/// A line for each of the first things that were noticed in a run with no verdict.
QLayout* FindingsPanel::buildObservations() {
    QVBoxLayout* lines = column({}, {}, 0);
    for (const std::size_t place : {0U, 1U}) {
        const auto found = [=, this]() -> const Fault* {
            if (judge_.shown() == nullptr || judge_.isStale())
                return nullptr;
            const std::vector<Fault>& all = judge_.shown()->analysis().observations;
            return place < all.size() && !all[place].isFailure() ? &all[place] : nullptr;
        };
        auto* banner =
            new Banner(tr("Observation"), Tone::Marked,
                       row({new Button(
                           tr("Show me"),
                           [=, this] {
                               workspace_.player.pause();
                               workspace_.player.goToStep(judge_.shown()->stepOf(found()->event));
                           },
                           Button::Look::Quiet)}));
        banner->hide();
        lines->addWidget(banner);
        connect(&judge_, &BackgroundJudge::changed, banner, [=] {
            banner->setVisible(found() != nullptr);
            banner->label().setText(
                found() != nullptr ? tr("Noticed: %1").arg(found()->sentence.text) : QString());
        });
    }
    return lines;
}

void FindingsPanel::setShowsTree(bool shows) {
    views_[shows ? 1 : 0]->setChecked(true);
    showFace();
}

void FindingsPanel::showFace() {
    const ProgramTrace* trace = judge_.shown();
    const bool hasBoard = trace == nullptr || trace->hasBoard;
    tabs_->setVisible(hasBoard);
    faces_->setCurrentIndex(!hasBoard || showsTree() ? 1 : 0);
    // What never ran, as after a syntax error, has nothing to show.
    faces_->setVisible(trace != nullptr ? !trace->analysis().recording->events.empty()
                                        : judge_.awaitsBoard());
}

void FindingsPanel::showFindings() {
    const ProgramTrace* trace = judge_.shown();
    const std::vector<SizeVerdict>& verdicts = judge_.verdicts();
    for (int place = 0; place < sizes_.size(); ++place) {
        // Tests have no n, and a refused text has no verdict for any.
        sizes_[place]->setVisible(
            place < std::ssize(verdicts) && verdicts[0].n > 0 &&
            !(verdicts[0].diagnostic && verdicts[0].diagnostic->isCompileError));
        if (place >= std::ssize(verdicts))
            continue;
        const SizeVerdict& verdict = verdicts[place];
        const int state = qToUnderlying(verdict.state);
        QAction* action = sizes_[place]->defaultAction();
        action->setText((place == 0 ? tr("n = %1") : "%1").arg(verdict.n) +
                        std::array{" ✓", " ✗", " ?"}[state]);
        action->setToolTip(Qt::convertFromPlainText(verdict.text()));
        action->setChecked(trace != nullptr && trace->problem.n == verdict.n);
        sizes_[place]->setTone(
            judge_.isStale() ? Tone::Plain : std::array{Tone::Good, Tone::Bad, Tone::Plain}[state]);
        action->setEnabled(!judge_.isStale() && !judge_.isJudging());
    }
    // A failure's message may be too long for one line.
    summary_->setText(trace == nullptr && judge_.state().tone == Tone::Bad ? judge_.state().reason
                                                                           : judge_.summary());
    const bool takesFocus = repair() != nullptr && hasFocus();
    repair_->setVisible(repair() != nullptr);
    if (takesFocus)
        repair_->setFocus();
    showFace();
    const bool isRecorded = trace != nullptr && trace->analysis().recording->lines > 0;
    const QString board = isRecorded ? trace->analysis().boardName() : QString();
    reading_->setText(!isRecorded || trace->analysis().boardSize() == 0 ? QString()
                      : board.isEmpty()
                          ? tr("No variable of this program is shown as the board.")
                          : (trace->coordinates.columnsFirst
                                 ? tr("The board is read from “%1”, column by column.")
                                 : tr("The board is read from “%1”, row by row."))
                                .arg(board),
                      Tone::Plain);
    change_->setVisible(isRecorded && judge_.judgement().program && !judge_.busy() &&
                        !trace->analysis().boards.empty());
    showMoment();
}

const PasteRepair* FindingsPanel::repair() const {
    const Judgement& judgement = judge_.judgement();
    if (judgement.verdicts.empty() || judge_.isStale())
        return nullptr;
    const std::optional<PasteRepair>& found = judgement.program->submission().repair;
    const SizeVerdict& verdict = judgement.toShow();
    return found && verdict.cause && verdict.diagnostic ? &*found : nullptr;
}

void FindingsPanel::showMoment() {
    const Moment& moment = workspace_.moment();
    Sentence sentence = judge_.shown() != nullptr ? moment.sentence : judge_.state();
    if (judge_.shown() == nullptr && sentence.tone == Tone::Bad)
        sentence.reason.clear();
    board_->setScene(moment.board);
    const ProgramTrace* trace = judge_.shown();
    const bool isAtFault = trace != nullptr && trace->faultStep == moment.step.number();
    sentence_->setSentence(sentence, !workspace_.player.playing(),
                           isAtFault ? Findings::of({}, trace->analysis()).line : QString());
}

void FindingsPanel::fillBoards(QMenu& menu) {
    menu.clear();
    if (judge_.shown() == nullptr)
        return;
    const RunAnalysis& analysis = judge_.shown()->analysis();
    for (const BoardEncoding& board : analysis.boards) {
        const QString name = QString(analysis.recording->names[board.name]).replace("&", "&&");
        menu.addAction(board.readsCaller() ? tr("%1, in each call").arg(name) : name, this,
                       [this, board] { judge_.chooseBoard(board); });
    }
    menu.addAction(tr("No board"), this, [this] { judge_.chooseBoard({}); });
}

} // namespace nq
