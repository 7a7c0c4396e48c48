#include "app/lecture/export/web_page.h"

#include "app/base/files.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/excerpt_painter.h"
#include "app/paint/text.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace nq {

namespace {

/// Pictures of neighbouring steps share nearly all their shapes, so each is stored once.
class ShapeStore {
public:
    /// The picture's size, and then its shapes by number.
    QJsonArray add(const QSize& size, const std::function<void(QPainter&)>& paint) {
        // Qt writes one flat group for each change of its pen, inside one that has the defaults.
        static const QRegularExpression group(R"((<g [^>]*>)([^<]*(?:<(?!/?g\b)[^<]*)+)</g>)");
        QJsonArray picture{size.width(), size.height()};
        const QString svg = svgOf(size, [&](QPainter& painter) {
            painter.setFont(withPixelSize(Pages::font(), SlideLayout::textSize));
            paint(painter);
        });
        for (const QRegularExpressionMatch& match : group.globalMatch(svg))
            picture << numberOf(match.captured(1).simplified())
                    << numberOf(match.captured(2).trimmed());
        return picture;
    }

    QJsonArray all() const { return QJsonArray::fromStringList(shapes_); }

private:
    int numberOf(const QString& shape) {
        if (!numbers_.contains(shape)) {
            numbers_.insert(shape, static_cast<int>(shapes_.size()));
            shapes_ << shape;
        }
        return numbers_.value(shape);
    }

    QStringList shapes_;
    QHash<QString, int> numbers_;
};

QJsonObject frameOf(const SlideFrame& frame, const Theme& theme, ShapeStore& shapes) {
    constexpr int height = 380;
    const bool isWide = frame.kind == SlideKind::Race || frame.kind == SlideKind::Growth ||
                        (frame.kind == SlideKind::Run && frame.panels.empty());
    const QSize main(std::max(isWide ? 660 : height, 170 * static_cast<int>(frame.lanes.size())),
                     height);
    QJsonArray pictures{QJsonValue(shapes.add(
        main, [&](QPainter& painter) { paintSlideMain(painter, QRect({}, main), frame, theme); }))};
    for (const Panel panel : frame.panels) {
        const QSize size(
            panel == Panel::Code
                ? qCeil(excerptWidth(frame.trace->listing,
                                     withPixelSize(Pages::font(), SlideLayout::textSize))) +
                      30
                : 420,
            height);
        pictures.append(shapes.add(size, [&](QPainter& painter) {
            paintSlidePanel(painter, QRect({}, size), frame, panel, theme);
        }));
    }
    QJsonArray key;
    for (const KeyEntry& entry : keyOf(frame, theme))
        key.append(QJsonArray{entry.meaning, shapes.add({16, 16}, [&](QPainter& painter) {
                                  entry.paintSample(painter, {0, 0, 16, 16});
                              })});
    const Sentence& sentence = frame.moment.sentence;
    return {{"where", frame.where},      {"text", sentence.text},
            {"reason", sentence.reason}, {"color", theme.color(sentence.tone).name()},
            {"pictures", pictures},      {"key", key}};
}

} // namespace

QString svgOf(const QSize& size, const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle(Pages::tr("N-Queens visualizer"));
    generator.setResolution(Pages::pixelsPerInch);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    // Qt names this machine's font, which a browser may lack, and would then take a serif for.
    // Newer versions of Qt add the rest of the font's families.
    static const QRegularExpression fontOfCode(
        "font-family=\"" + QRegularExpression::escape(codeFont({}).family()) + "(,[^\"]*)?\"");
    static const QRegularExpression otherFont("font-family=\"(?!@)[^\"]*\"");
    return QString::fromUtf8(buffer.data())
        .replace(fontOfCode, "font-family=\"@DejaVu Sans Mono, Menlo, Consolas, monospace\"")
        .replace(otherFont, "font-family=\"DejaVu Sans, Verdana, sans-serif\"")
        .replace("font-family=\"@", "font-family=\"");
}

bool writeWebPage(QIODevice& file, const Pages& pages, const ProgressAndStop& progress) {
    const Theme& theme = *pages.theme;
    ShapeStore shapes;
    QJsonArray slides;
    int done = 0;
    for (const auto& [name, frames] : *pages.slides) {
        QJsonArray pictures;
        for (const SlideFrame& frame : frames) {
            pictures.append(frameOf(frame, theme, shapes));
            if (!progress.proceed(static_cast<double>(++done) / pages.count))
                return false;
        }
        slides.append(QJsonObject{{"title", name}, {"frames", pictures}});
    }
    const QJsonObject lecture{{"slides", slides},
                              {"shapes", shapes.all()},
                              {"colors", QJsonObject{{"card", theme.card.name()},
                                                     {"text", theme.text.name()},
                                                     {"muted", theme.muted.name()},
                                                     {"accent", theme.accent.name()},
                                                     {"border", theme.faint.name()}}}};
    // With no "<" in it, nothing that a title holds can end the script.
    const QByteArray json =
        QJsonDocument(lecture).toJson(QJsonDocument::Compact).replace("<", "\\u003c");
    return file.write(Files::resource("web/page.html")
                          .replace("$PLAYER", Files::resource("web/player.js"))
                          .toUtf8()
                          .replace("$LECTURE", json)) > 0;
}

} // namespace nq
