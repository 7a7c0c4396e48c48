#include "app/base/wording.h"
#include "app/cli/debug.h"
#include "app/cli/subcommands.h"
#include "app/course/marking/mark.h"
#include "app/lecture/feedback.h"

#include <map>

namespace nq::cli {
namespace {

struct ClassLine {
    QString text;
    /// It goes to the standard error, since the format has no place for it.
    bool isComplaint = false;
};

ClassLine classLineOf(ClassFormat format, const HandIn& handIn, const Mark& mark,
                      const Review* findings) {
    const QString& path = handIn.file;
    if (format == ClassFormat::Csv)
        return {csvRow({handIn, mark})};
    if (format == ClassFormat::Json && findings != nullptr)
        return {debugJson(path, findings->judgement, findings->analysis, {}, handIn.student)};
    // Editors jump to a place that is written as a compiler writes it.
    const QString file =
        mark.recorded.isEmpty() ? path : path + (path.endsWith(u'/') ? "" : "/") + mark.recorded;
    const QString place =
        !handIn.student.isEmpty()
            ? handIn.student + (mark.line > 0 ? tr(", line %1").arg(mark.line) : QString())
        : mark.line > 0 ? file + u':' + QString::number(mark.line)
                        : path;
    const QString text = findings != nullptr ? mark.text : tr("No verdict. %1").arg(mark.text);
    return {withVisibleControls(place + ": " + text), format == ClassFormat::Json};
}

} // namespace

int debugClass(const std::vector<HandIn>& handIns, Marker marker, ClassFormat format,
               const QString& feedback, Output& out) {
    std::vector<ClassRow> rows;
    if (!feedback.isEmpty()) {
        Feedback::prepare(feedback);
        marker.recordings = std::make_shared<ScratchFolder>();
        rows.resize(handIns.size());
    }
    out.outliveReader();
    if (format == ClassFormat::Csv)
        out.line(csvHeader(!handIns.front().student.isEmpty()));
    out.flush();
    ProgressLine progressLine(tr("Marking"));
    const ProgressAndStop progress = progressLine.progress();
    std::map<qsizetype, ClassLine> waiting;
    qsizetype printed = 0;
    int exitCode = 0;
    const auto print = [&](qsizetype place, const Mark& mark, const Review* findings) {
        exitCode =
            std::max(exitCode, findings != nullptr ? exitCodeOf(findings->judgement) : badUsage);
        waiting[place] = classLineOf(format, handIns[place], mark, findings);
        if (!rows.empty())
            rows[place] = {handIns[place], mark};
        for (; waiting.contains(printed); waiting.erase(printed++)) {
            const ClassLine& line = waiting[printed];
            progressLine.clear();
            line.isComplaint ? tellUser(line.text) : out.line(line.text);
            out.flush();
        }
        progress.proceed(static_cast<double>(printed + std::ssize(waiting)) /
                         static_cast<double>(handIns.size()));
    };
    marker.markAll(handIns, {}, print);
    if (!rows.empty())
        Feedback::write(feedback, rows);
    return exitCode;
}

} // namespace nq::cli
