#include "app/lecture/export/web_page.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/calls_painter.h"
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

constexpr int pictureHeight = 380;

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

/// The board, the grid, the race or the chart. The last two have a second form, for a phone.
QJsonArray mainPicturesOf(SlideFrame frame, const Theme& theme, ShapeStore& shapes) {
    const int lanes = static_cast<int>(frame.lanes.size());
    QList<QSize> sizes{{pictureHeight, pictureHeight}};
    if (frame.kind == SlideKind::Race)
        sizes = {{std::max(660, 170 * lanes), pictureHeight},
                 {360, std::max(361, (lanes + 1) / 2 * 230)}};
    else if (frame.kind == SlideKind::Growth)
        sizes = {{660, pictureHeight}, {360, 640}};
    else if (frame.kind == SlideKind::Text ||
             (frame.trace && !frame.trace->hasBoard && !frame.moment.grid))
        sizes.clear();
    // The page writes the calls as text.
    frame.showsCalls = false;
    QJsonArray pictures;
    for (const QSize size : sizes)
        pictures.append(shapes.add(size, [&](QPainter& painter) {
            paintSlideMain(painter, QRect({}, size), frame, theme);
        }));
    return pictures;
}

/// Null where a frame has no place for calls.
QJsonValue callsOf(const SlideFrame& frame) {
    constexpr std::size_t mostShown = 10;
    if (!frame.showsCalls || !frame.trace || !frame.trace->hasTree)
        return {};
    QJsonArray calls;
    const std::vector<Call>& all = frame.moment.calls;
    for (const Call& call : std::span(all).last(std::min(all.size(), mostShown)))
        calls.append(
            QJsonArray{(call.name + u' ' + call.variables).trimmed(), statusOf(call),
                       call.state != Call::State::Waiting && call.state != Call::State::Returned});
    return calls;
}

QJsonObject frameOf(const SlideFrame& frame, const Theme& theme, ShapeStore& shapes) {
    QJsonArray pictures;
    for (const Panel panel : frame.panels) {
        const QSize size(
            panel == Panel::Code
                ? std::clamp(
                      qCeil(excerptWidth(frame.trace->listing,
                                         withPixelSize(Pages::font(), SlideLayout::textSize))) +
                          8,
                      300, 520)
                : 420,
            pictureHeight);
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
    return {{"where", frame.where},
            {"text", sentence.text},
            {"reason", sentence.reason},
            {"color", theme.color(sentence.tone).name()},
            {"main", mainPicturesOf(frame, theme, shapes)},
            {"panels", pictures},
            {"calls", callsOf(frame)},
            {"revealed", frame.showsAnswer},
            {"key", key}};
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
        if (!frames.empty())
            slides.append(QJsonObject{{"name", name},
                                      {"title", frames[0].title},
                                      {"words", frames[0].text},
                                      {"answer", frames[0].answer},
                                      {"frames", pictures}});
    }
    const QJsonObject lecture{{"title", pages.title},
                              {"slides", slides},
                              {"shapes", shapes.all()},
                              {"colors", QJsonObject{{"card", theme.card.name()},
                                                     {"text", theme.text.name()},
                                                     {"muted", theme.muted.name()},
                                                     {"accent", theme.accent.name()},
                                                     {"good", theme.good.name()},
                                                     {"waiting", theme.waiting.name()},
                                                     {"running", theme.highlight.name()},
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
