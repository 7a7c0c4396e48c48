#include "app/pages/watch/steps_view.h"

#include "app/base/numbers.h"
#include "app/paint/text.h"
#include "app/widgets/while_shown.h"

namespace nq {

StepsView::StepsView(Workspace& workspace) : LongList(tr("Steps")), workspace_(workspace) {
    setShowsToolTips(true);
    viewport()->setFont(unshaped(QFont()));
    (new WhileShown(this, &StepsView::follow))->follow(workspace, &Workspace::shownChanged);
    (new WhileShown(static_cast<LongList*>(this), &LongList::refresh))
        ->follow(workspace.timeline, &Timeline::extentChanged)
        ->follow(workspace.timeline, &Timeline::stepArrived);
}

QString StepsView::itemText(Count item) const {
    const Step* step = workspace_.timeline.step(item + 1);
    if (step == nullptr)
        return {};
    const Sentence sentence = workspace_.trace().sentence(*step);
    return sentence.text + u'\n' + sentence.reason;
}

void StepsView::paintItem(QPainter& painter, const QRect& rect, Count item) {
    const Theme& colors = theme();
    const Count current = workspace_.player.moment().step.number();
    if (item + 1 == current)
        painter.fillRect(rect, colors.highlight);
    painter.setPen(colors.muted);
    writeLine(painter, QRect(rect.topLeft(), QSize(numberWidth_, rect.height())), Qt::AlignRight,
              grouped(item + 1));

    const Step* step = workspace_.timeline.step(item + 1);
    if (step == nullptr)
        return;
    const Sentence sentence = workspace_.trace().sentence(*step);
    const QRect text = rect.adjusted(numberWidth_ + em(this, 1.3), 0, 0, 0);
    painter.fillRect(QRect(text.left() - em(this, .7), rect.top() + 4, 3, rect.height() - 8),
                     colors.color(sentence.tone));
    painter.setPen(step->kind == Kind::Solution ? colors.color(sentence.tone)
                   : item < current             ? colors.text
                                                : colors.muted);
    writeLine(painter, text, Qt::AlignLeft, elided(painter.font(), sentence.text, text.width()));
}

void StepsView::activate(Count item) {
    workspace_.goTo(item + 1);
}

void StepsView::willShow(Count first, Count count) {
    numberWidth_ =
        fontMetrics().horizontalAdvance(grouped(std::max<Count>(100, itemCount()))) + em(this, .8);
    // The rows in view span two pages at most. The second is asked for when the first has come.
    Timeline& timeline = workspace_.timeline;
    const bool hasFirst = first == 0 || timeline.step(first + 1) != nullptr;
    timeline.request(hasFirst ? first + count : first + 1, PageReader::StepList);
}

void StepsView::follow() {
    reveal(workspace_.player.moment().step.number() - 1, 3);
    viewport()->update();
}

} // namespace nq
