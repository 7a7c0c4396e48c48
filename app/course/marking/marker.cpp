#include "app/course/marking/marker.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/judge/folders/folder_listing.h"
#include "app/judge/judgement.h"
#include "app/review/playback/program_trace.h"
#include "app/review/playback/saved_program.h"
#include "solver/threads.h"

#include <QJsonDocument>

#include <atomic>
#include <mutex>

namespace nq {
namespace {

/// Names a line that mends the program in another file than the recorded one; empty if none does.
QString repairElsewhere(const HandIn& handIn, const Project& project, const Marker& marker,
                        const std::stop_token& stop) {
    // Each costs a review of its own.
    constexpr int mostTried = 3;
    QStringList others = project.sources;
    others.removeAll(project.recorded);
    std::stable_partition(others.begin(), others.end(), [&](const QString& path) {
        return path != project.start && !FolderListing::isHeader(path);
    });
    for (const QString& path : others.mid(0, mostTried)) {
        const Fault fault = review(Submission::of(handIn.load(path, stop), marker.confined, stop,
                                                  Submission::Cores::One),
                                   marker.task, stop)
                                .analysis.fault.value_or(Fault());
        if (fault.passed > 0)
            return tr("A change at or near line %1 of %2 makes every result right.")
                .arg(QString::number(fault.line), path);
    }
    return {};
}

void keepRecording(const Review& found, const QString& path, Mark& mark) {
    if (mark.state != Mark::State::Wrong || !SavedProgram::whyNot(found.analysis).isEmpty())
        return;
    const QByteArray json =
        QJsonDocument(
            SavedProgram(found.analysis, found.judgement.launch.task, mark.findings.verdict).json())
            .toJson();
    // A saved run needs some room around it.
    if (json.size() > FileVersion::largestFile * 9 / 10 ||
        !failureOf([&] { Files::write(path, json); }).isEmpty()) {
        mark.findings.remark += u' ' + tr("There was no room to keep its recording.");
        return;
    }
    mark.recording = path;
    mark.faultStep = ProgramTrace::of(found.analysis)->faultStep.value_or(1);
}

} // namespace

/// The mark gets what is known of the source even if this throws.
Review Marker::examine(const HandIn& handIn, Mark& mark, const std::stop_token& stop) const {
    const auto otherFileOf = [](const Judgement& judgement) {
        return judgement.toShow().diagnostic.value_or(Diagnostic()).otherFile;
    };
    const auto reviewWith = [&](const QString& recorded) {
        const Source source = handIn.load(recorded, stop);
        mark.recorded = source.project.recorded;
        mark.fingerprint = Mark::fingerprintOf(source);
        const auto isWorthRecording = [&](const Judgement& judgement) {
            return (!recorded.isEmpty() || otherFileOf(judgement).isEmpty()) &&
                   (judgement.state() == Mark::State::Wrong || recordsAll);
        };
        return review(Submission::of(source, confined, stop, Submission::Cores::One), task, stop,
                      {.judged = isWorthRecording});
    };
    Review found = reviewWith({});
    // Only the recorded file's lines can be blamed, or excused.
    if (const QString other = otherFileOf(found.judgement); !other.isEmpty())
        found = reviewWith(other);
    RunAnalysis& analysis = found.analysis;
    if (analysis.fault && analysis.fault->passed == 0 && Blame::canBeFound(found.judgement) &&
        analysis.source.project.callsOthers)
        failureOf([&] {
            analysis.remark += u' ' + repairElsewhere(handIn, analysis.source.project, *this, stop);
        });
    return found;
}

void Marker::markAll(const std::vector<HandIn>& handIns, const std::stop_token& stop,
                     const Arriving& arriving) const {
    std::stop_source quit;
    const std::stop_callback passOn(stop, [&] { quit.request_stop(); });
    std::atomic<qsizetype> next = 0;
    std::mutex reporting;
    std::vector<qsizetype> postponed;
    const auto markOne = [&](qsizetype place, bool isAlone) {
        const int shortages = ScratchFolder::shortages();
        Mark read;
        std::optional<Review> findings;
        read.text = failureOf([&] { findings = examine(handIns[place], read, quit.get_token()); });
        Mark mark = findings ? Mark::of(findings->judgement, findings->analysis,
                                        !handIns[place].student.isEmpty())
                             : read;
        if (recordings && findings)
            keepRecording(*findings, recordings->path() + u'/' + QString::number(place), mark);
        mark.recorded = read.recorded;
        mark.fingerprint = read.fingerprint;
        const std::scoped_lock lock(reporting);
        // It may be another submission that has filled the disk.
        if (!isAlone && ScratchFolder::shortages() != shortages)
            postponed.push_back(place);
        else if (!quit.stop_requested())
            arriving(place, mark, findings ? &*findings : nullptr);
    };
    const auto threads = static_cast<int>(std::min<qsizetype>(coreCount(), std::ssize(handIns)));
    runOnThreads(threads, quit, [&] {
        for (qsizetype place = 0;
             !mustStop(quit.get_token()) && (place = next++) < std::ssize(handIns);)
            markOne(place, threads == 1);
    });
    for (const qsizetype place : postponed) {
        if (!mustStop(quit.get_token()))
            markOne(place, true);
    }
}

Task taskOfModel(const Source& model, const Task& asked, bool confined,
                 const std::stop_token& stop) {
    const auto submission = Submission::of(model, confined, stop);
    bool hasTests = false;
    failureOf([&] {
        hasTests = Launch::guesses(submission->outline, model.language, asked).front().hasTests();
    });
    if (!hasTests && !asked.hasTests() && !asked.wanted && !submission->outline.isAboutQueens)
        throw Failure(tr("The model answer does not look like N-Queens. Give the calls to "
                         "test it with, in the form or with --call."));
    const Judgement found = Judgement::of(submission, asked, stop);
    Task task = found.launch.settled(found.launch.task);
    for (const SizeVerdict& verdict : found.verdicts) {
        if (verdict.test > 0 && task.tests[verdict.test - 1].expected.isUndefined())
            task.tests[verdict.test - 1].expected = verdict.given;
    }
    if (!task.hasTests() && !task.sizes && found.launch.sizes.first > 0)
        task.sizes = found.launch.sizes;
    if (const Judgement again = Judgement::of(submission, task, stop);
        again.state() != SizeVerdict::State::Right)
        throw Failure(tr("The model answer does not pass its own task. %1").arg(again.summary()));
    return task;
}

} // namespace nq
