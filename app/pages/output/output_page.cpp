#include "app/pages/output/output_page.h"

#include "app/answers/answer_wording.h"
#include "app/answers/output_diagnosis.h"
#include "app/base/numbers.h"
#include "app/pages/page.h"
#include "app/paint/board_painter.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

#include <QPlainTextEdit>
#include <Qt>

namespace nq {

AnswerList::AnswerList(const BackgroundReader& reader)
    : LongList(tr("Boards of the answer")), reader_(reader) {
    setToolTip(tr("Click a board to take it to Puzzles"));
    connect(&reader, &BackgroundReader::changed, this, &AnswerList::rewind);
}

Count AnswerList::itemCount() const {
    const CheckedAnswer* answer = reader_.answer();
    return answer == nullptr ? 0 : answer->report.boards + std::ssize(answer->report.missingBoards);
}

AnswerList::Row AnswerList::rowAt(Count item) const {
    const CheckedAnswer& answer = *reader_.answer();
    const AnswerReport& report = answer.report;
    const Count missing = std::ssize(report.missingBoards);
    if (item >= answer.faulty && item < answer.faulty + missing) {
        const bool more = item + 1 == answer.faulty + missing && report.missing != missing;
        return {
            {report.n, SquareSet(report.missingBoards[item - answer.faulty]), {}},
            {tr("Missing"),
             more ? tr("This solution is not in the answer. Further missing ones are not listed.")
                  : tr("This solution is not in the answer."),
             Tone::Marked}};
    }
    const int board = answer.faultyFirst[item < answer.faulty ? item : item - missing];
    const QString fault = AnswerWording::fault(answer, board);
    return {
        {report.n, answer.parsed.boards[board], {}},
        {tr("Board %1, line %2").arg(grouped(board + 1), grouped(answer.parsed.boards.line(board))),
         fault.isEmpty() ? tr("A solution.") : fault, fault.isEmpty() ? Tone::Good : Tone::Bad}};
}

QString AnswerList::itemText(Count item) const {
    const Sentence words = rowAt(item).words;
    return tr("%1: %2").arg(words.text, words.reason);
}

QSize AnswerList::itemSize() const {
    const int n = reader_.answer() != nullptr ? reader_.answer()->report.n : 0;
    return {0, em(this, n <= 8 ? 7.5 : 12)};
}

void AnswerList::paintItem(QPainter& painter, const QRect& rect, Count item) {
    const auto [position, words] = rowAt(item);
    const QRect picture =
        QRect(rect.topLeft(), QSize(rect.height(), rect.height())).adjusted(6, 6, -6, -6);
    BoardScene scene = BoardScene::of(position);
    scene.solved = false;
    paintBoard(painter, BoardGeometry::fit(picture, position.n, 0, devicePixelRatio()), scene,
               theme());

    const QRect text = rect.adjusted(rect.height() + 8, 8, -4, -4);
    painter.setFont(bold(font()));
    painter.setPen(theme().color(words.tone));
    painter.drawText(text, Qt::AlignTop, words.text);
    painter.setFont(font());
    painter.setPen(theme().text);
    painter.drawText(text.adjusted(0, em(this, 1.3), 0, 0), Qt::AlignTop | Qt::TextWordWrap,
                     words.reason);
}

OutputPage::OutputPage(WindowState& state, PageStack& pages)
    : Page(state, pages),
      source_(new TextSource(
          reader_, state,
          tr("Paste what your program printed, or drop its file here. Grids, lists of columns, "
             "pairs of row and column, and counts all work."),
          new Button(commands[Command::Open]))),
      summary_(heading()), diagnosis_(paragraph()),
      modes_(exclusiveActions(this, {tr("One solution"), tr("All solutions")},
                              [this](int place) { reader_.setMode(static_cast<Mode>(place)); })) {

    modes_[qToUnderlying(reader_.mode())]->setChecked(true);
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
    auto* input = new Card(column(
        {row({plainLabel(tr("My program finds")), new ButtonRow(modes_, Button::Look::Segment),
              Stretch(), new Button(tr("Back to the program"), showProgram, Button::Look::Quiet)}),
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
    modes_[qToUnderlying(place.problem.mode)]->trigger();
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
