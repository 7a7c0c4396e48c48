#include "app/paint/growth_painter.h"

#include "app/algorithms/algorithm.h"
#include "app/base/numbers.h"
#include "app/paint/text.h"

#include <cmath>

namespace nq {
namespace {

using Basis = GrowthPoint::Basis;
using Series = std::optional<Strategy>;

struct Chart {
    Q_DECLARE_TR_FUNCTIONS(nq::Chart)
};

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
    const int every = plot.width() / maxN > em * 1.6 ? 1 : 2;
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
    painter.setPen(QPen(theme.faint, 1.5, Qt::DotLine));
    painter.drawPolyline(curve);
    writeAt(painter, curve.last() + QPointF(4, 4), Qt::AlignLeft | Qt::AlignTop, name, theme.muted);
}

void paintLegend(QPainter& painter, const QRectF& area, const GrowthTable& table,
                 const Theme& theme) {
    const double em = lineHeight(painter.font());
    QPointF at(area.left(), area.top() + em * .7);
    const auto makeRoomFor = [&](const QString& text) {
        if (at.x() + em + QFontMetricsF(painter.font()).horizontalAdvance(text) > area.right())
            at = {area.left(), at.y() + em * 1.2};
    };
    const auto write = [&](const QString& text, const QColor& color) {
        makeRoomFor(text);
        writeAt(painter, at, Qt::AlignLeft | Qt::AlignVCenter, text, color);
        at.rx() += QFontMetricsF(painter.font()).horizontalAdvance(text) + em * 1.2;
    };
    const auto entry = [&](const Series& series, bool exact, const QString& name) {
        makeRoomFor(name + "  ");
        paintMarker(painter, at + QPointF(em * .25, 0), em * .24, series, exact, theme);
        at.rx() += em * .9;
        write(name, theme.text);
    };
    write(Chart::tr("Queens placed:"), theme.muted);
    for (const GrowthPoint& point : table) {
        if (point.n == 1)
            entry(point.strategy, true, point.seriesName());
    }
    for (const Basis basis : {Basis::Estimate, Basis::AtLeast}) {
        if (std::ranges::count(table, basis, &GrowthPoint::basis) > 0)
            write(basis == Basis::Estimate ? Chart::tr("Hollow points are estimates")
                                           : Chart::tr("Hollow points are lower bounds"),
                  theme.muted);
    }
}

} // namespace

GrowthLayout::GrowthLayout(const QRectF& area, const GrowthTable& table, const QFont& font) {
    const double em = lineHeight(font);
    legend = {area.left() + em, area.top(), area.width() - em, em * 2.2};
    plot = area.adjusted(em * 3.4, em * 3, -em * 1.4, -em * 2);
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
                 const Theme& theme, std::optional<int> highlighted) {
    painter.save();
    paintGrowthAxes(painter, layout, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    paintScaleCurve(
        painter, layout, "n!", [](double n) { return std::log10(std::tgamma(n + 1)); }, theme);
    paintScaleCurve(
        painter, layout, "nⁿ", [](double n) { return n * std::log10(n); }, theme);
    paintLegend(painter, layout.legend, table, theme);

    // Zero has no place on a logarithmic scale, and leaves a gap in its line.
    const auto pointOf = [&](const GrowthPoint& point) {
        return layout.pointOf(point.n, point.value);
    };
    const double radius = lineHeight(painter.font()) * .21;
    for (const GrowthPoint& point : table) {
        const auto next = std::ranges::find_if(table, [&](const GrowthPoint& other) {
            return other.strategy == point.strategy && other.n == point.n + 1;
        });
        if (next == table.end() || point.value < 1 || next->value < 1)
            continue;
        const bool exact = point.basis == Basis::Exact && next->basis == Basis::Exact;
        painter.setPen(QPen(seriesColor(point.strategy, theme), radius / 2,
                            exact ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(pointOf(point), pointOf(*next));
    }
    for (int i = 0; i < std::ssize(table); ++i) {
        if (table[i].value >= 1) {
            paintMarker(painter, pointOf(table[i]), i == highlighted ? 1.8 * radius : radius,
                        table[i].strategy, table[i].basis == Basis::Exact, theme);
        }
    }
    painter.restore();
}

} // namespace nq
