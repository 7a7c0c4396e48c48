#include "app/pages/watch/call_stack_view.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"

#include <algorithm>
#include <utility>

namespace nq {

CallStackView::CallStackView() : LongList(tr("Call stack")) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
}

void CallStackView::display(const Moment& moment) {
    std::vector<Call> calls = moment.calls;
    std::ranges::reverse(calls);
    if (std::ranges::count(calls, chosen_) == 0)
        chosen_.reset();
    if (std::exchange(calls_, calls) != calls)
        rewind();
}

std::optional<Square> CallStackView::chosenQueen() const {
    return chosen_ && chosen_->square.col != none ? std::optional(chosen_->square) : std::nullopt;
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
