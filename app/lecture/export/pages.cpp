#include "app/lecture/export/pages.h"

#include "app/algorithms/problem_wording.h"
#include "app/base/background.h"
#include "app/base/numbers.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/growth_painter.h"
#include "app/paint/text.h"
#include "app/run/blocking_seek.h"

#include <QGuiApplication>
#include <QPageSize>
#include <QPdfWriter>
#include <Qt>

namespace nq {
namespace {

constexpr QSize wideSize(1280, 600);
constexpr int legendHeight = 44;

} // namespace

QFont Pages::font() {
    return withPixelSize(QGuiApplication::font(), 15);
}

std::optional<Pages> Pages::of(const ExportRequest& request, std::chrono::milliseconds patience,
                               const ProgressAndStop& progress) {
    Pages pages;
    pages.theme = request.dark ? &Theme::dark() : &Theme::light();
    switch (request.showsFrames() ? Subject::Board : request.subject) {
    case Subject::Board: pages.composeBoards(request, progress); break;
    case Subject::Tree: pages.composeTree(request, patience, progress); break;
    case Subject::Growth: pages.composeGrowth(request, patience, progress); break;
    }
    return progress.stop.stop_requested() ? std::nullopt : std::optional(pages);
}

void Pages::paint(QPainter& painter, int page) const {
    painter.fillRect(QRect({}, size), theme->card);
    painter.setFont(font());
    paintContents(painter, page);
    painter.setPen(theme->muted);
    painter.drawText(QRect({}, size).adjusted(0, 0, 0, -12), Qt::AlignHCenter | Qt::AlignBottom,
                     numbered ? tr("Page %1 of %2").arg(grouped(page + 1), grouped(count))
                              : footer);
}

bool Pages::writePdf(QIODevice& file, const ProgressAndStop& progress) const {
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setCreator(tr("N-Queens visualizer"));
    writer.setResolution(pixelsPerInch);
    writer.setPageSize(QPageSize(QSizeF(size) / pixelsPerInch, QPageSize::Inch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    for (int page = 0; page < count; ++page) {
        if (page > 0)
            writer.newPage();
        paint(painter, page);
        if (!progress.proceed((page + 1.0) / count))
            return false;
    }
    return painter.end();
}

QImage Pages::image(int page, double pixelRatio) const {
    QImage picture(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(painter, page);
    painter.end();
    // Every pixel is opaque by now, so this needs no copy, and none of Qt's helper threads.
    picture.reinterpretAsFormat(QImage::Format_RGB32);
    return picture;
}

void Pages::composeTree(const ExportRequest& request, std::chrono::milliseconds patience,
                        const ProgressAndStop& progress) {
    const SharedTrace trace = request.run(progress.stop);
    const TimeLimit limit(patience, progress.stop);
    const Count steps = measure(*trace, {limit.token(), progress.onProgress}).tally.steps;
    const std::unique_ptr<Walker> shown = reachStep(*trace, request.from.value_or(steps), progress);
    if (!shown)
        return;

    size = wideSize;
    SlideFrame frame{.moment = {shown->step()}, .trace = trace};
    frame.addTree(
        {.form = trace->isRecorded ? TreeForm::Nodes : request.treeForm, .showsAhead = true}, steps,
        wideSize.width(), progress.stop);
    if (request.withSentence && !request.bare)
        footer = SlideFrame::whereIn(*trace, shown->step().number());
    paintContents = [frame, colors = theme](QPainter& painter, int) {
        const QRectF area = QRect({}, wideSize).adjusted(24, 12, -24, -44 - legendHeight);
        paintKey(painter, {0, area.bottom(), wideSize.width(), legendHeight},
                 paintSlideTree(painter, area, frame, *colors), *colors, Qt::AlignHCenter);
    };
}

void Pages::composeGrowth(const ExportRequest& request, std::chrono::milliseconds patience,
                          const ProgressAndStop& progress) {
    GrowthTable table = request.growth;
    const auto add = [&](const GrowthPoint& point) {
        table.push_back(point);
        progress.proceed(static_cast<double>(point.n) / maxN);
    };
    if (table.empty())
        computeGrowth(request.problem.mode, patience / 10, progress.stop, add);
    size = slideSize;
    paintContents = [table, problem = request.problem, colors = theme](QPainter& painter, int) {
        const QRect area = QRect({}, slideSize).adjusted(12, 12, -12, -12);
        paintGrowth(painter, {area, table, painter.font()}, table, problem, *colors);
    };
}

} // namespace nq
