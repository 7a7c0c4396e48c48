#include "app/pages/your_code/call_tree_view.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/while_shown.h"

#include <QPainter>

namespace nq {

CallTreeView::CallTreeView(Workspace& workspace, const BackgroundJudge& judge)
    : LongList(tr("Tree of calls")), workspace_(workspace), judge_(judge) {
    setShowsToolTips(true);
    connect(&workspace.timeline, &Timeline::runStarted, this, [this] {
        deepest_ = 0;
        for (Count item = 0; item < itemCount(); ++item)
            deepest_ = std::max(deepest_, judge_.shown()->callTree()[item].depth);
        event_ = current_ = none;
        rewind();
    });
    (new WhileShown(this, &CallTreeView::follow))->follow(workspace, &Workspace::shownChanged);
}

Count CallTreeView::itemCount() const {
    return judge_.shown() == nullptr ? 0 : std::ssize(judge_.shown()->callTree());
}

const Recording::Frame& CallTreeView::frameOf(Count item) const {
    return judge_.shown()->analysis().recording->frames[judge_.shown()->callTree()[item].frame];
}

bool CallTreeView::hasReturned(Count item) const {
    const ProgramTrace& trace = *judge_.shown();
    return frameOf(item).lastEvent <= event_ &&
           trace.analysis().recording->hasReturned(trace.callTree()[item].frame);
}

QString CallTreeView::itemText(Count item) const {
    const ProgramTrace& trace = *judge_.shown();
    const TreeCall& call = trace.callTree()[item];
    const QString result = hasReturned(item) ? trace.resultOf(call.frame) : QString();
    return call.label(*trace.analysis().recording,
                      call.parent == none ? nullptr : &trace.callTree()[call.parent]) +
           (result.isEmpty() ? QString() : " → " + result);
}

QSize CallTreeView::itemSize() const {
    return {0, em(this, 1.6)};
}

void CallTreeView::follow() {
    const ProgramTrace* trace = judge_.shown();
    if (trace == nullptr || workspace_.timeline.trace().get() != trace)
        return;
    const std::vector<TreeCall>& calls = trace->callTree();
    event_ = trace->eventAt(workspace_.moment().step.number());
    const auto later = std::ranges::upper_bound(calls, event_, {}, [=](const TreeCall& call) {
        return trace->analysis().recording->frames[call.frame].firstEvent;
    });
    const int latest = static_cast<int>(later - calls.begin()) - 1;
    for (current_ = latest; current_ != none && hasReturned(current_);)
        current_ = calls[current_].parent;
    reveal(std::max(0, latest), 2);
    viewport()->update();
}

void CallTreeView::paintItem(QPainter& painter, const QRect& rect, Count item) {
    const std::vector<TreeCall>& calls = judge_.shown()->callTree();
    const double indent =
        std::clamp(rect.width() * .45 / std::max(1, deepest_), 1.0, em(this, 1.4) + 0.0);
    const auto xOf = [&](int depth) { return std::round(rect.left() + 4 + depth * indent); };
    // The stems of this call, and of those above it that have more calls to come.
    for (Count each = item; calls[each].parent != none; each = calls[each].parent) {
        const double x = xOf(calls[each].depth - 1) + std::min(8.0, indent / 2);
        if (each == item || calls[each].hasLaterSibling)
            painter.fillRect(
                QRectF(x, rect.top(), 1,
                       calls[each].hasLaterSibling ? rect.height() : rect.height() / 2),
                theme().faint);
        if (each == item)
            painter.fillRect(QRectF(QPointF(x, rect.center().y()),
                                    QPointF(xOf(calls[item].depth), rect.center().y() + 1)),
                             theme().faint);
    }
    const QFont code = codeFont(font());
    const double left = xOf(calls[item].depth);
    const QString text =
        QFontMetricsF(code).elidedText(itemText(item), Qt::ElideMiddle, rect.right() - left - 14);
    const QRectF card(left, rect.top() + 2, QFontMetricsF(code).horizontalAdvance(text) + 12,
                      rect.height() - 3);
    const bool isOpen = hasBegun(item) && !hasReturned(item);
    fillRounded(painter, card, 5,
                item == current_ ? theme().highlight
                : isOpen         ? theme().waiting
                : hasBegun(item) ? theme().well
                                 : theme().card,
                item == current_ ? QPen(theme().marked, 1)
                : hasBegun(item) ? QPen(Qt::NoPen)
                                 : QPen(theme().border, 1, Qt::DashLine));
    painter.setFont(code);
    painter.setPen(hasBegun(item) ? theme().text : theme().muted);
    writeLine(painter, card, Qt::AlignHCenter, text);
}

void CallTreeView::activate(Count item) {
    workspace_.player.pause();
    workspace_.player.goToStep(judge_.shown()->stepOf(frameOf(item).firstEvent + 1));
}

} // namespace nq
