#include "app/pages/your_code/output_check.h"

#include "app/answers/answer_wording.h"
#include "app/answers/output_diagnosis.h"
#include "app/pages/your_code/answer_list.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"

#include <QActionGroup>
#include <Qt>

namespace nq {

OutputCheck::OutputCheck(Commands& commands)
    : source_(new TextSource(
          reader_,
          tr("Paste what your program printed, or drop its file here. Grids, lists of columns, "
             "pairs of row and column, and counts all work."))),
      summary_(heading()), diagnosis_(paragraph()) {
    source_->followCoordinates(commands);
    auto* modes = new QActionGroup(this);
    for (const Mode mode : {Mode::First, Mode::All}) {
        QAction* action =
            modes->addAction(mode == Mode::First ? tr("One solution") : tr("All solutions"));
        action->setCheckable(true);
        action->setChecked(mode == reader_.mode());
        connect(action, &QAction::triggered, this, [this, mode] { reader_.setMode(mode); });
    }
    watchMistake_ = new Button(
        tr("Watch this mistake run"),
        [this] {
            const AnswerReport& report = reader_.answer()->report;
            emit watchRequested({.n = report.n,
                                 .mode = reader_.mode(),
                                 .mistake = OutputDiagnosis::of(report).mistake});
        },
        Button::Look::Primary);
    auto* list = new AnswerList(reader_);
    summary_->setWordWrap(true);
    diagnosis_->setForegroundRole(QPalette::WindowText);

    const QMargins margins(14, 12, 14, 10);
    auto* input =
        new Card(column({row({plainLabel(tr("My program finds")),
                              new ButtonRow(modes->actions(), Button::Look::Segment), Stretch(),
                              new Button(commands[Command::EditProgram], Button::Look::Quiet)}),
                         source_},
                        margins));
    auto* verdict =
        new Card(column({summary_, diagnosis_, row({watchMistake_, Stretch()}), list}, margins));
    setLayout(row({split(Qt::Horizontal, {{input, 44}, {verdict, 56}})}));

    connect(list, &AnswerList::boardChosen, this, &OutputCheck::boardChosen);
    connect(&reader_, &BackgroundReader::changed, this, &OutputCheck::showVerdict);
    commands.on(Command::Stop, Screen::Output, this, [this] { reader_.stop(); });
    showVerdict();
}

void OutputCheck::showVerdict() {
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
            "This board is a solution: if your program need find only one, choose One solution.");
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
