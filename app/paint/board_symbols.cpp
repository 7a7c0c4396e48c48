#include "app/paint/board_symbols.h"

#include "app/base/wording.h"
#include "app/paint/text.h"

namespace nq {
namespace {

KeyEntry glyphEntry(const QString& meaning, Glyph glyph, const QColor& color, double zoom) {
    return {meaning, [=](QPainter& painter, const QRectF& rect) {
                const double more = std::round(rect.width() * (zoom - 1) / 2);
                stamp(painter, rect.adjusted(-more, -more, more, more), glyph, color);
            }};
}

} // namespace

std::array<BoardSymbol, 5> symbolsOf(const BoardScene& scene, const Theme& theme) {
    // On a large board these would be as large as the queens, so they fade.
    const double passed = scene.n > 20 ? .55 : .85;
    return {
        {{scene.refused, Glyph::Cross, faded(theme.bad, passed), tr("refused")},
         {scene.explored, Glyph::Ring, faded(theme.muted, passed), tr("tried, then taken back")},
         {scene.safe, Glyph::Dot, faded(theme.good, .72), tr("still safe")},
         {scene.struck, Glyph::Slash, theme.bad, tr("just struck out")},
         {scene.blocked, Glyph::Hatch, faded(theme.queen, .45), tr("blocked")}}};
}

Key keyOf(const BoardScene& scene, const Theme& theme) {
    Key key;
    for (const auto& [squares, glyph, color, meaning] : symbolsOf(scene, theme)) {
        if (!squares.empty())
            key.push_back(glyphEntry(meaning, glyph, color, glyph == Glyph::Hatch ? .8 : 1.7));
    }
    const auto spot = [&](const QString& meaning, const QColor& color, double roundness) {
        key.push_back({meaning, [=](QPainter& painter, const QRectF& rect) {
                           const double inset = rect.width() * roundness;
                           fillRounded(painter, rect.adjusted(inset, inset, -inset, -inset), inset,
                                       color);
                       }});
    };
    if (!scene.pinned.empty())
        spot(tr("given queen"), theme.accent, .3);
    if (!scene.breakpoints.empty())
        spot(tr("breakpoint"), theme.bad, .25);
    if (!scene.scanned.empty())
        spot(tr("read by this test"), scanTint(theme), .1);
    const auto isInMargin = [&](const BoardScene::Label& label) {
        return label.square.col == scene.n;
    };
    const auto number = [&](const QString& meaning, const QColor& color) {
        key.push_back({meaning, [=](QPainter& painter, const QRectF& rect) {
                           stampText(painter, rect, "#", bold(painter.font()), color);
                       }});
    };
    if (!std::ranges::all_of(scene.labels, isInMargin))
        number(scene.labelsMean, scene.unpartnered.empty() ? theme.text : theme.marked);
    if (std::ranges::any_of(scene.labels, isInMargin))
        number(scene.marginMeans, theme.muted);
    std::map<Tone, QString> lines;
    for (const auto& [from, to, strong] : scene.attacks)
        lines[toneOf(from, to)] = Wording::name(sharedLine(from, to), scene.coordinates);
    for (const auto& [tone, name] : lines) {
        key.push_back({tr("same %1").arg(name),
                       [color = theme.color(tone)](QPainter& painter, const QRectF& rect) {
                           painter.fillRect(QRectF(rect.left(), std::round(rect.center().y()) - 1,
                                                   rect.width(), 3),
                                            color);
                       }});
    }
    return key;
}

} // namespace nq
