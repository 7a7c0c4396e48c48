#include "app/paint/calls_painter.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <cmath>
#include <utility>

namespace nq {
namespace {

QColor groundOf(const Call& call, const Theme& theme) {
    if (call.state == Call::State::Waiting)
        return theme.waiting;
    return call.state == Call::State::Returned ? theme.card : theme.highlight;
}

bool hasEnded(const Call& call) {
    return call.state == Call::State::Returning || call.state == Call::State::Returned;
}

/// Where a call's words stand in its card: on two lines, or side by side.
struct CardLayout {
    CardLayout(const QRectF& card, const Call& call, const QFont& font) {
        const double em = lineHeight(font);
        twoLines = card.height() >= 2 * em;
        status = title = card.adjusted(std::round(em * .55), 0, -std::round(em * .35), 0);
        if (twoLines) {
            const double line = std::floor(std::min(em * 1.3, card.height() / 2 - 2));
            // A pixel above the middle, which leaves room for the descenders.
            title = {title.left(), std::floor(card.center().y() - line) - 1, title.width(), line};
            status = title.translated(0, line);
        }
        // Room for two digits each, so that all cards have one size of type.
        const auto widestTitle = static_cast<double>(
            std::max<qsizetype>(19, call.name.size() + 1 + call.variables.size()));
        // In a narrow card, the line's number gives way to the variables.
        hasStatus = twoLines || hasEnded(call) || (title.width() - em * 2.8) / widestTitle >= 5.4;
        const double room = title.width() - (twoLines || !hasStatus ? 0 : em * 2.8);
        code = withPixelSize(codeFont(font), std::min(em * .88, room / widestTitle / .602));
        const double name = call.name.isEmpty() ? 0
                                                : static_cast<double>(call.name.size() + 1) *
                                                      code.pixelSize() * .602;
        title = {title.left(), std::round(title.center().y() - em / 2), std::floor(room),
                 std::ceil(em)};
        variables = title.adjusted(std::round(name), 0, 0, 0);
        if (!twoLines && hasEnded(call))
            variables = {};
    }

    bool twoLines = false;
    bool hasStatus = true;
    QRectF title, variables, status;
    QFont code;
};

QFont titleFont(const CardLayout& layout, const Call& call) {
    return call.state == Call::State::Running || call.state == Call::State::Returning
               ? bold(layout.code)
               : layout.code;
}

/// All but its variables, which change far more often.
void drawCall(QPainter& painter, const QRectF& rect, const Call& call, bool chosen,
              const QFont& font, const Theme& theme) {
    const bool gone = call.state == Call::State::Returned;
    QPen outline(gone ? theme.faint : theme.marked, 1, gone ? Qt::DashLine : Qt::SolidLine);
    if (chosen || call.state == Call::State::Waiting)
        outline = chosen ? QPen(theme.accent, 2) : QPen(Qt::NoPen);
    fillRounded(painter, rect, 6, groundOf(call, theme), outline);

    const CardLayout layout(rect, call, font);
    const QString status = layout.twoLines || hasEnded(call) || call.line == 0
                               ? statusOf(call)
                               : tr("line %1").arg(call.line);
    painter.setFont(
        fitted(scaled(font, .92), status, layout.status.width() * (layout.twoLines ? 1 : .55)));
    painter.setPen(hasEnded(call) ? theme.text : theme.muted);
    if (layout.hasStatus)
        writeLine(painter, layout.status, layout.twoLines ? Qt::AlignLeft : Qt::AlignRight, status);
    painter.setFont(titleFont(layout, call));
    painter.setPen(gone ? theme.muted : theme.text);
    painter.drawText(layout.title, Qt::AlignVCenter | Qt::TextDontClip, call.name);
}

/// The card of a call among thin bars, which covers some of them.
QRectF popOut(const CallsLayout& layout, const Call& call, int depth) {
    QRectF rect = layout.slotOf(call, depth);
    rect.setHeight(std::round(2.4 * lineHeight(layout.font)));
    rect.moveBottom(std::floor(std::min(rect.bottom(), layout.area.bottom() + layout.below)));
    return rect;
}

int innermost(const std::vector<Call>& calls) {
    return static_cast<int>(calls.size()) -
           (!calls.empty() && calls.back().state == Call::State::Returned ? 2 : 1);
}

} // namespace

QRectF CallsLayout::slotOf(const Call& call, int depth) const {
    const double pitch = area.height() / n;
    const double indent = std::round(depth * std::min(6.0, area.width() * .12 / n));
    if (call.square.row >= n)
        return {area.left() + indent, area.bottom() + 2, area.width() - indent, below - 4};
    const double gap =
        std::max({1.0, std::floor(pitch * .07), std::floor((pitch - area.width() * .36) / 2)});
    return {area.left() + indent, std::round(area.top() + call.square.row * pitch) + gap,
            area.width() - indent, std::floor(pitch) - 2 * gap};
}

bool CallsLayout::thin() const {
    return area.height() / n < 1.45 * lineHeight(font);
}

QRegion CallsLayout::differenceOf(const std::vector<Call>& before,
                                  const std::vector<Call>& after) const {
    QRegion region;
    for (const auto& [calls, others] : {std::tie(before, after), std::tie(after, before)}) {
        for (int depth = 0; depth < std::ssize(calls); ++depth) {
            const Call& call = calls[depth];
            const QRectF slot = slotOf(call, depth);
            Call other = depth < std::ssize(others) ? others[depth] : Call();
            other.square.col = call.square.col;
            const bool sameVariables = other.variables == call.variables;
            if (other.variables.size() == call.variables.size())
                other.variables = call.variables;
            if (thin() && depth == innermost(calls))
                region += popOut(*this, call, depth).toAlignedRect();
            if (other != call)
                region += slot.toAlignedRect();
            else if (!sameVariables && !thin())
                region += CardLayout(slot, call, font).variables.toAlignedRect();
        }
    }
    return region;
}

QString statusOf(const Call& call) {
    switch (call.state) {
    case Call::State::Waiting:
        // Predict takes the line away while it asks for it.
        return call.line == 0 ? tr("waiting") : tr("waiting on line %1").arg(call.line);
    case Call::State::Running: return tr("running line %1").arg(call.line);
    case Call::State::Returning: return tr("returns %1").arg(call.result).trimmed();
    case Call::State::Returned: return tr("returned %1").arg(call.result).trimmed();
    }
    return {};
}

void paintCalls(QPainter& painter, const CallsLayout& layout, const std::vector<Call>& calls,
                std::optional<int> chosen, const Theme& theme) {
    const QFont& font = layout.font;
    const auto card = [&](const QRectF& rect, int depth) {
        const Call& call = calls[depth];
        const size_t key =
            qHashMulti(9, call.name, call.variables.size(), call.result, call.line,
                       qToUnderlying(call.state), chosen == depth, font, theme.text.rgba());
        stamp(
            painter, rect, key,
            [&](QPainter& sprite, const QSizeF& size) {
                drawCall(sprite, {{}, size}, call, chosen == depth, font, theme);
            },
            theme.card);
        const CardLayout words(rect, call, font);
        stampText(painter, words.variables, call.variables, titleFont(words, call), theme.text,
                  Qt::AlignLeft | Qt::AlignVCenter);
    };

    const bool thin = layout.thin();
    for (int depth = 0; depth < std::ssize(calls); ++depth) {
        const QRectF slot = layout.slotOf(calls[depth], depth);
        const Call::State state = calls[depth].state;

        if (!thin)
            card(slot, depth);
        else if (state != Call::State::Returned)
            painter.fillRect(slot.adjusted(0, 1, 0, -1), groundOf(calls[depth], theme));
    }
    for (const int depth : {innermost(calls), chosen.value_or(none)}) {
        if (thin && depth != none)
            card(popOut(layout, calls[depth], depth), depth);
    }
}

QString spokenCalls(const std::vector<Call>& calls) {
    QStringList lines;
    for (const Call& call : calls)
        lines << tr("%1: %2").arg((call.name + u' ' + call.variables).trimmed(), statusOf(call));
    return lines.join(u'\n');
}

} // namespace nq
