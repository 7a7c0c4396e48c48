#include "app/lecture/export/web_page.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/excerpt_painter.h"
#include "app/paint/text.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSvgGenerator>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace nq {

namespace {

/// Paints a picture with Qt's SVG generator, and stands at the root element of the result.
class SvgReader : public QXmlStreamReader {
public:
    SvgReader(const QSize& size, const std::function<void(QPainter&)>& paint) {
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
        setNamespaceProcessing(false);
        addData(buffer.data());
        readNextStartElement();
    }

    void copyTag(QXmlStreamWriter& writer) const {
        writer.writeStartElement(qualifiedName().toString());
        for (const QXmlStreamAttribute& attribute : attributes()) {
            const QString key = attribute.qualifiedName().toString();
            const QString value = attribute.value().toString();
            writer.writeAttribute(key, key == u"font-family" ? commonFonts(value) : value);
        }
    }

    /// Reads on to the end of the current element.
    void copyContents(QXmlStreamWriter& writer) {
        while (readNext() != EndElement) {
            if (hasError())
                throw Failure(Pages::tr("The picture is no valid SVG: %1").arg(errorString()));
            if (isStartElement()) {
                copyTag(writer);
                copyContents(writer);
                writer.writeEndElement();
            } else {
                writer.writeCurrentToken(*this);
            }
        }
    }

private:
    /// Qt names this machine's fonts, which a browser may lack, and would then take a serif for.
    static QString commonFonts(const QString& families) {
        static const QString codeFamily = codeFont({}).family();
        return families.section(u',', 0, 0) == codeFamily
                   ? "DejaVu Sans Mono, Menlo, Consolas, monospace"
                   : "DejaVu Sans, Verdana, sans-serif";
    }
};

/// Pictures of neighbouring steps share nearly all their shapes, so each is stored once.
class ShapeStore {
public:
    /// The picture's size, and then its shapes by number.
    QJsonArray add(const QSize& size, const std::function<void(QPainter&)>& paint) {
        QJsonArray picture{size.width(), size.height()};
        SvgReader reader(size, [&](QPainter& painter) {
            painter.setFont(withPixelSize(Pages::font(), SlideLayout::textSize));
            paint(painter);
        });
        // Qt writes one group for each change of its pen, inside one that has the defaults.
        while (reader.readNextStartElement() && reader.qualifiedName() != u"g")
            reader.skipCurrentElement();
        while (reader.readNextStartElement()) {
            QString tag;
            QString contents;
            QXmlStreamWriter tagWriter(&tag);
            QXmlStreamWriter contentsWriter(&contents);
            reader.copyTag(tagWriter);
            reader.copyContents(contentsWriter);
            if (!contents.trimmed().isEmpty())
                picture << numberOf(tag + u'>') << numberOf(contents.trimmed());
        }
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
    SvgReader reader(size, paint);
    QString svg;
    QXmlStreamWriter writer(&svg);
    writer.writeStartDocument();
    reader.copyTag(writer);
    reader.copyContents(writer);
    writer.writeEndDocument();
    return svg;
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
