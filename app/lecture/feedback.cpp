#include "app/lecture/feedback.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/lecture/saved_run.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace nq {
namespace {

constexpr QLatin1String recordingName("recording.nqueens");

SavedProgram recordingOf(const Mark& mark) {
    return SavedProgram(
        {QJsonDocument::fromJson(Files::read(mark.recording, SavedRun::largestFile)).object(), {}});
}

Slide slideAtFault(const SavedProgram& recording, const Mark& mark, const QString& title) {
    Place place = Place::usual(PageKind::Code);
    place.recording = recording;
    place.codeOptions.language = recording.source().language;
    place.step = mark.faultStep;
    Slide slide = Slide::of(place);
    slide.title = title;
    return slide;
}

/// A name that every system takes, and that no other student has.
QString folderNameOf(const QString& student, QSet<QString>& taken) {
    static const QRegularExpression refused(
        R"([\x00-\x1f\x7f/\\:*?"<>|\p{Cf}]|^[-. ]|[. ]$|^(?i)(con|prn|aux|nul|com\d|lpt\d)\K(?=\.|$))");
    const QString plain = student.left(60).replace(refused, "_");
    QString name = plain;
    for (int number = 2;
         taken.contains(name.normalized(QString::NormalizationForm_C).toCaseFolded()); ++number)
        name = QStringLiteral("%1 (%2)").arg(plain, QString::number(number));
    taken << name.normalized(QString::NormalizationForm_C).toCaseFolded();
    return name;
}

QString feedbackPageOf(const QString& student, const Mark& mark) {
    QString body;
    const auto add = [&](const char* tag, const QString& text) {
        if (!text.trimmed().isEmpty())
            body += QStringLiteral("<%1>%2</%1>\n")
                        .arg(tag, withVisibleControls(text.trimmed()).toHtmlEscaped());
    };
    const auto addSection = [&](const QString& heading, const QString& text) {
        add("h2", text.trimmed().isEmpty() ? QString() : heading);
        add("p", text);
    };
    const Findings& found = mark.findings;
    add("h1", tr("Feedback for %1").arg(student));
    add("p",
        std::array{tr("Your program is right."), tr("Your program is not right yet."),
                   tr("Your program could not be judged, which does not mean that it is wrong.")}
                [qToUnderlying(mark.state)] +
            (mark.tests > 1
                 ? u' ' + tr("It passes %1 of the %2 tests.").arg(mark.passed).arg(mark.tests)
                 : QString()));
    addSection(tr("The task"), mark.task);
    addSection(mark.state == Mark::State::Wrong ? tr("The test that fails") : tr("The result"),
               mark.task.isEmpty() ? mark.text : found.verdict);
    addSection(tr("What goes wrong"), found.fact);
    if (mark.line > 0) {
        add("h2", mark.recorded.isEmpty() ? tr("Where to look")
                                          : tr("Where to look, in %1").arg(mark.recorded));
        add("pre", QStringLiteral("%1 | %2").arg(QString::number(mark.line), mark.sourceLine));
    }
    add("p", found.line + u' ' + found.remark);
    if (!mark.recording.isEmpty())
        addSection(tr("See it happen"),
                   tr("Open %1, from this folder, in the N-Queens visualizer. It opens at the "
                      "fault, and you can step back from there. It needs no compiler.")
                       .arg(recordingName));
    return Files::resource("web/feedback.html").replace("@BODY@", body);
}

/// Whether a word of the student's name stands in the program, or in what it printed.
bool namesStudent(const SavedProgram& recording, const QString& student) {
    static const QRegularExpression word(R"(\p{L}{3,})");
    const QString shown = recording.source().text + recording.json()["result"].toString();
    for (const QRegularExpressionMatch& name : word.globalMatch(student.section(u'.', 0, 0))) {
        if (shown.contains(
                QRegularExpression(R"((?<!\p{L}))" + name.captured() + R"((?-i)(?!\p{Ll}))",
                                   QRegularExpression::CaseInsensitiveOption)))
            return true;
    }
    return false;
}

} // namespace

void Feedback::prepare(const QString& folder) {
    if (!QDir().mkpath(folder))
        throw Failure(tr("Cannot make the folder %1.").arg(folder));
    if (!QDir(folder).isEmpty())
        throw Failure(
            tr("%1 is not empty. Feedback goes into a new folder, so that it replaces nothing.")
                .arg(folder));
}

void Feedback::write(const QString& folder, const std::vector<ClassRow>& rows,
                     const ProgressAndStop& progress) {
    prepare(folder);
    QSet<QString> taken;
    for (const auto& [handIn, mark] : rows) {
        const QDir own(folder + u'/' + folderNameOf(handIn.student, taken));
        if (!progress.proceed(static_cast<double>(taken.size()) / static_cast<double>(rows.size())))
            return;
        if (!mark)
            continue;
        own.mkpath(own.absolutePath());
        Files::write(own.filePath("feedback.html"), feedbackPageOf(handIn.student, *mark).toUtf8());
        if (!mark->recording.isEmpty())
            SavedRun{.slides = {slideAtFault(recordingOf(*mark), *mark,
                                             tr("Your program, at its fault"))},
                     .slide = 0,
                     .startsAtSlide = true}
                .save(own.filePath(recordingName));
    }
}

std::vector<Slide> Feedback::slidesOf(const std::vector<ClassRow>& rows, bool keepsComments,
                                      const std::stop_token& stop) {
    std::vector<std::vector<const ClassRow*>> kinds(Names<Fault::Kind>::list.size());
    for (const ClassRow& row : rows) {
        if (row.mark && row.mark->kind && row.mark->kind != Fault::Kind::Unknown)
            kinds[qToUnderlying(*row.mark->kind)].push_back(&row);
    }
    std::ranges::stable_sort(kinds, std::greater(), [](const auto& kind) { return kind.size(); });
    std::vector<Slide> slides;
    for (std::vector<const ClassRow*>& kind : kinds) {
        // The best example has a proven line, and reaches its fault soon.
        std::ranges::stable_sort(kind, {}, [](const ClassRow* row) {
            return std::pair(row->mark->line == 0 || row->mark->isGuess, row->mark->faultStep);
        });
        for (const ClassRow* row : kind) {
            if (row->mark->recording.isEmpty() || std::ssize(slides) == mostSlides)
                continue;
            throwIfStopped(stop);
            const SavedProgram recording =
                keepsComments ? recordingOf(*row->mark) : recordingOf(*row->mark).withoutComments();
            if (namesStudent(recording, row->handIn.student))
                continue;
            slides.push_back(
                slideAtFault(recording, *row->mark,
                             tr("%1 (%2 of %3 programs)")
                                 .arg(Mark::titleOf(*row->mark->kind), grouped(std::ssize(kind)),
                                      grouped(std::ssize(rows)))));
            break;
        }
    }
    if (slides.empty())
        throw Failure(tr("There is no slide to make. No wrong program has both a recording of its "
                         "fault and a text without its student's name."));
    return slides;
}

} // namespace nq
