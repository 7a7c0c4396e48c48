#include "app/paint/growth_painter.h"

#include "app/algorithms/algorithm.h"
#include "app/base/numbers.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <cmath>

namespace nq {
namespace {

using Basis = GrowthPoint::Basis;
using Series = std::optional<Strategy>;

QColor seriesColor(const Series& series, const Theme& theme) {
    return series ? theme.color(algorithmOf(*series).tone) : theme.text;
}

/// Each series has its own shape; a value that is not exact is hollow.
void paintMarker(QPainter& painter, const QPointF& at, double r, const Series& series, bool exact,
                 const Theme& theme) {
    const QColor color = seriesColor(series, theme);
    painter.setPen(QPen(color, r / 2.6));
    painter.setBrush(exact ? color : theme.card);
    QPolygonF shape;
    if (!series)
        return painter.drawEllipse(at, r * .6, r * .6);
    using enum Algorithm::Marker;
    switch (algorithmOf(*series).marker) {
    case Circle: return painter.drawEllipse(at, r, r);
    case Square: shape = QPolygonF(QRectF(-r * .8, -r * .8, r * 1.6, r * 1.6)); break;
    case Triangle: shape = QPolygonF({{0, -r}, {r, r * .8}, {-r, r * .8}}); break;
    case Diamond: shape = QPolygonF({{0, -r}, {r, 0}, {0, r}, {-r, 0}}); break;
    case Wedge: shape = QPolygonF({{0, r}, {r, -r * .8}, {-r, -r * .8}}); break;
    case Star:
        for (int corner = 0; corner < 10; ++corner)
            shape << QLineF::fromPolar(r * (corner % 2 == 0 ? 1.2 : .55), 90 + 36 * corner).p2();
        break;
    }
    painter.drawPolygon(shape.translated(at));
}

void paintGrowthAxes(QPainter& painter, const GrowthLayout& layout, const Theme& theme) {
    const QRectF& plot = layout.plot;
    const double em = lineHeight(painter.font());
    const int stride = static_cast<int>(std::ceil(layout.decades * em * 1.8 / plot.height()));
    for (int decade = 0; decade <= layout.decades; decade += std::max(1, stride)) {
        const double y = std::round(layout.pointOf(1, std::pow(10, decade)).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.border);
        writeAt(painter, {plot.left() - em * .6, y}, Qt::AlignRight | Qt::AlignVCenter,
                decade < 3 ? grouped(std::lround(std::pow(10, decade)))
                           : "10" + superscript(decade),
                theme.muted);
    }
    const int every = plot.width() / maxN > em * 1.6 ? 1 : plot.width() / maxN > em * .7 ? 2 : 4;
    for (int n = every; n <= maxN; n += every) {
        writeAt(painter, {layout.pointOf(n, 1).x(), plot.bottom() + em * .5},
                Qt::AlignHCenter | Qt::AlignTop, QString::number(n), theme.muted);
    }
    writeAt(painter, {plot.left() - em * .9, plot.bottom() + em * .5},
            Qt::AlignRight | Qt::AlignTop, "n", theme.muted);
}

void paintScaleCurve(QPainter& painter, const GrowthLayout& layout, const QString& name,
                     double (*log10Of)(double), const Theme& theme) {
    QPolygonF curve;
    for (int tenths = 10; tenths <= 10 * maxN && log10Of(tenths / 10.0) <= layout.decades; ++tenths)
        curve << layout.pointOf(tenths / 10.0, std::pow(10, log10Of(tenths / 10.0)));
    painter.setPen(QPen(theme.muted, 2, Qt::DashDotLine));
    painter.drawPolyline(curve);
    writeAt(painter, curve.last() + QPointF(4, 4), Qt::AlignLeft | Qt::AlignTop, name, theme.text);
}

void explainHollowPoints(QPainter& painter, const GrowthLayout& layout, const GrowthTable& table,
                         const Theme& theme) {
    const auto holds = [&](Basis basis) {
        return std::ranges::count(table, basis, &GrowthPoint::basis) > 0;
    };
    const QString text = holds(Basis::Estimate) ? tr("Queens placed (hollow points are estimates)")
                         : holds(Basis::AtLeast)
                             ? tr("Queens placed (at a hollow point, at least this many)")
                             : tr("Queens placed");
    const QPointF at = layout.plot.topLeft() - QPointF(0, lineHeight(painter.font()) * .6);
    painter.save();
    painter.setFont(fitted(painter.font(), text, layout.plot.width()));
    writeAt(painter, at, Qt::AlignLeft | Qt::AlignBottom, text, theme.muted);
    painter.restore();
}

/// Bars are logarithmic, like the chart.
void paintReductions(QPainter& painter, const QRectF& area, const GrowthTable& table,
                     const Problem& problem, const Theme& theme) {
    const std::vector<Reduction> reductions = reductionsOf(table, problem);
    const QFont font = painter.font();
    const double em = lineHeight(font);
    const double pitch =
        std::min(em * 2.5, area.height() / (static_cast<double>(reductions.size()) + 2));
    const double most = std::ranges::max(reductions, {}, &Reduction::value).value;
    QRectF line(area.left(), area.top(), area.width(), pitch);
    const auto write = [&](const QRectF& rect, Qt::Alignment alignment, const QString& text,
                           const QFont& wanted, const QColor& color) {
        painter.setFont(fitted(wanted, text, rect.width()));
        painter.setPen(color);
        writeLine(painter, rect, alignment, text);
    };
    const auto heading = [&](const QString& text) {
        write(line, Qt::AlignLeft, text, bold(font), theme.text);
        line.translate(0, pitch);
    };
    heading(tr("Boards with %n queen(s)", nullptr, problem.n));
    for (const auto& [name, valueText, value, point] : reductions) {
        if (point && point->strategy == algorithms().front().strategy)
            heading(problem.mode == Mode::First ? tr("Queens placed to find one solution")
                                                : tr("Queens placed to find them all"));
        const QRectF words(line.left() + em, line.top(), line.width() - em, pitch * .66);
        if (point)
            paintMarker(painter, {line.left() + em * .3, words.center().y()}, em * .26,
                        point->strategy, true, theme);
        write(words, Qt::AlignLeft, name, font, theme.text);
        const double nameWidth = QFontMetricsF(painter.font()).horizontalAdvance(name);
        write(words.adjusted(nameWidth + em / 2, 0, 0, 0), Qt::AlignRight, valueText, font,
              value > 0 ? theme.text : theme.muted);
        painter.fillRect(
            QRectF(words.bottomLeft(),
                   QSizeF(words.width() * std::log1p(value) / std::log1p(most), pitch * .16)),
            point ? seriesColor(point->strategy, theme) : theme.muted);
        line.translate(0, pitch);
    }
    painter.setFont(font);
}

} // namespace

GrowthLayout::GrowthLayout(const QRectF& area, const GrowthTable& table, const QFont& font) {
    const double em = lineHeight(font);
    reductions = {area.left() + em * .6, area.top(), std::min(em * 19, area.width() * .44),
                  area.height()};
    plot = area.adjusted(reductions.width() + em * 4.2, em * 2, -em * 1.4, -em * 2);
    // As on a phone.
    if (area.height() > area.width() && area.width() < em * 34) {
        reductions = area.adjusted(em * .6, area.height() * .42, -em * .6, 0);
        plot = area.adjusted(em * 3, em * 1.5, -em, -reductions.height() - em * 2);
    }
    double most = 1e7;
    for (const GrowthPoint& point : table)
        most = std::max(most, point.value);
    decades = static_cast<int>(std::log10(most)) + 2;
}

QPointF GrowthLayout::pointOf(double n, double value) const {
    return {plot.left() + plot.width() * (n - 1) / (maxN - 1),
            plot.bottom() - plot.height() * std::log10(value) / decades};
}

std::optional<int> GrowthLayout::pointAt(const GrowthTable& table, const QPointF& position) const {
    std::optional<int> nearest;
    double reach = 14;
    for (int i = 0; i < std::ssize(table); ++i) {
        if (table[i].value < 1)
            continue;
        const double distance = QLineF(pointOf(table[i].n, table[i].value), position).length();
        if (distance < reach) {
            nearest = i;
            reach = distance;
        }
    }
    return nearest;
}

void paintGrowth(QPainter& painter, const GrowthLayout& layout, const GrowthTable& table,
                 const Problem& problem, const Theme& theme, std::optional<int> highlighted) {
    painter.save();
    const double chosen = layout.pointOf(problem.n, 1).x();

    painter.fillRect(QRectF(chosen - 5, layout.plot.top(), 10, layout.plot.height()),
                     theme.highlight);
    paintGrowthAxes(painter, layout, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    paintScaleCurve(
        painter, layout, "n!", [](double n) { return std::log10(std::tgamma(n + 1)); }, theme);
    paintScaleCurve(
        painter, layout, "nⁿ", [](double n) { return n * std::log10(n); }, theme);
    paintReductions(painter, layout.reductions, table, problem, theme);
    explainHollowPoints(painter, layout, table, theme);

    // Zero has no place on a logarithmic scale, and leaves a gap in its line.
    const auto placeOf = [&](const GrowthPoint& point) {
        return layout.pointOf(point.n, point.value);
    };
    const double radius = lineHeight(painter.font()) * .21;
    for (const GrowthPoint& point : table) {
        const GrowthPoint* next = pointOf(table, point.strategy, point.n + 1);
        if (next == nullptr || point.value < 1 || next->value < 1)
            continue;
        const bool exact = point.basis == Basis::Exact && next->basis == Basis::Exact;
        painter.setPen(QPen(seriesColor(point.strategy, theme), radius / 2,
                            exact ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(placeOf(point), placeOf(*next));
    }
    for (int i = 0; i < std::ssize(table); ++i) {
        if (table[i].value >= 1) {
            paintMarker(painter, placeOf(table[i]), i == highlighted ? 1.8 * radius : radius,
                        table[i].strategy, table[i].basis == Basis::Exact, theme);
        }
    }

    painter.restore();
}

} // namespace nq
