#include "app/base/numbers.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/paint/variables_painter.h"

#include <cmath>

namespace nq {

namespace {

void paintChip(QPainter& painter, const QRectF& rect, const QString& text, const Variable& variable,
               int value, const QFont& font, const Theme& theme) {
    const QColor fill = theme.color(variable.tone);
    const bool isLookedUp = variable.lookedUp == value;
    stamp(
        painter, rect, qHashMulti(7, text, fill.rgba(), isLookedUp, font),
        [&](QPainter& chip, const QSizeF& size) {
            fillRounded(chip, {{}, size}, size.height() / 5, fill,
                        isLookedUp ? QPen(theme.text, 2) : QPen(Qt::NoPen));
            chip.setFont(font);
            chip.setPen(theme.onTone);
            chip.drawText(QRectF({}, size), Qt::AlignCenter | Qt::TextDontClip, text);
        },
        theme.card);
}

/// Takes the name's room off the line.
void paintName(QPainter& painter, QRectF& line, const Variable& variable, const QFont& font,
               const Theme& theme) {
    const double width = std::round(lineHeight(font) * 4.6);
    stampText(painter, {line.topLeft(), QSizeF(width, line.height())}, variable.name,
              bold(codeFont(font)), theme.color(variable.tone), Qt::AlignLeft | Qt::AlignVCenter);
    line.adjust(width, 0, 0, 0);
}

/// On one line, or smaller on two. Of still more, it says how many are left out.
void paintMembers(QPainter& painter, const QRectF& area, const Variable& set, const QFont& font,
                  const Theme& theme) {
    const double em = lineHeight(font);
    const auto note = [&](const QPointF& at, double height, const QString& text) {
        stampText(painter, {at, QSizeF(4 * em, height)}, text, scaled(font, .92), theme.muted,
                  Qt::AlignLeft | Qt::AlignVCenter);
    };
    if (set.members.empty())
        return note(area.topLeft(), area.height(), set.revealsAnswer ? tr("hidden") : tr("empty"));
    const int count = static_cast<int>(set.members.size());
    const double narrowest = std::round(1.55 * em);
    const int lines = count * narrowest <= area.width() ? 1 : 2;
    const QSizeF cell(lines == 1 ? std::floor(std::min(2.2 * em, area.width() / count)) : narrowest,
                      std::floor(area.height() / lines));
    const int perLine = std::max(2, static_cast<int>(area.width() / cell.width()));
    const int shown = count <= lines * perLine ? count : lines * perLine - 2;
    const double gap = lines == 1 ? 2 : .5;
    const QFont digits =
        withPixelSize(font, std::min({.85 * em, cell.height() * .88, cell.width() * .44}));
    const auto placeOf = [&](int i) {
        const auto [line, place] = std::div(i, perLine);
        return QRectF(area.topLeft() + QPointF(place * cell.width(), line * cell.height()), cell);
    };
    for (int i = 0; i < shown; ++i)
        paintChip(painter, placeOf(i).adjusted(gap, gap, -gap, -gap), signedNumber(set.members[i]),
                  set, set.members[i], digits, theme);
    if (shown < count)
        note(placeOf(shown).topLeft(), cell.height(), tr("+%1").arg(count - shown));
}

} // namespace

void paintSet(QPainter& painter, QRectF line, const Variable& set, std::size_t mostMembers,
              const QFont& font, const Theme& theme) {
    const double em = lineHeight(font);
    const double answerWidth = std::round(6.6 * em);
    paintName(painter, line, set, font, theme);
    paintMembers(painter, line.adjusted(0, 0, -answerWidth, 0), set, font, theme);
    if (!set.lookedUp)
        return;
    // The answers stand near the members, and move only when those have grown by a few.
    const std::size_t chipsBefore = (mostMembers + 3) / 4 * 4 + 1;
    const double left =
        std::min(line.right() - answerWidth,
                 line.left() + std::floor(2.2 * em) * static_cast<double>(chipsBefore));
    const bool isIn = std::ranges::binary_search(set.members, *set.lookedUp);
    stampText(painter, {left, line.top(), answerWidth, line.height()},
              (isIn ? tr("%1 is in it") : tr("%1 is not in it")).arg(signedNumber(*set.lookedUp)),
              isIn ? bold(font) : font, isIn ? theme.bad : theme.muted,
              Qt::AlignLeft | Qt::AlignVCenter);
}

void paintMask(QPainter& painter, QRectF line, const Variable& mask, const BoardScene& board,
               bool isNumbered, const QFont& font, const Theme& theme) {
    const double em = lineHeight(font);
    paintName(painter, line, mask, font, theme);
    const double pitch = std::floor(std::min(2 * em, line.width() / std::max(1, board.n)));
    const QFont digits = withPixelSize(font, std::min(.85 * em, pitch));
    for (int col = 0; col < board.n; ++col) {
        const int number = board.coordinates.counted(col);
        const QRectF cell(line.left() + col * pitch, line.top() + 1, pitch - 1, line.height() - 1);
        if (isNumbered && (pitch >= 1.2 * em || col % 4 == 0))
            stampText(painter, cell.adjusted(-4, 0, 4, 0).translated(0, -line.height()),
                      QString::number(number), digits, theme.muted);
        if (std::ranges::binary_search(mask.members, number))
            paintChip(painter, cell, "1", mask, number, digits, theme);
        else
            stampText(painter, cell, mask.revealsAnswer ? "?" : "0", digits, theme.muted);
    }
}

} // namespace nq
