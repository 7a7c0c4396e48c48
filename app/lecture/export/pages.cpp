#include "app/lecture/export/pages.h"

#include "app/base/numbers.h"
#include "app/paint/text.h"

#include <QGuiApplication>
#include <QPageSize>
#include <QPdfWriter>

namespace nq {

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

} // namespace nq
