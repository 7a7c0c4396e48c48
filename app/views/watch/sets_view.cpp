#include "app/views/watch/sets_view.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/playback/numbers.h"

namespace nq {
namespace {

using SetRow = SetsView::Row;

std::vector<int> membersOf(Mask mask) {
    std::vector<int> members;
    while (mask != 0)
        members.push_back(takeLowest(mask));
    return members;
}

std::vector<SetRow> threeSets(const Moment& moment) {
    const int n = moment.problem().n;
    const Sets sets = moment.node().sets;
    std::vector<SetRow> rows{{setName(Line::Column), Tone::Column, 0, n - 1},
                             {setName(Line::Falling) + " ↘", Tone::Falling, 1 - n, n - 1},
                             {setName(Line::Rising) + "  ↙", Tone::Rising, 0, 2 * n - 2}};
    for (const Line line : allLines) {
        SetRow& row = rows[static_cast<int>(line)];
        for (int value = row.least; value <= row.most; ++value) {
            // Any one square of the line will do for asking.
            const int r = line == Line::Column ? 0 : std::clamp(value, 0, n - 1);
            const int c = line == Line::Falling ? r - value : value - r;
            if (sets.contains(line, {r, c}))
                row.members.push_back(value);
        }
        if (const std::optional<Square> square = moment.lookup();
            square && moment.rules().tests(line))
            row.lookedUp = lineValue(line, *square);
    }
    return rows;
}

/// The free columns of the three rows that the search would fill next.
std::vector<SetRow> freeColumns(const Moment& moment) {
    const Rules& rules = moment.rules();
    std::vector<SetRow> rows;
    for (Node node = moment.node(); node.emptyRows != 0 && rows.size() < 3;) {
        const int row = rules.nextRow(node);
        rows.push_back({QStringLiteral("free[%1]").arg(row), Tone::Active, 0,
                        moment.problem().n - 1, membersOf(rules.free(node, row))});
        node.emptyRows &= ~bit(row);
    }
    return rows;
}

std::vector<SetRow> attackedRows(const Moment& moment) {
    Mask rows = 0;
    for (const auto [first, second] : clashes(SquareSet(moment.step().node.queens)))
        rows |= bit(first.row) | bit(second.row);
    SetRow row{"bad", Tone::Bad, 0, moment.problem().n - 1, membersOf(rows)};
    if (moment.step().from != none)
        row.lookedUp = moment.step().square.row;
    return {row};
}

void paintChip(QPainter& painter, const QRectF& rect, int value, const SetRow& row,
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
    const Problem& problem = moment.problem();
    std::vector<Row> rows;
    if (applies(problem, Feature::Debugger))
        rows = threeSets(moment);
    else if (!hideAnswers)
        rows = applies(problem, Feature::Tree) ? freeColumns(moment) : attackedRows(moment);
    n_ = problem.n;
    if (std::exchange(rows_, rows) != rows)
        update();
}

QString SetsView::spokenValue() const {
    QStringList parts;
    for (const Row& row : rows_) {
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
    for (const Row& row : rows_) {
        const double firstLine = paintRow(painter, area.adjusted(nameWidth, 0, 0, 0), row);
        stampText(painter, {area.topLeft(), QSizeF(nameWidth, firstLine + 2)}, row.name, nameFont,
                  theme().color(row.tone), Qt::AlignLeft | Qt::AlignVCenter);
        area.translate(0, area.height());
    }
}

double SetsView::paintRow(QPainter& painter, const QRectF& area, const Row& row) const {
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
