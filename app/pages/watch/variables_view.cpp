#include "app/pages/watch/variables_view.h"

#include "app/base/numbers.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <cmath>
#include <utility>

namespace nq {
namespace {

void paintChip(QPainter& painter, const QRectF& rect, const QString& text, const QColor& fill,
               bool lookedUp, const QFont& font) {
    stamp(
        painter, rect, qHashMulti(7, text, fill.rgba(), lookedUp, font),
        [&](QPainter& chip, const QSizeF& size) {
            fillRounded(chip, {{}, size}, size.height() / 5, fill,
                        lookedUp ? QPen(theme().text, 2) : QPen(Qt::NoPen));
            chip.setFont(font);
            chip.setPen(theme().onTone);
            chip.drawText(QRectF({}, size), Qt::AlignCenter | Qt::TextDontClip, text);
        },
        theme().card);
}

} // namespace

VariablesView::VariablesView() : Canvas(QAccessible::StaticText, tr("Variables")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void VariablesView::display(const Moment& moment, bool hideAnswers) {
    std::vector<Variable> rows = moment.variables;
    for (Variable& row : rows) {
        row.foretells = row.foretells && hideAnswers;
        if (row.foretells)
            row.members.clear();
    }
    if (std::exchange(rows_, rows) != rows)
        update();
}

QString VariablesView::spokenValue() const {
    QStringList parts;
    for (const Variable& row : rows_) {
        QStringList values;
        for (const int value : row.members)
            values << signedNumber(value);
        parts << tr("%1: %2.").arg(row.name, row.foretells      ? tr("hidden")
                                             : values.isEmpty() ? tr("empty")
                                                                : values.join(tr(", ")));
    }
    return parts.join(u' ');
}

QRect VariablesView::rectOf(std::size_t row) const {
    const int pitch = height() / std::max(3, static_cast<int>(rows_.size()));
    return {0, static_cast<int>(row) * pitch, width(), pitch};
}

void VariablesView::paint(QPainter& painter) {
    constexpr Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    const int nameWidth = em(this, 4.6);
    const int answerWidth = em(this, 6.6);
    std::size_t most = 2;
    for (const Variable& row : rows_)
        most = std::max(most, row.members.size());
    // The answers stand near the members, and move only when those have grown by a few.
    const int answersAt =
        std::min(width() - answerWidth,
                 nameWidth + em(this, 2.2) * static_cast<int>((most + 3) / 4 * 4 + 1));
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Variable& row = rows_[i];
        const QRect line = rectOf(i);
        stampText(painter, QRect(line.topLeft(), QSize(nameWidth, line.height())), row.name,
                  bold(codeFont(font())), theme().color(row.tone), left);
        paintMembers(painter, line.adjusted(nameWidth, 0, -answerWidth, 0), row);
        if (!row.lookedUp)
            continue;
        const bool isIn = std::ranges::binary_search(row.members, *row.lookedUp);
        stampText(
            painter, QRect(answersAt, line.top(), answerWidth, line.height()),
            (isIn ? tr("%1 is in it") : tr("%1 is not in it")).arg(signedNumber(*row.lookedUp)),
            isIn ? bold(font()) : font(), isIn ? theme().bad : theme().muted, left);
    }
}

/// On one line, or smaller on two. Of still more, it says how many are left out.
void VariablesView::paintMembers(QPainter& painter, const QRectF& area, const Variable& row) const {
    const auto note = [&](const QPointF& at, double height, const QString& text) {
        stampText(painter, {at, QSizeF(em(this, 4), height)}, text, scaled(font(), .92),
                  theme().muted, Qt::AlignLeft | Qt::AlignVCenter);
    };
    if (row.members.empty())
        return note(area.topLeft(), area.height(), row.foretells ? tr("hidden") : tr("empty"));
    const int count = static_cast<int>(row.members.size());
    const int lines = count * em(this, 1.55) <= area.width() ? 1 : 2;
    const QSizeF cell(lines == 1 ? std::min<double>(em(this, 2.2), std::floor(area.width() / count))
                                 : em(this, 1.55),
                      std::floor(area.height() / lines));
    const int perLine = std::max(2, static_cast<int>(area.width() / cell.width()));
    const int shown = count <= lines * perLine ? count : lines * perLine - 2;
    const double gap = lines == 1 ? 2 : .5;
    const QFont digits = withPixelSize(
        font(), std::min({em(this, .85) + 0.0, cell.height() * .88, cell.width() * .44}));
    const auto placeOf = [&](int i) {
        const auto [line, place] = std::div(i, perLine);
        return QRectF(area.topLeft() + QPointF(place * cell.width(), line * cell.height()), cell);
    };
    for (int i = 0; i < shown; ++i)
        paintChip(painter, placeOf(i).adjusted(gap, gap, -gap, -gap), signedNumber(row.members[i]),
                  theme().color(row.tone), row.lookedUp == row.members[i], digits);
    if (shown < count)
        note(placeOf(shown).topLeft(), cell.height(), tr("+%1").arg(count - shown));
}

} // namespace nq
