#include "app/pages/output/output_page.h"

#include "app/answers/answer_wording.h"
#include "app/answers/output_diagnosis.h"
#include "app/pages/output/answer_list.h"
#include "app/pages/page_stack.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

#include <QActionGroup>
#include <QPlainTextEdit>
#include <Qt>

namespace nq {

OutputPage::OutputPage(WindowState& state, PageStack& pages)
    : Page(state, pages),
      source_(new TextSource(
          reader_, state,
          tr("Paste what your program printed, or drop its file here. Grids, lists of columns, "
             "pairs of row and column, and counts all work."),
          new Button(commands[Command::Open]))),
      summary_(heading()), diagnosis_(paragraph()), modes_(new QActionGroup(this)) {

    for (const Mode mode : {Mode::First, Mode::All}) {
        QAction* action =
            modes_->addAction(mode == Mode::First ? tr("One solution") : tr("All solutions"));
        action->setCheckable(true);
        action->setChecked(mode == reader_.mode());
        connect(action, &QAction::triggered, this, [this, mode] { reader_.setMode(mode); });
    }
    watchMistake_ = new Button(
        tr("Watch this mistake run"),
        [this] {
            const AnswerReport& report = reader_.answer()->report;
            pages_.watch({.n = report.n,
                          .mode = reader_.mode(),
                          .mistake = OutputDiagnosis::of(report).mistake});
        },
        Button::Look::Primary);
    const auto showProgram = [this] { pages_.open(PageKind::Code); };
    auto* list = new AnswerList(reader_);
    summary_->setWordWrap(true);
    diagnosis_->setForegroundRole(QPalette::WindowText);

    const QMargins margins(14, 12, 14, 10);
    auto* input = new Card(
        column({row({plainLabel(tr("My program finds")),
                     new ButtonRow(modes_->actions(), Button::Look::Segment), Stretch(),
                     new Button(tr("Back to the program"), showProgram, Button::Look::Quiet)}),
                source_},
               margins));
    auto* verdict =
        new Card(column({summary_, diagnosis_, row({watchMistake_, Stretch()}), list}, margins));
    setLayout(row(
        {backdrop(row({stackedIfUpright(split(Qt::Horizontal, {{input, 44}, {verdict, 56}}))}))}));
    setFocusProxy(source_);

    connect(list, &AnswerList::boardChosen, this, [this](const Position& board) {
        Place puzzle = usualPlace(PageKind::Puzzles);
        puzzle.problem.n = board.n;
        puzzle.ownQueens = board.queens;
        puzzle.ownBlocks = board.blocked;
        pages_.goTo(puzzle);
    });
    connect(source_, &TextSource::fileOffered, &state, &WindowState::offered);
    const auto* field = source_->findChild<QPlainTextEdit*>();
    commands.on(Command::Undo, field, &QPlainTextEdit::undo);
    commands.on(Command::Redo, field, &QPlainTextEdit::redo);
    commands.on(Command::FirstView, this, showProgram);
    connect(&reader_, &BackgroundReader::changed, this, &OutputPage::showVerdict);
    commands.on(Command::Stop, this, [this] { reader_.stop(); });
    showVerdict();
}

Place OutputPage::place() const {
    Place place = usualPlace(PageKind::Output);
    place.problem.mode = reader_.mode();
    place.text = source_->text();
    return place;
}

void OutputPage::goTo(const Place& place) {
    modes_->actions()[qToUnderlying(place.problem.mode)]->trigger();
    if (!place.text.isEmpty())
        source_->setText(place.text);
}

bool OutputPage::take(const QMimeData& offered) {
    pages_.open(PageKind::Output);
    source_->receive(offered);
    return true;
}

void OutputPage::showVerdict() {
    const CheckedAnswer* answer = reader_.answer();
    const OutputDiagnosis found =
        answer != nullptr ? OutputDiagnosis::of(answer->report) : OutputDiagnosis();
    summary_->setText(answer != nullptr           ? AnswerWording::summary(*answer)
                      : reader_.error().isEmpty() ? tr("The verdict appears here.")
                      : reader_.readings().isEmpty()
                          ? tr("The text could not be read.")
                          : tr("The verdict depends on what the text means."));
    summary_->setForegroundRole(answer == nullptr      ? QPalette::PlaceholderText
                                : answer->report.right ? QPalette::WindowText
                                                       : QPalette::BrightText);
    QStringList lines{answer != nullptr ? Reader::caveats(answer->parsed) : reader_.error()};
    if (answer != nullptr && !answer->report.right && answer->report.boards == 1 &&
        answer->report.valid == 1)
        lines << tr(
            "This board is a solution: if your program has to find only one, choose One solution.");
    lines << found.text();
    lines.removeAll(QString());
    diagnosis_->setText(lines.join("\n\n"));
    diagnosis_->setVisible(!lines.isEmpty());
    watchMistake_->defaultAction()->setText(found.possibleCauses.isEmpty()
                                                ? tr("Watch this mistake run")
                                                : tr("Watch the first of these causes"));
    watchMistake_->setVisible(found.watchable());
}

} // namespace nq
