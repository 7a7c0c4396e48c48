#include "app/pages/your_code/run_drawer.h"

#include "app/base/numbers.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"
#include "app/widgets/variables_view.h"
#include "app/widgets/while_shown.h"

#include <QGridLayout>
#include <QStackedWidget>

namespace nq {
namespace {

constexpr int sizesOfCost = ProgramCost::sizes.last - ProgramCost::sizes.first + 1;

/// In the order of the table's rows.
QStringList cellsOf(const ProgramCost::Row& row) {
    const auto counted = [&](Count count) {
        return (row.isWhole ? QString() : "≥ ") + grouped(count);
    };
    return {tr("n = %1").arg(row.n), row.placements ? counted(*row.placements) : "?",
            grouped(row.textbookPlacements), counted(row.reads), counted(row.lines)};
}

} // namespace

CostView::CostView(const BackgroundJudge& judge)
    : judge_(judge), status_(paragraph()), stop_(new Button(
                                               tr("Stop"),
                                               [this] {
                                                   channel_.cancel();
                                                   display(cost_);
                                               },
                                               Button::Look::Quiet)) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    const QStringList names{
        {}, tr("Placements"), tr("The textbook's placements"), tr("Squares read"), tr("Lines run")};
    for (int line = 0; line < names.size(); ++line) {
        grid->addWidget(plainLabel(names[line]), line, 0);
        for (int size = 0; size < sizesOfCost; ++size) {
            cells_ << (line == 0 ? heading() : plainLabel());
            cells_.last()->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            grid->addWidget(cells_.last(), line, size + 1);
        }
    }
    table_ = boxed(grid);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* below = row({status_, stop_}, {}, 2);
    below->setStretchFactor(status_, 1);
    setLayout(column({table_, below, Stretch()}, {0, 0, 6, 0}, 2));
    connect(&channel_, &Channel::failed, this, [this](const QString& failure) {
        failure_ = failure;
        display(cost_);
    });
    connect(&judge, &BackgroundJudge::changed, this, &CostView::followJudge);
    (new WhileShown(this, &CostView::measure))->follow(judge, &BackgroundJudge::changed);
    display({});
}

void CostView::followJudge() {
    if (measured_.lock() != judge_.judgement().program || !judge_.judgement().program) {
        channel_.cancel();
        measured_.reset();
        failure_.clear();
        display({});
    }
}

void CostView::measure() {
    const Judgement& judgement = judge_.judgement();
    if (!measured_.expired() || judge_.busy() || !ProgramCost::whyNot(judgement).isEmpty())
        return;
    measured_ = judgement.program;
    const auto show = [this](const ProgramCost& cost) { display(cost); };
    channel_.restart(
        [judgement, show](Job& job) {
            return ProgramCost::of(judgement, job.stop(), [&](const ProgramCost& soFar) {
                job.send(std::bind_front(show, soFar));
            });
        },
        show);
    display({});
}

void CostView::display(const ProgramCost& cost) {

    cost_ = cost;
    for (int size = 0; size < sizesOfCost; ++size) {
        const QStringList cells =
            size < std::ssize(cost.rows) ? cellsOf(cost.rows[size]) : QStringList();
        for (int line = 0; line * sizesOfCost < cells_.size(); ++line)
            cells_[line * sizesOfCost + size]->setText(cells.value(line));
    }
    status_->setText(
        busy() ? tr("Recording n = %1…")
                     .arg(std::min<qsizetype>(ProgramCost::sizes.first + std::ssize(cost.rows),
                                              ProgramCost::sizes.last))
               : failure_ + ProgramCost::whyNot(judge_.judgement()));
    table_->setVisible(!cost.rows.empty());
    stop_->setVisible(busy());
}

RunDrawer::RunDrawer(const Workspace& workspace, const BackgroundJudge& judge)
    : workspace_(workspace), judge_(judge), values_(new LiveLabel(tr("Values in the line"))),
      variables_(new VariablesView), output_(new QPlainTextEdit), costs_(new CostView(judge)) {
    output_->setReadOnly(true);
    output_->setFrameShape(QFrame::NoFrame);
    output_->setAccessibleName(tr("Output"));
    output_->setFocusPolicy(Qt::TabFocus);
    output_->setTabChangesFocus(true);
    output_->setFont(codeFont(QFont()));
    values_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* faces = new QStackedWidget;
    faces->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    faces->setMinimumHeight(em(this, 3));
    for (QWidget* face : QWidgetList{variables_->scrolling(), output_, costs_})
        faces->addWidget(face);
    const QList<QAction*> tabs =
        exclusiveActions(this, {tr("Variables"), tr("Output"), tr("Cost")}, [=, this](int place) {
            faces->setCurrentIndex(place);
            showMoment();
            emit tabChanged();
        });
    auto* buttons = new ButtonRow(tabs, Button::Look::Tab);
    // There is a cost only to a program that has run. It stays while another run is on its way.
    const auto offerCost = [this, tabs, button = buttons->findChildren<Button*>().constLast()] {
        const bool hasRun =
            judge_.shown() != nullptr && judge_.shown()->analysis().recording->lines > 0;
        if (!hasRun && judge_.busy())
            return;
        button->setVisible(hasRun);
        if (!hasRun && showsCost())
            tabs.first()->trigger();
    };
    offerCost();
    connect(&judge, &BackgroundJudge::changed, this, offerCost);
    QHBoxLayout* header = row({buttons, values_}, {6, 0, 8, 0}, 12);
    header->setStretchFactor(values_, 1);
    QVBoxLayout* parts = column({hairline(), header, row({faces}, {13, 2, 2, 0})}, {}, 2);
    parts->setStretch(2, 1);
    setLayout(parts);
    (new WhileShown(this, &RunDrawer::showMoment))
        ->follow(workspace, &Workspace::shownChanged)
        ->follow(judge, &BackgroundJudge::changed);
}

bool RunDrawer::showsCost() const {
    return !costs_->isHidden();
}

void RunDrawer::showMoment() {
    Moment moment = workspace_.moment();
    QString heading;
    if (const std::optional<int> depth = workspace_.chosenCall();
        depth && judge_.shown() != nullptr && moment.calls[*depth].state == Call::State::Waiting) {
        const Call& call = moment.calls[*depth];
        heading = tr("The variables of %1, which waits on line %2").arg(call.name).arg(call.line);
        moment.variables = judge_.shown()->variablesOf(call.firstStep, moment.step.number());
    } else if (!moment.lineValues.isEmpty() && !judge_.isStale()) {
        heading = tr("Line %1:  %2").arg(qToUnderlying(moment.lit.front())).arg(moment.lineValues);
    }
    values_->setText(heading, Tone::Plain);
    if (variables_->isVisible())
        variables_->display(moment);
    if (output_->isVisible())
        showOutput();
}

void RunDrawer::showOutput() {
    // The end of a long output is what matters, and laying out more would cost frames.
    constexpr qsizetype mostShown = 4000;
    const Moment& moment = workspace_.moment();
    const ProgramTrace* trace = judge_.shown();
    QString text = trace != nullptr ? trace->outputAt(moment.step.number()) : QString();
    if (trace != nullptr &&
        (moment.inLastStep || text.isEmpty() || moment.step.number() == trace->faultStep) &&
        !trace->analysis().verdict.result.isEmpty())
        text = (moment.inLastStep ? QString() : tr("The program's result at the end:\n")) +
               trace->analysis().verdict.result;
    if (text.right(mostShown) != output_->toPlainText()) {
        output_->setPlainText(text.right(mostShown));
        output_->moveCursor(QTextCursor::End);
    }
}

} // namespace nq
