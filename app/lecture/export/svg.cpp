#include "app/lecture/export/svg.h"

#include "app/base/wording.h"
#include "app/lecture/export/pages.h"
#include "app/paint/text.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <charconv>

namespace nq {

namespace {

class SvgEngine : public QPaintEngine {
public:
    explicit SvgEngine(const std::function<void(const QByteArray&)>& take)
        : QPaintEngine(AllFeatures), take_(take) {}

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return SVG; }
    // Each shape asks the painter for its state, and no painter of ours draws an image here.
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}

    void drawPath(const QPainterPath& path) override {
        element_ += R"(<path d=")";
        for (int i = 0; i < path.elementCount(); ++i) {
            const QPainterPath::Element point = path.elementAt(i);
            element_ += "MLC "[point.type];
            addNumbers({point.x, point.y});
        }
        const bool isClosed =
            path.elementCount() > 2 && QPointF(path.elementAt(0)) == path.currentPosition();
        element_ += isClosed ? "Z\"" : "\"";
        if (path.fillRule() == Qt::OddEvenFill)
            element_ += R"( fill-rule="evenodd")";
        endShape(painter()->brush());
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        element_ += mode == PolylineMode ? R"(<polyline points=")" : R"(<polygon points=")";
        for (int i = 0; i < count; ++i) {
            addNumbers({points[i].x(), points[i].y()});
            element_ += ' ';
        }
        element_ += '"';
        endShape(mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        static const QString codeFamily = codeFont({}).family();
        const QFont font = item.font();
        element_ += R"(<text xml:space="preserve" font-family=")";
        element_ += font.family() == codeFamily ? R"(DejaVu Sans Mono, Menlo, Consolas, monospace")"
                                                : R"(DejaVu Sans, Verdana, sans-serif")";
        add("x", {start.x()});
        add("y", {start.y()});
        add("font-size", {font.pixelSize() > 0 ? font.pixelSize()
                                               : font.pointSizeF() * Pages::pixelsPerInch / 72});
        element_ += font.bold() ? R"( font-weight="bold")" : "";
        element_ += font.italic() ? R"( font-style="italic")" : "";
        addColor("fill", painter()->pen().color());
        finish('>' + withVisibleControls(item.text()).toHtmlEscaped().toUtf8() + "</text>");
    }

private:
    /// To a thousandth, which takes a tenth of the time of printing a double.
    void addNumbers(std::initializer_list<double> numbers) {
        std::array<char, 24> digits{};
        for (const double& number : numbers) {
            const qint64 thousandths = qRound64(std::abs(number) * 1000);
            element_ += number < 0 ? " -" : &number == numbers.begin() ? "" : " ";
            char* end = std::to_chars(&digits[0], &digits[19], thousandths / 1000).ptr;
            if (thousandths % 1000 != 0) {
                std::to_chars(end, end + 4, 1000 + thousandths % 1000);
                *end = '.';
                end += 4;
            }
            element_.append(digits.data(), end - digits.data());
        }
    }

    void add(const char* attribute, std::initializer_list<double> numbers) {
        element_.append(' ').append(attribute).append("=\"");
        addNumbers(numbers);
        element_ += '"';
    }

    void addColor(const char* attribute, const QColor& color) {
        element_.append(' ').append(attribute).append("=\"#");
        element_.append(QByteArray::number(color.rgb(), 16).sliced(2)).append('"');
        if (color.alpha() < 255)
            add(QByteArray(attribute).append("-opacity").constData(), {color.alphaF()});
    }

    void addStroke(const QPen& pen) {
        const double width = pen.widthF() > 0 ? pen.widthF() : 1;
        addColor("stroke", pen.color());
        add("stroke-width", {width});
        element_ += pen.capStyle() == Qt::RoundCap    ? R"( stroke-linecap="round")"
                    : pen.capStyle() == Qt::SquareCap ? R"( stroke-linecap="square")"
                                                      : "";
        element_ += pen.joinStyle() == Qt::RoundJoin   ? R"( stroke-linejoin="round")"
                    : pen.joinStyle() == Qt::BevelJoin ? R"( stroke-linejoin="bevel")"
                                                       : "";
        if (pen.style() == Qt::SolidLine)
            return;
        element_ += R"( stroke-dasharray=")";
        for (const double length : pen.dashPattern()) {
            addNumbers({length * width});
            element_ += ' ';
        }
        element_.back() = '"';
    }

    void endShape(const QBrush& fill) {
        if (fill.style() == Qt::NoBrush)
            element_ += R"( fill="none")";
        else
            addColor("fill", fill.color());
        if (painter()->pen().style() != Qt::NoPen)
            addStroke(painter()->pen());
        finish("/>");
    }

    void finish(QByteArrayView ending) {
        if (painter()->opacity() < 1)
            add("opacity", {painter()->opacity()});
        if (const QTransform to = state->transform(); !to.isIdentity()) {
            element_ += R"( transform="matrix()";
            addNumbers({to.m11(), to.m12(), to.m21(), to.m22(), to.dx(), to.dy()});
            element_ += ")\"";
        }
        take_(element_.append(ending));
        element_.resize(0);
    }

    const std::function<void(const QByteArray&)>& take_;
    QByteArray element_;
};

class SvgDevice : public QPaintDevice {
public:
    SvgDevice(const QSize& size, SvgEngine& engine) : size_(size), engine_(engine) {}

    QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    int metric(PaintDeviceMetric wanted) const override {
        switch (wanted) {
        case PdmWidth: return size_.width();
        case PdmHeight: return size_.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return Pages::pixelsPerInch;
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 0;
        }
    }

private:
    QSize size_;
    SvgEngine& engine_;
};

} // namespace

void paintAsSvg(const QSize& size, const std::function<void(QPainter&)>& paint,
                const std::function<void(const QByteArray&)>& take) {
    SvgEngine engine(take);
    SvgDevice device(size, engine);
    QPainter painter(&device);
    paint(painter);
}

QByteArray svgOf(const QSize& size, const std::function<void(QPainter&)>& paint) {
    QByteArray svg = QStringLiteral(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2">
<title>%3</title>
)")
                         .arg(QString::number(size.width()), QString::number(size.height()),
                              tr("N-Queens visualizer").toHtmlEscaped())
                         .toUtf8();
    paintAsSvg(size, paint, [&](const QByteArray& element) { svg += element + '\n'; });
    return svg + "</svg>\n";
}

} // namespace nq
