#include "app/views/watch/call_stack_view.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"

namespace nq {

CallStackView::CallStackView() : LongList(tr("Call stack")) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
}

void CallStackView::display(const Moment& moment) {
    std::vector<Call> calls = moment.calls();
    std::ranges::reverse(calls);
    callsAreRows_ = applies(moment.problem(), Feature::Debugger);
    if (std::ranges::count(calls, chosen_) == 0)
        chosen_.reset();
    if (std::exchange(calls_, calls) != calls)
        rewind();
}

std::optional<Square> CallStackView::chosenQueen() const {
    return chosen_ && chosen_->col != none ? chosen_ : std::nullopt;
}

QString CallStackView::itemText(Count item) const {
    const auto [row, col] = calls_[item];
    const QString call =
        (callsAreRows_ ? QStringLiteral("place(%1)") : QStringLiteral("row = %1")).arg(row);
    return col == none ? call : QStringLiteral("%1 col = %2").arg(call, -9).arg(col);
}

QSize CallStackView::sizeHint() const {
    return {em(this, 9.6), em(this, 4)};
}

QSize CallStackView::itemSize() const {
    const int height = viewport()->height();
    return {0, std::max(em(this), height / std::max(1, height / em(this)))};
}

void CallStackView::paintItem(QPainter& painter, const QRect& rect, Count item) {
    // Whole rows only: a sliver of one more looks like damage.
    if (rect.bottom() >= viewport()->height())
        return;
    if (calls_[item] == chosen_)
        fillRounded(painter, rect, 4, faded(theme().accent, .15));
    const QFont code = scaled(codeFont(font()), .9);
    stampText(painter, rect.adjusted(3, 0, 0, 0), itemText(item), item == 0 ? bold(code) : code,
              item == 0 ? theme().accent : theme().text, Qt::AlignLeft | Qt::AlignVCenter);
}

void CallStackView::activate(Count item) {
    chosen_ = calls_[item] == chosen_ ? std::nullopt : std::optional(calls_[item]);
    refresh();
    emit choiceChanged();
}

} // namespace nq
