#include "app/lecture/export/export.h"

#include "app/algorithms/computed_trace.h"
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/lecture/export/pages.h"
#include "app/lecture/export/svg.h"

#include <QBuffer>

namespace nq {
namespace {

void validate(const ExportRequest& request) {
    if (const QString why = whyRefused(request); !why.isEmpty())
        throw Failure(why);
}

bool writePages(QIODevice& file, FileType type, const Pages& pages,
                const ProgressAndStop& progress) {
    if (type == FileType::Svg)
        return file.write(svgOf(pages.size, [&](QPainter& painter) { pages.paint(painter, 0); })) >
               0;
    if (type == FileType::Html)
        return writeWebPage(file, pages, progress);
#if NQ_HAS_GIF
    if (type == FileType::Gif)
        return writeGif(file, pages, progress);
#endif
    return type == FileType::Pdf ? pages.writePdf(file, progress)
                                 : pages.image(0, 2).save(&file, "png");
}

} // namespace

SharedTrace ExportRequest::run(const std::stop_token& stop) const {
    return recording ? SharedTrace(recording->replay(stop))
                     : ComputedTrace::of(problem, codeOptions, trace);
}

QString whyUnavailable(FileType type) {
    return type == FileType::Gif && NQ_HAS_GIF == 0
               ? tr("This build has no GIF export, which needs cgif.")
               : QString();
}

QString whyRefused(const ExportRequest& request) {
    const bool manySteps =
        request.count.value_or(1) > 1 || request.slides.size() > 1 ||
        (request.slides.size() == 1 && request.slides[0].isRange() && !request.onePerSlide);
    if (QString why = whyUnavailable(request.type); !why.isEmpty())
        return why;
    if (request.subject == Subject::Growth &&
        (manySteps || request.type == FileType::Gif || request.type == FileType::Html))
        return tr("The growth chart is a single picture: PNG, SVG or one PDF page.");
    if (request.bare &&
        (manySteps || request.type == FileType::Gif || request.type == FileType::Html))
        return tr("A figure without words is one picture, so it must be a PNG, an SVG or a PDF.");
    if (manySteps && !request.holdsManySteps())
        return tr(
            "A PNG or an SVG shows one step. For several, export a PDF, a GIF or a web page.");
    if (request.perPage > 1 && (request.type != FileType::Pdf || request.subject != Subject::Board))
        return tr("Only a PDF of boards has several steps to a page.");
    return {};
}

bool exportTo(const QString& path, const ExportRequest& request, const ProgressAndStop& progress) {
    validate(request);
    const bool written = Files::write(path, [&](const Files::Append& append) {
        const double share = request.subject == Subject::Board ? .1 : .95;
        const std::optional<Pages> pages =
            Pages::of(request, std::chrono::seconds(15), progress.part(0, share));
        // The encoders get no file: each would hide a failed write, or report it in its own way.
        QBuffer encoded;
        if (!pages || !encoded.open(QIODevice::WriteOnly) ||
            !writePages(encoded, request.type, *pages, progress.part(share, 1)))
            return false;
        append(encoded.data());
        return true;
    });
    if (!written && !progress.stop.stop_requested())
        throw Failure(
            tr("Cannot write %1: the picture could not be encoded.").arg(Files::shown(path)));
    return written;
}

QImage previewOf(const ExportRequest& request, const std::stop_token& stop) {
    validate(request);
    const std::optional<Pages> pages =
        Pages::of(request, std::chrono::milliseconds(600), {stop, {}});
    return pages ? pages->image(0, 2) : QImage();
}

} // namespace nq
