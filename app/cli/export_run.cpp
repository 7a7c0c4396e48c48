#include "app/algorithms/computed_trace.h"
#include "app/base/failure.h"
#include "app/cli/subcommands.h"
#include "app/lecture/export/export.h"
#include "app/run/reach.h"

#include <QFileInfo>

namespace nq::cli {

int exportRun(const QStringList& words, Output&) {
    const Arguments arguments(words,
                              Arguments::runOptions() +
                                  QStringList{"from=", "count=", "view=", "bookmarks",
                                              "per-page=", "no-sentence", "dark", "output="});
    const std::optional<SavedRun> saved = arguments.savedRun();
    ExportRequest request{
        .subject = arguments.choice<Subject>("view").value_or(Subject::Board),
        .problem = saved ? arguments.problemFrom(saved->problem) : arguments.problem(),
        .dialect = saved ? saved->dialect : Dialect(),
        .from = arguments.number("from", 1, noLimit),
        .count = arguments.number("count", 1, noLimit),
        .perPage = static_cast<int>(
            arguments.number("per-page", 1, ExportRequest::mostPerPage).value_or(1)),
        .withSentence = !arguments.has("no-sentence"),
        .dark = arguments.has("dark")};

    const QString path = arguments.text("output");
    const std::optional<FileType> type =
        named<FileType>(QFileInfo(path).suffix().toLower().toStdString());
    if (!type)
        throw Failure(Text::tr("-o must name a file that ends in .png, .svg, .pdf or .gif."));
    request.type = *type;

    if (arguments.has("bookmarks")) {
        if (!saved || saved->bookmarks.empty())
            throw Failure(Text::tr("--bookmarks needs a saved run that has bookmarks."));
        if (request.from || request.count)
            throw Failure(Text::tr(
                "--bookmarks takes the place of --from and --count; give one or the other."));
        request.bookmarks = saved->bookmarks;
    }
    const bool onePicture = !request.holdsManySteps() || request.subject != Subject::Board;
    ProgressLine progress(Text::tr("Exporting"));
    if (saved && saved->problem == request.problem && onePicture && !request.from) {
        request.trace = ComputedTrace::of(request.problem, request.dialect);
        request.from =
            reachStepOrEnd(*request.trace, saved->step, progress.supervision())->step().number();
    }
    exportTo(path, request, progress.supervision());
    return 0;
}

} // namespace nq::cli
