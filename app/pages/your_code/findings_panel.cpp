#include "app/pages/your_code/findings_panel.h"

#include "app/pages/watch/bars_view.h"
#include "app/pages/watch/board_area.h"
#include "app/pages/watch/nodes_view.h"
#include "app/widgets/button.h"
#include "app/widgets/sentence_view.h"

#include <QActionGroup>
#include <QTextDocument>
#include <Qt>

namespace nq {

namespace {

QWidget* withKey(TreeCanvas* tree, const BoardView& board) {
    auto* key = new KeyView(FindingsPanel::tr("Key to the tree"), [tree] { return tree->key(); });
    QObject::connect(tree, &TreeCanvas::keyChanged, key, &KeyView::refresh);
    tree->lineUpWith(board);
    tree->setShowsAhead(true);
    return boxed(column({tree, key}, {}, 0));
}

} // namespace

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
    faces_->addWidget(withKey(new NodesView(workspace), *board_));
    faces_->addWidget(withKey(new BarsView(workspace), *board_));
    QSizePolicy keepsItsRoom = faces_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    faces_->setSizePolicy(keepsItsRoom);
    summary_->setMinimumHeight(em(this, 2));
    summary_->setAlignment(Qt::AlignTop);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* parts = column({buildHeader(), sentence_, summary_, row({repair_, Stretch()}),
                                 faces_, row({reading_, change_})},
                                {}, 2);
    parts->setStretchFactor(faces_, 1);
    static_cast<QBoxLayout*>(layout())->addLayout(parts);
    setFocusProxy(board_);
    connect(&judge, &BackgroundJudge::changed, this, &FindingsPanel::showFindings);
    connect(&workspace, &Workspace::shownChanged, this, &FindingsPanel::showMoment);
    connect(&workspace.timeline, &Timeline::extentChanged, this, &FindingsPanel::showFace);
    showFindings();
}

QLayout* FindingsPanel::buildHeader() {
    QHBoxLayout* header = row({}, {}, 4);
    for (int place = 0; place < Launch::mostSizes; ++place) {
        sizes_ << new Button(
            {}, [this, place] { judge_.recordSize(judge_.verdicts().at(place).n); },
            Button::Look::Chip);
        sizes_.last()->defaultAction()->setCheckable(true);
        header->addWidget(sizes_.last());
    }
    auto* tabs = new QActionGroup(this);
    QAction* showsBoard = tabs->addAction(tr("Board"));
    showsTree_ = tabs->addAction(tr("Tree"));
    showsBoard->setCheckable(true);
    showsTree_->setCheckable(true);
    showsBoard->setChecked(true);
    connect(tabs, &QActionGroup::triggered, this, &FindingsPanel::showFace);
    header->addStretch(1);
    header->addWidget(new ButtonRow(tabs->actions(), Button::Look::Tab));
    return header;
}

void FindingsPanel::showFace() {
    faces_->setCurrentIndex(!showsTree_->isChecked()                                         ? 0
                            : workspace_.timeline.known().placements <= placementsOfSmallRun ? 1
                                                                                             : 2);
}

void FindingsPanel::showFindings() {
    const ProgramTrace* trace = judge_.shown();
    const std::vector<SizeVerdict>& verdicts = judge_.verdicts();
    for (int place = 0; place < sizes_.size(); ++place) {
        sizes_[place]->setVisible(place < std::ssize(verdicts));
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
    const bool takesFocus = repair() != nullptr && board_->hasFocus();
    repair_->setVisible(repair() != nullptr);
    if (takesFocus)
        repair_->setFocus();
    // A text that was refused has no n to draw a board for.
    faces_->setVisible(verdicts.empty() || !verdicts[0].diagnostic ||
                       !verdicts[0].diagnostic->isOfText);
    const bool isRecorded = trace != nullptr && trace->analysis().recording->lines > 0;
    const QString board = isRecorded ? trace->analysis().boardName() : QString();
    reading_->setText(!isRecorded ? QString()
                      : board.isEmpty()
                          ? tr("No variable is taken for the board.")
                          : (trace->coordinates.columnsFirst
                                 ? tr("The board is read from “%1”, column by column.")
                                 : tr("The board is read from “%1”, row by row."))
                                .arg(board),
                      Tone::Plain);
    change_->setVisible(isRecorded && !judge_.busy() && !trace->analysis().boards.empty());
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
    sentence_->setSentence(sentence, !workspace_.player.playing());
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
