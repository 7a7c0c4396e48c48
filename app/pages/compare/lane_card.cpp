#include "app/pages/compare/lane_card.h"

#include "app/widgets/appearance.h"
#include "app/widgets/shape.h"

namespace nq {

LaneCard::LaneCard(const QString& name)
    : Card(column({}, {6, 8, 6, 8}, 2)), summary_(paragraph({})), board_(new BoardView(name)),
      placed_(new LiveLabel(tr("%1: placed").arg(name), Qt::AlignHCenter)),
      checked_(new LiveLabel(tr("%1: checked").arg(name), Qt::AlignHCenter)),
      result_(new LiveLabel(tr("%1: result").arg(name), Qt::AlignHCenter)) {
    QLabel* title = heading(name);
    title->setAlignment(Qt::AlignHCenter);
    summary_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    QVBoxLayout* parts =
        column({Stretch(), title, summary_, board_, placed_, checked_, result_, Stretch()}, {}, 2);
    parts->setStretchFactor(board_, 1000);
    layout()->addWidget(boxed(parts));
}

void LaneCard::display(const Standings::Lane& lane) {
    summary_->setText(lane.board.coordinates.choose(algorithmOf(lane.strategy).summary));
    board_->setScene(lane.board);
    placed_->setText(lane.placed);
    checked_->setText(lane.checked, Tone::Plain);
    const bool fits = fontMetrics().horizontalAdvance(lane.result) <= result_->width();
    result_->setText(fits || !shape().isPhone ? lane.result : lane.result.section(", ", 0, 0),
                     lane.tone);
}

void LaneCard::fitTo(int width) {
    setMaximumWidth(width);
    layout()->setContentsMargins(shape().isPhone ? QMargins(2, 2, 2, 2) : QMargins(6, 8, 6, 8));
    summary_->setVisible(!shape().isPhone);
    checked_->setVisible(!shape().isPhone || width > em(this, 11));
    board_->setMinimumHeight(shape().isCompact ? em(this, 6) : 0);
    board_->setMaximumHeight(std::max(0, width - em(this, 1.6)));
    summary_->setFixedHeight(fontMetrics().lineSpacing() * (width > em(this, 15) ? 2 : 3));
}

} // namespace nq
