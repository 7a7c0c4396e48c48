#include "app/base/files.h"
#include "app/lecture/export/pages.h"
#include "app/lecture/export/svg.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/calls_painter.h"
#include "app/paint/code_painter.h"
#include "app/paint/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nq {

namespace {

constexpr int pictureHeight = 380;

/// Pictures of neighbouring steps share nearly all their shapes, so each is stored once.
class ShapeStore {
public:
    /// The picture's size, and then its shapes by number.
    QJsonArray add(const QSize& size, const std::function<void(QPainter&)>& paint) {
        QJsonArray picture{size.width(), size.height()};
        paintAsSvg(
            size,
            [&](QPainter& painter) {
                painter.setFont(withPixelSize(Pages::font(), SlideLayout::textSize));
                paint(painter);
            },
            [&](const QByteArray& shape) { picture << numberOf(shape); });
        return picture;
    }

    const QJsonArray& all() const { return shapes_; }

private:
    qsizetype numberOf(const QByteArray& shape) {
        if (const auto known = numbers_.constFind(shape); known != numbers_.cend())
            return *known;
        shapes_ << QString::fromUtf8(shape);
        return numbers_[shape] = shapes_.size() - 1;
    }

    QJsonArray shapes_;
    QHash<QByteArray, qsizetype> numbers_;
};

/// The board, the tree of calls, the race or the chart. The last two have a second form, for a
/// phone.
QJsonArray mainPicturesOf(SlideFrame frame, const Theme& theme, ShapeStore& shapes) {
    const int lanes = static_cast<int>(frame.lanes.size());
    QList<QSize> sizes{{pictureHeight, pictureHeight}};
    if (frame.kind == FrameKind::Race)
        sizes = {{std::max(660, 170 * lanes), pictureHeight},
                 {360, std::max(361, (lanes + 1) / 2 * 230)}};
    else if (frame.kind == FrameKind::Growth)
        sizes = {{660, pictureHeight}, {360, 640}};
    else if (frame.trace && !frame.trace->hasBoard)
        sizes = {{frame.moment.grid ? 600 : 520, pictureHeight}};
    else if (frame.kind == FrameKind::Text)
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
    if (!frame.showsCalls || !frame.trace || !frame.trace->hasTree || !frame.trace->hasBoard)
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
