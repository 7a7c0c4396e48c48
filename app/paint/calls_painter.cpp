#include "app/paint/calls_painter.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <cmath>

namespace nq {
namespace {

struct CallWords {
    Q_DECLARE_TR_FUNCTIONS(nq::CallWords)
};

QColor groundOf(const Call& call, const Theme& theme) {
    if (call.state == Call::State::Waiting)
        return theme.waiting;
    return call.state == Call::State::Returned ? theme.card : theme.highlight;
}

void drawCall(QPainter& painter, const QRectF& rect, const Call& call, bool chosen,
              const QFont& font, const Theme& theme) {
    const bool waits = call.state == Call::State::Waiting;
    const bool gone = call.state == Call::State::Returned;
    QPen outline(gone ? theme.faint : theme.marked, 1, gone ? Qt::DashLine : Qt::SolidLine);
    if (chosen || waits)
        outline = chosen ? QPen(theme.accent, 2) : QPen(Qt::NoPen);
    fillRounded(painter, rect, 6, groundOf(call, theme), outline);

    const double em = lineHeight(font);
    const bool twoLines = rect.height() >= 2 * em;
    const QRectF room = rect.adjusted(em * .55, 0, -em * .35, 0);
    const double middle = room.center().y();
    const double apart = twoLines ? std::min(em * .65, rect.height() / 4) : 0;
    const bool ends = gone || call.state == Call::State::Returning;
    const QString status =
        twoLines || ends ? statusOf(call) : CallWords::tr("line %1").arg(call.line);
    const QString title =
        (call.name + "  " + (twoLines || !ends ? call.variables : QString())).trimmed();

    painter.setFont(fitted(scaled(font, twoLines ? 1 : .93), status, room.width()));
    const double beside =
        twoLines ? 0 : QFontMetricsF(painter.font()).horizontalAdvance(status) + em * .3;
    writeAt(painter, {twoLines ? room.left() : room.right(), middle + apart},
            Qt::AlignVCenter | (twoLines ? Qt::AlignLeft : Qt::AlignRight), status,
            ends ? theme.text : theme.muted);
    painter.setFont(fitted(waits || gone ? codeFont(font) : bold(codeFont(font)), title,
                           room.width() - beside));
    writeAt(painter, {room.left(), middle - apart}, Qt::AlignLeft | Qt::AlignVCenter, title,
            gone ? theme.muted : theme.text);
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

QString statusOf(const Call& call) {
    switch (call.state) {
    case Call::State::Waiting: return CallWords::tr("waiting on line %1").arg(call.line);
    case Call::State::Running: return CallWords::tr("running line %1").arg(call.line);
    case Call::State::Returning: return CallWords::tr("returns %1").arg(call.result).trimmed();
    case Call::State::Returned: return CallWords::tr("returned %1").arg(call.result).trimmed();
    }
    return {};
}

void paintCalls(QPainter& painter, const CallsLayout& layout, const std::vector<Call>& calls,
                std::optional<int> chosen, const Theme& theme) {
    const QFont font = painter.font();
    const double em = std::ceil(lineHeight(font));
    const auto card = [&](const QRectF& rect, int depth) {
        const Call& call = calls[depth];
        const size_t key =
            qHashMulti(9, call.name, call.variables, call.result, call.line,
                       qToUnderlying(call.state), chosen == depth, font, theme.text.rgba());
        stamp(
            painter, rect, key,
            [&](QPainter& sprite, const QSizeF& size) {
                drawCall(sprite, {{}, size}, call, chosen == depth, font, theme);
            },
            theme.card);
    };

    const bool thin = layout.area.height() / layout.n < 1.45 * em;
    int current = none;
    for (int depth = 0; depth < std::ssize(calls); ++depth) {
        const QRectF slot = layout.slotOf(calls[depth], depth);
        const Call::State state = calls[depth].state;
        if (state != Call::State::Returned)
            current = depth;
        if (!thin)
            card(slot, depth);
        else if (state != Call::State::Returned)
            painter.fillRect(slot.adjusted(0, 1, 0, -1), groundOf(calls[depth], theme));
    }
    for (const int depth : {current, chosen.value_or(none)}) {
        if (!thin || depth == none)
            continue;
        QRectF rect = layout.slotOf(calls[depth], depth);
        rect.setHeight(std::round(2.4 * em));
        rect.moveBottom(std::min(rect.bottom(), layout.area.bottom() + layout.below));
        card(rect, depth);
    }
}

} // namespace nq
