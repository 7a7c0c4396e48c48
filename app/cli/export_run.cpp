#include "app/base/failure.h"
#include "app/cli/subcommands.h"
#include "app/lecture/export/export.h"
#include "app/run/blocking_seek.h"

#include <QFileInfo>

namespace nq::cli {

int exportRun(const QStringList& words, Output&) {
    const Arguments arguments(
        words, Arguments::runOptions() +
                   QStringList{"from=", "count=", "view=", "slides", "one-per-slide", "bare",
                               "per-page=", "no-sentence", "dark", "output="});
    std::optional<SavedRun> saved = arguments.savedRun();
    if (saved && saved->startsAtSlide && saved->slides[0].isOn(PageKind::Code))
        saved->place = *saved->slides[0].place;
    ExportRequest request{
        .subject = arguments.choice<Subject>("view").value_or(Subject::Board),
        .problem = saved ? arguments.problemFrom(saved->place.problem) : arguments.problem(),
        .codeOptions = saved ? saved->place.codeOptions : CodeOptions(),
        .from = arguments.number("from", 1, noLimit),
        .count = arguments.number("count", 1, noLimit),
        .perPage = static_cast<int>(
            arguments.number("per-page", 1, ExportRequest::mostPerPage).value_or(1)),
        .onePerSlide = arguments.has("one-per-slide"),
        .withSentence = !arguments.has("no-sentence"),
        .dark = arguments.has("dark"),
        .bare = arguments.has("bare")};

    if (saved && saved->place.problem == request.problem)
        request.recording = saved->place.recording;

    const QString path = arguments.text("output");
    const std::optional<FileType> type =
        named<FileType>(QFileInfo(path).suffix().toLower().toStdString());
    if (!type)
        throw Failure(tr("-o must name a file that ends in .png, .svg, .pdf, .gif or .html."));
    request.type = *type;

    const bool hasSlides = saved && !saved->slides.empty();
    const bool hasRange = request.from || request.count;
    if (arguments.has("slides") || request.onePerSlide ||
        (type == FileType::Html && hasSlides && !hasRange)) {
        if (!hasSlides)
            throw Failure(tr("There are no slides: name a saved run that has some."));
        if (hasRange)
            throw Failure(
                tr("The slides take the place of --from and --count; give one or the other."));
        request.slides = saved->slides;
        request.title = QFileInfo(arguments.operand()).completeBaseName();
    }
    const bool onePicture =
        !request.holdsManySteps() || (request.subject != Subject::Board && !request.showsFrames());
    ProgressLine progressLine(tr("Exporting"));
    if (saved && saved->place.problem == request.problem && onePicture && !request.from &&
        request.slides.empty()) {
        request.trace = request.run({});
        request.from = reachStepOrEnd(*request.trace, std::max<Count>(1, saved->place.step),
                                      progressLine.progress())
                           ->step()
                           .number();
    }
    exportTo(path, request, progressLine.progress());
    return 0;
}

} // namespace nq::cli
