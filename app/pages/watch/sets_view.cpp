#include "app/pages/watch/sets_view.h"

#include "app/base/numbers.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace nq {
namespace {

void paintChip(QPainter& painter, const QRectF& rect, int value, const Variable& row,
               double textSize) {
    const Theme& colors = theme();
    const bool isMember = std::ranges::binary_search(row.members, value);
    const bool lookedUp = row.lookedUp == value;
    const QColor fill = isMember ? colors.color(row.tone) : colors.well;
    stamp(painter, rect, qHashMulti(7, value, fill.rgba(), lookedUp, textSize),
          [&](QPainter& chip, const QSizeF& size) {
              const QRectF box({}, size);
              const QString text = signedNumber(value);
              fillRounded(chip, box, size.height() / 6, fill,
                          lookedUp ? QPen(colors.text, 2) : QPen(Qt::NoPen));
              chip.setFont(fitted(withPixelSize(codeFont(painter.font()), textSize), text,
                                  size.width() - 1));
              chip.setPen(isMember ? colors.onTone : lookedUp ? colors.text : colors.muted);
              chip.drawText(box, Qt::AlignCenter, text);
          });
}

} // namespace

SetsView::SetsView() : Canvas(QAccessible::StaticText, tr("The sets")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void SetsView::display(const Moment& moment, bool hideAnswers) {
    std::vector<Variable> rows = moment.variables;
    std::erase_if(rows, [=](const Variable& row) { return hideAnswers && row.foretells; });
    n_ = moment.board.n;
    if (std::exchange(rows_, rows) != rows)
        update();
}

QString SetsView::spokenValue() const {
    QStringList parts;
    for (const Variable& row : rows_) {
        QStringList values;
        for (const int value : row.members)
            values << signedNumber(value);
        parts << tr("%1: %2.").arg(row.name,
                                   values.isEmpty() ? tr("empty") : values.join(tr(", ")));
    }
    return parts.join(u' ');
}

QSize SetsView::sizeHint() const {
    return {em(this, 24), em(this, 6.2)};
}

QSize SetsView::minimumSizeHint() const {
    return {240, sizeHint().height()};
}

void SetsView::paint(QPainter& painter) {
    const QFont nameFont = bold(scaled(codeFont(font()), .92));
    const double nameWidth = QFontMetricsF(nameFont).horizontalAdvance(u'0') * 10;
    QRectF area(0, 0, width(), height() / 3.0);
    for (const Variable& row : rows_) {
        const double firstLine = paintRow(painter, area.adjusted(nameWidth, 0, 0, 0), row);
        stampText(painter, {area.topLeft(), QSizeF(nameWidth, firstLine + 2)}, row.name, nameFont,
                  theme().color(row.tone), Qt::AlignLeft | Qt::AlignVCenter);
        area.translate(0, area.height());
    }
}

double SetsView::paintRow(QPainter& painter, const QRectF& area, const Variable& row) const {
    // The layout depends on n and the width alone, so chips keep their size from step to step.
    const double narrowest = em(this, 1.45);
    const int widestRow =
        std::max(rows_.back().most - rows_.back().least, row.most - row.least) + 1;
    const bool allFit = widestRow * narrowest <= area.width();
    const int cells = allFit ? widestRow : n_ + 1;
    const int lines = cells * narrowest <= area.width() ? 1 : 2;
    const int perLine = (cells + lines - 1) / lines;
    const QSizeF cell(std::floor(std::min(area.width() / perLine, em(this, 2.3) * 1.0)),
                      std::floor((area.height() - 2) / lines));
    const double gap = lines == 1 ? 3 : 1;

    int index = 0;
    for (int value = row.least; value <= row.most; ++value) {
        if (!allFit && row.lookedUp != value && !std::ranges::binary_search(row.members, value))
            continue;
        const auto [line, place] = std::div(index++, perLine);
        const QRectF rect(area.topLeft() + QPointF(place * cell.width(), 2 + line * cell.height()),
                          cell - QSizeF(gap, gap));
        paintChip(painter, rect, value, row, std::min(em(this, .78) * 1.0, rect.height() * .75));
    }
    return cell.height();
}

} // namespace nq
